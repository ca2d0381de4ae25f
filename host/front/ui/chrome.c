#include "front/ui/chrome.h"

#include <cinder/maths.h>

#define CORNER_SIDE 14
#define FRAME_RINGS 5
#define LEATHER_BANDS 7
#define HOLLOW (PIXEL_OPAQUE | 0x100e18)
#define LONGEST_ARM 9 /* of the corners round what has the focus */

/* Digits are steps of gold, letters from a to f steps of red, and # is black. */
static const char corner[CORNER_SIDE][CORNER_SIDE + 1] = {
    "##############", "#55444#444432#", "#5fdc3#33221#.", "#4dcb3#2#####.", "#4cbb2###.....",
    "#43322#.......", "#######.......", "#432#.........", "#43##.........", "#42#..........",
    "#42#..........", "#31#..........", "#2##..........", "##............"};

static uint32_t stamped(char mark) {
    if (mark >= 'a') {
        return ramp_pixel(RAMP_RED, mark - 'a');
    }
    return mark == '#' ? PIXEL_BLACK : ramp_pixel(RAMP_GOLD, mark - '0');
}

/* Whether the nearest edge is the top or the left. */
static bool faces_light(SDL_Point inset, int x, int y) {
    return inset.y <= inset.x ? inset.y == y : inset.x == x;
}

static uint32_t leather(const Plate *plate, int x, int y, int depth) {
    float light = 0.75f - 0.4f * (float)y / (float)plate->size.y + 0.1f * noise_white(x / 3, y, 1) -
                  0.06f * (float)max_int(6 - depth, 0);
    Colour top = plate->variant == PANEL_LIT ? 0x562420 : 0x262034;
    return PIXEL_OPAQUE | colour_mix(0x0a0810, top, banded(light, LEATHER_BANDS, x, y));
}

uint32_t paint_panel(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    if (inset.x < CORNER_SIDE && inset.y < CORNER_SIDE && corner[inset.y][inset.x] != '.') {
        return stamped(corner[inset.y][inset.x]);
    }
    int depth = min_int(inset.x, inset.y);
    int lit = faces_light(inset, x, y);
    bool golden = plate->variant == PANEL_LIT;
    switch (depth) {
    case 0:
    case FRAME_RINGS - 1:
        return PIXEL_BLACK;
    case 1:
        return golden ? ramp_pixel(RAMP_GOLD, 2 + 2 * lit) : ramp_pixel(RAMP_STEEL, 1 + 2 * lit);
    case 2:
        return golden ? ramp_pixel(RAMP_GOLD, 3)
                      : ramp_pixel(RAMP_STEEL, noise_white(x / 2, y / 2, 2) < 0.2f ? 1 : 2);
    case 3:
        return ramp_pixel(RAMP_GOLD, golden ? 1 : 3 - lit);
    default:
        return plate->variant == PANEL_HOLLOW ? 0 : leather(plate, x, y, depth - FRAME_RINGS);
    }
}

static uint32_t button_face(const Plate *plate, int x, int y) {
    bool lit = plate->variant;
    CinderVec offset = plate_offset(plate, x, y);
    float across = 1 - fabsf(2 * offset.x / (float)plate->size.x);
    float down = (float)y / (float)plate->size.y;
    float light = lit ? 0.1f + across * (0.2f + down * down * 1.1f) : 0.75f - down * 0.8f;
    light = banded(light + (y == 3 ? 0.3f : 0), LEATHER_BANDS, x, y);
    return PIXEL_OPAQUE |
           (lit ? colour_mix(0x4a1018, 0xd2521c, light) : colour_mix(0x100e1a, 0x3a3650, light));
}

uint32_t paint_button(const Plate *plate, int x, int y) {
    int lit = (int)plate->variant;
    SDL_Point inset = plate_inset(plate, x, y);
    int from_middle = (plate->size.y - 1) / 2 - inset.y;
    bool pointed = plate->size.y >= POINTED_FROM;
    int cut = pointed ? from_middle * 2 / 3 : inset.y == 0;
    int depth = min_int(inset.y, inset.x - cut);
    int upper = inset.y == y;
    if (depth <= 2) {
        uint32_t rim = ramp_pixel(RAMP_GOLD, 1 + upper + 2 * lit + (inset.x < plate->size.y / 2));
        return depth < 0 ? 0 : (depth == 1 ? rim : PIXEL_BLACK);
    }
    if (pointed && abs(inset.x - 9) + from_middle <= 1) {
        return lit ? ramp_pixel(RAMP_FIRE, 4 + upper) : ramp_pixel(RAMP_GOLD, 1 + upper);
    }
    return button_face(plate, x, y);
}

uint32_t paint_socket(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    int depth = min_int(inset.x, inset.y);
    if (depth != 1) {
        return depth ? HOLLOW : PIXEL_BLACK;
    }
    Colour rim = colour_shade(plate->variant, faces_light(inset, x, y) ? 1 : 0.62f);
    return PIXEL_OPAQUE | (max_int(inset.x, inset.y) < 4 ? colour_mix(rim, 0xfff6c0, 0.4f) : rim);
}

uint32_t paint_pill(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float straight = (float)(plate->size.x - plate->size.y) / 2;
    float depth = (float)plate->size.y / 2 -
                  cinder_length(cinder_vec(max_float(fabsf(at.x) - straight, 0), at.y));
    if (depth < 0.8f) {
        return depth < -0.2f ? 0 : PIXEL_BLACK;
    }
    return depth < 1.8f ? PIXEL_OPAQUE | colour_shade(plate->variant, at.y < 0 ? 1.3f : 0.8f)
                        : HOLLOW;
}

uint32_t paint_corners(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    int arm = min_int(min_int(plate->size.x, plate->size.y) / 3 + 1, LONGEST_ARM);
    int depth = min_int(inset.x, inset.y);
    int along = max_int(inset.x, inset.y);
    if (depth > 3 || along > arm) {
        return 0;
    }
    return depth == 0 || depth == 3 || along == arm ? PIXEL_BLACK : PIXEL_OPAQUE | plate->variant;
}

static uint32_t facet(CinderVec at, float radius, Colour colour) {
    float depth = radius - fabsf(at.x) - fabsf(at.y);
    if (depth < 1) {
        return depth < 0 ? 0 : PIXEL_BLACK;
    }
    if (at.x <= 0 && at.y <= 0) {
        return PIXEL_OPAQUE | colour_mix(colour, COLOUR_WHITE, 0.4f);
    }
    return PIXEL_OPAQUE | colour_shade(colour, at.x >= 0 && at.y > 0 ? 0.7f : 1);
}

uint32_t paint_jewel(const Plate *plate, int x, int y) {
    return facet(plate_offset(plate, x, y), (float)plate->size.y / 2, plate->variant);
}

uint32_t paint_rule(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    uint32_t jewel = facet(at, 4, plate->variant);
    jewel = jewel ? jewel : facet(cinder_vec(fabsf(at.x) - 8, at.y), 2.9f, plate->variant);
    if (jewel || at.y < 0 || at.y > 1) {
        return jewel;
    }
    float strength = 2 - fabsf(4 * at.x / (float)plate->size.x);
    return pixel_of(at.y > 0 ? COLOUR_BLACK : colour_shade(plate->variant, 0.85f), strength);
}

uint32_t paint_band(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    float across = (float)inset.x / (1.5f * (float)plate->size.y);
    float down = (float)(inset.y + 1) * 6 / (float)plate->size.y;
    return pixel_of(COLOUR_BLACK,
                    min_float(across, 1) * min_float(down, 1) * (float)plate->variant / UINT8_MAX);
}

uint32_t paint_dial(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float turns = fraction(atan2f(at.x, -at.y) / (2 * CINDER_PI));
    float past_hand = turns - 1 + (float)plate->variant / DIAL_STEPS;
    if (past_hand < 0) {
        return 0;
    }
    bool on_hand = past_hand * 2 * CINDER_PI * cinder_length(at) < 1;
    return on_hand ? pixel_of(COLOUR_LIGHT_GOLD, 0.8f) : pixel_of(COLOUR_BLACK, 0.68f);
}

uint32_t paint_arrow(const Plate *plate, int x, int y) {
    float angle = (float)(plate->variant >> 24) * 2 * CINDER_PI / ARROW_WAYS;
    Colour colour = plate->variant & COLOUR_WHITE;
    CinderVec at = plate_offset(plate, x, y);
    float radius = (float)plate->size.x / 2;
    float along = at.x * cosf(angle) + at.y * sinf(angle);
    float aside = at.y * cosf(angle) - at.x * sinf(angle);
    float inside_point = (radius - along - fabsf(aside) * 1.9f) / 2.15f;
    float inside_notch = along + radius * 0.4f + fabsf(aside) * 0.35f;
    float depth = min_float(inside_point, inside_notch);
    if (depth < 0.6f) {
        return depth < -0.5f ? 0 : PIXEL_BLACK;
    }
    return PIXEL_OPAQUE |
           (aside * (cosf(angle) + sinf(angle) / 2) < 0 ? colour_mix(colour, 0xfff6c0, 0.35f)
                                                        : colour_shade(colour, 0.8f));
}

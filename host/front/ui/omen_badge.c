#include "front/ui/omen_badge.h"

#include "front/ui/omen_wording.h"

#define WINDOW (ICON_SIDE / 2.0f) /* from the middle to the icon's edge */
#define RIM 3.0f                  /* with its two black lines */
#define SHIELD_TAPER 0.85f
#define SHIELD_TIP 19.5f
#define BARB_PITCH 9.0f
#define BARB_HEIGHT 3.6f

/* `depth` is how far inside the frame's outline the pixel is. */
static uint32_t metal(const Plate *plate, CinderVec at, float depth, float past_window) {
    if (depth < 0 || past_window < 0) {
        return 0;
    }
    if (depth < 1 || past_window < 1) {
        return PIXEL_BLACK;
    }
    return PIXEL_OPAQUE | (at.x + at.y < 0 ? colour_mix(plate->variant, COLOUR_PARCHMENT, 0.25f)
                                           : colour_shade(plate->variant, 0.75f));
}

static uint32_t paint_barbs(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float out = max_float(fabsf(at.x), fabsf(at.y));
    float along = min_float(fabsf(at.x), fabsf(at.y));
    float from_barb = fabsf(along - BARB_PITCH * roundf(along / BARB_PITCH));
    float edge = WINDOW + RIM - 1 + max_float(BARB_HEIGHT - from_barb, 0);
    return metal(plate, at, edge - out, out - (WINDOW - 1));
}

static uint32_t paint_shield(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float square = WINDOW + RIM - max_float(fabsf(at.x), -at.y);
    float curve = SHIELD_TAPER * at.x * at.x / (2 * WINDOW) + fabsf(at.x) / 4;
    float depth = min_float(square, (SHIELD_TIP - at.y - curve) * SHIELD_TAPER);
    return metal(plate, at, depth, RIM + 1 - depth);
}

/* A shield's foot is narrower than the icon, so that is drawn in strips which stay inside it. */
static void draw_in_shield(const Ui *ui, Look *look, Box icon, bool grey) {
    static const struct { int height, inset; } strips[] = {{ICON_SIDE - 6, 0}, {3, 2}, {3, 4}};
    Box rest = icon;
    for (size_t i = 0; i < COUNT_OF(strips); i++) {
        Box strip = box_take_top(&rest, strips[i].height);
        ui_clip(ui,
                (Box){strip.x + strips[i].inset, strip.y, strip.w - 2 * strips[i].inset, strip.h});
        ui_icon(ui, look, icon, grey);
    }
    ui_unclip(ui);
}

void omen_badge_draw(const Ui *ui, const View *view, uint16_t omen, SDL_Point middle,
                     BadgeState state) {
    CinderOmenKind kind = view_definition(view, omen)->omen_kind;
    const Colour rims[] = {[BADGE_PLAIN] =
                               kind == CINDER_DARE ? ui_colour(ui, MEANING_HARM) : COLOUR_SKY,
                           [BADGE_LIT] = COLOUR_LIGHT_GOLD,
                           [BADGE_SPENT] = COLOUR_LIGHT_IRON};
    Box icon = box_round(middle, ICON_SIDE, ICON_SIDE);
    if (kind == CINDER_DARE) {
        ui_icon(ui, view->outfits[omen].icon, icon, state == BADGE_SPENT);
    } else {
        draw_in_shield(ui, view->outfits[omen].icon, icon, state == BADGE_SPENT);
    }
    ui_plate(ui, box_round(middle, OMEN_BADGE_SIDE, OMEN_BADGE_SIDE),
             kind == CINDER_DARE ? paint_barbs : paint_shield, rims[state]);
}

void omen_describe(Tooltip *tooltip, const Ui *ui, Box subject, const View *view, uint16_t omen) {
    const DefinitionInfo *info = view_definition(view, omen);
    tooltip_start(tooltip, subject, info->name);
    tooltip->icon = view->outfits[omen].icon;
    tooltip_add(tooltip, COLOUR_PARCHMENT, info->description);
    tooltip_add(tooltip, ui_colour(ui, MEANING_GOOD),
                words_for_winning(view->description, info).text);
    tooltip_add(tooltip, COLOUR_FADED, omen_rule(info->omen_kind));
}

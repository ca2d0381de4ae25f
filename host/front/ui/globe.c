#include "front/ui/globe.h"

#define GLASS_RADIUS 27
#define PAINT_RATE 15 /* times a second, unless the level is moving */
#define STILL 0.004f  /* a level as near as this to its share has stopped */
#define SWIRL_SIZE 9.0f
#define SURFACE_DEPTH 3.0f /* of the top of the liquid, seen from a little above */
#define BUBBLES 7          /* each in a column of its own */
#define BUBBLE_COLUMN 8
#define LOW 0.3f
#define THROB_RATE 7.0f
#define SHADES 9

/* One moment of the liquid, with all that its pixels share worked out. */
typedef struct Liquid {
    float seconds;
    float surface, trail; /* heights, down from the centre */
    float waves[2 * GLASS_RADIUS];
    CinderVec bubbles[BUBBLES];
    Colour shades[SHADES], glass;
} Liquid;

Globe globe_new(int outward) {
    return (Globe){.mount = outward < 0 ? "hud-mount-left" : "hud-mount-right",
                   .outward = outward,
                   .vital = outward < 0,
                   .painted_at = -INFINITY};
}

void globe_free(Globe *globe) {
    texture_free(globe->liquid);
}

static float height_of(float share) {
    return (GLASS_RADIUS + 1) * (1 - 2 * share);
}

static Liquid liquid_of(const Globe *globe, float seconds, bool is_steady) {
    const Meter *meter = &globe->meter;
    Liquid liquid = {.seconds = seconds + (float)globe->outward,
                     .surface = height_of(meter->level),
                     .trail = height_of(meter->trail)};
    float slosh = expf(2 * (meter->fell_at - seconds)) * sinf(seconds * 9) / 5;
    for (int i = 0; i < 2 * GLASS_RADIUS; i++) {
        float x = (float)(i - GLASS_RADIUS);
        liquid.waves[i] = sinf(x / 6 + liquid.seconds * 2) * 0.8f + x * slosh;
    }
    for (int i = 0; i < BUBBLES; i++) {
        float chance = noise_white(i, globe->outward, 3);
        float risen = fraction(seconds * (0.12f + chance / 6) + chance * BUBBLES);
        liquid.bubbles[i] = cinder_vec(
            ((float)i + 0.5f) * BUBBLE_COLUMN - GLASS_RADIUS + sinf(risen * 14), height_of(risen));
    }
    for (int i = 0; i < SHADES; i++) {
        float glare = max_float((float)(i - SHADES + 4), 0) * 0.16f;
        liquid.shades[i] =
            colour_mix(colour_shade(globe->colour, 0.25f + 0.16f * (float)i), 0xfff0e0, glare);
    }
    float throb = is_steady ? 0 : 0.25f * sinf(seconds * THROB_RATE);
    bool throbs = globe->vital && meter->level < LOW && meter->share > 0;
    liquid.glass = colour_mix(0x12101c, globe->colour, throbs ? 0.3f + throb : 0);
    return liquid;
}

static Colour colour_within(const Liquid *liquid, CinderVec at, float rim, int x) {
    float depth = at.y - liquid->surface + liquid->waves[x];
    if (depth < 0) {
        return at.y + liquid->waves[x] > liquid->trail ? 0xe8d4b8 : liquid->glass;
    }
    if (depth < SURFACE_DEPTH * (1.2f - rim) + 1) {
        return liquid->shades[SHADES - (depth < 1 ? 1 : 3)];
    }
    if (distance_squared(at, liquid->bubbles[x / BUBBLE_COLUMN]) < 1.1f) {
        return liquid->shades[SHADES - 2];
    }
    CinderVec place = cinder_scale(at, (0.8f + rim / 2) / SWIRL_SIZE);
    float warp = 1.5f * noise_smooth(place.x - liquid->seconds / 3, place.y, 1);
    float swirl = noise_smooth(place.x + warp, place.y + warp + liquid->seconds / 2, 2);
    float shade = 3 + 3.6f * swirl - 3.4f * rim * rim - 0.6f * at.y / GLASS_RADIUS;
    return liquid->shades[clamp_int((int)shade, 0, SHADES - 1)];
}

static uint32_t paint_liquid(const Plate *plate, int x, int y) {
    CinderVec at = plate_offset(plate, x, y);
    float rim = cinder_dot(at, at) / (GLASS_RADIUS * GLASS_RADIUS);
    if (rim > 1) {
        return 0;
    }
    Colour colour = colour_within(plate->subject, at, rim, x);
    float slant = at.x * 0.6f + at.y * 0.8f;
    if (distance_squared(at, cinder_vec(-10.5f, -15.5f)) < 5.5f) {
        colour = COLOUR_WHITE;
    } else if (rim > 0.62f && rim < 0.76f && fabsf(slant) > 18.5f) {
        colour = colour_mix(colour, 0xdce8ff, slant < 0 ? 0.4f : 0.18f);
    }
    return PIXEL_OPAQUE | colour;
}

Box globe_draw(Globe *globe, const Ui *ui, SDL_Point centre, float share, Colour colour) {
    Box glass = box_round(centre, 2 * GLASS_RADIUS, 2 * GLASS_RADIUS);
    meter_follow(&globe->meter, share, ui->seconds);
    int rate = fabsf(globe->meter.trail - share) > STILL ? 2 * PAINT_RATE : PAINT_RATE;
    if ((ui->seconds - globe->painted_at) * (float)rate >= 1 || colour != globe->colour) {
        globe->painted_at = ui->seconds;
        globe->colour = colour;
        Liquid liquid = liquid_of(globe, ui->seconds, ui->settings->reduced_flashes);
        SDL_Rect pixels = ui_to_pixels(ui, glass);
        texture_free(globe->liquid);
        globe->liquid = plate_paint(
            ui->renderer, &(Plate){paint_liquid, 0, &liquid, {glass.w, glass.h}, ui->scale},
            (SDL_Point){pixels.w, pixels.h});
    }
    ui_texture(ui, globe->liquid, glass);
    ui_emblem(ui, globe->mount, centre);
    ui_surface(ui, glass, 0);
    return box_round(centre, 2 * GLOBE_RADIUS, 2 * GLOBE_RADIUS);
}

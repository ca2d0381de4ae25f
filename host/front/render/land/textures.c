/* The tone of each style of ground, pixel by pixel. */
#include "front/render/land/spot.h"

#define RUT_OFFSET 12.0f
#define RUT_WIDTH 5.5f
#define TRACK_HALF_WIDTH 36.0f
#define SURF_FROM 0.3f /* the shares of water round about, between which waves break */
#define SURF_TO 0.93f

static const SDL_Point crust_size = {26, 15};
static const SDL_Point clay_size = {15, 9};
static const SDL_Point floe_size = {58, 30};
static const SDL_Point slab_size = {34, 13};

/* One of the plates that the ground has cracked into. */
static Stone plate_at(const Spot *spot, SDL_Point size) {
    SDL_Point bent = {spot->pixel.x + to_pixel(2.5f * grain(spot, 5, 4, 8)), spot->pixel.y};
    return cobble_at(bent, size, spot->plot->land->seed);
}

static void glint_by_chance(const Spot *spot, GlintKind kind, float chance) {
    if (plot_chance(spot->plot, spot->x, spot->y, 32) < chance) {
        plot_add_glint(spot->plot, spot->x, spot->y, kind,
                       plot_chance(spot->plot, spot->x, spot->y, 33));
    }
}

/* Ridges that the wind has made, so far apart: each has a lit crest and a shaded lee. */
static float ridges(const Spot *spot, float spacing) {
    float down = (float)spot->pixel.y + 0.2f * (float)spot->pixel.x +
                 spacing * grain(spot, 3 * spacing, 2 * spacing, 34);
    float past_crest = spacing * fraction(down / spacing);
    float height = clamp_float(0.5f + 2 * grain(spot, 38, 17, 35), 0, 1);
    return height *
           (past_crest < 1.3f ? 1.2f : -1.7f * max_float(1.2f - 2 * past_crest / spacing, 0));
}

static float cover_by(const Spot *spot, Style style) {
    uint8_t terrain = spot->plot->land->first[style];
    return terrain ? spot->site->survey.cover[terrain] : 0;
}

/* How much the horde's feet have marked ground that a lane crosses with no road, from 0 to 1. */
static float trampling(const Spot *spot) {
    return clamp_float(3 * (1 - spot->site->lane / TRACK_HALF_WIDTH), 0, 1);
}

static Soil turf(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float fray = blades(spot);
    float trodden = cover_by(spot, STYLE_ROAD) + cover_by(spot, STYLE_PLAZA);
    float damp = site->survey.woods + site->survey.water;
    return soil_of(terrain, site->warmth + 0.1f * fray + 1.4f * trodden - damp,
                   2.3f * site->patch + 0.25f * fray - 0.1f - 2.6f * site->survey.blight);
}

static Soil road(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float streaks = grain(spot, 7, 2.5f, 6);
    float from_rut = fabsf(site->lane - RUT_OFFSET + 2 * site->patch + 1.3f * streaks);
    float wear = clamp_float(0.9f + 1.6f * grain(spot, 34, 20, 7), 0, 1.2f);
    float rut = from_rut < RUT_WIDTH / 2 ? -0.95f : from_rut < RUT_WIDTH ? 0.4f : 0;
    float verge = min_float(2.6f * (site->survey.cover[terrain] - 0.9f), 0.3f);
    return soil_of(terrain, 0.1f + 0.35f * site->warmth + 0.1f * streaks,
                   1.3f * site->patch + 0.45f * streaks + rut * wear + verge -
                       3.4f * site->survey.blight);
}

static Soil blight(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    Stone crust = plate_at(spot, crust_size);
    float heat = site->survey.blight + 0.55f * grain(spot, 30, 18, 9);
    if (crust.inset < MORTAR && heat > 0.3f) {
        if (heat > 0.84f) {
            plot_add_glint(spot->plot, spot->x, spot->y, GLINT_EMBER, grain(spot, 22, 14, 10));
        }
        return soil_of(terrain, 1, -4);
    }
    float bevel = crust.inset < BEVEL && heat > 0.3f ? crust.slope : 0;
    return soil_of(terrain, site->warmth, 1.6f * site->patch + 0.4f * grain(spot, 4, 2, 6) + bevel);
}

static Soil water(const Spot *spot, uint8_t terrain) {
    float streaks = grain(spot, 15, 1.6f, 11);
    float depth = spot->site->survey.water + 0.045f * streaks;
    return soil_of(terrain, 2.0f * (0.8f - depth),
                   7.5f * (0.76f - depth) + 0.5f * spot->site->patch);
}

static Soil moss(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float cushion = grain(spot, 6, 4, 36);
    glint_by_chance(spot, GLINT_SPORE, 0.012f * (site->warmth - 0.1f));
    return soil_of(terrain, site->warmth + 0.15f * cushion,
                   2 * site->patch + 0.55f * cushion + 0.15f * blades(spot) -
                       1.3f * site->survey.water - 2.6f * site->survey.blight);
}

static Soil snow(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float speckle = plot_chance(spot->plot, spot->x, spot->y, 37) - 0.5f;
    float lighter = 2.4f * site->patch + ridges(spot, 15) + 0.35f * speckle;
    glint_by_chance(spot, GLINT_SPARKLE, 0.002f * (1 - site->survey.woods));
    return soil_of(terrain, 0.2f * lighter, lighter - 6 * site->survey.blight);
}

static Soil straw(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float fray = blades(spot);
    return soil_of(terrain, 1.2f * site->warmth + 0.15f * fray - site->survey.water,
                   2.6f * site->patch + 0.6f * fray + 0.5f * grain(spot, 16, 4, 38) -
                       4 * site->survey.blight);
}

/* A wave's front reaches a pixel sooner the further out it is, and leaves lace behind. */
static void add_surf(const Spot *spot) {
    float depth = spot->site->survey.water;
    float lace = grain(spot, 4, 2, 39);
    float thinning = (depth - SURF_FROM) / (SURF_TO - SURF_FROM);
    if (thinning > 0 && thinning < 1 && lace > 2 * thinning * thinning - 1.1f) {
        plot_add_glint(spot->plot, spot->x, spot->y, GLINT_SURF,
                       2.4f * depth + 0.3f * grain(spot, 150, 90, 40) - 0.045f * lace);
    }
}

static Soil sand(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    float speckle = plot_chance(spot->plot, spot->x, spot->y, 37) - 0.5f;
    float wet = clamp_float(9 * (site->survey.water + 0.04f * site->patch - 0.1f), 0, 1);
    float track = trampling(spot);
    float marks = track * (1.7f * grain(spot, 3, 2, 6) - 1.3f) +
                  (1 - max_float(track, wet)) * ridges(spot, 6);
    add_surf(spot);
    return soil_of(terrain, 0.6f * site->warmth - wet,
                   1.8f * site->patch + marks + 0.5f * speckle - 2.8f * wet -
                       6 * site->survey.blight);
}

static Soil clay(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    Stone plate = plate_at(spot, clay_size);
    float lighter = 1.8f * site->patch + 0.3f * grain(spot, 4, 2, 6) - 3 * site->survey.water -
                    5 * site->survey.blight;
    if (site->survey.cover[terrain] + 0.5f * grain(spot, 30, 18, 9) > 0.75f) {
        lighter += plate.inset < MORTAR ? -3 : plate.inset < BEVEL ? plate.slope : 0;
    }
    return soil_of(terrain, 0.7f * site->warmth, lighter);
}

static Soil ice(const Spot *spot, uint8_t terrain) {
    const Site *site = spot->site;
    Stone floe = plate_at(spot, floe_size);
    float own = stone_chance(spot, &floe, 13);
    float slant = (float)(spot->pixel.x + 2 * spot->pixel.y);
    float sheen = noise_smooth(slant / 7, 40 * own, spot->plot->land->seed) > 0.72f ? 1.1f : 0;
    float frost =
        5 * max_float(0.95f + 0.1f * grain(spot, 5, 3, 6) - site->survey.cover[terrain], 0);
    float crack = floe.inset < MORTAR ? 2.6f : floe.inset < BEVEL && floe.slope > 0 ? -1.2f : 0;
    glint_by_chance(spot, GLINT_SPARKLE, crack > 0 ? 0.02f : 0.001f);
    frost += trampling(spot) * (1.2f + 1.3f * grain(spot, 9, 1.3f, 7));
    return soil_of(terrain, min_float(frost - 0.3f, 0),
                   site->patch + 1.4f * (own - 0.7f) + sheen + frost + crack);
}

static Soil bog(const Spot *spot, uint8_t terrain) {
    float streaks = grain(spot, 13, 1.6f, 11);
    float depth = spot->site->survey.water + 0.045f * streaks;
    float scum = spot->site->warmth + 0.2f * grain(spot, 5, 2.5f, 41);
    glint_by_chance(spot, GLINT_SPORE, scum > 0.3f ? 0.004f : 0);
    if (scum > 0.3f) {
        return soil_of(terrain, 1, 0.7f + 0.7f * grain(spot, 2, 1.2f, 42));
    }
    return soil_of(terrain, -depth / 3,
                   4 * (0.66f - depth) + 1.1f * spot->site->patch + 0.3f * streaks);
}

static Soil sea(const Spot *spot, uint8_t terrain) {
    float depth = spot->site->survey.water + 0.02f * grain(spot, 15, 1.6f, 11);
    add_surf(spot);
    return soil_of(terrain, 2.4f * (0.8f - depth),
                   8 * (0.84f - depth) + spot->site->patch + 0.8f * depth * ridges(spot, 11));
}

static Soil lava(const Spot *spot, uint8_t terrain) {
    Stone raft = plate_at(spot, crust_size);
    float melted = 11 * (spot->site->survey.cover[terrain] - 0.55f) + grain(spot, 9, 6, 9);
    if (raft.inset > melted) {
        return soil_of(terrain, 0,
                       max_float(melted - raft.inset, -2) - 0.6f + 0.6f * grain(spot, 3, 2, 6));
    }
    plot_add_glint(spot->plot, spot->x, spot->y, GLINT_LAVA,
                   grain(spot, 16, 9, 10) - 0.1f * raft.inset);
    return soil_of(terrain, 1, 0);
}

static Soil chasm(const Spot *spot, uint8_t terrain) {
    (void)spot;
    return soil_of(terrain, -1, -OWN_TONE);
}

static Soil crag(const Spot *spot, uint8_t terrain) {
    Stone slab = plate_at(spot, slab_size);
    float edge = slab.inset < MORTAR ? -1.8f : slab.inset < BEVEL ? slab.slope : 0;
    return soil_of(terrain, 0.7f * spot->site->warmth,
                   spot->site->patch + stone_chance(spot, &slab, 13) + edge +
                       0.3f * grain(spot, 4, 2, 6));
}

Soil spot_texture(const Spot *spot, uint8_t terrain) {
    static Soil (*const textures[STYLE_COUNT])(const Spot *, uint8_t) = {
        [STYLE_TILES] = turf,  [STYLE_GRASS] = turf,  [STYLE_MOSS] = moss,
        [STYLE_SNOW] = snow,   [STYLE_STRAW] = straw, [STYLE_WOODS] = turf,
        [STYLE_DRIFTS] = snow, [STYLE_SCRUB] = straw, [STYLE_BLIGHT] = blight,
        [STYLE_SAND] = sand,   [STYLE_CLAY] = clay,   [STYLE_ICE] = ice,
        [STYLE_ROAD] = road,   [STYLE_WATER] = water, [STYLE_BOG] = bog,
        [STYLE_SEA] = sea,     [STYLE_LAVA] = lava,   [STYLE_CHASM] = chasm,
        [STYLE_CRAG] = crag};
    return textures[spot->plot->land->terrains[terrain].style](spot, terrain);
}

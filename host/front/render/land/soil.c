/* Which terrain each pixel is, and its tone. */
#include <cinder/maths.h>

#include "base/hash.h"
#include "front/render/land/paving.h"
#include "front/render/land/plot.h"

#define SURE_COVER 0.8f /* with this much, no other terrain can win */
#define RAGGEDNESS 0.5f
#define BLADE_HEIGHT 3
#define HUE_EDGE 0.24f /* the warmth at which a hue gives way to the next */
#define RUT_OFFSET 12.0f
#define RUT_WIDTH 5.5f
#define MORTAR 0.5f /* half its width, in pixels */
#define BEVEL 1.5f
#define BANK_HEIGHT 5
#define LIP_HEIGHT 2 /* of turf over a road */

/* A plaza's rings, from the objective outwards. */
enum {
    RING_KERB = 4,
    RING_RUNES,
    RING_LAST = 7
};

static const SDL_Point cobble_size = {9, 6};
static const SDL_Point crust_size = {26, 15};

/* One pixel, as it is painted. */
typedef struct Spot {
    Plot *plot;
    int x, y;
    SDL_Point pixel; /* of the map */
    const Site *site;
} Spot;

/* From -1 to 1, in blotches of that size. */
static float grain(const Spot *spot, float width, float height, uint32_t which) {
    return 2 * noise_smooth((float)spot->pixel.x / width, (float)spot->pixel.y / height,
                            spot->plot->land->seed + which) -
           1;
}

/* Likewise, in upright strokes a pixel wide. */
static float blades(const Spot *spot) {
    int stagger = (int)((uint32_t)spot->pixel.x * (uint32_t)HASH_GOLDEN_STEP >> 30);
    int stroke = floor_divide(spot->pixel.y + stagger, BLADE_HEIGHT);
    return 2 * noise_white(spot->pixel.x, stroke, spot->plot->land->seed) - 1;
}

static Soil soil_of(uint8_t terrain, float warmth, float lighter) {
    Hue hue = warmth < -HUE_EDGE ? HUE_COOL : warmth > HUE_EDGE ? HUE_WARM : HUE_OWN;
    return (Soil){terrain, (uint8_t)hue,
                  (uint8_t)clamp_int(OWN_TONE + to_nearest_pixel(lighter), 0, TONES - 1)};
}

static float cover_by(const Spot *spot, Style style) {
    uint8_t terrain = spot->plot->land->first[style];
    return terrain ? spot->site->survey.cover[terrain] : 0;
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
    SDL_Point bent = {spot->pixel.x + to_pixel(2.5f * grain(spot, 5, 4, 8)), spot->pixel.y};
    Stone crust = cobble_at(bent, crust_size, spot->plot->land->seed);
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

static bool is_paved(Style style) {
    return style == STYLE_COBBLES || style == STYLE_PLAZA;
}

/* The terrain with most cover, give or take. Under paving, it may be none: 0. */
static uint8_t unpaved_terrain(const Spot *spot) {
    const Land *land = spot->plot->land;
    uint8_t winner = 0;
    float best = 0;
    for (int i = 1; i < land->terrain_count; i++) {
        Style style = land->terrains[i].style;
        float cover = spot->site->survey.cover[i];
        if (cover <= 0 || is_paved(style)) {
            continue;
        }
        if (cover < SURE_COVER && style != STYLE_WATER) {
            float fray = style == STYLE_ROAD ? 0 : 0.55f * blades(spot);
            cover *= 1 + RAGGEDNESS * (grain(spot, 8, 5, 20 + (uint32_t)i) + fray);
        }
        winner = cover > best ? (uint8_t)i : winner;
        best = max_float(best, cover);
    }
    return winner;
}

static Soil unpaved(const Spot *spot, uint8_t terrain) {
    switch (spot->plot->land->terrains[terrain].style) {
    case STYLE_ROAD:
        return road(spot, terrain);
    case STYLE_BLIGHT:
        return blight(spot, terrain);
    case STYLE_WATER:
        return water(spot, terrain);
    default:
        return turf(spot, terrain);
    }
}

static float stone_chance(const Spot *spot, const Stone *stone, uint32_t which) {
    return noise_white(stone->middle.x, stone->middle.y, spot->plot->land->seed + which);
}

static Soil dressed(const Spot *spot, uint8_t terrain, const Stone *stone, float lighter) {
    uint8_t moss = spot->plot->land->first[STYLE_GRASS];
    if (stone->inset < MORTAR) {
        bool mossy = moss && spot->site->patch + 0.5f * grain(spot, 6, 4, 12) > 0.1f;
        return mossy ? soil_of(moss, 0, -1) : soil_of(terrain, -1, -3.4f);
    }
    float bevel = stone->inset < BEVEL ? 1.1f * stone->slope : 0;
    return soil_of(terrain, stone_chance(spot, stone, 13) - 0.55f,
                   lighter + 1.7f * (stone_chance(spot, stone, 14) - 0.5f) + bevel +
                       0.3f * grain(spot, 3, 2, 15));
}

/* Two threads of light, with a sign on each stone between them. */
static bool is_rune(const Spot *spot, const Stone *stone, float rings) {
    static const char signs[][3][6] = {{"x.x.x", ".xxx.", "..x.."}, {".xxx.", "x...x", ".x.x."},
                                       {"x...x", ".xxx.", "x...x"}, {"..x..", "xx.xx", "..x.."},
                                       {"xxx..", "..x..", "..xxx"}, {".x.x.", ".x.x.", "xx.xx"}};
    int column = spot->pixel.x - stone->middle.x + 2;
    int row = spot->pixel.y - stone->middle.y + 1;
    const size_t count = COUNT_OF(signs);
    size_t sign = (size_t)(stone_chance(spot, stone, 16) * (float)count);
    return fabsf(fraction(rings) - 0.5f) > 0.41f ||
           (column >= 0 && column < 5 && row >= 0 && row < 3 && signs[sign][row][column] == 'x');
}

/* False outside the rings. */
static bool lay_rings(const Spot *spot, uint8_t terrain, Soil *soil) {
    const Land *land = spot->plot->land;
    CinderVec offset = cinder_sub(map_point(spot->pixel), land->field->objective);
    float rings = cinder_length(offset) / RING_WIDTH;
    if (rings >= RING_LAST + 1) {
        return false;
    }
    int ring;
    Stone stone = flagstone_at(spot->pixel, land->field->objective, &ring);
    if (ring < RING_KERB && land->first[STYLE_GRASS]) {
        *soil = turf(spot, land->first[STYLE_GRASS]);
    } else if (ring == RING_RUNES) {
        *soil = soil_of(terrain, 1, -2.2f + 0.4f * grain(spot, 3, 2, 15));
        if (is_rune(spot, &stone, rings)) {
            plot_add_glint(spot->plot, spot->x, spot->y, GLINT_RUNE,
                           atan2f(offset.y, offset.x) / (2 * CINDER_PI));
        }
    } else if (ring == RING_LAST && stone_chance(spot, &stone, 17) < 0.22f) {
        return false;
    } else {
        *soil = dressed(spot, terrain, &stone, ring == RING_KERB ? 1.2f : 0.5f);
    }
    return true;
}

/* Whole stones are there or not, so paving frays a stone at a time, and furthest along a road. */
static bool lay_paving(const Spot *spot, uint8_t terrain, Soil *soil) {
    const Plot *plot = spot->plot;
    const Land *land = plot->land;
    if (land->terrains[terrain].style == STYLE_PLAZA && lay_rings(spot, terrain, soil)) {
        return true;
    }
    Stone stone = cobble_at(spot->pixel, cobble_size, land->seed);
    Site site = plot_site(plot, stone.middle.x - plot->corner.x, stone.middle.y - plot->corner.y);
    float cover = site.survey.cover[terrain];
    float on_road = land->first[STYLE_ROAD] ? site.survey.cover[land->first[STYLE_ROAD]] : 0;
    float needed =
        (0.2f + 0.7f * stone_chance(spot, &stone, 18)) * (1 - 0.85f * min_float(on_road, 1));
    if (cover < needed || (stone.inset < MORTAR && cover < 0.5f)) {
        return false;
    }
    *soil = dressed(spot, terrain, &stone, -0.5f);
    return true;
}

static Soil soil_at(const Spot *spot) {
    const Land *land = spot->plot->land;
    Soil soil;
    for (int i = 1; i < land->terrain_count; i++) {
        if (spot->site->survey.cover[i] > 0 && is_paved(land->terrains[i].style) &&
            lay_paving(spot, (uint8_t)i, &soil)) {
            return soil;
        }
    }
    return unpaved(spot, unpaved_terrain(spot));
}

/* How many pixels north the ground is another style, or 0 if that is more than `most`. */
static int edge_above(const Plot *plot, int x, int y, int most) {
    for (int up = 1; up <= min_int(most, y); up++) {
        if (plot_style(plot, x, y - up) != plot_style(plot, x, y)) {
            return up;
        }
    }
    return 0;
}

static bool is_shore(const Plot *plot, int x, int y) {
    return x > 0 && x < PLOT_WIDTH - 1 && y < PLOT_HEIGHT - 1 &&
           (plot_style(plot, x - 1, y) != STYLE_WATER ||
            plot_style(plot, x + 1, y) != STYLE_WATER || plot_style(plot, x, y + 1) != STYLE_WATER);
}

/* The far bank shows its earthen face, and darkens the water under it. */
static Rgb banked_water(Plot *plot, int x, int y) {
    const Land *land = plot->land;
    int drop = edge_above(plot, x, y, 2 * BANK_HEIGHT);
    if (drop > 0 && drop <= BANK_HEIGHT) {
        Soil earth = {land->first[STYLE_ROAD], HUE_OWN, OWN_TONE};
        int rib = plot_chance(plot, x, -plot->corner.y, 19) < 0.3f;
        return soil_colour(land, earth, (drop == 1 ? -4 : -drop / 2) - rib);
    }
    if (drop == BANK_HEIGHT + 1 || is_shore(plot, x, y)) {
        plot_add_glint(plot, x, y, GLINT_FOAM,
                       (float)(plot->corner.x + x + 2 * (plot->corner.y + y)) / 47);
    }
    return soil_colour(land, plot->soil[y][x], drop > 0 ? -2 : 0);
}

static Rgb colour_in_relief(Plot *plot, int x, int y) {
    Style style = plot_style(plot, x, y);
    if (style == STYLE_WATER) {
        return banked_water(plot, x, y);
    }
    bool sunken = style == STYLE_ROAD && edge_above(plot, x, y, LIP_HEIGHT) > 0;
    return soil_colour(plot->land, plot->soil[y][x], sunken ? -2 : 0);
}

void plot_lay_soil(Plot *plot) {
    Site sites[PLOT_WIDTH];
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        plot_sites_along(plot, y, sites);
        for (int x = 0; x < PLOT_WIDTH; x++) {
            Spot spot = {plot, x, y, {plot->corner.x + x, plot->corner.y + y}, &sites[x]};
            plot->soil[y][x] = soil_at(&spot);
        }
    }
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        for (int x = 0; x < PLOT_WIDTH; x++) {
            plot->colours[y][x] = colour_in_relief(plot, x, y);
        }
    }
}

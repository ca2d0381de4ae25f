/* Which terrain each pixel is, and its tone. */
#include <cinder/maths.h>

#include "front/render/land/spot.h"

#define SURE_COVER 0.8f /* with this much, no other terrain can win */
#define PLANK_WIDTH 6
#define PLANK_LENGTH 46

/* A plaza's rings, from the objective outwards. */
enum {
    RING_KERB = 4,
    RING_RUNES,
    RING_LAST = 7
};

static const SDL_Point cobble_size = {9, 6};

static bool is_paved(Style style) {
    return style == STYLE_COBBLES || style == STYLE_PLAZA || style == STYLE_BOARDS;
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
        const StyleTraits *traits = &style_traits[style];
        if (cover < SURE_COVER) {
            cover *= 1 + traits->ragged *
                             (grain(spot, 8, 5, 20 + (uint32_t)i) + traits->bladed * blades(spot));
        }
        winner = cover > best ? (uint8_t)i : winner;
        best = max_float(best, cover);
    }
    return winner;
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
        *soil = spot_texture(spot, land->first[STYLE_GRASS]);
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

/* Planks run north and south, and each is sawn off square at a length of its own. */
static bool lay_boards(const Spot *spot, uint8_t terrain, Soil *soil) {
    uint32_t seed = spot->plot->land->seed;
    int plank = floor_divide(spot->pixel.x, PLANK_WIDTH);
    int across = spot->pixel.x - plank * PLANK_WIDTH;
    Site middle = plot_site(spot->plot, spot->x - across + PLANK_WIDTH / 2, spot->y);
    if (middle.survey.cover[terrain] < 0.4f + 0.16f * noise_white(plank, 0, seed)) {
        return false;
    }
    int along = spot->pixel.y + to_pixel(noise_white(plank, 1, seed) * PLANK_LENGTH);
    int piece = floor_divide(along, PLANK_LENGTH);
    along -= piece * PLANK_LENGTH;
    bool is_nail = along % (PLANK_LENGTH - 5) == 3 && across % 2 == 0;
    if (across == 0 || along == 0 || is_nail) {
        *soil = soil_of(terrain, -1, -3.4f);
        return true;
    }
    float age = noise_white(plank, piece, seed + 1) - 0.5f;
    float bevel = across == 1 ? 0.7f : 0;
    *soil =
        soil_of(terrain, 0.7f * age, 1.5f * age + bevel + 0.6f * grain(spot, 1.3f, 9, 15) - 0.3f);
    return true;
}

/* Whole stones are there or not, so paving frays a stone at a time, and furthest along a road. */
static bool lay_paving(const Spot *spot, uint8_t terrain, Soil *soil) {
    const Plot *plot = spot->plot;
    const Land *land = plot->land;
    if (land->terrains[terrain].style == STYLE_BOARDS) {
        return lay_boards(spot, terrain, soil);
    }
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
    return spot_texture(spot, unpaved_terrain(spot));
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
            Spot spot = {plot, x, y, {plot->corner.x + x, plot->corner.y + y}, NULL};
            plot->colours[y][x] = spot_in_relief(&spot);
        }
    }
}

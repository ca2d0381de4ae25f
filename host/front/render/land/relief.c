/* Where one style of ground stands higher than the next: banks, cliffs and their shadows. */
#include "front/render/land/spot.h"

#define BANK_HEIGHT 5
#define LIP_HEIGHT 2 /* of turf over a road */
#define PLANK_DEPTH 2
#define POST_SPACING 24
#define POST_WIDTH 3
#define CLIFF_HEIGHT (PLOT_MARGIN - 1) /* a plot sees no further than its margin */
#define CLIFF_SHADOW 5
#define ABYSS_SHADE 0.75f

enum {
    NORTH = -1,
    SOUTH = 1
};

static const SDL_Point column_size = {9, 22};

/* Past the plot's edge it is the spot's own. */
static Style style_beside(const Spot *spot, int east, int south) {
    bool inside = plot_holds(spot->x + east, spot->y + south);
    return plot_style(spot->plot, spot->x + (inside ? east : 0), spot->y + (inside ? south : 0));
}

/* How many pixels that way the ground is another style, or 0 if that is more than `most`. */
static int edge_toward(const Spot *spot, int way, int most) {
    Style own = style_beside(spot, 0, 0);
    for (int step = 1; step <= most; step++) {
        if (style_beside(spot, 0, way * step) != own) {
            return step;
        }
    }
    return 0;
}

static bool meets_another(const Spot *spot, int way) {
    Style own = style_beside(spot, 0, 0);
    return style_beside(spot, -1, 0) != own || style_beside(spot, 1, 0) != own ||
           style_beside(spot, 0, way) != own;
}

static Soil soil_under(const Spot *spot) {
    return spot->plot->soil[spot->y][spot->x];
}

static Rgb toned(const Spot *spot, int lighter) {
    return soil_colour(spot->plot->land, soil_under(spot), lighter);
}

/* The planks' ends, the posts that they stand on, and their shadow. */
static Rgb under_boards(const Spot *spot, int drop) {
    const Land *land = spot->plot->land;
    Soil wood = {land->first[STYLE_BOARDS], HUE_OWN, OWN_TONE};
    int across = spot->pixel.x - floor_divide(spot->pixel.x, POST_SPACING) * POST_SPACING - 1;
    if (across >= 0 && across < POST_WIDTH) {
        return soil_colour(land, wood, -1 - across - drop / BANK_HEIGHT);
    }
    return drop <= PLANK_DEPTH ? soil_colour(land, wood, -2 - drop / PLANK_DEPTH) : toned(spot, -4);
}

/* The far bank shows its earthen face, and darkens the water under it. */
static Rgb banked_water(const Spot *spot) {
    Plot *plot = spot->plot;
    int drop = edge_toward(spot, NORTH, 2 * BANK_HEIGHT);
    if (style_beside(spot, 0, -drop) == STYLE_BOARDS) {
        return under_boards(spot, drop);
    }
    if (style_beside(spot, 0, 0) == STYLE_SEA) {
        return toned(spot, 0);
    }
    if (drop > 0 && drop <= BANK_HEIGHT) {
        Soil earth = {plot->land->first[STYLE_ROAD], HUE_OWN, OWN_TONE};
        int rib = plot_chance(plot, spot->x, -plot->corner.y, 19) < 0.3f;
        return soil_colour(plot->land, earth, (drop == 1 ? -4 : -drop / 2) - rib);
    }
    if (drop == BANK_HEIGHT + 1 || meets_another(spot, SOUTH)) {
        plot_add_glint(plot, spot->x, spot->y, GLINT_FOAM,
                       (float)(spot->pixel.x + 2 * spot->pixel.y) / 47);
    }
    return toned(spot, drop > 0 ? -2 : 0);
}

/* An upright face, split into columns that are lit from the left. */
static Rgb wall(const Spot *spot, float lighter) {
    const Land *land = spot->plot->land;
    Stone column = cobble_at(spot->pixel, column_size, land->seed);
    float round = (float)(column.middle.x - spot->pixel.x) / (float)column_size.x;
    lighter += column.inset < BEVEL ? -1.2f : 1.6f * round + stone_chance(spot, &column, 13) - 0.5f;
    return soil_colour(land, soil_of(soil_under(spot).terrain, 0, lighter), 0);
}

static Rgb sunken_chasm(const Spot *spot) {
    int drop = edge_toward(spot, NORTH, CLIFF_HEIGHT);
    if (drop == 0) {
        return meets_another(spot, SOUTH) ? toned(spot, TONES)
                                          : rgb_scale(toned(spot, 0), ABYSS_SHADE);
    }
    return wall(spot, 1.6f - 6.4f * (float)drop / CLIFF_HEIGHT);
}

/* Its southern edge is a cliff, and the map's turf lies on its top in patches. */
static Rgb raised_crag(const Spot *spot) {
    const Land *land = spot->plot->land;
    int rise = edge_toward(spot, SOUTH, CLIFF_HEIGHT);
    if (meets_another(spot, NORTH) || rise == 1) {
        return toned(spot, -4);
    }
    if (rise == CLIFF_HEIGHT) {
        return toned(spot, 2);
    }
    if (rise > 0) {
        return wall(spot, 1.8f * (float)rise / CLIFF_HEIGHT - 2.6f + 0.6f * grain(spot, 40, 2, 43));
    }
    float turf = grain(spot, 44, 20, 44) + 0.3f * grain(spot, 7, 4, 45);
    if (turf > 0 && land->first[STYLE_GRASS]) {
        float lighter = turf < 0.07f ? -2 : 0.4f * blades(spot) + turf - 0.8f;
        return soil_colour(land, soil_of(land->first[STYLE_GRASS], 0, lighter), 0);
    }
    return toned(spot, 0);
}

Rgb spot_in_relief(const Spot *spot) {
    Style family = style_traits[style_beside(spot, 0, 0)].family;
    switch (family) {
    case STYLE_WATER:
        return banked_water(spot);
    case STYLE_CHASM:
        return sunken_chasm(spot);
    case STYLE_CRAG:
        return raised_crag(spot);
    default:
        break;
    }
    if (style_beside(spot, 0, -CLIFF_SHADOW) == STYLE_CRAG ||
        style_beside(spot, -CLIFF_SHADOW, -1) == STYLE_CRAG) {
        return toned(spot, -3);
    }
    bool sunken = family == STYLE_ROAD || family == STYLE_ICE;
    return toned(spot, sunken && edge_toward(spot, NORTH, LIP_HEIGHT) > 0 ? -2 : 0);
}

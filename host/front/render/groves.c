#include "front/render/groves.h"

#include "base/hash.h"
#include "base/scatter.h"

#define MAX_WORK (4 << 20)  /* tries, over all of a map's groves */
#define CORNERS_A_TRY 16    /* a try at an outline of so many corners counts twice */
#define HIDING_WIDTH 0.7f   /* of a picture's, since its corners are clear */
#define MOST_HIDDEN_CELLS 8 /* each way, that are looked at */
#define ELBOW_ROOM 12
#define WELL_INSIDE 0.9f

enum {
    CELL_IN_PLAY = 1 << 0, /* a lane or timber, which nothing may hide */
    CELL_PROP = 1 << 1
};

typedef struct Planting {
    const Land *land;
    uint8_t *cells;
    const Grove *grove;
    uint32_t styles; /* a bit for each that it grows on */
    const PropKind *kinds[MAX_SCATTER_KINDS];
} Planting;

static void mark_stretch(const Battlefield *field, uint8_t *cells, CinderVec from, CinderVec to) {
    int steps = to_pixel(2 * cinder_distance(from, to) / CINDER_CELL_SIZE) + 1;
    for (int step = 0; step <= steps; step++) {
        CinderVec along = cinder_scale(cinder_sub(to, from), (float)step / (float)steps);
        cells[cell_index(field, cinder_add(from, along))] |= CELL_IN_PLAY;
    }
}

/* The cells in which another prop would stand in this one, or just in front of it. */
static void mark_prop(const Battlefield *field, uint8_t *cells, const Fixture *fixture) {
    const Look *look = fixture->kind->look;
    int half = look ? min_int(look->width, MOST_HIDDEN_CELLS * CINDER_CELL_SIZE) / 2 : -1;
    for (int x = -half; x <= half; x += ELBOW_ROOM) {
        for (int y = 0; y <= ELBOW_ROOM; y += ELBOW_ROOM) {
            cells[cell_index(field, cinder_add(fixture->at, cinder_vec((float)x, (float)y)))] |=
                CELL_PROP;
        }
    }
}

static uint8_t *mark_cells(const Scenery *scenery) {
    const Battlefield *field = scenery->land->field;
    uint8_t *cells = memory_new(battlefield_cells(field), 1);
    for (uint32_t lane = 0; lane < field->lane_count; lane++) {
        const CinderVec *points = &field->points[field->lanes[lane].first_point];
        for (uint32_t i = 1; i < field->lanes[lane].point_count; i++) {
            mark_stretch(field, cells, points[i - 1], points[i]);
        }
    }
    for (uint32_t i = 0; i < field->timber_count; i++) {
        cells[cell_index(field, field->timber[i])] |= CELL_IN_PLAY;
    }
    for (uint32_t i = 0; i < scenery->fixtures.count; i++) {
        mark_prop(field, cells, &scenery->fixtures.items[i]);
    }
    return cells;
}

static bool would_hide_play(const Planting *planting, const Look *look, CinderVec at) {
    const float most = MOST_HIDDEN_CELLS * CINDER_CELL_SIZE;
    const Battlefield *field = planting->land->field;
    float half = min_float((float)look->width * HIDING_WIDTH, most) / 2;
    float tall = min_float((float)look->height / GROUND_SLANT, most);
    size_t first = cell_index(field, cinder_vec(at.x - half, at.y - tall));
    size_t last = cell_index(field, cinder_vec(at.x + half, at.y));
    size_t width = (size_t)field->width;
    for (size_t row = first / width; row <= last / width; row++) {
        for (size_t column = first % width; column <= last % width; column++) {
            if (planting->cells[row * width + column] & CELL_IN_PLAY) {
                return true;
            }
        }
    }
    return false;
}

/* What stands on open ground keeps back from the verge of a road, or a bank. */
static bool is_well_inside(const Planting *planting, CinderVec at) {
    const Land *land = planting->land;
    Survey survey = land_survey(land, at);
    float cover = 0;
    for (int i = 0; i < land->terrain_count; i++) {
        cover += planting->styles >> land->terrains[i].style & 1 ? survey.cover[i] : 0;
    }
    return cover > WELL_INSIDE;
}

static bool allows(const void *context, CinderVec at, uint32_t kind) {
    const Planting *planting = context;
    const Battlefield *field = planting->land->field;
    const Look *look = planting->kinds[kind]->look;
    size_t cell = cell_index(field, at);
    bool is_open = field->ground[cell];
    if (!(planting->styles >> land_style_at(planting->land, at) & 1) ||
        (is_open && !planting->grove->on_any_ground)) {
        return false;
    }
    return !look || (!(planting->cells[cell] & CELL_PROP) && !would_hide_play(planting, look, at) &&
                     (!is_open || is_well_inside(planting, at)));
}

static uint32_t styles_named(const char *words) {
    uint32_t styles = 0;
    for (uint32_t i = 0; style_in_words(words, i) != STYLE_COUNT; i++) {
        styles |= 1U << style_in_words(words, i);
    }
    return styles ? styles : UINT32_MAX;
}

/* Returns the work that it took. One that would take more than is left stays bare. */
static uint64_t grow(Scenery *scenery, Art *art, Planting *planting, uint64_t seed,
                     uint64_t work_left) {
    const Grove *grove = planting->grove;
    const Battlefield *field = planting->land->field;
    int32_t room = max_int(MAX_PROPS - (int32_t)scenery->fixtures.count, 0);
    ScatterPlan plan = {.corners = grove->corners.items,
                        .corner_count = grove->corners.count,
                        .gap = grove->gap,
                        .count = (uint32_t)min_int(grove->count, room),
                        .seed = seed,
                        .allows = allows,
                        .context = planting};
    uint64_t work = scatter_tries(&plan) * (1 + plan.corner_count / CORNERS_A_TRY);
    if (work > work_left) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION,
                    "Leaving a grove bare: the map's groves are too large for their gaps");
        return 0;
    }
    planting->styles = styles_named(grove->on);
    for (uint32_t kind = 0; kind < grove->kinds.count && kind < MAX_SCATTER_KINDS; kind++) {
        planting->kinds[kind] = scenery_kind(scenery, art, grove->kinds.items[kind].look);
        plan.shares[kind] = (uint32_t)grove->kinds.items[kind].share;
    }
    Sprouts sprouts = scatter(&plan);
    for (uint32_t i = 0; i < sprouts.count; i++) {
        Fixture fixture = {.kind = planting->kinds[sprouts.items[i].kind],
                           .at = sprouts.items[i].at};
        LIST_PUSH(scenery->fixtures, fixture);
        if (field->ground[cell_index(field, fixture.at)]) {
            mark_prop(field, planting->cells, &fixture);
        }
    }
    free(sprouts.items);
    return work;
}

void groves_grow(Scenery *scenery, const Map *map, Art *art) {
    uint8_t *cells = mark_cells(scenery);
    uint64_t work_left = MAX_WORK;
    for (uint32_t i = 0; i < map->groves.count; i++) {
        Planting planting = {.land = scenery->land, .cells = cells, .grove = &map->groves.items[i]};
        work_left -= grow(scenery, art, &planting, hash_add(scenery->land->seed, i), work_left);
    }
    free(cells);
}

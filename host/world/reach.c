#include "world/reach.h"

#include "base/memory.h"

#define ANY_ISLAND UINT32_MAX

/* How far inside an open cell a unit is put, so that it does not stand on the border. */
#define INSET 4.0f

void reach_destroy(Reach *reach) {
    free(reach->islands);
}

static void flood(uint32_t *islands, const Terrain *terrain, Cell first, uint32_t island) {
    static const Cell steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    LIST(Cell) frontier = {0};
    islands[terrain_index(terrain, first)] = island;
    LIST_PUSH(frontier, first);
    while (frontier.count > 0) {
        Cell cell = frontier.items[--frontier.count];
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            Cell next = {cell.x + steps[i].x, cell.y + steps[i].y};
            if (terrain_is_open(terrain, next) && !islands[terrain_index(terrain, next)]) {
                islands[terrain_index(terrain, next)] = island;
                LIST_PUSH(frontier, next);
            }
        }
    }
    free(frontier.items);
}

static void bring_up_to_date(Reach *reach, const Terrain *terrain) {
    if (reach->islands && reach->revision == terrain->revision) {
        return;
    }
    free(reach->islands);
    reach->islands = memory_new((size_t)terrain->width * (size_t)terrain->height, sizeof(uint32_t));
    reach->revision = terrain->revision;
    uint32_t count = 0;
    for (Cell cell = {0, 0}; cell.y < terrain->height; cell.y++) {
        for (cell.x = 0; cell.x < terrain->width; cell.x++) {
            if (terrain_is_open(terrain, cell) && !reach->islands[terrain_index(terrain, cell)]) {
                flood(reach->islands, terrain, cell, ++count);
            }
        }
    }
}

static uint32_t island_of(const Reach *reach, const Terrain *terrain, Cell cell) {
    return terrain_has(terrain, cell) ? reach->islands[terrain_index(terrain, cell)] : 0;
}

bool reach_joins(Reach *reach, const Terrain *terrain, CinderVec from, CinderVec to) {
    bring_up_to_date(reach, terrain);
    uint32_t island = island_of(reach, terrain, cell_under(from));
    return island != 0 && island == island_of(reach, terrain, cell_under(to));
}

static CinderVec nearest_in_cell(Cell cell, CinderVec at) {
    CinderVec centre = cell_centre(cell);
    const float half = CINDER_CELL_SIZE / 2.0f - INSET;
    return cinder_vec(clamp_float(at.x, centre.x - half, centre.x + half),
                      clamp_float(at.y, centre.y - half, centre.y + half));
}

/* Searches square rings round `at`, until no further one could hold anything nearer. */
static CinderVec nearest_on_island(const Reach *reach, const Terrain *terrain, uint32_t island,
                                   CinderVec at) {
    Cell middle = cell_under(at);
    CinderVec best = at;
    float best_distance = INFINITY;
    int32_t last_ring = max_int(terrain->width, terrain->height);
    for (int32_t ring = 0;
         ring <= last_ring && (float)((ring - 1) * CINDER_CELL_SIZE) < best_distance; ring++) {
        for (int32_t y = -ring; y <= ring; y++) {
            int32_t stride = abs(y) == ring ? 1 : 2 * ring;
            for (int32_t x = -ring; x <= ring; x += stride) {
                Cell cell = {middle.x + x, middle.y + y};
                uint32_t found = island_of(reach, terrain, cell);
                if (found == 0 || (island != ANY_ISLAND && found != island)) {
                    continue;
                }
                CinderVec point = ring == 0 ? at : nearest_in_cell(cell, at);
                if (cinder_distance(point, at) < best_distance) {
                    best = point;
                    best_distance = cinder_distance(point, at);
                }
            }
        }
    }
    return best;
}

CinderVec reach_nearest_open(Reach *reach, const Terrain *terrain, CinderVec at) {
    bring_up_to_date(reach, terrain);
    return nearest_on_island(reach, terrain, ANY_ISLAND, terrain_clamp(terrain, at));
}

CinderVec reach_nearest(Reach *reach, const Terrain *terrain, CinderVec from, CinderVec to) {
    CinderVec start = reach_nearest_open(reach, terrain, from);
    uint32_t island = island_of(reach, terrain, cell_under(start));
    return island ? nearest_on_island(reach, terrain, island, terrain_clamp(terrain, to)) : start;
}

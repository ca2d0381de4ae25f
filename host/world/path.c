#include "world/path.h"

#include <string.h>

#define STRAIGHT_COST 10
#define DIAGONAL_COST 14

/* Each step's opposite is four places on. */
static const Cell steps[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

void pathfinder_destroy(Pathfinder *finder) {
    reach_destroy(&finder->reach);
    free(finder->nodes);
    free(finder->frontier.items);
}

static Cell step_from(Cell cell, uint32_t step) {
    return (Cell){cell.x + steps[step].x, cell.y + steps[step].y};
}

static bool is_same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static uint32_t least_cost(Cell a, Cell b) {
    int32_t across = abs(a.x - b.x);
    int32_t down = abs(a.y - b.y);
    return (uint32_t)(STRAIGHT_COST * max_int(across, down) +
                      (DIAGONAL_COST - STRAIGHT_COST) * min_int(across, down));
}

static bool can_step(const Terrain *terrain, Cell from, Cell to) {
    return terrain_is_open(terrain, to) && terrain_is_open(terrain, (Cell){from.x, to.y}) &&
           terrain_is_open(terrain, (Cell){to.x, from.y});
}

static void begin_search(Pathfinder *finder, const Terrain *terrain) {
    size_t cells = (size_t)terrain->width * (size_t)terrain->height;
    if (!finder->nodes) {
        finder->nodes = memory_new(cells, sizeof(PathNode));
    }
    if (++finder->search == 0) {
        memset(finder->nodes, 0, cells * sizeof(PathNode));
        finder->search = 1;
    }
    finder->frontier.count = 0;
}

static void offer(Pathfinder *finder, const Terrain *terrain, Cell cell, PathNode arrival,
                  Cell start) {
    uint32_t index = terrain_index(terrain, cell);
    PathNode *node = &finder->nodes[index];
    if (node->search == finder->search && node->cost <= arrival.cost) {
        return;
    }
    *node = arrival;
    uint32_t to_go = least_cost(cell, start);
    heap_push(&finder->frontier, (HeapEntry){.key = arrival.cost + to_go,
                                             .value = index,
                                             .tie = (uint64_t)to_go << 32 | index});
}

/* A* from the goal to the start, so that each node points the way to the goal. Returns whether
 * there is a way that costs at most `most`. */
static bool search(Pathfinder *finder, const Terrain *terrain, Cell start, Cell goal,
                   uint32_t most) {
    begin_search(finder, terrain);
    offer(finder, terrain, goal, (PathNode){.search = finder->search}, start);
    while (finder->frontier.count > 0 && finder->frontier.items[0].key <= most) {
        int32_t index = (int32_t)heap_pop(&finder->frontier).value;
        Cell cell = {index % terrain->width, index / terrain->width};
        PathNode *node = &finder->nodes[index];
        if (is_same_cell(cell, start)) {
            return true;
        }
        if (node->settled) {
            continue;
        }
        node->settled = true;
        for (uint32_t step = 0; step < COUNT_OF(steps); step++) {
            Cell next = step_from(cell, step);
            if (can_step(terrain, cell, next)) {
                PathNode arrival = {
                    .search = finder->search,
                    .cost = node->cost + least_cost(cell, next),
                    .onward = (uint8_t)((step + COUNT_OF(steps) / 2) % COUNT_OF(steps)),
                };
                offer(finder, terrain, next, arrival, start);
            }
        }
    }
    return false;
}

bool path_is_within(Pathfinder *finder, const Terrain *terrain, CinderVec from, CinderVec to,
                    float length) {
    return terrain_is_open(terrain, cell_under(to)) &&
           search(finder, terrain, cell_under(from), cell_under(to),
                  (uint32_t)(length / CINDER_CELL_SIZE * STRAIGHT_COST));
}

static bool is_in_sight(const Terrain *terrain, CinderVec from, CinderVec to) {
    return terrain_clear_share(terrain, from, to) == 1;
}

static Cell onward(const Pathfinder *finder, const Terrain *terrain, Cell cell) {
    return step_from(cell, finder->nodes[terrain_index(terrain, cell)].onward);
}

CinderVec path_next_corner(Pathfinder *finder, const Terrain *terrain, CinderVec from,
                           CinderVec to) {
    if (!terrain_is_open(terrain, cell_under(from))) {
        return reach_nearest_open(&finder->reach, terrain, from);
    }
    to = terrain_clamp(terrain, to);
    if (is_in_sight(terrain, from, to)) {
        return to;
    }
    to = reach_nearest(&finder->reach, terrain, from, to);
    if (is_in_sight(terrain, from, to)) {
        return to;
    }

    Cell goal = cell_under(to);
    search(finder, terrain, cell_under(from), goal, UINT32_MAX);
    Cell corner = onward(finder, terrain, cell_under(from));
    while (!is_same_cell(corner, goal)) {
        Cell next = onward(finder, terrain, corner);
        if (!is_in_sight(terrain, from, cell_centre(next))) {
            break;
        }
        corner = next;
    }
    return cell_centre(corner);
}

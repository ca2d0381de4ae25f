#include "world/terrain.h"

#include "base/memory.h"

/* Keeps a clamped point inside the last cell, whatever rounding does to it later. */
#define EDGE_MARGIN 0.25f

void terrain_create(Terrain *terrain, int32_t width, int32_t height, const uint8_t *ground) {
    size_t cells = (size_t)width * (size_t)height;
    *terrain = (Terrain){
        .width = width,
        .height = height,
        .original = memory_copy(ground, cells),
        .ground = memory_copy(ground, cells),
        .claims = memory_new(cells, sizeof(ClaimCounts)),
    };
}

void terrain_destroy(Terrain *terrain) {
    free(terrain->original);
    free(terrain->ground);
    free(terrain->claims);
}

void terrain_count_claim(Terrain *terrain, uint32_t cell, uint32_t opens, uint32_t closes,
                         int32_t count) {
    ClaimCounts *counts = &terrain->claims[cell];
    uint32_t ground = terrain->original[cell];
    for (uint32_t bit = 0; bit < COUNT_OF(counts->opens); bit++) {
        uint32_t flag = 1U << bit;
        counts->opens[bit] += opens & flag ? (uint32_t)count : 0;
        counts->closes[bit] += closes & flag ? (uint32_t)count : 0;
        if (counts->closes[bit] > 0) {
            ground &= ~flag;
        } else if (counts->opens[bit] > 0) {
            ground |= flag;
        }
    }
    if (closes & CLAIM_BARS) {
        counts->bars += (uint32_t)count;
        terrain->bars += (uint32_t)count;
    }
    if ((ground ^ terrain->ground[cell]) & CINDER_WALKABLE || closes & CLAIM_BARS) {
        terrain->revision++;
    }
    terrain->ground[cell] = (uint8_t)ground;
}

CinderVec terrain_extent(const Terrain *terrain) {
    return cinder_vec((float)(terrain->width * CINDER_CELL_SIZE),
                      (float)(terrain->height * CINDER_CELL_SIZE));
}

CinderVec terrain_clamp(const Terrain *terrain, CinderVec at) {
    CinderVec extent = terrain_extent(terrain);
    return cinder_vec(clamp_float(at.x, 0, extent.x - EDGE_MARGIN),
                      clamp_float(at.y, 0, extent.y - EDGE_MARGIN));
}

/* The share of the way at which a line leaves a cell along one axis. */
static float leaving_share(int32_t cell, int32_t last_cell, float from, float to) {
    if (cell == last_cell) {
        return INFINITY;
    }
    int32_t border = last_cell > cell ? cell + 1 : cell;
    return ((float)(border * CINDER_CELL_SIZE) - from) / (to - from);
}

static inline float share_before(const Terrain *terrain, CinderVec from, CinderVec to,
                                 bool (*stops)(const Terrain *terrain, Cell cell)) {
    const float just_short = 0.999f;
    Cell cell = cell_under(from);
    Cell last = cell_under(to);
    /* One axis at a time, so that nothing slips between two cells that touch at a corner. */
    while (cell.x != last.x || cell.y != last.y) {
        float across = leaving_share(cell.x, last.x, from.x, to.x);
        float down = leaving_share(cell.y, last.y, from.y, to.y);
        if (across <= down) {
            cell.x += last.x > cell.x ? 1 : -1;
        } else {
            cell.y += last.y > cell.y ? 1 : -1;
        }
        if (stops(terrain, cell)) {
            return clamp_float(min_float(across, down), 0, just_short);
        }
    }
    return 1;
}

static bool is_closed(const Terrain *terrain, Cell cell) {
    return !terrain_is_open(terrain, cell);
}

float terrain_clear_share(const Terrain *terrain, CinderVec from, CinderVec to) {
    return is_closed(terrain, cell_under(from)) ? 0 : share_before(terrain, from, to, is_closed);
}

float terrain_unbarred_share(const Terrain *terrain, CinderVec from, CinderVec to) {
    return share_before(terrain, from, to, terrain_is_barred);
}

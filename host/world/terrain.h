/* The ground: the map's cells, and the changes that units have made to them. */
#ifndef WORLD_TERRAIN_H
#define WORLD_TERRAIN_H

#include <cinder/terrain.h>

#include "base/maths.h"

typedef struct Cell {
    int32_t x, y;
} Cell;

/* Among the flags that a claim closes: lanes heed it too. See barrier.h. */
#define CLAIM_BARS (1U << 7)

/* How many claims open and close each of a cell's flags. */
typedef struct ClaimCounts {
    uint32_t opens[2], closes[2];
    uint32_t bars;
} ClaimCounts;

/* All but `original` is derived from the claims. */
typedef struct Terrain {
    int32_t width, height;
    uint8_t *original, *ground;
    ClaimCounts *claims;
    uint32_t bars;     /* over all cells */
    uint32_t revision; /* counts changes to where one can walk */
} Terrain;

void terrain_create(Terrain *terrain, int32_t width, int32_t height, const uint8_t *ground);
void terrain_destroy(Terrain *terrain);

/* Adds a claim to a cell, with a `count` of 1, or takes it away, with -1. */
void terrain_count_claim(Terrain *terrain, uint32_t cell, uint32_t opens, uint32_t closes,
                         int32_t count);

CinderVec terrain_extent(const Terrain *terrain);
/* The nearest point on the map. */
CinderVec terrain_clamp(const Terrain *terrain, CinderVec at);

/* How far a walker gets on the straight line between two points of the map: from 0 to 1. */
float terrain_clear_share(const Terrain *terrain, CinderVec from, CinderVec to);

/* The same, where only barred cells stop it, and not the one that it starts in. */
float terrain_unbarred_share(const Terrain *terrain, CinderVec from, CinderVec to);

/* Takes any sane point, on the map or off it. */
static inline Cell cell_under(CinderVec at) {
    return (Cell){(int32_t)floorf(at.x / CINDER_CELL_SIZE),
                  (int32_t)floorf(at.y / CINDER_CELL_SIZE)};
}

static inline CinderVec cell_centre(Cell cell) {
    return cinder_vec(((float)cell.x + 0.5f) * CINDER_CELL_SIZE,
                      ((float)cell.y + 0.5f) * CINDER_CELL_SIZE);
}

static inline bool terrain_has(const Terrain *terrain, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < terrain->width && cell.y < terrain->height;
}

static inline uint32_t terrain_index(const Terrain *terrain, Cell cell) {
    return (uint32_t)(cell.y * terrain->width + cell.x);
}

/* 0 off the map. */
static inline uint32_t terrain_ground(const Terrain *terrain, Cell cell) {
    return terrain_has(terrain, cell) ? terrain->ground[terrain_index(terrain, cell)] : 0;
}

static inline bool terrain_is_open(const Terrain *terrain, Cell cell) {
    return terrain_ground(terrain, cell) & CINDER_WALKABLE;
}

static inline bool terrain_is_barred(const Terrain *terrain, Cell cell) {
    return terrain_has(terrain, cell) && terrain->claims[terrain_index(terrain, cell)].bars > 0;
}

#endif

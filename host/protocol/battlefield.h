/* A map and its waves, as far as the rules care: what is left once the pictures are taken away. */
#ifndef PROTOCOL_BATTLEFIELD_H
#define PROTOCOL_BATTLEFIELD_H

#include <cinder/terrain.h>

#include "base/waves.h"
#include "base/weather.h"
#include "protocol/setup.h"

#define MAX_MAP_CELLS 1020 /* along each side: positions are 16.16 fixed point */
#define MAX_LANES 256
#define MAX_LANE_POINTS 4096 /* over all lanes */
#define MAX_WAVES 200
#define MAX_WAVE_GROUPS 2048 /* over all waves */
#define MAX_GROUP_COUNT 100000
#define MAX_SHOPS 8
#define MAX_TIMBER 1024

typedef struct LaneSpec {
    uint32_t first_point, point_count; /* at least two, all on the map, no two in a row the same */
    float spread;                      /* how far to either side its walkers may be */
} LaneSpec;

typedef struct WaveGroup {
    char unit[FULL_ID_SIZE];
    uint32_t lane;
    int32_t count;
    int32_t delay;  /* ticks from the wave's start to the first */
    int32_t gap;    /* ticks from one to the next; 0 sends all at once */
    float strength; /* multiplies their health */
} WaveGroup;

typedef struct Wave {
    int32_t lead_in; /* ticks of calm before it */
    uint32_t first_group, group_count;
} Wave;

typedef struct Battlefield {
    int32_t width, height; /* in cells of CINDER_CELL_SIZE */
    CinderVec objective;
    CinderVec hero_start;
    Climate climate;
    int32_t starting_gold, starting_wood;
    uint8_t is_rehearsal; /* each wave waits until it is called, and the objective cannot fall */

    uint32_t shop_count, timber_count;
    char shops[MAX_SHOPS][ID_SIZE]; /* the ids of plugins that stock the shop */
    CinderVec timber[MAX_TIMBER];   /* where trees stand that can be felled */

    uint32_t lane_count, point_count, wave_count, group_count;
    LaneSpec lanes[MAX_LANES];
    CinderVec points[MAX_LANE_POINTS];
    Wave waves[MAX_WAVES];
    WaveGroup groups[MAX_WAVE_GROUPS];

    /* The flags of <cinder/terrain.h>, row by row. Last, so that only what is used is sent. */
    uint8_t ground[MAX_MAP_CELLS * MAX_MAP_CELLS];
} Battlefield;

/* The bytes that are used. */
static inline size_t battlefield_size(const Battlefield *field) {
    return offsetof(Battlefield, ground) + (size_t)field->width * (size_t)field->height;
}

#endif

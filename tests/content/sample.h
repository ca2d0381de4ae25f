/* A small playable map and its waves, for tests to change a piece at a time.
 *
 * It is 8 by 2 cells of 16 by 10 pixels. Tile 1 is grass, 2 is road, 3 is water and 4 has no
 * properties. Layer 0 holds the tiles. Layer 1 holds the lane "road", the objective and the hero's
 * start, in that order. */
#ifndef TESTS_CONTENT_SAMPLE_H
#define TESTS_CONTENT_SAMPLE_H

#include "scratch/scratch.h"

#include <jansson.h>

#include "content/map.h"

#define SAMPLE_CELLS 16

typedef struct Sample {
    json_t *map, *waves;
} Sample;

/* One change, and a part of the error that it must cause. */
typedef struct Fault {
    const char *place, *value, *message;
} Fault;

Sample sample_new(void);

/* JSON written with single quotes in place of double. */
json_t *parse_json(const char *text);
/* `place` is keys and indices with slashes between, as in "layers/0/data". */
json_t *member_at(json_t *root, const char *place);
/* Puts `value` there, or with NULL removes what is there. The index "+" appends. */
void edit(json_t *root, const char *place, const char *value);
void save_json(const char *name, const json_t *root);

void assert_point(CinderVec point, float x, float y);

/* Writes the sample to scratch files, frees it, and gives the map's path. */
Path sample_save(Sample sample);
/* These save it and read it. */
bool sample_try(Sample sample, Map *map, Error *error);
Map sample_read(Sample sample);
void assert_refused(Sample sample, const char *file, const char *message);

#endif

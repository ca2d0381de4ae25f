/* Tiny models whose pixels can be worked out by hand. */
#ifndef TESTS_FORGE_SKETCH_H
#define TESTS_FORGE_SKETCH_H

#include "forge/baking.h"

enum {
    CLEAR = -1
};

/* A model of one part, seen head on so that a unit is a pixel both ways. Its material is `ink`,
 * whose step N is the colour 0x0N0000. */
typedef struct Sketch {
    const char *keys, *part; /* more keys for the model and the part, each followed by a comma */
    const char *shapes;
    bool lit; /* and outlined */
} Sketch;

typedef struct Baked {
    Sheet sheet;
    Image image;
} Baked;

Forged forge_sketch(Sketch sketch);
Baked bake(Sketch sketch);
void baked_free(Baked *baked);

/* With its `left` and `top` counted from the pivot. */
SheetFrame frame_of(const Baked *baked, const char *tag_name, uint32_t index);
/* The step of "ink" in the first frame, right of and below the pivot. */
int step_at(const Baked *baked, int32_t x, int32_t y);
void assert_frame(SheetFrame frame, int left, int top, int width, int height);

#endif

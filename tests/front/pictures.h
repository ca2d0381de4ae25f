/* PNG files for tests. */
#ifndef TESTS_FRONT_PICTURES_H
#define TESTS_FRONT_PICTURES_H

#include "scratch/scratch.h"

/* Gives the colour of a pixel, as 0xAARRGGBB. */
typedef uint32_t (*Painter)(int x, int y);

/* With no painter, the file claims the size and holds no pixels. */
Path scratch_picture(const char *name, uint32_t width, uint32_t height, Painter painter);

#endif

/* Pixel art that code paints: frames, buttons and ornaments. Each is painted once and kept at the
 * screen's resolution, where the software renderer draws it several times faster than it scales. */
#ifndef FRONT_UI_PLATES_H
#define FRONT_UI_PLATES_H

#include "front/ui/ramp.h"

typedef struct Plate Plate;

/* The pixel at a place on the plate. It may depend on nothing but its arguments. */
typedef uint32_t (*PlatePainter)(const Plate *plate, int x, int y);

struct Plate {
    PlatePainter painter;
    uint32_t variant;
    const void *subject; /* which must stay as it is for as long as the plates are kept */
    SDL_Point size;      /* in the interface's units */
    float scale;         /* pixels to a unit; 0 to stretch it evenly */
};

typedef struct Plates Plates;

Plates *plates_new(SDL_Renderer *renderer);
void plates_free(Plates *plates);
/* Enlarged to so many pixels. The texture is for drawing at once, not for keeping. */
SDL_Texture *plates_get(Plates *plates, const Plate *plate, SDL_Point pixels);

/* The same with nothing kept. The caller destroys it. */
SDL_Texture *plate_paint(SDL_Renderer *renderer, const Plate *plate, SDL_Point pixels);

/* How far a place is from the nearer of the left and right edges, and of the top and bottom. */
static inline SDL_Point plate_inset(const Plate *plate, int x, int y) {
    return (SDL_Point){min_int(x, plate->size.x - 1 - x), min_int(y, plate->size.y - 1 - y)};
}

/* From the plate's centre to the middle of a pixel. */
static inline CinderVec plate_offset(const Plate *plate, int x, int y) {
    return cinder_vec((float)(2 * x + 1 - plate->size.x) / 2,
                      (float)(2 * y + 1 - plate->size.y) / 2);
}

#endif

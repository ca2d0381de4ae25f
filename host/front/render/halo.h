/* The glowing pixels of a look's frames, blurred. Each is made when it is first wanted. */
#ifndef FRONT_RENDER_HALO_H
#define FRONT_RENDER_HALO_H

#include "content/sheet.h"
#include "front/render/pixels.h"

#define MOST_HALO_PIXELS (320 * 320) /* of a frame that has one */

typedef struct Halo {
    SDL_Surface *pixels; /* NULL if the frame has none */
    SDL_Point offset;    /* of those, from the frame's top left */
    bool is_made;
} Halo;

typedef struct Halos Halos;

/* The sheet and its pixels must outlive the result, which takes memory in step with them. */
Halos *halos_new(const Sheet *sheet, const SDL_Surface *pixels);
/* Takes NULL too. */
void halos_free(Halos *halos);
const Halo *halo_of(Halos *halos, const SheetFrame *frame);

/* The light that a colour gives, which is deeper in hue: a flame's is redder than the flame. */
Rgb glow_of(Rgb colour);

#endif

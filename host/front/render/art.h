/* The looks that one scene has loaded. Whatever is missing or broken is logged once, and a stand-in
 * takes its place. */
#ifndef FRONT_RENDER_ART_H
#define FRONT_RENDER_ART_H

#include "front/render/look.h"

typedef struct Art Art;

Art *art_new(SDL_Renderer *renderer, const char *assets_folder);
void art_free(Art *art);

/* `folder` holds art/; NULL means the game's own. The result lasts as long as `art` does. */
Look *art_look(Art *art, const char *folder, const char *name) __attribute__((returns_nonnull));
Look *art_icon(Art *art, const char *folder, const char *name) __attribute__((returns_nonnull));

#endif

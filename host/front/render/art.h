/* The looks that one scene has loaded. Whatever is missing or broken is logged once, and a stand-in
 * takes its place. */
#ifndef FRONT_RENDER_ART_H
#define FRONT_RENDER_ART_H

#include "front/render/look.h"

typedef struct Art Art;
typedef struct Particles Particles;
typedef struct Plume Plume;

/* What a look's name stands for: a sheet, particles, or both. */
typedef struct Guise {
    Look *look;
    Plume *plume;
} Guise;

Art *art_new(SDL_Renderer *renderer, const char *assets_folder);
void art_free(Art *art);

/* `folder` holds art/; NULL means the game's own. The result lasts until art_end_review. */
Look *art_look(Art *art, const char *folder, const char *name) __attribute__((returns_nonnull));
Look *art_icon(Art *art, const char *folder, const char *name) __attribute__((returns_nonnull));
/* For a look that may be left out: NULL, with no complaint, if it has no sheet. */
Look *art_find(Art *art, const char *folder, const char *name);
/* With neither file, its look is the stand-in. Its plume lasts only until art_begin_review. */
Guise art_guise(Art *art, const char *folder, const char *name);
Particles *art_particles(const Art *art) __attribute__((returns_nonnull));

/* For when files may have changed. Between these two, ask again for every look that you keep. One
 * whose files hold what they held is the same Look as before, even from another folder. */
void art_begin_review(Art *art);
void art_end_review(Art *art);

#endif

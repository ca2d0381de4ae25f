/* The emitter files that one scene has loaded. One that is broken is logged once, and left out. */
#ifndef FRONT_RENDER_PLUMES_H
#define FRONT_RENDER_PLUMES_H

#include "content/emitter.h"
#include "front/render/art.h"

/* A file that is ready to play. */
typedef struct Plume {
    Emitters emitters;
    const Look *sheets[MAX_EMITTERS];
    uint32_t occasions; /* a bit for each that it has an emitter for */

    /* Kept by the pool. */
    int32_t alive[MAX_EMITTERS], all_alive;
    int32_t following[MAX_EMITTERS]; /* that have been shown in this frame */
    float painted;                   /* in this frame, in pixels */
} Plume;

typedef struct PlumeEntry {
    uint64_t key; /* of its folder and name */
    Plume *plume; /* NULL if it is missing or broken */
} PlumeEntry;

typedef struct Plumes {
    Art *art;
    Path assets;
    LIST(PlumeEntry) entries;
} Plumes;

/* `folder` holds particles/; NULL means the game's own. NULL if there is no such file to use. */
Plume *plumes_find(Plumes *plumes, const char *folder, const char *name);
void plumes_clear(Plumes *plumes);

static inline bool plume_has(const Plume *plume, Occasion occasion) {
    return plume && (plume->occasions >> occasion & 1);
}

#endif

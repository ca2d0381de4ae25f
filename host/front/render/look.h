/* A sprite sheet that is ready to draw. */
#ifndef FRONT_RENDER_LOOK_H
#define FRONT_RENDER_LOOK_H

#include "front/render/halo.h"

#define DIRECTION_COUNT 8 /* clockwise from the east */
#define DIRECTION_SOUTH 2

/* One animation, with a tag for every direction. */
typedef struct Clip {
    char name[TAG_NAME_SIZE];
    const SheetTag *tags[DIRECTION_COUNT];
} Clip;

typedef struct Look {
    Sheet sheet;
    LIST(Clip) clips;
    Clip idle;
    SDL_Surface *pixels; /* those that glow have GLOWING_ALPHA, and clear ones are 0 */
    bool *cut_outs;      /* for each frame, whether none of its pixels is partly clear */
    bool is_solid;       /* its first frame has no clear pixel, as an icon has not */
    Halos *halos;        /* NULL if it gives no light */
    SDL_Texture *texture;
    SDL_Texture *grey; /* made when first wanted */

    /* Measured from the idle animation. */
    int width;
    int height;        /* above the ground, when it stands */
    int overhang;      /* below it, as a foot that is nearer is */
    Colour glow;       /* of its brightest pixels */
    float glow_height; /* of their middle, above the ground */
    float glow_reach;  /* how far they would cast light, in pixels; 0 if it has too few */
} Look;

/* Takes over the sheet and the pixels, also when the renderer refuses them and it returns NULL. */
Look *look_new(SDL_Renderer *renderer, Sheet sheet, SDL_Surface *pixels, Error *error);
void look_free(Look *look);

/* NULL if the sheet has no such animation. */
const Clip *look_find_clip(const Look *look, const char *name);
/* The idle one if it has no such animation. */
const Clip *look_clip(const Look *look, const char *name);
SDL_Texture *look_grey(Look *look, SDL_Renderer *renderer);

int direction_of(CinderVec facing);
float clip_seconds(const Clip *clip, int direction);

#endif

/* One frame of a look, at a place. */
#ifndef FRONT_RENDER_SPRITE_H
#define FRONT_RENDER_SPRITE_H

#include "front/render/look.h"

typedef struct Sprite {
    const Look *look;
    const SheetFrame *frame;
    SDL_Texture *texture; /* the look's own, or a copy of it */
    SDL_Point at;         /* where its pivot goes */
    float depth;          /* the greater is in front */
    bool stands;          /* with no pivot of its own: on its bottom edge, rather than centred */
    bool yields;          /* fades when it would hide the hero */
    float scale, opacity;
    float flash; /* towards white, from 0 to 1 */
    Colour tint;
} Sprite;

/* Plain sprites at the origin: `share` of the way through a clip, or `seconds` into its loop. */
Sprite sprite_posed(const Look *look, const Clip *clip, int direction, float share);
Sprite sprite_looped(const Look *look, const Clip *clip, int direction, float seconds);

SDL_Rect sprite_rect(const Sprite *sprite);
void sprite_draw(SDL_Renderer *renderer, const Sprite *sprite);

#endif

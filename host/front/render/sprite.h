/* One frame of a look, at a place. */
#ifndef FRONT_RENDER_SPRITE_H
#define FRONT_RENDER_SPRITE_H

#include "front/render/look.h"

/* Shares of the light that sprites take. A unit takes little, so that it reads in any dark. */
#define LIT_UNIT 0.38f
#define LIT_BUILDING 0.45f

typedef struct Sprite {
    const Look *look;
    const SheetFrame *frame;
    SDL_Texture *texture; /* the look's own, or a copy of it */
    SDL_Point at;         /* where its pivot goes */
    SDL_Point foot;       /* the ground under that */
    float depth;          /* the greater is in front */
    bool stands;          /* with no pivot of its own: on its bottom edge, rather than centred */
    float scale, opacity;
    float flash; /* towards white, from 0 to 1 */
    Colour tint;
    bool additive;

    /* Only the stage heeds these. */
    float lit; /* the share that it takes of the light at its foot; with 0, it is at full brightness
                */
    int sunk;  /* pixels by which it is lowered, and cut off at the bottom */
    float refraction; /* from 0 to 1: how far it bends what is behind it, whatever its opacity */
    bool shadow;      /* it casts one, from its foot */
    bool blooms;      /* its glowing pixels have a halo */
} Sprite;

/* Plain sprites at the origin: `share` of the way through a clip, or `seconds` into its loop. */
Sprite sprite_posed(const Look *look, const Clip *clip, int direction, float share);
Sprite sprite_looped(const Look *look, const Clip *clip, int direction, float seconds);

/* Counted from the top left of its frame. */
SDL_Point sprite_pivot(const Sprite *sprite);
/* Where it is drawn; and where a box goes that is counted from the top left of its frame. */
SDL_Rect sprite_rect(const Sprite *sprite);
SDL_Rect sprite_part(const Sprite *sprite, SDL_Rect box);
/* Whether it covers a pixel, or the middle of `unit`. `rect` is its own, since many are tried
 * against one. */
bool sprite_covers(const Sprite *sprite, SDL_Rect rect, SDL_Point pixel);
bool sprite_hides(const Sprite *sprite, SDL_Rect rect, const Sprite *unit);
void sprite_draw(SDL_Renderer *renderer, const Sprite *sprite);

#endif

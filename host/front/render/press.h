/* Draws sprites, shadows and glows from textures that it makes when first wanted and then keeps.
 * The software renderer copies a texture several times faster than it tints or fades one. */
#ifndef FRONT_RENDER_PRESS_H
#define FRONT_RENDER_PRESS_H

#include "front/render/sprite.h"

#define KEPT_PIXELS (16 << 20) /* past so many, it lets go of what has not been drawn lately */
#define WIDEST_GLOW 128        /* its radius */

typedef struct Press Press;

Press *press_new(SDL_Renderer *renderer);
void press_free(Press *press);
/* Needed before a look that it has drawn is freed. */
void press_forget(Press *press);
/* Call it between frames. */
void press_tidy(Press *press);
/* How many pixels its textures hold. */
int64_t press_pixels(const Press *press);

/* `light` multiplies all of the sprite that does not glow. */
void press_body(Press *press, const Sprite *sprite, Rgb light);
void press_shadow(Press *press, const Sprite *sprite);
void press_bloom(Press *press, const Sprite *sprite);
void press_glow(Press *press, SDL_Point middle, int radius, Rgb colour);

#endif

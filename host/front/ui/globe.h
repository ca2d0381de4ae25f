/* A glass ball of liquid in a winged mount. */
#ifndef FRONT_UI_GLOBE_H
#define FRONT_UI_GLOBE_H

#include "front/ui/ui.h"

#define GLOBE_RADIUS 31 /* with its ring */
#define GLOBE_WING 21   /* how much further the wing reaches */

typedef struct Globe {
    SDL_Texture *mount, *liquid; /* at the screen's resolution */
    float scale;                 /* of the interface when the mount was painted */
    int outward;                 /* -1 if its wing is on the left, 1 if on the right */
    float level;                 /* trails the true share */
    float drawn_at;              /* when the liquid was last painted */
} Globe;

Globe globe_new(int outward);
void globe_free(Globe *globe);
/* Returns the box of its ring. */
Box globe_draw(Globe *globe, const Ui *ui, SDL_Point centre, float share, Colour colour);

#endif

/* A glass ball of restless liquid, in a mount. */
#ifndef FRONT_UI_GLOBE_H
#define FRONT_UI_GLOBE_H

#include "front/ui/meter.h"
#include "front/ui/ui.h"

#define GLOBE_RADIUS 31 /* with its ring */

typedef struct Globe {
    const char *mount; /* a look */
    int outward;       /* -1 if its wing is on the left, 1 if on the right */
    bool vital;        /* it throbs when it runs low */
    Meter meter;

    /* The liquid, as it was last painted. */
    SDL_Texture *liquid;
    float painted_at;
    Colour colour;
} Globe;

Globe globe_new(int outward);
void globe_free(Globe *globe);
/* Returns the box of its ring. */
Box globe_draw(Globe *globe, const Ui *ui, SDL_Point centre, float share, Colour colour);

#endif

/* Large words across the battle, for a moment. */
#ifndef FRONT_UI_BANNER_H
#define FRONT_UI_BANNER_H

#include "front/ui/ui.h"
#include "front/ui/wording.h"

typedef struct Banner {
    Words title, detail; /* with no title, it shows nothing */
    Colour colour;
    float raised_at;
} Banner;

/* It unfurls, stays and fades, by the interface's clock. */
/* At the top of the lane. Returns the height that it takes. */
int banner_draw(const Banner *banner, const Ui *ui, Box lane);

#endif

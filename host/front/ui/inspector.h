/* A panel of one unit's fields, as they are at each tick. Closed when zeroed. */
#ifndef FRONT_UI_INSPECTOR_H
#define FRONT_UI_INSPECTOR_H

#include "front/ui/widgets.h"
#include "protocol/snapshot.h"

#define INSPECTOR_WIDTH 210

typedef struct Inspector {
    bool open;
    CinderUnit unit;
    bool pinned; /* it was clicked, so pointing at another changes nothing */
    Scroll scroll;
} Inspector;

/* `pointed` may be no unit, and a click there lets go of the one that is pinned. */
void inspector_point(Inspector *inspector, CinderUnit pointed, bool clicked);
/* Its own button closes it. */
void inspector_draw(Inspector *inspector, Ui *ui, const Snapshot *snapshot, Box box);

#endif

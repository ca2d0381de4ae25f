/* The whole map in a corner, and arrows to the foes that are out of sight. */
#ifndef FRONT_UI_MINIMAP_H
#define FRONT_UI_MINIMAP_H

#include "front/render/view.h"
#include "front/ui/chart.h"

#define MINIMAP_WIDTH 106
#define MINIMAP_HEIGHT 70

/* Zero at first. */
typedef struct Minimap {
    Chart chart;
    bool dragging;
} Minimap;

void minimap_free(Minimap *minimap);
/* Returns whether the pointer is on it or dragging over it, and if so at what `place`. */
bool minimap_draw(Minimap *minimap, Ui *ui, const View *view, Box box, CinderVec *place);

/* Round the edge of `room`, and above `avoided`. */
void draw_foe_arrows(const Ui *ui, const View *view, Box room, const Box *avoided, int count);

#endif

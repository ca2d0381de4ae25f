/* The panel of the selected building: its figures, what it can become, its priority and its sale.
 */
#ifndef FRONT_UI_BUILDING_PANEL_H
#define FRONT_UI_BUILDING_PANEL_H

#include "front/render/view.h"
#include "front/ui/tooltip.h"

/* What was done with it in one frame. */
typedef struct BuildingWish {
    Box box;          /* where it stood */
    Box improvement;  /* and its first choice */
    bool has_pointer; /* so whatever lies under it was not clicked */
    bool is_command;
    Command command;
    uint16_t previewed; /* the form that the pointer is on, or 0 */
} BuildingWish;

/* Stands inside `room`, as far outside the building's range as it can; or if `held` is not empty,
 * stays there. It heeds its controls too. */
BuildingWish building_panel_draw(Ui *ui, Tooltip *tooltip, const View *view, Box room, Box held);

#endif

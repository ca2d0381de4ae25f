/* A long list of rows of one height, one of which is chosen by the keys, the pad or the mouse. */
#ifndef FRONT_UI_PICK_LIST_H
#define FRONT_UI_PICK_LIST_H

#include "front/ui/widgets.h"

typedef struct PickList {
    int count, row_height;
    int chosen;
    bool has_moved; /* set it to bring the chosen row into view */
    Scroll scroll;
    bool leaves_pages; /* the page keys are for something beside it */
    bool is_aside;     /* the focus is, and so it takes no keys at all */
} PickList;

typedef void (*RowPainter)(void *context, const Ui *ui, int index, Box row);

/* Paints only the rows that show. Returns the one that was clicked, or -1. */
int pick_list_draw(PickList *list, Ui *ui, Box window, RowPainter paint, void *context);

#endif

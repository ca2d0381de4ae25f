/* The mouse's pointer, in the game's own art. The system draws it, so it never lags. */
#ifndef FRONT_UI_POINTER_H
#define FRONT_UI_POINTER_H

#include "front/ui/ui.h"

typedef enum PointerShape {
    POINTER_PLAIN,
    POINTER_ATTACK,
    POINTER_AIM,
    POINTER_FELL,
    POINTER_SHOP,
    POINTER_SHAPE_COUNT
} PointerShape;

typedef struct Pointer {
    SDL_Cursor *cursors[POINTER_SHAPE_COUNT];
    int zoom; /* that those were made at */
} Pointer;

void pointer_show(Pointer *pointer, const Ui *ui, PointerShape shape);
void pointer_free(Pointer *pointer);

#endif

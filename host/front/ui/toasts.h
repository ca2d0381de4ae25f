/* Short messages that fade: why an order was refused, or what it bought. */
#ifndef FRONT_UI_TOASTS_H
#define FRONT_UI_TOASTS_H

#include "front/ui/ui.h"
#include "front/ui/wording.h"

#define MAX_TOASTS 3

typedef struct Toast {
    Words words;
    Colour colour;
    float fades_at;
} Toast;

typedef struct Toasts {
    Toast items[MAX_TOASTS]; /* newest first */
} Toasts;

/* The same words again only keep the toast up for longer. */
void toasts_add(Toasts *toasts, float now, Colour colour, const char *text);
/* Upwards from a line. */
void toasts_draw(const Toasts *toasts, const Ui *ui, int y);

#endif

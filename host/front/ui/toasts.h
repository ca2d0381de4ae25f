/* Messages that fade: why an order was refused, or at more length what a swap has changed. */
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

/* It replaces the one of its colour, so that refusals do not pile up over a fight. */
void toasts_add(Toasts *toasts, float now, Colour colour, const char *text);
/* Upwards from the foot of a lane. */
void toasts_draw(const Toasts *toasts, const Ui *ui, Box lane);

/* The newest alone, on a band across the box. */
void toasts_draw_newest(const Toasts *toasts, const Ui *ui, Box box);

/* News stays for as long as it takes to read, and replaces only the same words. */
void toasts_add_news(Toasts *toasts, float now, Colour colour, const char *text);
/* Wrapped, and downwards from the top of `room`. Older ones that do not fit are left out. */
void toasts_draw_news(const Toasts *toasts, const Ui *ui, Box room);

#endif

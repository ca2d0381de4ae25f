/* The figures that float up from blows, healing and gold. */
#ifndef FRONT_UI_NUMBERS_H
#define FRONT_UI_NUMBERS_H

#include "front/render/view.h"
#include "front/ui/ui.h"

#define MAX_NUMBERS 48 /* past this, the oldest give way */

typedef struct Number {
    CueKind kind;
    CinderUnit unit;
    CinderVec at;
    int height; /* where it starts, in the stage's pixels */
    float amount, born;
    Colour colour;
} Number;

typedef struct Numbers {
    Number items[MAX_NUMBERS];
    uint32_t added;
} Numbers;

/* `at` is when it happened. Blows in quick succession on one unit add up. */
void numbers_hear(Numbers *numbers, const View *view, const Cue *cue, float at);
void numbers_draw(const Numbers *numbers, const Ui *ui, const Stage *stage);

#endif

/* The figures that float up from blows, healing, gold and wood. */
#ifndef FRONT_UI_NUMBERS_H
#define FRONT_UI_NUMBERS_H

#include "front/render/view.h"
#include "front/ui/ui.h"

#define MAX_NUMBERS 14 /* past this, the least give way */

typedef struct Number {
    CueKind kind;
    CinderUnit unit;
    CinderDamageType type;
    bool is_ours; /* the hero's or the objective's, which never gives way */
    CinderVec at; /* where it starts, in the map's pixels */
    float amount;
    float born, fed; /* when its first and its latest blow came */
} Number;

typedef struct Numbers {
    Number items[MAX_NUMBERS];
} Numbers;

/* `at` is when it happened. */
void numbers_hear(Numbers *numbers, const View *view, const Cue *cue, float at);
/* Blows in quick succession on one unit add up. Others keep clear of each other, and where there is
 * no room the greater is shown. */
void numbers_add(Numbers *numbers, Number number);
void numbers_draw(const Numbers *numbers, const Ui *ui, const Stage *stage);

#endif

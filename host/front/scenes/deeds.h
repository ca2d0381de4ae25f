/* The part of a siege's summary that says what each skill did. */
#ifndef FRONT_SCENES_DEEDS_H
#define FRONT_SCENES_DEEDS_H

#include "front/ui/widgets.h"
#include "match/match.h"

/* `told` rises to 1 as the figures count up. `art` keeps the icons. Returns whether it is
 * long enough to scroll. */
bool deeds_draw(Ui *ui, Art *art, Scroll *scroll, Box box, const Match *match, float told);

#endif

/* The card on which the tutorial speaks, and its marks. */
#ifndef FRONT_TUTORIAL_CARD_H
#define FRONT_TUTORIAL_CARD_H

#include "front/tutorial/directions.h"

typedef struct Card {
    Box box, button; /* where the latest frame drew them */
} Card;

/* Draws it over the battle or the book, with the marks that are not on the ground. */
Card card_draw(Ui *ui, const Tutor *tutor, const Battle *battle, const Direction *direction);
/* While the battle's ground is being marked. */
void card_mark_ground(const Stage *stage, const Task *task, float seconds);

#endif

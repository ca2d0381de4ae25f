/* The tutorial's part in a siege's frames. */
#ifndef FRONT_SCENES_TUTORIAL_H
#define FRONT_SCENES_TUTORIAL_H

#include "front/scenes/battle.h"
#include "front/scenes/game.h"
#include "front/tutorial/card.h"

struct Tutorial {
    Tutor tutor;
    Card card;
    bool marks_ground;
    bool has_led; /* the book's focus to what is sought */
    float seconds;
    bool shows_help; /* in place of its own menu */
    int focus;
};

/* Before the battle's first frame. */
void tutorial_join(Tutorial *tutorial, Battle *battle);
Words tutorial_caption(const Tutorial *tutorial);
/* In place of battle_play. Returns CHOICE_ONWARD when the last lesson is over. */
Choice tutorial_play(Game *game, Battle *battle, Ui *ui);
/* Whether its own menu, which skips and leaves, is what covers the battle. */
bool tutorial_has_menu(const Tutorial *tutorial, const Battle *battle);
Choice tutorial_draw_menu(Tutorial *tutorial, Ui *ui);

#endif

/* A visitor who gives random input. See docs/layout.md. */
#ifndef TESTS_ACCEPTANCE_MONKEY_H
#define TESTS_ACCEPTANCE_MONKEY_H

#include "acceptance/tourist.h"
#include "base/random.h"

#define PICK(random, table) ((table)[random_below(random, COUNT_OF(table))])

/* In monkey_antics.c. Each of these shows the frames that read it. */
void monkey_play(Random *random);
/* Lets go of every key and button, pulls out the pads, and gives the window the focus. */
void monkey_let_go(void);

/* In monkey_screens.c. Screens are numbered from the title, which is 0. */
int screen_count(void);
const char *screen_name(int screen);
/* -1 for one that the table does not have, such as a story or a question. */
int screen_shown(void);
/* By a player's own clicks and keys; only a siege's end is hastened. Fails if there is no way. */
void lead_to(int screen);

#endif

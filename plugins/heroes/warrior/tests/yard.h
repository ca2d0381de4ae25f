/* What the tests of the Warrior's categories share. */
#ifndef WARRIOR_TESTS_YARD_H
#define WARRIOR_TESTS_YARD_H

#define YARD_PLUGINS "undead"

#include "../../../testing/categories.h"

/* What the stats add at level 1. */
#define WARRIOR_ATTACK 2

#endif

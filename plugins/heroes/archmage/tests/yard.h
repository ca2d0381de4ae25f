/* What the tests of the Archmage's categories share. */
#ifndef ARCHMAGE_TESTS_YARD_H
#define ARCHMAGE_TESTS_YARD_H

#define YARD_PLUGINS "undead", "lich"

#include "../../../testing/categories.h"

/* What the stats add at level 1. */
#define ARCHMAGE_ATTACK 3
#define ARCHMAGE_POWER 1.08

#endif

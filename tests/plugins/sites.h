/* The yard with a builder in it, for trying towers. */
#ifndef TESTS_PLUGINS_SITES_H
#define TESTS_PLUGINS_SITES_H

#include "plugins/yard.h"

#define SITE 192 /* east of the hero */

enum {
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    BRANCH_A,
    BRANCH_B
};

/* `set` is a plugin's id. */
ArenaOptions site_options(const char *set);
/* The builder holds its fire, and has gold and wood enough for anything. */
CinderGame *site_start(const char *set);

/* Builds one and improves it that far, with mana to spare. */
CinderUnit raise_at(CinderSlot slot, int form, float east, float south);
/* Starts a match, and raises one at SITE. */
CinderUnit start_with_tower(const char *set, CinderSlot slot, int form);
/* Returns the refusal, or "". */
const char *tell_tower(CommandKind kind, CinderUnit tower, int32_t amount);

/* Runs until the foe loses health, for a few seconds at most. Returns how much. */
float next_blow(CinderUnit foe);

#endif

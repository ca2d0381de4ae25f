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
    BRANCH_B,
    FORMS
};

/* One form's figures. The price is of the step to it: for the first, mana and wood. */
typedef struct Form {
    const char *id;
    int32_t price, wood;
    float health, range;
    float blow; /* its first, on a foe that has no armour; 0 if it deals none */
    int32_t period;
    bool hits_fliers;
} Form;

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

/* Dummies with a flag. */
CinderUnit flier_at(float east, float south);
CinderUnit boss_at(float east, float south);
/* Runs until the foe loses health, for a few seconds at most. Returns how much. */
float next_blow(CinderUnit foe);

/* Builds each form, and holds it to every one of its figures. */
void assert_forms(const char *set, CinderSlot slot, const Form forms[FORMS]);

#endif

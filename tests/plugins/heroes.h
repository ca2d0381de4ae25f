/* What the tests of the heroes' categories share. */
#ifndef TESTS_PLUGINS_HEROES_H
#define TESTS_PLUGINS_HEROES_H

#include "plugins/yard.h"

/* What their stats add at level 1. */
#define WARRIOR_ATTACK 2
#define ARCHMAGE_ATTACK 3
#define ARCHMAGE_POWER 1.08

/* Runs its body twice, with `upgraded` false and then true. */
#define FOR_SKILL_AND_UPGRADE for (int upgraded = 0; upgraded <= 1; upgraded++)

/* Starts a match with a category, by its full id, and a full resource. */
CinderGame *start_as(const char *category);
/* The same, with one slot upgraded if asked. Unless that is the attack, the hero holds fire. */
CinderGame *start_to_try(const char *category, CinderSlot slot, bool upgraded);
void upgrade(CinderSlot slot);
/* Changes skills at the objective, as a player does, and comes back. */
void take_from(const char *category, CinderSlot slot);

void cast_on(CinderSlot slot, CinderUnit target);
/* Why a skill that needs no aim is refused, or "" if it is cast. */
const char *try_casting(CinderSlot slot);
int32_t cooldown_of(CinderSlot slot);
/* By the buff's full id. */
bool has_buff(CinderUnit unit, const char *buff);
void give_buff(CinderUnit unit, const char *buff);
/* The sheet that the hero is drawn from, in place of its own; "" for none. */
const char *hero_form(void);

/* The groups of the two programs. Each returns how many tests failed. */
int test_axe(void);
int test_rapier(void);
int test_warrior_flaws(void);
int test_fire(void);
int test_lightning(void);
int test_archmage_flaws(void);
int test_bots_casting(void);

#endif

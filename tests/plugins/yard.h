/* A training yard: the arena with the bundled plugins in it, and dummies to try them on.
 * Places are given from where the hero starts. */
#ifndef TESTS_PLUGINS_YARD_H
#define TESTS_PLUGINS_YARD_H

#include "support/arena.h"

#include "base/memory.h"

#define DUMMY_HEALTH 10000 /* it has a radius of 10 and a speed of 1, and stands still */

/* For amounts that are exact but for rounding. */
#define assert_about(value, expected) assert_near(value, expected, 0.05)

/* The options that load a bundled hero with its first category, and every foe. */
ArenaOptions yard_options(const char *hero);
/* Starts a match with that hero, or with NULL a sandbox. */
CinderGame *yard_start(const char *hero);
/* Keeps the hero from attacking by itself. */
void hold_fire(void);

CinderVec place(float east, float south);
CinderUnit foe_at(float east, float south);
/* An attacker of a bundled plugin's, by its full id. */
CinderUnit spawn_at(const char *name, float east, float south);

float stat_of(CinderUnit unit, const char *stat);
float health_lost(CinderUnit unit);
/* Takes health away, down to so much. */
void wound_to(CinderUnit unit, float health);
void slay(CinderUnit unit);
/* How many living units there are of this full id. */
uint32_t count_of(const char *name);

/* The hero's first resource. */
float resource_held(void);
void set_resource(float amount);

/* Fails the test if the hero refuses. */
void cast(CinderSlot slot, CinderVec point);

#endif

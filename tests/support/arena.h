/* The rig (rig/rig.h) for the game's own cmocka tests, which may look inside the match. The test's
 * own plugin is called "test". A plugin's own tests use <cinder/testing.h> instead. */
#ifndef TESTS_SUPPORT_ARENA_H
#define TESTS_SUPPORT_ARENA_H

#include <cinder/testing.h>

#include "base/testing.h"
#include "os/files.h"
#include "rig/rig.h"

#define ARENA_PLUGINS 12

/* The default field is the yard. */
#define ARENA_COLUMNS YARD_COLUMNS
#define ARENA_ROWS YARD_ROWS
#define ARENA_OBJECTIVE TEST_OBJECTIVE
#define ARENA_LANE_START TEST_LANE_START
#define ARENA_HERO_START TEST_HERO_START

typedef struct ArenaOptions {
    const char *plugins[ARENA_PLUGINS];  /* the ids of bundled ones */
    const CinderDef *const *definitions; /* the test's own */
    const CinderItemDef *const *wares;   /* among those, for the shop to sell */
    const CinderOmenDef *const *omens;   /* for that shop to offer */

    /* With neither hero, the match is a sandbox, and has no objective. */
    const char *hero; /* one of `plugins` */
    const CinderUnitDef *own_hero;
    const CinderHero *own_table; /* all that the hero says besides its unit; may be NULL */
    const char *category;        /* a full id */

    const Battlefield *battlefield; /* NULL for the default field */
    CinderDifficulty difficulty;
    bool endless;
    uint64_t seed;
    Bot bot;
    bool grows; /* the hero's slots start locked, as in the game, and not all open */

    const char *version;      /* of the test's own plugin */
    const char *switched_off; /* a full id */
} ArenaOptions;

/* There is one, so that callbacks can reach it. */
typedef struct Arena {
    CinderGame *game;
    CinderUnit hero, objective;
    Session *session;
    struct World *world;
    const Report *report; /* the latest */
    const Snapshot *snapshot;
    Migration migration;
    Watch watch;    /* off, unless the test turns it on */
    char log[4096]; /* the latest lines */
} Arena;

extern Arena arena;

/* Ends any match that is still open. Returns `arena.game`. */
CinderGame *arena_start(const ArenaOptions *options);
/* The same, but a failure is the test's to look at. */
bool arena_try_start(const ArenaOptions *options, Error *error);

/* The match's state. It lasts until the next call. */
Bytes arena_save(void);
/* Like arena_try_start, from a checkpoint. `arena.migration` says what had to change. */
bool arena_try_resume(const ArenaOptions *options, Bytes checkpoint, Error *error);
/* Saves the match, and resumes it with these options. */
CinderGame *arena_swap(const ArenaOptions *options);

/* A cmocka teardown. It fails if the match holds a mistake that arena_take_mistake has not taken.
 */
int arena_teardown(void **state);
#define arena_test(test) cmocka_unit_test_teardown(test, arena_teardown)
#define arena_test_from(setup, test) cmocka_unit_test_setup_teardown(test, setup, arena_teardown)

/* A fresh copy of the default field, for the test to change. It lasts until the next call. */
Battlefield *arena_field(void);

/* Fewer are run only if the match ends. */
void arena_run(int32_t ticks);
/* Returns the refusal, or "". The hero acts on the command from the next tick. */
const char *arena_command(Command command);
uint64_t arena_hash(void);

/* Any plugin's definition, by its full id. The test fails if there is none. */
const void *arena_find(CinderDefKind kind, const char *name);
CinderUnit arena_spawn(const CinderUnitDef *def, uint32_t team, CinderVec at);

/* The latest mistake, or "" if there has been none since the last call. */
const char *arena_take_mistake(void);

#define assert_near(value, expected, tolerance)                                                    \
    assert_near_at((double)(value), (double)(expected), (double)(tolerance), __FILE__, __LINE__)

void assert_near_at(double value, double expected, double tolerance, const char *file, int line);

#endif

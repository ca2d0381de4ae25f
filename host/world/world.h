/* The simulation: no I/O, no globals, no clock.
 *
 * A tick has three phases: units, effects and rules. world_step runs the first two; the mode then
 * applies its rules, and calls world_settle. Between ticks the whole state is `now` and the pools.
 */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H

#include "base/cue.h"
#include "base/remarks.h"
#include "base/trail.h"
#include "base/weather.h"
#include "world/fixed.h"
#include "world/grid.h"
#include "world/lanes.h"
#include "world/path.h"
#include "world/prospects.h"
#include "world/registry.h"
#include "world/scratch.h"

#define TEAM_COUNT 3

/* The way into plugins: see gate.h. */
typedef struct Gate {
    Trail *trail;
    void (*log)(const char *line);
    CinderGame *games[MAX_ROSTER]; /* what each plugin is handed */
    uint32_t depth;
    size_t scratch_tops[CINDER_MAX_NESTING];
    bool read_only;

    int32_t log_second, lines_logged;
    uint64_t mistakes;
    char last_mistake[256];
    Remarks *remarks; /* NULL unless the match is on trial */
} Gate;

typedef struct QueuedEvent {
    DefId type;   /* 0 for a departure that nobody hears of */
    DefId credit; /* see ledger.h */
    bool departs;
    uint16_t chain; /* how many events led to it */
    CinderEvent payload;
} QueuedEvent;

typedef struct Events {
    LIST(QueuedEvent) queue;
    uint16_t chain; /* what an event that is sent now gets */
    Heap timers;    /* derived: the rows of POOL_TIMERS, soonest first */
} Events;

typedef struct Cues {
    Cue *items; /* room for MAX_CUES; NULL while nobody watches */
    uint32_t count;
} Cues;

/* A buff whose `on_end` is running. */
typedef struct EndingBuff {
    const Unit *unit;
    Buff buff;
    struct EndingBuff *outer;
} EndingBuff;

typedef struct World {
    Globals now;
    Pool pools[POOL_COUNT];
    Pool **blocks; /* by DefId: a state definition's pool, once it has been asked for a block */

    /* The pools' columns. */
    Unit *units;
    uint8_t *alarms;
    Actor *actors;
    Buff *buffs;
    Effect *effects;
    Victim *victims;
    Claim *claims;
    Holding *holdings;
    Timer *timers;

    const Pages *pages;
    const Registry *registry;
    const Definition *definitions;
    Lanes lanes;
    Terrain terrain;
    Prospects prospects;
    DefId timber, wood_drop, wood_load; /* see spoils.h */
    Weather weather;

    /* Derived. */
    Grid grids[TEAM_COUNT]; /* apart, so that looking for foes never means wading through friends */
    float widest[CINDER_ANY_TEAM + 1]; /* by set of teams: no body in them has been larger */
    Pathfinder pathfinder;
    uint32_t settled_revision; /* of the terrain */
    bool is_night;             /* the mode says */

    /* Empty between ticks. */
    Scratch scratch;
    UnitIndices found, woken;
    LIST(uint32_t) departed_units, ended_effects, dropped_holdings;
    EndingBuff *ending_buff;
    DefId credit; /* see ledger.h */

    Events events;
    Gate gate;
    Cues cues;
    char refusal[CINDER_MAX_NAME + 1];
    Grounds grounds; /* of that */
} World;

typedef struct WorldSetup {
    const Pages *pages;
    const Registry *registry; /* linked; it must outlast the world */
    Trail *trail;
    void (*log)(const char *line);
    uint64_t seed;
    CinderDifficulty difficulty;
    Climate climate;
    int32_t width, height;
    const uint8_t *ground;
} WorldSetup;

/* The caller then adds lanes, and fills in `gate.games`. */
World *world_create(const WorldSetup *setup);
void world_destroy(World *world);

void world_step(World *world);

/* Delivers waiting events and frees what has gone. Call it after changing the world from outside.
 */
void world_settle(World *world);

/* Changes the gold, within its limits. Returns false, and takes none, if there is too little. */
bool world_add_gold(World *world, int32_t amount);
bool world_add_wood(World *world, int32_t amount);

/* A cue of this tick for the caller to fill in, or NULL if none is wanted. */
static inline Cue *world_cue(World *world, CueKind kind) {
    if (!world->cues.items || world->cues.count == MAX_CUES) {
        return NULL;
    }
    Cue *cue = &world->cues.items[world->cues.count++];
    *cue = (Cue){.kind = kind, .tick = world->now.tick};
    return cue;
}

/* The tick so many from now. A match is over long before this could reach NEVER. */
static inline int32_t ticks_from_now(const World *world, int32_t ticks) {
    return world->now.tick + ticks;
}

/* The same, where 0 means for ever. */
static inline int32_t deadline(const World *world, int32_t ticks) {
    return ticks > 0 ? ticks_from_now(world, ticks) : NEVER;
}

/* The other way: 0 for NEVER, and for a tick that has passed. */
static inline int32_t ticks_until(const World *world, int32_t tick) {
    return tick == NEVER || tick < world->now.tick ? 0 : tick - world->now.tick;
}

/* Rounded to the nearest, from 0 to CINDER_MAX_TICKS. */
static inline int32_t whole_ticks(float ticks) {
    return (int32_t)clamp_float(ticks + 0.5f, 0, (float)CINDER_MAX_TICKS);
}

/* Puts off a deadline, to at most CINDER_MAX_TICKS from now. */
static inline int32_t postponed(const World *world, int32_t ends_at, int32_t ticks) {
    return ends_at == NEVER ? NEVER
                            : min_int(ends_at + ticks, ticks_from_now(world, CINDER_MAX_TICKS));
}

#endif

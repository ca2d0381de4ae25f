/* A session in this process, driven by a test. The test takes part as one more plugin: it may bring
 * definitions, and it looks at the match and acts on it through the tables that any plugin calls.
 *
 * <cinder/testing.h> and the game's own tests are both built on this. */
#ifndef RIG_RIG_H
#define RIG_RIG_H

#include "session/session.h"

/* The yard's, in cells. */
#define YARD_COLUMNS 50
#define YARD_ROWS 30

typedef struct RigMember {
    RosterEntry entry;
    const CinderPlugin *table;
} RigMember;

/* The test's own plugin. */
typedef struct RigGuest {
    const char *id, *version;
    const CinderDef *const *definitions; /* may be NULL */
    const CinderUnitDef *hero;           /* if it is to be the hero */
    CinderHero hero_table;               /* all that the hero says besides its unit */
    const CinderDef *const *stock;       /* more definitions, of which the first is a unit */
} RigGuest;

typedef struct RigPlan {
    Setup setup; /* but for its mode and roster; with no hero, the match is a sandbox */
    RigGuest guest;
    uint32_t member_count;
    RigMember members[MAX_ROSTER - 1];
    const Battlefield *battlefield;
    bool locked; /* the hero's slots start as in the game, and not all open */
} RigPlan;

typedef struct Rig {
    /* These three are set before it begins. */
    Trail *trail;
    Report *report; /* the latest */
    void (*log)(const char *line);

    Watch watch;
    Session *session;
    struct World *world;
    CinderGame *game; /* the guest's */
    CinderUnit hero, objective;
    Migration migration;
    uint64_t mistakes_taken;

    const CinderDef *definitions[CINDER_MAX_DEFINITIONS + 2];
    CinderHero hero_table;
    const CinderUnitDef *minions[2];
    CinderHorde horde;
    CinderPlugin guest;
} Rig;

/* Open, buildable ground with one straight lane from east to west, no waves and no gold. */
void rig_lay_yard(Battlefield *field);

/* Ends any match that is open. `checkpoint` is NULL for a new match. */
bool rig_begin(Rig *rig, const RigPlan *plan, const void *checkpoint, size_t size, Error *error);
void rig_end(Rig *rig);
bool rig_save(Rig *rig, void *checkpoint, size_t room, size_t *size, Error *error);

/* Fewer are run only if the match ends. */
void rig_run(Rig *rig, int32_t ticks);
/* Returns the refusal, or "". It lasts until the next command or tick. */
const char *rig_command(Rig *rig, Command command);
uint64_t rig_hash(Rig *rig);

/* The latest mistake, or "" if there has been none since the last call. */
const char *rig_take_mistake(Rig *rig);

#endif

/* Units. Heroes, minions, bosses, towers, guardians, decoys and walls are all this one kind.
 *
 * A unit that dies keeps its handle to the end of that tick, so callbacks can still ask about it.
 * A hero keeps it for the whole match.
 */
#ifndef CINDER_UNIT_H
#define CINDER_UNIT_H

#include "combat.h"
#include "stat.h"

/* A unit has the flags of its definition and of all its buffs. An untargetable structure can still
 * be struck by an order, beam or missile that names it, unless it is invulnerable too. */
enum {
    CINDER_UNTARGETABLE = 1 << 0,  /* skills, effects and queries pass it by */
    CINDER_INVULNERABLE = 1 << 1,  /* can be hit, and loses nothing */
    CINDER_INVISIBLE = 1 << 2,     /* foes cannot aim at it, but areas still hit it */
    CINDER_HIDDEN = 1 << 3,        /* not drawn */
    CINDER_FLIES = 1 << 4,         /* ignores terrain */
    CINDER_ROOTED = 1 << 5,        /* cannot walk */
    CINDER_DISARMED = 1 << 6,      /* cannot use its attack slot */
    CINDER_SILENCED = 1 << 7,      /* cannot use its other slots */
    CINDER_STUNNED = 1 << 8,       /* all three of those, takes no orders, and its cast is broken */
    CINDER_UNSTOPPABLE = 1 << 9,   /* a stun does not break a cast that has begun */
    CINDER_AUTO_ATTACKS = 1 << 10, /* when idle or on a lane, attacks foes that are in range */
    CINDER_STRUCTURE = 1 << 11,    /* nothing can be built over it, and it cannot be pushed */
    /* These count only in a unit's definition. */
    CINDER_BLOCKS = 1 << 12,    /* closes the cells under the place where it spawns */
    CINDER_UNCOUNTED = 1 << 13, /* a wave can end while it lives */
    CINDER_BOSS = 1 << 14,      /* gets the boss's bar, and the resolve that boss.h describes */
    /* On a lane, walks round others who steer, and round foes. With an attack, it stops to fight
     * a foe in its way, unless CINDER_MAX_BLOCKED are at that already. A flyer does neither. */
    CINDER_STEERS = 1 << 15,
    /* Blocks, and bars lanes too: see terrain.h. It may be built on any ground that can be walked,
     * roads included, and counts toward a `building_limit` apart from other buildings. */
    CINDER_BARRIER = 1 << 16,
    /* It is built in the middle of a cell. If its sheet has the animation `join`, that is drawn
     * toward each neighbour of its team that is on the grid too. */
    CINDER_ON_GRID = 1 << 17,
    CINDER_FLAT = 1 << 18, /* drawn as part of the ground: under everybody, and with no shadow */
    /* Once attached, it is drawn where its parent is, facing and stepping as that does, so that two
     * sheets from one model make one creature. Towers take it to be just ahead of its parent. Other
     * plugins can no more move, remove or kill it outright than they can a boss. */
    CINDER_LIMB = 1 << 19,
    CINDER_UNIT_FLAGS = (1 << 20) - 1,

    CINDER_OFF_THE_FIELD = CINDER_UNTARGETABLE | CINDER_INVULNERABLE | CINDER_HIDDEN
};

/* Where a unit keeps its skills. The command slots hold what else a hero lets the player do, such
 * as an order to its summons: each has a key, a target and refusals, like any skill. */
typedef enum CinderSlot {
    CINDER_SLOT_ATTACK,
    CINDER_SLOT_Q,
    CINDER_SLOT_W,
    CINDER_SLOT_E,
    CINDER_SLOT_R,
    CINDER_SLOT_PASSIVE,
    CINDER_SLOT_COMMAND_1,
    CINDER_SLOT_COMMAND_2,
    CINDER_SLOT_COMMAND_3,
    CINDER_SLOT_COMMAND_4,
    CINDER_SLOT_COUNT
} CinderSlot;

/* Which of several units is wanted. Ties go to the lowest handle index. */
typedef enum CinderPriority {
    CINDER_NEAREST,
    CINDER_FIRST, /* least of its lane left to walk */
    CINDER_LAST,
    CINDER_STRONGEST, /* most health left */
    CINDER_WEAKEST,
    CINDER_PRIORITY_COUNT
} CinderPriority;

#define CINDER_MAX_BLOCKED 3
#define CINDER_MAX_BASE_STATS 12
#define CINDER_MAX_CONVERSIONS 8
#define CINDER_MAX_RESOURCES 3
#define CINDER_NO_REWARD (-1)
#define CINDER_MAX_IMPROVEMENTS 2

/* Something that a building can become, and the price. A building is a structure with no lifetime
 * that a skill aimed at a site has summoned. Its owner's player may improve it, set its priority
 * and sell it; it mends between waves; and its owner's CINDER_POWER and its own multiply its
 * attack's damage. */
typedef struct CinderImprovement {
    const CinderUnitDef *into;
    int32_t gold, wood;
} CinderImprovement;

typedef void (*CinderUnitCallback)(CinderGame *game, CinderUnit unit);

struct CinderUnitDef {
    CinderDef def;
    const char *name;
    const char *description;
    const char *look; /* see look.h */
    const char *icon; /* its portrait */
    const char *tags; /* words with spaces between, for queries */
    uint32_t flags;

    float health, speed, radius, armour;
    CinderBaseStat stats[CINDER_MAX_BASE_STATS]; /* the bases of any other stats */
    CinderConversion conversions[CINDER_MAX_CONVERSIONS];
    CinderResource resources[CINDER_MAX_RESOURCES];

    const CinderSkillDef *skills[CINDER_SLOT_COUNT];
    CinderPriority priority;                                 /* whom it attacks by itself */
    CinderImprovement improvements[CINDER_MAX_IMPROVEMENTS]; /* two make a choice */

    int32_t lifetime;  /* ticks until it leaves, without dying; 0 for ever */
    int32_t bounty;    /* the gold that an attacker's death pays */
    float leak_damage; /* what the objective loses when it reaches the end of its lane */

    CinderUnitCallback on_spawn;    /* a wave's unit is on its lane by then */
    CinderUnitCallback on_death;    /* just before listeners hear of it */
    CinderUnitCallback on_think;    /* every `think_period` ticks while it lives */
    int32_t think_period;           /* 0 is every tick */
    CinderIncomingHook on_incoming; /* after the hooks of its buffs */

    /* What else an attacker's death gives; either may be CINDER_NO_REWARD. */
    int32_t xp;   /* 0 for as much as its bounty */
    int32_t wood; /* dropped where it dies; with 0, its bounty counts toward an occasional drop */
};

#define CINDER_UNIT(id) CINDER_DEF(CinderUnitDef, CINDER_DEF_UNIT, id)

typedef struct CinderSpawn {
    CinderVec at;
    CinderUnit owner; /* who is credited with its kills */
    uint32_t team;    /* 0 for the owner's, or with no owner the attackers' */
    int32_t lifetime; /* 0 for the definition's */
} CinderSpawn;

/* Getters return zero for a stale handle, and report it as a mistake; `alive` only answers. */
typedef struct CinderUnitsApi {
    uint32_t size;

    /* Returns no unit if the match is full. `on_spawn` has run when this returns. */
    CinderUnit (*spawn)(CinderGame *game, const CinderUnitDef *def, const CinderSpawn *spawn);
    /* Takes a unit away with no death, reward or `on_death`. Refused for the hero and objective. */
    bool (*remove)(CinderGame *game, CinderUnit unit);
    /* Gives it another definition, and the skills that this lists. It keeps its handle, share of
     * health, buffs, cooldowns and the slots that the new definition leaves empty. */
    bool (*transform)(CinderGame *game, CinderUnit unit, const CinderUnitDef *def);
    /* Holds `child` at `offset` from `parent`, and removes it when the parent dies or leaves. The
     * offset turns with the parent: x is ahead of it, and y to its right. */
    bool (*attach)(CinderGame *game, CinderUnit child, CinderUnit parent, CinderVec offset);

    bool (*alive)(CinderGame *game, CinderUnit unit);
    const CinderUnitDef *(*definition)(CinderGame *game, CinderUnit unit);
    CinderVec (*position)(CinderGame *game, CinderUnit unit);
    /* Health left. The maximum is the stat CINDER_HEALTH. */
    float (*health)(CinderGame *game, CinderUnit unit);
    uint32_t (*team)(CinderGame *game, CinderUnit unit);
    CinderUnit (*owner)(CinderGame *game, CinderUnit unit);
    uint32_t (*flags)(CinderGame *game, CinderUnit unit);
    /* Whether its definition or any of its buffs has the tag. */
    bool (*has_tag)(CinderGame *game, CinderUnit unit, const char *tag);
} CinderUnitsApi;

#endif

/* What a match is made of: plain values, with no pointer of any kind. rows.c declares each field.
 *
 * A name that ends in `_at` is a tick. Lists are linked by row number.
 */
#ifndef WORLD_ROWS_H
#define WORLD_ROWS_H

#include <cinder/event.h>
#include <cinder/order.h>
#include <cinder/plugin.h>

#include "base/conduct.h"
#include "base/growth_limits.h"
#include "base/random.h"
#include "world/pool.h"

#define MAX_UNITS 1200000
#define MAX_BUFFS 4000000
#define MAX_EFFECTS 250000
#define MAX_VICTIMS 4000000
#define MAX_CLAIMS 4000000
#define MAX_HOLDINGS 4000000
#define MAX_TIMERS 250000

#define NEVER INT32_MAX

/* Some 200 days. It keeps every tick that can be made due below NEVER. */
#define LAST_TICK (1 << 30)

/* A definition's place in the registry; 0 is none. */
typedef CinderDefRef DefId;

/* A straight line through time, in 16.16 fixed point that wraps: the unit is at `origin + velocity
 * x tick`. So walking costs nothing until something changes. */
typedef struct Motion {
    uint32_t origin_x, origin_y;
    uint32_t velocity_x, velocity_y;
} Motion;

/* The game's own unit flags, above the ABI's. */
enum {
    /* From its definition and buffs: these let most blows and ticks skip the work. */
    UNIT_HOOKED = 1 << 20,
    UNIT_SHIELDED = 1 << 21,
    UNIT_RESISTS = 1 << 22,
    UNIT_REGENERATES = 1 << 23,

    UNIT_DEAD = 1 << 24, /* or has left */
    UNIT_PERSISTS = 1 << 25,
    UNIT_ON_LANE = 1 << 26,
    UNIT_CONDITION = UNIT_DEAD | UNIT_PERSISTS | UNIT_ON_LANE
};

typedef enum Gait {
    GAIT_STANDING,
    GAIT_WALKING,
    GAIT_LEAPING,
    GAIT_PUSHED,
    GAIT_CARRIED
} Gait;

/* Two cache lines. The first holds all that a blow, a query or an idle waking reads. */
typedef struct Unit {
    uint32_t generation;
    uint32_t flags;
    DefId type;
    uint8_t team;
    uint8_t gait;
    float health, armour, radius;
    uint32_t buffs;
    Motion motion;
    int32_t arrives_at;
    /* Derived. Any of the three ticks may be early, which only costs an idle waking. */
    int32_t buffs_due_at, chores_due_at, refile_at;
    uint32_t grid_slot;

    float speed, max_health;
    CinderVec goal;
    uint32_t actor;
    CinderUnit owner;
    int32_t lane;
    int32_t waypoint; /* the next on that lane */
    float across;     /* pixels to the side of the lane's middle */
    int32_t leapt_at;
    int32_t leaves_at, thinks_at, regenerates_at;
    uint32_t holdings, claims;
} Unit;

typedef enum Order {
    ORDER_NONE, /* it stands, or walks its lane */
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_FOLLOW,
    ORDER_FIGHT, /* its own idea: it stays on its lane, and strikes the foe who is in its way */
    ORDER_SKIRT  /* likewise: it goes round barred cells to `order_point`, `order_distance` along */
} Order;

typedef enum CastPhase {
    CAST_NONE,
    CAST_WINDUP,
    CAST_CHANNEL,
    CAST_RECOVERY
} CastPhase;

#define NO_SLOT (-1)

/* Only units that have skills, resources, orders or a parent have one of these. */
typedef struct Actor {
    uint32_t generation;
    uint32_t unit;
    int32_t acts_at;
    CinderVec facing;

    DefId skills[CINDER_SLOT_COUNT];
    int32_t ready_at[CINDER_SLOT_COUNT];
    float attack_haste, haste;
    float resources[CINDER_MAX_RESOURCES];

    uint8_t order;
    uint8_t phase;
    DefId cast_skill;
    CinderUnit order_target;
    CinderVec order_point;
    float order_distance;

    int32_t queued_slot; /* the cast that comes before the order */
    CinderAim queued_aim;

    int32_t cast_slot;
    CinderAim cast_aim;
    float cast_damage;
    int32_t phase_began_at, phase_ends_at;
    int32_t yields_at;   /* when a boss can next be held */
    int32_t steadies_at; /* when it has got over being moved */
    int32_t barred_at;   /* when it came up against the cells that hold it; NEVER while none do */

    CinderUnit parent;
    CinderVec offset;

    int32_t priority;  /* the player's choice; CINDER_PRIORITY_COUNT for the definition's */
    DefId summoned_by; /* the skill that is credited with what it does */
    DefId built_by;    /* the skill that raised it, if it is a building */
    int32_t gold_spent, wood_spent; /* on its improvements */
} Actor;

/* A unit's list is in order of priority, then of age. */
typedef struct Buff {
    uint32_t generation;
    uint32_t next;
    DefId type;
    DefId credit; /* see ledger.h */
    int32_t stacks;
    int32_t ends_at, pulses_at;
    float magnitude, amount;
    CinderUnit source;
    uint32_t holdings;
} Buff;

typedef struct Effect {
    uint32_t generation;
    DefId type;
    DefId credit; /* see ledger.h */
    uint8_t team;
    bool ended;
    CinderUnit owner, target;
    CinderVec at, velocity;
    float radius, damage;
    float distance_left;
    int32_t starts_at, pulses_at, ends_at;
    uint32_t victims, holdings;
} Effect;

/* Whom an effect has hit already, in order of index. */
typedef struct Victim {
    uint32_t generation;
    uint32_t next;
    CinderUnit unit;
} Victim;

/* A unit's change to one cell of the ground. */
typedef struct Claim {
    uint32_t generation;
    uint32_t next;
    uint32_t cell;
    uint8_t opens, closes;
} Claim;

/* Ties a plugin's state block to its holder. */
typedef struct Holding {
    uint32_t generation;
    uint32_t next;
    DefId type;
    uint32_t block;
} Holding;

typedef struct Timer {
    uint32_t generation;
    int32_t due_at;
    uint64_t sequence;
    DefId type;
    DefId credit; /* see ledger.h */
    CinderEvent payload;
} Timer;

/* The row of a plugin's state block that the game keeps for itself. */
typedef struct BlockHeader {
    uint32_t generation;
} BlockHeader;

/* Enough for every skill of every category, and the hero's own. */
#define MAX_UPGRADED ((CINDER_MAX_CATEGORIES + 1) * CINDER_SLOT_COUNT)

/* What the hero has earned and bought. */
typedef struct Growth {
    int32_t level, points;
    int32_t xp;                      /* within this level */
    uint32_t locked_slots;           /* a bit for each */
    DefId trained[CINDER_MAX_GAINS]; /* the stat that each of `ranks` was bought for */
    int32_t ranks[CINDER_MAX_GAINS];

    DefId categories[CINDER_SLOT_COUNT]; /* what each slot was filled from */
    /* Each skill that has been upgraded, and what it has become. */
    DefId bases[MAX_UPGRADED], forms[MAX_UPGRADED];

    DefId gear[GEAR_PLACES], gear_buffs[GEAR_PLACES];
    DefId potions[CINDER_BELT_PLACES];
    int32_t potion_counts[CINDER_BELT_PLACES], drinkable_at[CINDER_BELT_PLACES];

    int32_t bounty_since_drop;
    int32_t swing_began_at; /* at a tree; NEVER while the hero is not felling one */
} Growth;

#define MAX_DARE_WINS 10000 /* that are counted, of each */

/* Each list is all zeroes after its last. */
typedef struct Omens {
    DefId taken;  /* for the coming wave */
    int32_t paid; /* for that */
    int32_t latest_wave;

    DefId running[MAX_RUNNING_OMENS];
    int32_t waves[MAX_RUNNING_OMENS];
    bool lost[MAX_RUNNING_OMENS];

    DefId won[MAX_OMENS], boons[MAX_OMENS];
    int32_t wins[MAX_OMENS];
} Omens;

typedef struct Ledger {
    DefId skills[LEDGER_LINES];
    int32_t casts[LEDGER_LINES];
    float damage[LEDGER_LINES];
    Conduct conduct;
    int32_t calm, lull; /* how long the present ones have lasted */
} Ledger;

/* What there is one of. */
typedef struct Globals {
    int32_t tick;
    int32_t effects_ran_at;
    Random random;
    int32_t difficulty;
    int32_t gold, wood;
    int32_t dash_ready_at;
    Growth growth;
    Omens omens;
    Ledger ledger;
    CinderUnit hero, objective;
    int32_t foes; /* living attackers that count for the wave */
    uint32_t holdings;
    uint64_t timers_set;
    uint64_t casts, hits, kills, leaks;
} Globals;

typedef enum PoolId {
    POOL_UNITS,
    POOL_ACTORS,
    POOL_BUFFS,
    POOL_EFFECTS,
    POOL_VICTIMS,
    POOL_CLAIMS,
    POOL_HOLDINGS,
    POOL_TIMERS,
    POOL_COUNT
} PoolId;

/* The columns of POOL_UNITS. */
enum {
    COLUMN_UNIT,
    COLUMN_ALARM /* one derived byte: see wake.h */
};

extern const PoolShape pool_shapes[POOL_COUNT];
extern const Layout globals_layout, block_header_layout;

#endif

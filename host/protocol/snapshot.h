/* A match as the player sees it: what is near the camera, the HUD's values and a coarse minimap.
 * Each `definition`, `skill`, `stat` and look is an index into the match's Description; 0 is none.
 */
#ifndef PROTOCOL_SNAPSHOT_H
#define PROTOCOL_SNAPSHOT_H

#include <cinder/buff.h>

#include "base/conduct.h"
#include "base/waves.h"
#include "protocol/book.h"
#include "protocol/omens.h"

#define MAX_UNIT_VIEWS 4096
#define MAX_EFFECT_VIEWS 2048
#define MAX_WORN_LOOKS 3
#define MAX_BUFF_VIEWS 16
#define MINIMAP_SIDE 96
#define MAX_FIELD_VIEWS 256
#define MAX_BOON_VIEWS 16
#define MAX_COMING_VIEWS 9

typedef enum Outcome {
    OUTCOME_RUNNING,
    OUTCOME_VICTORY,
    OUTCOME_DEFEAT,
    OUTCOME_HALTED, /* the supervisor's word for a match whose worker has failed */
    OUTCOME_COUNT
} Outcome;

typedef enum Pose {
    POSE_IDLE,
    POSE_WALK,
    POSE_WINDUP,
    POSE_CHANNEL,
    POSE_RECOVERY,
    POSE_LEAP,
    POSE_DEAD, /* only the hero and the objective stay to be seen so */
    POSE_COUNT
} Pose;

typedef struct UnitView {
    CinderUnit unit; /* no unit: there is none, and the rest is zero */
    CinderUnit owner;
    CinderUnit trunk; /* what it is a limb of */
    uint16_t definition;
    uint16_t team;
    uint32_t flags;
    CinderVec at;
    CinderVec
        velocity;     /* it will be at `at + velocity` a tick later, unless something intervenes */
    CinderVec facing; /* a unit vector */
    float health, max_health, radius;

    Pose pose;
    float pose_progress; /* 0 to 1 through a wind-up, channel, recovery or leap */
    uint16_t skill;      /* being cast */
    uint16_t attack;     /* the skill in its attack slot */
    CinderVec aim;       /* where at */

    uint16_t worn[MAX_WORN_LOOKS]; /* buffs that have a look */
    uint16_t form;                 /* the buff whose form it has taken */
    uint32_t tint;                 /* 0xRRGGBB; 0 for none */
    float scale;
} UnitView;

typedef struct EffectView {
    CinderEffect effect;
    uint16_t definition;
    uint16_t team;
    CinderVec at;
    CinderVec velocity;
    CinderVec to; /* a beam's far end, or where a projectile that warns will stop */
    float radius;
    int32_t age;  /* ticks since it started */
    float warmup; /* 0 to 1 through its delay; 1 once that is over */
} EffectView;

typedef struct SlotView {
    uint16_t skill;
    uint8_t active; /* a toggle that is on */
    uint8_t is_locked;
    int32_t cooldown_left;     /* ticks */
    int32_t cooldown;          /* a whole one, with the hero's haste */
    float damage;              /* with the hero's stats */
    float upgraded_damage;     /* likewise, of its upgrade */
    char refusal[REASON_SIZE]; /* why it cannot be cast now at any aim; "" if it can */
    Grounds grounds;
} SlotView;

typedef struct ResourceView {
    uint16_t stat;
    float amount, maximum, regen;
} ResourceView;

typedef struct BuffView {
    uint16_t definition;
    int32_t stacks;
    int32_t ticks_left; /* 0 when endless */
} BuffView;

/* A place on the belt. A kind of potion keeps its place while any is left or it is cooling down. */
typedef struct PotionView {
    uint16_t item;
    int32_t count;
    int32_t cooldown_left; /* ticks */
    char refusal[REASON_SIZE];
    Grounds grounds;
} PotionView;

typedef struct HeroView {
    UnitView body;
    int32_t revives_in; /* ticks; 0 while alive */
    int32_t dashes_in;  /* ticks; 0 when it can */
    float health_regen;
    CinderUnit target; /* whom it has been told to attack */
    SlotView slots[CINDER_SLOT_COUNT];
    ResourceView resources[CINDER_MAX_RESOURCES];
    uint32_t buff_count;
    BuffView buffs[MAX_BUFF_VIEWS];

    int32_t level, points;
    int32_t xp, xp_needed;      /* within this level; both 0 at MAX_LEVEL */
    uint8_t is_at_objective;    /* alive, and near enough to shop, change skills and repair */
    uint16_t gear[GEAR_PLACES]; /* items, by CinderItemKind */
    PotionView belt[CINDER_BELT_PLACES];
} HeroView;

/* A listed buff on a building. */
typedef struct BoonView {
    uint16_t definition;
    float weight; /* what multiplies its modifiers */
    CinderUnit source;
} BoonView;

/* The building that the Watch has selected, if it is the player's and stands. */
typedef struct BuildingView {
    UnitView body;
    CinderPriority priority;
    uint8_t has_priority; /* it picks its victims, where another strikes all or none */
    float power, haste;   /* what multiplies its attack's damage and rate */
    int32_t sale_gold, sale_wood, sale_resource;
    char refusals[CINDER_MAX_IMPROVEMENTS][REASON_SIZE]; /* of each improvement; "" if none */
    Grounds grounds[CINDER_MAX_IMPROVEMENTS];
    BoonView boons[MAX_BOON_VIEWS]; /* all zeroes after the last */
} BuildingView;

/* One field of the inspected unit, its buffs or its state blocks. A heading has no value. */
typedef struct FieldView {
    char name[FULL_ID_SIZE];
    char value[96];
} FieldView;

/* Running totals, over every unit in the match. */
typedef struct Tally {
    uint64_t casts;
    uint64_t hits;  /* blows that cost health */
    uint64_t kills; /* deaths of attackers */
    uint64_t leaks;
} Tally;

/* What one of the defenders' skills has done. A skill of 0 is all the rest. */
typedef struct DeedView {
    uint16_t skill;
    int32_t casts;
    float damage;
} DeedView;

/* One kind of unit in the next wave. */
typedef struct ComingView {
    uint16_t definition;
    int32_t count;
    float health; /* of the strongest */
} ComingView;

/* Bits of a minimap square. The squares divide the map evenly, MINIMAP_SIDE each way. */
enum {
    MINIMAP_FOE = 1 << 0,
    MINIMAP_ALLY = 1 << 1 /* a defender other than the hero and the objective */
};

typedef struct Snapshot {
    int32_t tick;
    Outcome outcome;
    int32_t gold, wood;
    int32_t wave; /* the latest to start, from 1; 0 before the first */
    int32_t wave_count;
    int32_t next_wave_in; /* ticks; 0 while a wave is on */
    int32_t foes_left;    /* of this wave, those still to come included */
    int32_t hero_deaths;
    uint8_t is_night;
    uint8_t wave_waits; /* the next comes only when it is called, whatever `next_wave_in` says */
    Tally tally;
    Conduct conduct;
    DeedView deeds[LEDGER_LINES]; /* unranked; all zeroes after the last */

    ComingView coming[MAX_COMING_VIEWS]; /* while the next wave can be called */
    int32_t call_reward;
    OmensView omens;

    HeroView hero;
    UnitView objective;
    UnitView boss;
    BuildingView building;
    char aim_refusal[REASON_SIZE]; /* what a cast at the Watch's aim would be told; "" if taken */
    Grounds aim_grounds;
    uint8_t minimap[MINIMAP_SIDE * MINIMAP_SIDE];

    uint8_t has_book; /* `book` is filled in, as the Watch asked */

    /* Those in the Watch's view, the hero, objective and boss among them, in order of handle. */
    uint32_t unit_count, effect_count, field_count;
    UnitView units[MAX_UNIT_VIEWS];
    EffectView effects[MAX_EFFECT_VIEWS];
    FieldView fields[MAX_FIELD_VIEWS];
    BookView book;
} Snapshot;

/* From its start, or since the player fought on from a victory. */
static inline bool snapshot_is_endless(const Snapshot *snapshot) {
    return snapshot->wave_count == ENDLESS_WAVES;
}

#endif

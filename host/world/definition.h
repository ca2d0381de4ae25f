/* A definition as the world uses it: a checked copy of the plugin's, with every reference that it
 * makes resolved to a DefId. */
#ifndef WORLD_DEFINITION_H
#define WORLD_DEFINITION_H

#include <cinder/plugin.h>

#include "world/rows.h"

/* The game's own stats and events come first in every registry, in this order. */
enum {
    STAT_HEALTH = 1,
    STAT_HEALTH_REGEN,
    STAT_MANA,
    STAT_MANA_REGEN,
    STAT_SPEED,
    STAT_RADIUS,
    STAT_ARMOUR,
    STAT_ATTACK,
    STAT_POWER,
    STAT_ATTACK_HASTE,
    STAT_HASTE,
    STAT_STRENGTH,
    STAT_INTELLIGENCE,
    STAT_FIRST_RESISTANCE, /* one for each CinderDamageType */
    STAT_BUILTIN_END = STAT_FIRST_RESISTANCE + CINDER_DAMAGE_TYPE_COUNT,

    EVENT_SPAWN = STAT_BUILTIN_END,
    EVENT_DAMAGE,
    EVENT_DEATH,
    EVENT_REVIVAL,
    EVENT_CAST,
    EVENT_LEAK,
    EVENT_WAVE_START,
    EVENT_WAVE_END,
    EVENT_REMOVAL,
    EVENT_TRANSFORM,
    BUILTIN_END
};

extern const CinderDef *const builtin_definitions[];

#define MAX_STACKS 10000
#define MAX_WOOD_DROP 10000
#define MAX_SCALE 16.0f /* of a unit's picture */

/* A set of stats. All that plugins declare share one bit. */
typedef uint32_t StatSet;

#define ALL_STATS UINT32_MAX

static inline StatSet stat_bit(DefId stat) {
    return (StatSet)1 << (stat < STAT_BUILTIN_END ? stat : STAT_BUILTIN_END);
}

/* The flags of a unit on which something sets this stat. */
static inline uint32_t flags_for_stat(DefId stat) {
    if (stat >= STAT_FIRST_RESISTANCE && stat < STAT_BUILTIN_END) {
        return UNIT_RESISTS;
    }
    return stat == STAT_HEALTH_REGEN ? UNIT_REGENERATES : 0;
}

typedef struct StatValue {
    DefId stat;
    float value;
} StatValue;

typedef struct Conversion {
    DefId from, to;
    float rate;
} Conversion;

typedef struct Modifier {
    DefId stat;
    CinderOperation operation;
    float value;
} Modifier;

typedef struct UnitType {
    uint32_t flags; /* the game's own included */
    uint32_t conversion_count, resource_count, declared_base_count;
    bool acts; /* needs an Actor from the start */
    int32_t xp;
    float builtin_bases[STAT_BUILTIN_END];
    StatValue declared_bases[CINDER_MAX_BASE_STATS];
    Conversion conversions[CINDER_MAX_CONVERSIONS];
    StatValue resources[CINDER_MAX_RESOURCES]; /* each with the share that it starts at */
    DefId skills[CINDER_SLOT_COUNT];
    DefId improvements[CINDER_MAX_IMPROVEMENTS];
    CinderUnitDef def;
} UnitType;

typedef struct SkillType {
    DefId resource, effect, buff, summons, upgrade;
    CinderSkillDef def;
} SkillType;

typedef struct BuffType {
    uint32_t grants; /* the game's own flags included */
    StatSet touches;
    uint32_t modifier_count;
    Modifier modifiers[CINDER_MAX_MODIFIERS];
    CinderBuffDef def;
} BuffType;

typedef struct EffectType {
    DefId buff;
    CinderEffectDef def;
} EffectType;

typedef struct StatType {
    DefId regen;
    CinderStatDef def;
} StatType;

typedef struct EventType {
    DefId first_listener;
    CinderEventDef def;
} EventType;

typedef struct ListenerType {
    DefId next;
    CinderListenerDef def;
} ListenerType;

typedef struct StateType {
    Field *fields; /* owned */
    Layout layout;
    CinderStateDef def;
} StateType;

typedef struct CategoryType {
    DefId skills[CINDER_SLOT_COUNT];
    DefId unit;
    CinderCategoryDef def;
} CategoryType;

/* Its `def` has the defaults filled in. */
typedef struct ItemType {
    DefId buff;
    CinderItemDef def;
} ItemType;

typedef struct OmenType {
    DefId buff, boon;
    CinderOmenDef def;
} OmenType;

typedef struct Definition {
    CinderDefKind kind;
    uint16_t plugin;
    bool is_switched_off;
    const CinderDef *origin; /* the plugin's own, which is how it knows this one */
    const char *plugin_id, *id;
    uint64_t name_hash;
    union {
        UnitType unit;
        SkillType skill;
        BuffType buff;
        EffectType effect;
        StatType stat;
        EventType event;
        ListenerType listener;
        StateType state;
        CategoryType category;
        ItemType item;
        OmenType omen;
    };
} Definition;

/* What players call it. */
const char *definition_name(const Definition *definition);

/* For one that has crashed: forgets its callbacks, and marks it as not to be used. */
void definition_switch_off(Definition *definition);

bool skill_misses_fliers(const Definition *definitions, DefId id);

/* How often one cast deals its damage to a victim who stays in its reach. */
int32_t skill_strikes(const Definition *definitions, DefId id);

/* How wide a skill's mark is: its own radius, or else its effect's. */
float skill_radius(const Definition *definitions, DefId id);

/* How long it lasts: its own duration, or else its effect's, its buff's or its summons'. */
int32_t skill_duration(const Definition *definitions, DefId id);

#endif

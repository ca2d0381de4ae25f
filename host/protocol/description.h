/* What a worker tells the game about definitions: of one plugin alone for the catalogue, or of a
 * whole roster as a match starts. Snapshots and cues name a definition by its index here. */
#ifndef PROTOCOL_DESCRIPTION_H
#define PROTOCOL_DESCRIPTION_H

#include <cinder/plugin.h>

#include "base/shown.h"
#include "protocol/setup.h"

typedef struct ModifierInfo {
    uint16_t stat; /* 0 after the last */
    CinderOperation operation;
    float value;
} ModifierInfo;

typedef struct ImprovementInfo {
    uint16_t into; /* 0 for none */
    int32_t gold, wood;
} ImprovementInfo;

/* Fields that a kind does not have are zero. Looks and icons pass text_is_id, or are "". */
/* What the game fills in, in a skill's description. */
typedef enum Blank {
    BLANK_DAMAGE,
    BLANK_RANGE,
    BLANK_RADIUS,
    BLANK_DURATION,
    BLANK_COUNT
} Blank;

static inline const char *blank_mark(Blank blank) {
    static const char *const marks[BLANK_COUNT] = {"{damage}", "{range}", "{radius}", "{duration}"};
    return marks[blank];
}

typedef struct DefinitionInfo {
    CinderDefKind kind;
    uint16_t plugin; /* its owner's place in the roster, or GAME_PLUGIN */
    char id[FULL_ID_SIZE];
    char name[SHOWN_NAME_SIZE];
    char description[SHOWN_TEXT_SIZE];
    char look[ID_SIZE], impact_look[ID_SIZE], icon[ID_SIZE], animation[ID_SIZE];
    char form[ID_SIZE]; /* a buff's */
    uint32_t flags;     /* a unit's, buff's or effect's */
    uint32_t colour;    /* a resource's */
    float radius;       /* a unit's body, an effect's circle, a skill's mark */
    uint8_t is_offered; /* as one of a horde's minions, a shop's wares or a siege's omens */

    /* Units and categories */
    float health, speed, armour;
    float reserve; /* the most of its `resource` that it holds */
    float leak_damage;
    float resistances[CINDER_DAMAGE_TYPE_COUNT];
    uint16_t skills[CINDER_SLOT_COUNT];
    ImprovementInfo improvements[CINDER_MAX_IMPROVEMENTS];
    uint16_t body; /* of a category that is a form: the unit that the hero becomes */

    /* Skills */
    CinderTargeting targeting;
    float range, cost, damage; /* damage is before the caster's stats */
    int32_t cooldown, duration, windup, channel, recovery, upgrade_price;
    uint16_t summons, upgrade, effect;
    uint16_t resource; /* 0 for the caster's first; of a unit, its own first */
    uint8_t warns, sweeps;
    uint8_t misses_fliers;
    int32_t strikes;    /* how often one cast deals its damage to a victim who stays in reach */
    int32_t gold, wood; /* that a cast costs; of a unit, that its death gives */
    int32_t xp;         /* likewise */
    int32_t price;      /* of its blueprint; of an item, in the shop */

    /* Items, which have a `cooldown` and their buff's `duration` too */
    CinderItemKind item_kind;
    ModifierInfo modifiers[CINDER_MAX_MODIFIERS]; /* its buff's; a buff has them too */
    float heals, restores;
    int32_t carried;

    /* Omens, which have their buff's `modifiers`, a first wave's `price`, and `heals` for the
     * objective */
    CinderOmenKind omen_kind;
    uint16_t buff, boon;
    int32_t points, price_per_wave;

    /* Effects, which have a `speed`, their distance as `range`, their period as `cooldown` and
     * their delay as `windup`, and whose `duration` counts that too */
    CinderDelivery delivery;
} DefinitionInfo;

/* What a plugin offers in menus. */
typedef struct Offer {
    uint16_t unit; /* a hero's or boss's */
    uint8_t builds, mixes;
    uint32_t category_count; /* a hero's, or the one of a tower set */
    uint16_t categories[CINDER_MAX_CATEGORIES];
} Offer;

typedef struct Description {
    Offer offers[MAX_ROSTER];
    uint32_t definition_count; /* counts definitions[0], which stands for none and is all zeroes */
    DefinitionInfo definitions[]; /* up to MAX_DEFINITIONS */
} Description;

static inline size_t description_size(uint32_t definition_count) {
    return sizeof(Description) + definition_count * sizeof(DefinitionInfo);
}

/* By its full id; or NULL. */
const DefinitionInfo *description_find_unit(const Description *description, const char *id);

#endif

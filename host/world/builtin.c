/* The stats and events that every match has. */
#include "base/language.h"
#include "world/definition.h"

#define STAT(id, ...) &(const CinderStatDef){CINDER_STAT(id), __VA_ARGS__}.def
#define EVENT(id) &(const CinderEventDef){CINDER_EVENT(id)}.def

#define MANA_BLUE 0x3a6fe0

/* The list leaves out DefId 0, and ends with NULL. */
#define AT(id) [(id)-1]
#define RESISTANCE(type) AT(STAT_FIRST_RESISTANCE + (type))

const CinderDef *const builtin_definitions[BUILTIN_END] = {
    AT(STAT_HEALTH) = STAT(CINDER_HEALTH, .name = TR_LATER("Health")),
    AT(STAT_HEALTH_REGEN) = STAT(CINDER_HEALTH_REGEN, .name = TR_LATER("Health regeneration")),
    AT(STAT_MANA) = STAT(CINDER_MANA, .name = TR_LATER("Mana"), .regen = CINDER_MANA_REGEN,
                         .colour = MANA_BLUE),
    AT(STAT_MANA_REGEN) = STAT(CINDER_MANA_REGEN, .name = TR_LATER("Mana regeneration")),
    AT(STAT_SPEED) = STAT(CINDER_SPEED, .name = TR_LATER("Speed")),
    AT(STAT_RADIUS) = STAT(CINDER_RADIUS, .name = TR_LATER("Size")),
    AT(STAT_ARMOUR) = STAT(CINDER_ARMOUR, .name = TR_LATER("Armour")),
    AT(STAT_ATTACK) = STAT(CINDER_ATTACK, .name = TR_LATER("Attack")),
    AT(STAT_POWER) = STAT(CINDER_POWER, .name = TR_LATER("Power"), .base = 1),
    AT(STAT_ATTACK_HASTE) = STAT(CINDER_ATTACK_HASTE, .name = TR_LATER("Attack speed"), .base = 1),
    AT(STAT_HASTE) = STAT(CINDER_HASTE, .name = TR_LATER("Haste"), .base = 1),
    AT(STAT_STRENGTH) = STAT(CINDER_STRENGTH, .name = TR_LATER("Strength")),
    AT(STAT_INTELLIGENCE) = STAT(CINDER_INTELLIGENCE, .name = TR_LATER("Intelligence")),
    RESISTANCE(CINDER_PHYSICAL) =
        STAT(CINDER_RESIST_PHYSICAL, .name = TR_LATER("Physical resistance")),
    RESISTANCE(CINDER_FIRE) = STAT(CINDER_RESIST_FIRE, .name = TR_LATER("Fire resistance")),
    RESISTANCE(CINDER_ICE) = STAT(CINDER_RESIST_ICE, .name = TR_LATER("Ice resistance")),
    RESISTANCE(CINDER_LIGHTNING) =
        STAT(CINDER_RESIST_LIGHTNING, .name = TR_LATER("Lightning resistance")),
    RESISTANCE(CINDER_POISON) = STAT(CINDER_RESIST_POISON, .name = TR_LATER("Poison resistance")),
    RESISTANCE(CINDER_ARCANE) = STAT(CINDER_RESIST_ARCANE, .name = TR_LATER("Arcane resistance")),

    AT(EVENT_SPAWN) = EVENT(CINDER_ON_SPAWN),
    AT(EVENT_DAMAGE) = EVENT(CINDER_ON_DAMAGE),
    AT(EVENT_DEATH) = EVENT(CINDER_ON_DEATH),
    AT(EVENT_REVIVAL) = EVENT(CINDER_ON_REVIVAL),
    AT(EVENT_CAST) = EVENT(CINDER_ON_CAST),
    AT(EVENT_LEAK) = EVENT(CINDER_ON_LEAK),
    AT(EVENT_WAVE_START) = EVENT(CINDER_ON_WAVE_START),
    AT(EVENT_WAVE_END) = EVENT(CINDER_ON_WAVE_END),
    AT(EVENT_REMOVAL) = EVENT(CINDER_ON_REMOVAL),
    AT(EVENT_TRANSFORM) = EVENT(CINDER_ON_TRANSFORM),
};

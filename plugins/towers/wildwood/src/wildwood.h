/* The Wildwood's definitions, and what all of its towers have in common.
 *
 * A tower is a skill that plants it, and five forms: each a unit and that unit's attack. They are
 * weak alone. Roots hold foes, thorns and spores do more to the held, and totems feed them all. */
#ifndef WILDWOOD_H
#define WILDWOOD_H

#include <cinder/cinder.h>

enum {
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    BRANCH_A,
    BRANCH_B,
    FORMS
};

#define TOWER_TAG "tower"
#define HELD_TAG "held"

#define TOWER(id, title, toughness, attack)                                                        \
    CINDER_UNIT(id),                                                                               \
        .name = (title), .look = (id), .icon = "icon-" id, .tags = TOWER_TAG,                      \
        .flags = CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNTARGETABLE | CINDER_AUTO_ATTACKS,     \
        .health = (toughness), .radius = 20, .skills[CINDER_SLOT_ATTACK] = &(attack),              \
        .stats = {{CINDER_HEALTH_REGEN, 2}}

#define PLANTS(id, tower)                                                                          \
    CINDER_SKILL(id), .summons = &(tower), .look = "sprouting", .targeting = CINDER_TARGET_SITE,   \
                      .range = 200, .cooldown = 30, .windup = 20, .building_limit = 12

extern const CinderSkillDef plant_bramble, bramble_attacks[FORMS];
extern const CinderUnitDef brambles[FORMS];
extern const CinderEffectDef thorn, briar_thorn, stake, black_thorn, wasps;
extern const CinderBuffDef venom, bane;

extern const CinderSkillDef plant_snare, snare_attacks[FORMS];
extern const CinderUnitDef snares[FORMS], treant;
extern const CinderEffectDef roots[BRANCH_A], vine, trampling;
extern const CinderBuffDef rooted, throttled, barred, wary;

extern const CinderSkillDef plant_puffball, fungus_attacks[FORMS];
extern const CinderUnitDef fungi[FORMS];
extern const CinderEffectDef spores, red_spores, gold_spores, blight, haze;
extern const CinderBuffDef infested, dreaming;
extern const CinderListenerDef infested_listener;

extern const CinderSkillDef plant_totem, totem_auras[FORMS];
extern const CinderUnitDef totems[FORMS];
extern const CinderBuffDef nourished, war_drums;
extern const CinderListenerDef harvest_listener;

#endif

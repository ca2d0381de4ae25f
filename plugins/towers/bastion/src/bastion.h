/* The Bastion's definitions, and what all of its towers have in common.
 *
 * A tower is a skill that builds it, and five forms: each a unit and that unit's attack. */
#ifndef BASTION_H
#define BASTION_H

#include <cinder/cinder.h>

enum {
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    BRANCH_A,
    BRANCH_B,
    FORMS
};

#define TOWER(id, title, toughness, attack)                                                        \
    CINDER_UNIT(id),                                                                               \
        .name = (title), .look = (id), .icon = "icon-" id, .tags = "tower",                        \
        .flags = CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNTARGETABLE | CINDER_AUTO_ATTACKS,     \
        .health = (toughness), .radius = 20, .skills[CINDER_SLOT_ATTACK] = &(attack)

#define BUILDS(id, tower)                                                                          \
    CINDER_SKILL(id), .summons = &(tower), .look = "dust", .targeting = CINDER_TARGET_SITE,        \
                      .range = 200, .cooldown = 30, .windup = 20, .building_limit = 9

/* Stuns a foe, which cannot be stopped again until it has had a moment to walk. */
void stop_foe(CinderGame *game, const CinderHit *hit, const CinderBuffDef *stun);
extern const CinderBuffDef braced;

extern const CinderSkillDef build_arrow_tower, arrow_attacks[FORMS];
extern const CinderUnitDef arrow_towers[FORMS];
extern const CinderEffectDef arrow, broadhead, long_arrow, volley_arrow, bolt;

extern const CinderSkillDef build_rock_tower, rock_attacks[FORMS];
extern const CinderUnitDef rock_towers[FORMS];
extern const CinderEffectDef boulder, sandstone, granite, fire_pot, tremor;
extern const CinderBuffDef floored;

extern const CinderSkillDef build_flame_tower, flame_attacks[FORMS];
extern const CinderUnitDef flame_towers[FORMS];
extern const CinderEffectDef flame, forge_fire, blaze, sunbeam, burning_pitch;
extern const CinderBuffDef scorched, in_focus;

extern const CinderSkillDef build_frost_tower, frost_attacks[FORMS];
extern const CinderUnitDef frost_towers[FORMS];
extern const CinderEffectDef frost_rings[FORMS];
extern const CinderBuffDef frosted, icebound, frozen, brittle;

#endif

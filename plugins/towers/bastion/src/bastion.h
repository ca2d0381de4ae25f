/* The Bastion's definitions, and what all of its towers have in common.
 *
 * Each tower is a skill that builds it, a unit, and that unit's attack; then the same three again
 * for its upgrade. */
#ifndef BASTION_H
#define BASTION_H

#include <cinder/cinder.h>

#define TOWER_TAG "tower"

/* A tower's unit. */
#define TOWER                                                                                      \
    .tags = TOWER_TAG,                                                                             \
    .flags = CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNTARGETABLE | CINDER_INVULNERABLE |        \
             CINDER_AUTO_ATTACKS,                                                                  \
    .health = 100, .radius = 20, .on_think = refit_tower, .think_period = 20

/* A skill that builds one. Its `radius` and `damage` repeat the tower's, for the aim and tooltip.
 */
#define BUILDS_TOWER                                                                               \
    .look = "dust", .targeting = CINDER_TARGET_SITE, .hint = CINDER_HINT_HARM, .range = 200,       \
    .cooldown = 30, .windup = 20, .refuse = refuse_past_limit, .refuses_any_aim = true

const char *refuse_past_limit(CinderGame *game, const CinderCast *cast);
/* Brings a standing tower up to date, once its owner has upgraded the skill that built it. */
void refit_tower(CinderGame *game, CinderUnit tower);

extern const CinderSkillDef build_arrow_tower, build_longbow_tower, shoot_arrow, shoot_longbow;
extern const CinderUnitDef arrow_tower, longbow_tower;
extern const CinderEffectDef arrow, long_arrow;

extern const CinderSkillDef build_rock_tower, build_avalanche_tower, roll_rock, roll_avalanche;
extern const CinderUnitDef rock_tower, avalanche_tower;
extern const CinderEffectDef boulder, granite;

extern const CinderSkillDef build_flame_tower, build_furnace_tower, breathe_flame, breathe_furnace;
extern const CinderUnitDef flame_tower, furnace_tower;
extern const CinderEffectDef flame, blaze;
extern const CinderBuffDef scorched;

extern const CinderSkillDef build_frost_tower, build_glacier_tower, pulse_frost, pulse_glacier;
extern const CinderUnitDef frost_tower, glacier_tower;
extern const CinderEffectDef frost_ring, glacier_ring;
extern const CinderBuffDef frosted, icebound;

#endif

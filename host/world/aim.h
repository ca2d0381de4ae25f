/* Judging where a skill is aimed. Nothing here changes the match. */
#ifndef WORLD_AIM_H
#define WORLD_AIM_H

#include "world/slot.h"

/* Keeps only what the skill's targeting uses: `point` is where the target, or the caster, now is
 * unless the skill is aimed at the ground. */
CinderAim aim_settle(const World *world, const Unit *caster, DefId skill, CinderAim aim);

/* How far the caster is from being in range of a settled aim; 0 or less once it is. */
float aim_shortfall(const World *world, const Unit *caster, DefId skill, const CinderAim *aim);

/* Why a unit cannot be aimed at as a foe; `target` may be NULL. */
const char *aim_foe_refusal(const Unit *caster, const Unit *target);

/* Why the unit or site of a settled aim will not do. */
const char *aim_target_refusal(World *world, const Unit *caster, const SkillType *skill,
                               const CinderAim *aim);

/* Why the slot cannot be cast at this aim, distance apart: the slot's reason, then the aim's, then
 * the plugin's. */
const char *aim_refusal(World *world, const Unit *caster, CinderSlot slot, CinderAim aim);

/* Why the slot cannot be cast wherever it is aimed. */
const char *aim_any_refusal(World *world, const Unit *caster, CinderSlot slot);

/* A cast as the plugin sees it. */
CinderCast aim_describe(const World *world, const Unit *caster, CinderSlot slot, DefId skill,
                        const CinderAim *aim, float damage);

#endif

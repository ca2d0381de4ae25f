#ifndef DRUID_H
#define DRUID_H

#include <cinder/cinder.h>

#define SECONDS CINDER_TICKS_PER_SECOND

/* What all three bodies share. Mana carries over because each of them lists it. */
#define DRUID_BODY                                                                                 \
    .flags = CINDER_AUTO_ATTACKS, .resources = {{CINDER_MANA, .starts_at = 1}},                    \
    .stats = {{CINDER_HEALTH_REGEN, 4}, {CINDER_MANA, 160}, {CINDER_MANA_REGEN, 7}}

/* One file for each form */
extern const CinderCategoryDef keeper_form, bear_form, lynx_form;
extern const CinderUnitDef keeper;

/* shifting.c */
extern const CinderCategoryDef *const forms[];
extern const CinderSkillDef become_keeper, become_bear, become_lynx, wild_blood;
extern const CinderBuffDef quickened;
extern const CinderStateDef rest_state;
extern const CinderListenerDef on_revival;

/* plugin.c */
extern const CinderSkillDef regrowth, wild_hunt;

#endif

#ifndef NECROMANCER_H
#define NECROMANCER_H

#include <cinder/cinder.h>

#define SECONDS CINDER_TICKS_PER_SECOND

/* corpses.c */
extern const CinderUnitDef corpse;
extern const CinderListenerDef on_death;
extern const CinderSkillDef harvest, corpse_burst;
extern const CinderEffectDef bone_blast;
CinderQuery corpses_near(const CinderCast *cast);

/* risen.c */
extern const CinderBuffDef bound;
extern const CinderSkillDef raise_dead, danse_macabre;
CinderUnitList risen_of(CinderGame *game, CinderUnit master);

/* orders.c */
extern const CinderStateDef orders_state;
extern const CinderSkillDef order_attack, order_hold, order_follow;
void obey_orders(CinderGame *game, CinderUnit self);
const char *needs_risen(CinderGame *game, const CinderCast *cast);

#endif

/* The Colossus's definitions, for the files that share them. */
#ifndef COLOSSUS_H
#define COLOSSUS_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_UPHEAVAL CINDER_SLOT_Q
#define SLOT_RIFT CINDER_SLOT_W
#define SLOT_QUAKE CINDER_SLOT_E

#define SECOND CINDER_TICKS_PER_SECOND
#define SIGHT 340

/* colossus.c */
extern const CinderUnitDef colossus;

/* arms.c */
extern const CinderUnitDef maul, furnace;
extern const CinderBuffDef guarded, in_proportion, reeling, unbound;
extern const CinderSkillDef quake;
void grow_arms(CinderGame *game, CinderUnit body);

/* ground.c */
extern const CinderSkillDef upheaval, rift;
extern const CinderUnitDef crag, lava;

#endif

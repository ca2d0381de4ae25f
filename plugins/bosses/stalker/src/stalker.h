/* The Stalker's definitions, for the files that share them. */
#ifndef STALKER_H
#define STALKER_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_BLIGHT CINDER_SLOT_ATTACK
#define SLOT_SCYTHE CINDER_SLOT_Q
#define SLOT_PUFFBALLS CINDER_SLOT_W
#define SLOT_VANISH CINDER_SLOT_E
#define SLOT_AMBUSH CINDER_SLOT_R
#define SLOT_QUILLS CINDER_SLOT_COMMAND_1

#define SIGHT 280       /* short, so that its prey sees it vanish */
#define SCYTHE_REACH 55 /* to the middle of its mark */
#define SCYTHE_RADIUS 75
#define AMBUSH_RANGE 260
#define VEIL_TICKS 420

extern const CinderUnitDef stalker, blooming_stalker;
extern const CinderBuffDef veiled, exposed;
extern const CinderSkillDef vanish, ambush, blooming_ambush, blight, scythe, puffballs, quills;
extern const CinderEffectDef fangs, spittle, slash, spores, puffball, quill;

/* Lobs a puffball, which lands a little later. */
void lob_puffball(CinderGame *game, CinderUnit self, CinderVec at);
/* For how many ticks it has been veiled; -1 if it is not. */
int32_t veiled_for(CinderGame *game, CinderUnit self);

#endif

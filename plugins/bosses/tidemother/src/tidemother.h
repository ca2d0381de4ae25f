/* The Tidemother's definitions, for the files that share them. */
#ifndef TIDEMOTHER_H
#define TIDEMOTHER_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_BRINE CINDER_SLOT_ATTACK
#define SLOT_WAVE CINDER_SLOT_Q
#define SLOT_WHIRLPOOL CINDER_SLOT_W
#define SLOT_TENTACLES CINDER_SLOT_E

#define SIGHT 440

extern const CinderUnitDef tidemother, storm_tidemother, tentacle;
extern const CinderEffectDef brine_jet, great_wave, tide_wave, maelstrom, thunderbolt, whip;
extern const CinderSkillDef brine, breaker, spring_tide, whirlpool, lash, tentacles;
extern const CinderStateDef current;
extern const CinderBuffDef tempest;

/* Softens a blow while any of her tentacles lives. */
void shelter(CinderGame *game, CinderUnit self, CinderDamage *blow);

#endif

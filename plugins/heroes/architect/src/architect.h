/* The Architect's definitions, for the files that share them. */
#ifndef ARCHITECT_H
#define ARCHITECT_H

#include <cinder/cinder.h>

extern const CinderSkillDef hammer, sledgehammer;
extern const CinderEffectDef shockwave;

extern const CinderSkillDef salvage, thrift;
extern const CinderBuffDef salvaging, thrifty;
extern const CinderListenerDef salvage_listener;

extern const CinderSkillDef demolish, tune_up;
extern const CinderEffectDef collapse;
extern const CinderBuffDef tuned;

extern const CinderBuffDef poverty, gleaned;
extern const CinderListenerDef windfall;
/* Call it once a second. */
void scrounge(CinderGame *game, CinderUnit hero);

#endif

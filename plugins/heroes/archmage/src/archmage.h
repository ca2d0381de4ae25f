/* The Archmage's definitions, for the files that share them. */
#ifndef ARCHMAGE_H
#define ARCHMAGE_H

#include <cinder/cinder.h>

extern const CinderBuffDef numbed, chilled, frozen;

extern const CinderSkillDef ice_pick, ice_lance;
extern const CinderEffectDef icicle, lance;

extern const CinderSkillDef storm_blast, great_storm;
extern const CinderEffectDef storm, wide_storm;

extern const CinderSkillDef frost_shield, hungry_frost;
extern const CinderEffectDef frost_aura, hungry_aura;
extern const CinderBuffDef frost_armour;

extern const CinderSkillDef blizzard, endless_winter;
extern const CinderEffectDef snowfall;

extern const CinderSkillDef chakra, deep_chakra, mana_drain, soul_drain;
extern const CinderBuffDef draining, soul_draining;
extern const CinderListenerDef drain_listener;

#endif

/* The Gatelord's definitions, for the files that share them. */
#ifndef GATELORD_H
#define GATELORD_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_BRAND CINDER_SLOT_ATTACK
#define SLOT_CLEAVE CINDER_SLOT_Q
#define SLOT_CINDERFALL CINDER_SLOT_W
#define SLOT_RIFT CINDER_SLOT_E
#define SLOT_FIREWHEEL CINDER_SLOT_R
#define SLOT_NIGHTFALL CINDER_SLOT_COMMAND_1

#define SIGHT 460
#define CLEAVE_RANGE 260
#define NIGHTFALL_RADIUS 130

extern const CinderUnitDef gatelord, blazing_gatelord, eclipsed_gatelord, imp, rift;
extern const CinderEffectDef firebrand, fissure, spoke, embers, meteor, dusk, midnight;
extern const CinderSkillDef brand, cleave, sunder, firewheel, cinderfall, flare, open_rift,
    nightfall;
extern const CinderBuffDef eclipse;

#endif

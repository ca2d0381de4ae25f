/* Rimehorn's definitions, for the files that share them. */
#ifndef RIMEHORN_H
#define RIMEHORN_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_GORE CINDER_SLOT_ATTACK
#define SLOT_CHARGE CINDER_SLOT_Q
#define SLOT_ICEFALL CINDER_SLOT_W
#define SLOT_STOMP CINDER_SLOT_E
#define SLOT_WALL CINDER_SLOT_R

#define SIGHT 420
#define BODY_RADIUS 42
#define CHARGE_RANGE 360
#define STOMP_RADIUS 120
#define GORES_TO_SATE 4

extern const CinderUnitDef rimehorn, shattered_rimehorn, pillar;
extern const CinderSkillDef gore, charge, stomp, avalanche, icefall, ice_wall;
extern const CinderBuffDef sated, trampled, dazed, echo;
extern const CinderEffectDef quake, icicle;

void stomp_down_ice(CinderGame *game, const CinderCast *cast);

#endif

/* The Lich's definitions, for the files that share them. */
#ifndef LICH_H
#define LICH_H

#include <cinder/boss.h>
#include <cinder/cinder.h>

#define SLOT_WITHER CINDER_SLOT_ATTACK
#define SLOT_ICE_BOLT CINDER_SLOT_Q
#define SLOT_FROST_BLAST CINDER_SLOT_W
#define SLOT_BLINK CINDER_SLOT_E

#define SIGHT 450
#define BLAST_RADIUS 150
#define BLINK_RANGE 260
#define SIEGE_RANGE 170 /* it withers the objective from this far */

extern const CinderUnitDef lich, unbound_lich;

extern const CinderSkillDef wither, ice_bolt, ice_volley, frost_blast, pounce, slip_away;
extern const CinderEffectDef withering_ray, bolt, late_bolt, blast;
extern const CinderBuffDef chill, frozen, unbound;

void think_bound(CinderGame *game, CinderUnit self);
void think_unbound(CinderGame *game, CinderUnit self);

#endif

/* The Warrior's definitions, for the files that share them. */
#ifndef WARRIOR_H
#define WARRIOR_H

#include <cinder/cinder.h>

/* His own resource, and the stat that drains it. */
#define RAGE "rage"
#define RAGE_REGEN "rage-regen"
#define RAGE_DRAIN 2.0f /* a second */

extern const CinderSkillDef stick, relentless_stick;
extern const CinderBuffDef momentum;

extern const CinderSkillDef sword_energy, rending_energy;
extern const CinderEffectDef sword_wave, rending_wave;
extern const CinderBuffDef hamstrung;

extern const CinderSkillDef sheathe_sword, still_water;
extern const CinderBuffDef sheathed, composed;

extern const CinderSkillDef fore_sight, true_sight;
extern const CinderUnitDef decoy;
extern const CinderEffectDef counter;
extern const CinderStateDef feint_state;

extern const CinderSkillDef helm_breaker, sky_splitter;
extern const CinderEffectDef landing;
extern const CinderBuffDef airborne, cowed;

extern const CinderSkillDef spirit_blade, awakened_blade;
extern const CinderBuffDef spirit, awakened_spirit;

#endif

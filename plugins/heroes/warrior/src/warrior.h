/* The Warrior's definitions, for the files that share them. */
#ifndef WARRIOR_H
#define WARRIOR_H

#include <cinder/cinder.h>

/* His own resource, and the stat that drains it. */
#define RAGE "rage"
#define RAGE_REGEN "rage-regen"
#define RAGE_DRAIN 2.0f /* a second */

#define FLAW_TAG "flawed"

extern const CinderSkillDef stick, relentless_stick;
extern const CinderBuffDef momentum;

extern const CinderSkillDef sword_energy, rending_energy;
extern const CinderEffectDef sword_wave, rending_wave;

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

extern const CinderBuffDef hamstrung;
/* A basic attack: the skill's own blow, and the rage that it builds. */
void strike(CinderGame *game, const CinderCast *cast);
/* `buff` may be NULL. */
void strike_each(CinderGame *game, CinderUnitList victims, const CinderDamage *blow,
                 const CinderBuffDef *buff);
/* Starts the skill's effect at `origin`, not `point`: a leap aimed at water ends on the bank. */
void strike_where_he_stands(CinderGame *game, const CinderCast *cast);

extern const CinderSkillDef slash, cleave;

extern const CinderSkillDef sacrifice, blood_pact;
extern const CinderBuffDef frenzy, bloodlust;

extern const CinderSkillDef jumping_slash, crushing_leap;
extern const CinderEffectDef axe_fall, crushing_fall;

extern const CinderSkillDef blade_spin, whirlwind;
extern const CinderEffectDef spin, whirl;
extern const CinderBuffDef spinning, whirling;

extern const CinderSkillDef earthquake_slash, world_splitter;
extern const CinderEffectDef quake;
extern const CinderBuffDef floored;

extern const CinderSkillDef sanguivore, blood_feast;
extern const CinderBuffDef thirsting, feasting;
extern const CinderListenerDef thirst_listener;

extern const CinderSkillDef stab, lacerate;
extern const CinderBuffDef bleeding;
/* What comes of any thrust of the rapier. Call it once a cast, before the victim can die. */
void follow_thrust(CinderGame *game, const CinderCast *cast, CinderUnit victim);

extern const CinderSkillDef puncture, skewer;

extern const CinderSkillDef parry, riposte;
extern const CinderBuffDef parrying, riposting;

extern const CinderSkillDef stride, flash_step;
extern const CinderBuffDef striding;

extern const CinderSkillDef flaw, fatal_flaw;
extern const CinderBuffDef flawed, doomed;
extern const CinderEffectDef scrutiny, verdict;
void spread_through_flaws(CinderGame *game, const CinderCast *cast, CinderUnit victim);

extern const CinderSkillDef focus, perfect_tempo;
extern const CinderBuffDef focused, poised, flowing;
void sharpen_focus(CinderGame *game, CinderUnit hero);

#endif

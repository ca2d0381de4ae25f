/* The Archmage's definitions, for the files that share them. */
#ifndef ARCHMAGE_H
#define ARCHMAGE_H

#include <cinder/cinder.h>

#define IGNITE_TAG "ignited"
#define DAZE_TICKS 75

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
extern const CinderBuffDef chanting;

extern const CinderSkillDef chakra, deep_chakra, mana_drain, soul_drain;
extern const CinderBuffDef draining, soul_draining;
extern const CinderListenerDef drain_listener;

extern const CinderBuffDef singed, envenomed, ablaze, engulfed, scorched, static_charge, dazed;
/* Sets the victim burning, for that share of the hit's damage at each pulse. */
void ignite(CinderGame *game, const CinderHit *hit, const CinderBuffDef *burn, float share);

extern const CinderSkillDef fire_ball, searing_ball;
extern const CinderEffectDef ember, searing_ember;

extern const CinderSkillDef flame_wave, fire_tide;
extern const CinderEffectDef flame_front, tide_front;

extern const CinderSkillDef burning, inferno;
extern const CinderBuffDef fleet_flame, wildfire;
extern const CinderEffectDef fire_ring, inferno_ring;

extern const CinderSkillDef spit, viper_guardian, burning_spit, king_cobra;
extern const CinderBuffDef viper_might;
extern const CinderEffectDef venom, burning_venom;
extern const CinderUnitDef viper, cobra;

extern const CinderSkillDef meteorite, rolling_star;
extern const CinderEffectDef meteor, boulder;

extern const CinderSkillDef fiery_soul, phoenix_soul;
extern const CinderBuffDef kindled, reborn, fiery_heart, phoenix_heart;

extern const CinderSkillDef lightning, thunderbolt;
extern const CinderEffectDef stroke, great_stroke;

extern const CinderSkillDef thunder_cloud, tempest;
extern const CinderEffectDef cloud, great_cloud;

extern const CinderSkillDef chain_lightning, forked_lightning;

extern const CinderSkillDef ball_lightning, living_storm;
extern const CinderBuffDef ball_form, storm_form;
extern const CinderEffectDef ball_touch, storm_touch;

extern const CinderSkillDef static_explosion, overload;

extern const CinderSkillDef electromagnetic_field, storm_field;
extern const CinderBuffDef dragged, gripped, magnetic, supercharged;

#endif

/* Whatever it casts at a hero marks the ground first, for long enough to walk clear. */
#include "lich.h"

#define BOLT_RADIUS 60
#define VOLLEY_SPACING 110 /* from the first bolt to the one on each side */
#define VOLLEY_DELAY 60

const CinderEffectDef withering_ray = {
    CINDER_EFFECT("withering-ray"), .look = "ice-star", .impact_look = "wither",
    .delivery = CINDER_MISSILE,     .speed = 4,         .damage_type = CINDER_ICE};

const CinderSkillDef wither = {
    CINDER_SKILL("wither"),
    .name = "Wither",
    .description = "Drains {damage} health from what it came to destroy.",
    .icon = "icon-wither",
    .targeting = CINDER_TARGET_FOE,
    .range = SIEGE_RANGE,
    .cooldown = 180,
    .windup = 40,
    .damage = 25,
    .effect = &withering_ray,
};

const CinderBuffDef chill = {
    CINDER_BUFF("chill"),
    .name = "Grave chill",
    .description = "Walks 50% slower.",
    .icon = "icon-chill",
    .look = "chill",
    .tint = 0x90c8ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 60,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}},
};

#define BOLT                                                                                       \
    .delivery = CINDER_AREA, .radius = BOLT_RADIUS, .misses = CINDER_STRUCTURE,                    \
    .damage_type = CINDER_ICE, .buff = &chill, .impact_look = "ice-bolt"

#define ICE_BOLT                                                                                   \
    .targeting = CINDER_TARGET_POINT, .range = SIGHT + BOLT_RADIUS, .cooldown = 360, .windup = 80, \
    .warns = true, .damage = 70, .effect = &bolt

const CinderEffectDef bolt = {CINDER_EFFECT("bolt"), BOLT};

const CinderSkillDef ice_bolt = {
    CINDER_SKILL("ice-bolt"),
    ICE_BOLT,
    .name = "Ice Bolt",
    .description = "Ice falls on the marked ground: {damage} damage within {radius}, and a chill.",
    .icon = "icon-ice-bolt",
    .look = "ice-call",
};

const CinderEffectDef late_bolt = {CINDER_EFFECT("late-bolt"), BOLT, .look = "ice-fall",
                                   .flags = CINDER_EFFECT_WARNS, .delay = VOLLEY_DELAY};

/* The late bolts fall where a hero who stepped aside from the first would be. */
static void loose_volley(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    CinderVec ahead = cinder_direction(cast->origin, cast->point);
    CinderVec aside = cinder_scale(cinder_vec(-ahead.y, ahead.x), VOLLEY_SPACING);
    CinderLaunch launch = {.owner = cast->caster, .damage = cast->damage};
    launch.at = cinder_add(cast->point, aside);
    game->effects->start(game, &late_bolt, &launch);
    launch.at = cinder_sub(cast->point, aside);
    game->effects->start(game, &late_bolt, &launch);
}

const CinderSkillDef ice_volley = {
    CINDER_SKILL("ice-volley"),
    ICE_BOLT,
    .name = "Ice Volley",
    .description = "Ice falls on the marked ground, then to each side of it: {damage} damage "
                   "within {radius}, and a chill.",
    .icon = "icon-ice-volley",
    .look = "ice-volley",
    .on_cast = loose_volley,
};

const CinderBuffDef frozen = {
    CINDER_BUFF("frozen"),
    .name = "Frozen",
    .description = "Can do nothing, and has 5 less armour.",
    .icon = "icon-frozen",
    .look = "frozen",
    .tint = 0x70b0ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 120,
    .grants = CINDER_STUNNED,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -5}},
};

const CinderEffectDef blast = {CINDER_EFFECT("blast"),    .delivery = CINDER_AREA,
                               .radius = BLAST_RADIUS,    .misses = CINDER_STRUCTURE,
                               .damage_type = CINDER_ICE, .buff = &frozen};

/* The recovery outlasts the freeze, so that no bolt is aimed at a hero who cannot move. */
const CinderSkillDef frost_blast = {
    CINDER_SKILL("frost-blast"),
    .name = "Frost Blast",
    .description = "All within {radius} take {damage} damage and freeze.",
    .icon = "icon-frost-blast",
    .look = "frost-blast",
    .targeting = CINDER_TARGET_SELF,
    .cooldown = 720,
    .windup = 140,
    .recovery = 120,
    .warns = true,
    .damage = 60,
    .effect = &blast,
};

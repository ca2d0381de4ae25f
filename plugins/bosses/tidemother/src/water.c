/* The sea and the storm. Each marks the ground first, for long enough to walk clear. */
#include "tidemother.h"

#define WASH 90 /* how far a wave carries a victim */
#define WASH_TICKS 15
#define TIDE_WING 2      /* waves to each side of the middle one */
#define TIDE_SPACING 140 /* which leaves a gap of 76 */
#define TIDE_BEHIND 120  /* they roll in from behind her */
#define PULL 16.0f       /* at each pulse of a whirlpool */
#define PULL_TICKS 4

const CinderEffectDef brine_jet = {
    CINDER_EFFECT("brine-jet"), .look = "brine-jet", .impact_look = "splash",
    .delivery = CINDER_MISSILE, .speed = 5,          .damage_type = CINDER_ARCANE};

const CinderSkillDef brine = {
    CINDER_SKILL("brine"),
    .name = "Brine",
    .description = "Salts {damage} health from what she came to destroy.",
    .icon = "icon-brine",
    .targeting = CINDER_TARGET_FOE,
    .range = 170,
    .cooldown = 180,
    .windup = 40,
    .damage = 22,
    .effect = &brine_jet,
};

typedef struct Current {
    CinderVec way;
} Current;

static const CinderField current_fields[] = {CINDER_FIELD(Current, way, CINDER_FIELD_VEC, 0)};
const CinderStateDef current = CINDER_STATE("current", Current, current_fields);

static void wash_away(CinderGame *game, const CinderHit *hit) {
    const Current *flow = game->state->of_effect(game, &current, hit->effect);
    if (flow && !hit->killed) {
        game->motion->push(game, hit->victim, cinder_scale(flow->way, WASH), WASH_TICKS);
    }
}

#define WAVE                                                                                       \
    .delivery = CINDER_PROJECTILE, .flags = CINDER_EFFECT_WARNS | CINDER_EFFECT_PIERCES,           \
    .speed = 6, .misses = CINDER_STRUCTURE, .on_hit = wash_away

const CinderEffectDef great_wave = {
    CINDER_EFFECT("great-wave"), .look = "great-wave", WAVE, .radius = 55,
    .distance = SIGHT,           .delay = 85};
const CinderEffectDef tide_wave = {
    CINDER_EFFECT("tide-wave"),      .look = "tide-wave", WAVE, .radius = 32,
    .distance = SIGHT + TIDE_BEHIND, .delay = 75};

static void send_wave(CinderGame *game, const CinderCast *cast, CinderVec from) {
    CinderVec way = cinder_direction(cast->origin, cast->point);
    CinderLaunch launch = {
        .owner = cast->caster, .at = from, .toward = cinder_add(from, way), .damage = cast->damage};
    CinderEffect wave = game->effects->start(game, cast->skill->effect, &launch);
    if (game->effects->alive(game, wave)) {
        Current *flow = game->state->of_effect(game, &current, wave);
        flow->way = way;
    }
}

static void send_breaker(CinderGame *game, const CinderCast *cast) {
    send_wave(game, cast, cast->origin);
}

static void send_tide(CinderGame *game, const CinderCast *cast) {
    CinderVec middle = cinder_toward(cast->origin, cast->point, -TIDE_BEHIND);
    for (int place = -TIDE_WING; place <= TIDE_WING; place++) {
        CinderVec aside = cinder_across(cast->origin, cast->point, (float)place * TIDE_SPACING);
        send_wave(game, cast, cinder_add(middle, aside));
    }
}

#define WAVE_SKILL                                                                                 \
    .targeting = CINDER_TARGET_DIRECTION, .range = SIGHT, .cooldown = 540, .windup = 30,           \
    .recovery = 85, .damage = 105

const CinderSkillDef breaker = {
    CINDER_SKILL("breaker"),
    WAVE_SKILL,
    .name = "Crashing Surf",
    .description =
        "A wave sweeps the marked ground: {damage} damage, and it carries its victims off.",
    .icon = "icon-breaker",
    .effect = &great_wave,
    .on_cast = send_breaker,
};

const CinderSkillDef spring_tide = {
    CINDER_SKILL("spring-tide"),
    WAVE_SKILL,
    .name = "Spring Tide",
    .description = "Five waves abreast, with room to stand between them: {damage} damage.",
    .icon = "icon-spring-tide",
    .effect = &tide_wave,
    .on_cast = send_tide,
};

static void draw_in(CinderGame *game, const CinderHit *hit) {
    if (!hit->killed) {
        CinderVec at = game->units->position(game, hit->victim);
        float pull = fminf(PULL, cinder_distance(at, hit->at));
        game->motion->push(game, hit->victim, cinder_scale(cinder_direction(at, hit->at), pull),
                           PULL_TICKS);
    }
}

const CinderEffectDef maelstrom = {
    CINDER_EFFECT("maelstrom"),
    .look = "maelstrom",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 90,
    .duration = 240,
    .period = 24,
    .misses = CINDER_STRUCTURE,
    .on_hit = draw_in,
};

const CinderSkillDef whirlpool = {
    CINDER_SKILL("whirlpool"),
    .name = "Whirlpool",
    .description =
        "For {duration}, drags all within {radius} to its middle, for ten pulses of {damage} damage.",
    .icon = "icon-whirlpool",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 840,
    .windup = 95,
    .warns = true,
    .damage = 16,
    .effect = &maelstrom,
};

const CinderEffectDef thunderbolt = {
    CINDER_EFFECT("thunderbolt"),
    .look = "static",
    .impact_look = "thunderbolt",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 36,
    .delay = 75,
    .misses = CINDER_STRUCTURE,
    .damage = 60,
    .damage_type = CINDER_LIGHTNING,
};

static void call_lightning(CinderGame *game, const CinderBuff *buff) {
    CinderScene scene = cinder_survey(game, buff->unit, SIGHT);
    if (scene.has_prey) {
        game->effects->start(game, &thunderbolt,
                             &(CinderLaunch){.owner = buff->unit, .at = scene.prey});
    }
}

const CinderBuffDef tempest = {
    CINDER_BUFF("tempest"),
    .name = "Tempest",
    .description = "Every 5 seconds, lightning strikes where her prey stood, for 60 damage.",
    .icon = "icon-tempest",
    .period = 300,
    .on_pulse = call_lightning,
};

/* Vanishing, and the ways out of it: an ambush, or a wound. */
#include "stalker.h"

#define VEIL_SETTLES 90 /* ticks in which shots that were already in the air do not tear it */
#define SCATTERED 4     /* puffballs round an ambush in bloom */
#define SCATTER_DISTANCE 150

int32_t veiled_for(CinderGame *game, CinderUnit self) {
    CinderBuff veil = game->buffs->get(game, self, &veiled);
    return veil.stacks > 0 ? VEIL_TICKS - veil.ticks_left : -1;
}

static void tear_veil(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    if (blow->amount > 0 && veiled_for(game, self) >= VEIL_SETTLES) {
        game->buffs->remove(game, self, &veiled);
        game->buffs->apply(game, self, &exposed, NULL);
        game->looks->play(game, "unveiling", game->units->position(game, self));
    }
}

const CinderBuffDef veiled = {
    CINDER_BUFF("veiled"),
    .name = "Veiled",
    .description = "Invisible, and 60% faster, until it strikes or is wounded.",
    .icon = "icon-veiled",
    .duration = VEIL_TICKS,
    .grants = CINDER_INVISIBLE | CINDER_DISARMED,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.6f}},
    .on_incoming = tear_veil,
};

const CinderBuffDef exposed = {
    CINDER_BUFF("exposed"),
    .name = "Exposed",
    .description = "Has 10 less armour.",
    .icon = "icon-exposed",
    .look = "exposed",
    .tint = 0xffe0a0,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 240,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -10}},
};

const CinderSkillDef vanish = {
    CINDER_SKILL("vanish"),
    .name = "Vanish",
    .description = "Fades to a shimmer for {duration}. Areas still hit it, and a wound exposes it.",
    .icon = "icon-vanish",
    .look = "vanish",
    .cooldown = 900,
    .windup = 50,
    .buff = &veiled,
};

static void spring(CinderGame *game, const CinderCast *cast) {
    game->buffs->remove(game, cast->caster, &veiled);
    game->motion->teleport(game, cast->caster, cast->point);
    game->skills->deliver(game, cast);
    cinder_besiege(game, cast->caster);
}

static void spring_and_scatter(CinderGame *game, const CinderCast *cast) {
    spring(game, cast);
    CinderVec first = cinder_toward(cast->point, cast->origin, SCATTER_DISTANCE);
    for (int i = 0; i < SCATTERED; i++) {
        float angle = 2 * CINDER_PI * (float)i / SCATTERED;
        lob_puffball(game, cast->caster, cinder_swing(game, cast->point, first, angle));
    }
}

const CinderEffectDef fangs = {CINDER_EFFECT("fangs"), .delivery = CINDER_AREA, .radius = 60,
                               .misses = CINDER_STRUCTURE};

#define AMBUSH                                                                                     \
    .name = "Ambush", .animation = "attack", .targeting = CINDER_TARGET_DIRECTION,                 \
    .range = AMBUSH_RANGE, .cooldown = 300, .windup = 80, .recovery = 70, .warns = true,           \
    .damage = 130, .effect = &fangs

const CinderSkillDef ambush = {
    CINDER_SKILL("ambush"),
    AMBUSH,
    .description =
        "Springs from its veil on to the marked ground: {damage} damage within {radius}.",
    .icon = "icon-ambush",
    .look = "ambush",
    .on_cast = spring,
};

const CinderSkillDef blooming_ambush = {
    CINDER_SKILL("blooming-ambush"),
    AMBUSH,
    .description =
        "Springs from its veil on to the marked ground: {damage} damage within {radius}. Four puffballs land round it.",
    .icon = "icon-blooming-ambush",
    .look = "blooming-ambush",
    .on_cast = spring_and_scatter,
};

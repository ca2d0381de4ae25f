/* The four that each resist one kind of damage, and each have a weakness that any hero can use. */
#include "undead.h"

#define RESISTANCE 0.6f
#define WEAKNESS (-0.5f)

const CinderBuffDef flaring = {
    CINDER_BUFF("flaring"),
    .name = "Flaring",
    .description = "Runs 70% faster.",
    .look = "flaring",
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.7f}},
};

static void flare_if_hurt(CinderGame *game, CinderUnit self) {
    bool is_hurt =
        game->units->health(game, self) < game->stats->get(game, self, CINDER_HEALTH) / 2;
    if (is_hurt && !game->buffs->has(game, self, &flaring)) {
        game->buffs->apply(game, self, &flaring, NULL);
        game->looks->play(game, "flare", game->units->position(game, self));
    }
}

const CinderSkillDef sear = {
    CINDER_SKILL("sear"), MELEE,          .name = "Sear", .icon = "icon-sear",
    .range = 24,          .cooldown = 60, .damage = 9,    .damage_type = CINDER_FIRE,
};

const CinderUnitDef ember_wight = {
    MINION("ember-wight"),
    .name = "Ember Wight",
    .description = "Resists fire, and is weak to ice. Under half health it flares and runs, so "
                   "finish what you start.",
    .flags = CINDER_STEERS,
    .health = 70,
    .speed = 1,
    .radius = 10,
    .bounty = 9,
    .leak_damage = 15,
    .stats = {{CINDER_RESIST_FIRE, RESISTANCE}, {CINDER_RESIST_ICE, WEAKNESS}},
    .skills = {[CINDER_SLOT_ATTACK] = &sear},
    .on_think = flare_if_hurt,
    .think_period = THINK_PERIOD,
};

const CinderBuffDef numbed = {
    CINDER_BUFF("numbed"),
    .name = "Numbed",
    .description = "Walks and attacks 30% slower.",
    .icon = "icon-numbed",
    .look = "numbed",
    .tint = 0xa8d8ff,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 120,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}, {CINDER_ATTACK_HASTE, CINDER_REDUCE, 0.3f}},
};

const CinderSkillDef chill = {
    CINDER_SKILL("chill"), MELEE,          .name = "Chill", .icon = "icon-chill",
    .range = 24,           .cooldown = 70, .damage = 6,     .damage_type = CINDER_ICE,
    .buff = &numbed,
};

const CinderUnitDef rime_wight = {
    MINION("rime-wight"),
    .name = "Rime Wight",
    .description = "Resists ice, and is weak to fire. Its touch slows your steps and your "
                   "attacks, so strike it from beside the road.",
    .flags = CINDER_STEERS,
    .health = 85,
    .speed = 0.8f,
    .radius = 10,
    .bounty = 9,
    .leak_damage = 15,
    .stats = {{CINDER_RESIST_ICE, RESISTANCE}, {CINDER_RESIST_FIRE, WEAKNESS}},
    .skills = {[CINDER_SLOT_ATTACK] = &chill},
};

/* Of its full health, at each thought. */
#define SEEPAGE 0.02f

const CinderBuffDef draining = {CINDER_BUFF("draining"), .name = "Draining",
                                .description = "Cannot heal itself.", .duration = 120};

static void spring_leak(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    if (blow->amount > 0) {
        game->buffs->apply(game, self, &draining, NULL);
    }
}

static void refill(CinderGame *game, CinderUnit self) {
    float seepage = SEEPAGE * game->stats->get(game, self, CINDER_HEALTH);
    if (!game->buffs->has(game, self, &draining) && game->combat->heal(game, self, seepage) > 0) {
        game->looks->show(game, "refill", game->units->position(game, self));
    }
}

const CinderUnitDef drowned = {
    MINION("drowned"),
    .name = "Drowned",
    .description = "Resists lightning, and is soft to steel. Left alone for two seconds it heals"
                   " quickly, so keep hitting it.",
    .flags = CINDER_STEERS,
    .health = 90,
    .speed = 0.75f,
    .radius = 11,
    .bounty = 9,
    .leak_damage = 15,
    .stats = {{CINDER_RESIST_LIGHTNING, RESISTANCE}, {CINDER_RESIST_PHYSICAL, WEAKNESS / 2}},
    .skills = {[CINDER_SLOT_ATTACK] = &claw},
    .on_think = refill,
    .think_period = THINK_PERIOD,
    .on_incoming = spring_leak,
};

const CinderBuffDef solid = {
    CINDER_BUFF("solid"),
    .name = "Solid",
    .description = "Steel bites it.",
    .tint = 0xff9c8c,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 150,
    .modifiers = {{CINDER_RESIST_PHYSICAL, CINDER_ADD, -RESISTANCE}},
};

static void take_flesh(CinderGame *game, const CinderCast *cast) {
    game->buffs->apply(game, cast->caster, &solid, NULL);
    game->skills->deliver(game, cast);
}

const CinderSkillDef reap = {
    CINDER_SKILL("reap"),  MELEE,          .name = "Reap", .icon = "icon-reap",
    .range = 26,           .cooldown = 70, .damage = 10,   .damage_type = CINDER_ARCANE,
    .on_cast = take_flesh,
};

const CinderUnitDef wraith = {
    MINION("wraith"),
    .name = "Wraith",
    .description = "Resists steel, arrows and stones, but turns solid to strike. Use magic, or "
                   "block it and hit back.",
    .flags = CINDER_STEERS,
    .health = 45,
    .speed = 1.05f,
    .radius = 9,
    .bounty = 9,
    .leak_damage = 15,
    .stats = {{CINDER_RESIST_PHYSICAL, RESISTANCE}},
    .skills = {[CINDER_SLOT_ATTACK] = &reap},
};

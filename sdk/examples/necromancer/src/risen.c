/* The risen are units that he owns, so he is credited with their kills. */
#include "necromancer.h"

#define MOST_RISEN 5
#define RAISED_AT_ONCE 2
#define RISEN_TAG "risen"

static const CinderSkillDef hack = {
    CINDER_SKILL("hack"),
    .name = "Hack",
    .description = "A blow with a rusty blade.",
    .icon = "icon-hack",
    .targeting = CINDER_TARGET_FOE,
    .range = 28,
    .cooldown = 50,
    .windup = 12,
    .recovery = 8,
    .attack_share = 1,
};

#define RISEN                                                                                      \
    .tags = RISEN_TAG, .flags = CINDER_STEERS, .speed = 2.2f, .radius = 12,                        \
    .skills = {[CINDER_SLOT_ATTACK] = &hack}, .on_think = obey_orders, .think_period = 15

static const CinderUnitDef risen = {
    CINDER_UNIT("risen"), RISEN,
    .name = "Risen",      .description = "A foe once, and now his to command.",
    .look = "risen",      .icon = "icon-raise-dead",
    .health = 20,         .lifetime = 40 * SECONDS,
};

static const CinderUnitDef grave_knight = {
    CINDER_UNIT("grave-knight"),
    RISEN,
    .name = "Grave Knight",
    .description = "One of the risen, buried in its armour.",
    .look = "grave-knight",
    .icon = "icon-raise-knights",
    .health = 60,
    .armour = 8,
    .lifetime = 60 * SECONDS,
};

/* Its magnitude is the damage of the cast, so the risen grow as their master does. */
const CinderBuffDef bound = {
    CINDER_BUFF("bound"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 1}, {CINDER_HEALTH, CINDER_ADD, 5}},
};

CinderUnitList risen_of(CinderGame *game, CinderUnit master) {
    CinderQuery his = {.shape = CINDER_EVERYWHERE, .owner = master, .tag = RISEN_TAG};
    return game->query->all(game, &his);
}

static const char *needs_a_corpse_and_room(CinderGame *game, const CinderCast *cast) {
    CinderQuery near = corpses_near(cast);
    if (risen_of(game, cast->caster).count >= MOST_RISEN) {
        return CINDER_WORDS("He can command no more than five");
    }
    return game->query->all(game, &near).count == 0 ? CINDER_WORDS("No corpse lies near") : NULL;
}

static void raise_nearest(CinderGame *game, const CinderCast *cast) {
    CinderQuery near = corpses_near(cast);
    for (int i = 0; i < RAISED_AT_ONCE && !needs_a_corpse_and_room(game, cast); i++) {
        CinderUnit body = game->query->best(game, &near, CINDER_NEAREST);
        CinderSpawn there = {.at = game->units->position(game, body), .owner = cast->caster};
        CinderUnit servant = game->units->spawn(game, cast->skill->summons, &there);
        if (cinder_is_unit(servant)) {
            CinderBuffOptions might = {.source = cast->caster, .magnitude = cast->damage};
            game->buffs->apply(game, servant, &bound, &might);
            game->looks->show_line(game, "soul-thread", cast->origin, there.at);
            game->units->remove(game, body);
        }
    }
}

static const CinderSkillDef raise_knights = {
    CINDER_SKILL("raise-knights"),
    .inherits = true,
    .name = "Raise Knights",
    .description = "The two nearest corpses within {radius} rise in armour for {duration}, and "
                   "strike for {damage} damage. He commands five at most.",
    .icon = "icon-raise-knights",
    .damage = 26,
    .summons = &grave_knight,
};

const CinderSkillDef raise_dead = {
    CINDER_SKILL("raise-dead"),
    .name = "Raise Dead",
    .description = "The two nearest corpses within {radius} rise for {duration}, and strike for "
                   "{damage} damage. He commands five at most.",
    .icon = "icon-raise-dead",
    .hint = CINDER_HINT_EMPOWER,
    .radius = 300,
    .cost = 30,
    .cooldown = 4 * SECONDS,
    .windup = 14,
    .refuses_any_aim = true,
    .damage = 18,
    .summons = &risen,
    .upgrade = &raise_knights,
    .upgrade_price = 300,
    .refuse = needs_a_corpse_and_room,
    .on_cast = raise_nearest,
};

static const CinderBuffDef dancing = {
    CINDER_BUFF("dancing"),
    .name = "Danse Macabre",
    .description = "Cannot be hurt, and fights twice as fast.",
    .icon = "icon-danse-macabre",
    .look = "dancing",
    .scale = 1.25f,
    .duration = 8 * SECONDS,
    .grants = CINDER_INVULNERABLE,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_PERCENT, 1}, {CINDER_SPEED, CINDER_PERCENT, 0.5f}},
};

static void strike_up(CinderGame *game, const CinderCast *cast) {
    CinderUnitList dancers = risen_of(game, cast->caster);
    for (uint32_t i = 0; i < dancers.count; i++) {
        CinderUnit dancer = dancers.units[i];
        game->combat->heal(game, dancer, game->stats->get(game, dancer, CINDER_HEALTH));
        game->buffs->apply(game, dancer, &dancing, &(CinderBuffOptions){.source = cast->caster});
    }
}

const CinderSkillDef danse_macabre = {
    CINDER_SKILL("danse-macabre"),
    .name = "Danse Macabre",
    .description = "His risen are made whole. For {duration} they cannot be hurt, and fight twice "
                   "as fast.",
    .icon = "icon-danse-macabre",
    .look = "danse-macabre",
    .hint = CINDER_HINT_EMPOWER,
    .cost = 80,
    .cooldown = 35 * SECONDS,
    .windup = 18,
    .refuses_any_aim = true,
    .buff = &dancing,
    .refuse = needs_risen,
    .on_cast = strike_up,
};

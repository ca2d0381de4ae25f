/* His arms. Each is a unit of its own, which he carries, and which fights by itself. */
#include "colossus.h"

#define SHOULDER 36 /* from his middle */

/* Each arm is the source of one. */
const CinderBuffDef guarded = {
    CINDER_BUFF("guarded"),
    .flags = CINDER_BUFF_UNLISTED | CINDER_BUFF_PER_SOURCE,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 20}},
};

const CinderBuffDef in_proportion = {
    CINDER_BUFF("in-proportion"),
    .flags = CINDER_BUFF_UNLISTED,
    .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}},
};

const CinderBuffDef reeling = {
    CINDER_BUFF("reeling"), .flags = CINDER_BUFF_UNLISTED, .look = "stock-stun",
    .duration = 3 * SECOND, .grants = CINDER_STUNNED,
};

const CinderBuffDef unbound = {
    CINDER_BUFF("unbound"),
    .flags = CINDER_BUFF_UNLISTED,
    .look = "unbound",
    .tint = 0xffb080,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.6f},
                  {CINDER_ATTACK_HASTE, CINDER_PERCENT, 0.5f}},
};

/* Gives him the guard of each arm that lives, and returns how many do. */
static uint32_t count_arms(CinderGame *game, CinderUnit body) {
    CinderQuery his = {.shape = CINDER_EVERYWHERE, .owner = body, .with_flags = CINDER_LIMB};
    CinderUnitList arms = game->query->all(game, &his);
    game->buffs->remove(game, body, &guarded);
    for (uint32_t i = 0; i < arms.count; i++) {
        game->buffs->apply(game, body, &guarded, &(CinderBuffOptions){.source = arms.units[i]});
    }
    return arms.count;
}

static void grow_arm(CinderGame *game, CinderUnit body, const CinderUnitDef *def, float right) {
    CinderSpawn spawn = {.at = game->units->position(game, body), .owner = body};
    game->units->attach(game, game->units->spawn(game, def, &spawn), body, cinder_vec(0, right));
}

void grow_arms(CinderGame *game, CinderUnit body) {
    grow_arm(game, body, &maul, SHOULDER);
    grow_arm(game, body, &furnace, -SHOULDER);
    count_arms(game, body);
}

/* A wave strengthens only the unit that it names, and does so after `on_spawn`. */
static void match_body(CinderGame *game, CinderUnit arm) {
    CinderUnit body = game->units->owner(game, arm);
    if (game->units->alive(game, body) && !game->buffs->has(game, arm, &in_proportion)) {
        float more = game->stats->get(game, body, CINDER_HEALTH) / colossus.health - 1;
        if (more != 0) {
            game->buffs->apply(game, arm, &in_proportion, &(CinderBuffOptions){.magnitude = more});
        }
    }
}

static void break_off(CinderGame *game, CinderUnit arm) {
    CinderUnit body = game->units->owner(game, arm);
    if (!game->units->alive(game, body)) {
        return;
    }
    CinderSlot lost = game->units->definition(game, arm) == &maul ? SLOT_UPHEAVAL : SLOT_RIFT;
    game->skills->equip(game, body, lost, NULL);
    game->buffs->apply(game, body, &reeling, &(CinderBuffOptions){.source = body});
    if (count_arms(game, body) == 0) {
        game->buffs->apply(game, body, &unbound, NULL);
        game->skills->equip(game, body, SLOT_QUAKE, &quake);
        game->looks->play(game, "stock-roar", game->units->position(game, body));
    }
}

static const CinderEffectDef crater = {
    CINDER_EFFECT("crater"),
    .impact_look = "stock-earth-burst",
    .delivery = CINDER_AREA,
    .radius = 48,
};

static const CinderSkillDef slam = {
    CINDER_SKILL("slam"),
    .name = "Slam",
    .description = "Crushes all within {radius}, for {damage} damage.",
    .icon = "stock-icon-hammer",
    .animation = "strike",
    .targeting = CINDER_TARGET_POINT,
    .range = 70,
    .cooldown = 3 * SECOND,
    .windup = 54,
    .recovery = 30,
    .warns = true,
    .damage = 70,
    .effect = &crater,
};

static const CinderEffectDef slag = {
    CINDER_EFFECT("slag"),
    .look = "stock-fire-bolt",
    .impact_look = "stock-fire-burst",
    .delivery = CINDER_PROJECTILE,
    .speed = 3.5f,
    .radius = 16,
    .damage_type = CINDER_FIRE,
};

static const CinderSkillDef hurl = {
    CINDER_SKILL("hurl"),
    .name = "Hurl",
    .description = "Throws a slow lump of slag, for {damage} fire damage.",
    .icon = "stock-icon-meteor",
    .animation = "strike",
    .targeting = CINDER_TARGET_POINT,
    .range = 280,
    .cooldown = 150,
    .windup = 36,
    .recovery = 24,
    .damage = 35,
    .effect = &slag,
};

static const CinderEffectDef shock = {
    CINDER_EFFECT("shock"), .impact_look = "shock",     .delivery = CINDER_AREA,
    .radius = 110,          .damage_type = CINDER_FIRE,
};

const CinderSkillDef quake = {
    CINDER_SKILL("quake"),
    .name = "Quake",
    .description = "With no arms left, he stamps fire from the ground: {damage} within {radius}.",
    .icon = "stock-icon-sun",
    .animation = "attack",
    .cooldown = 6 * SECOND,
    .windup = 90,
    .recovery = 40,
    .warns = true,
    .damage = 90,
    .effect = &shock,
};

#define ARM(id)                                                                                    \
    CINDER_UNIT(id), .look = (id), .icon = "icon-" id, .radius = 16, .bounty = 60,                 \
                     .flags = CINDER_LIMB | CINDER_AUTO_ATTACKS | CINDER_UNCOUNTED,                \
                     .on_think = match_body, .think_period = 10, .on_death = break_off

const CinderUnitDef maul = {
    ARM("maul"),
    .name = "The Maul",
    .description = "His right arm. It crushes whoever is near, and with it he raises rock.",
    .health = 1100,
    .armour = 5,
    .skills = {[CINDER_SLOT_ATTACK] = &slam},
};

const CinderUnitDef furnace = {
    ARM("furnace"),
    .name = "The Furnace",
    .description = "His left arm. It throws slag, and with it he melts the ground.",
    .health = 900,
    .stats = {{CINDER_RESIST_FIRE, 0.4f}},
    .skills = {[CINDER_SLOT_ATTACK] = &hurl},
};

/* A corpse is a neutral unit that nothing can hit. The game draws it, saves it and lets it rot. */
#include "necromancer.h"

#define MANA_FOR_A_DEATH 3

const CinderUnitDef corpse = {
    CINDER_UNIT("corpse"),
    .name = "Corpse",
    .look = "corpse",
    .flags = CINDER_UNTARGETABLE | CINDER_INVULNERABLE | CINDER_UNCOUNTED | CINDER_FLAT,
    .radius = 10,
    .lifetime = 45 * SECONDS,
};

CinderQuery corpses_near(const CinderCast *cast) {
    return (CinderQuery){
        .at = cast->point, .radius = cast->radius, .def = &corpse, .untargetable_too = true};
}

static const CinderBuffDef harvesting = {CINDER_BUFF("harvesting"), .flags = CINDER_BUFF_UNLISTED};

const CinderSkillDef harvest = {
    CINDER_SKILL("harvest"),
    .name = "Harvest",
    .description = "Each foe that dies gives him 3 mana, and leaves a corpse for 45 seconds.",
    .icon = "icon-harvest",
    .targeting = CINDER_TARGET_PASSIVE,
    .buff = &harvesting,
};

static void leave_corpse(CinderGame *game, const CinderEvent *death) {
    CinderUnit hero = game->match->hero(game);
    if (game->buffs->has(game, hero, &harvesting) &&
        game->units->team(game, death->unit) == CINDER_ATTACKERS) {
        game->units->spawn(game, &corpse,
                           &(CinderSpawn){.at = death->point, .team = CINDER_NEUTRAL});
        game->stats->gain(game, hero, CINDER_MANA, MANA_FOR_A_DEATH);
    }
}

const CinderListenerDef on_death = {
    CINDER_LISTENER("on-death"),
    .event = CINDER_ON_DEATH,
    .on_event = leave_corpse,
};

const CinderEffectDef bone_blast = {
    CINDER_EFFECT("bone-blast"),  .impact_look = "bone-blast",
    .delivery = CINDER_AREA,      .radius = 70,
    .damage_type = CINDER_POISON,
};

static const char *needs_a_corpse_there(CinderGame *game, const CinderCast *cast) {
    CinderQuery there = corpses_near(cast);
    return game->query->all(game, &there).count == 0 ? CINDER_WORDS("No corpse lies there") : NULL;
}

static void burst(CinderGame *game, const CinderCast *cast) {
    CinderQuery there = corpses_near(cast);
    CinderUnitList corpses = game->query->all(game, &there);
    for (uint32_t i = 0; i < corpses.count; i++) {
        CinderVec at = game->units->position(game, corpses.units[i]);
        CinderLaunch blast = {.owner = cast->caster, .at = at, .damage = cast->damage};
        game->effects->start(game, &bone_blast, &blast);
        game->units->remove(game, corpses.units[i]);
    }
}

static const CinderSkillDef chain_of_graves = {
    CINDER_SKILL("chain-of-graves"), .inherits = true, .name = "Chain of Graves",
    .icon = "icon-chain-of-graves",  .radius = 130,    .damage = 75,
};

const CinderSkillDef corpse_burst = {
    CINDER_SKILL("corpse-burst"),
    .name = "Corpse Burst",
    .description = "Every corpse within {radius} bursts, for {damage} damage to the foes round it.",
    .icon = "icon-corpse-burst",
    .targeting = CINDER_TARGET_POINT,
    .range = 300,
    .radius = 90,
    .cost = 35,
    .cooldown = 6 * SECONDS,
    .windup = 12,
    .damage = 55,
    .damage_type = CINDER_POISON,
    .upgrade = &chain_of_graves,
    .upgrade_price = 250,
    .refuse = needs_a_corpse_there,
    .on_cast = burst,
};

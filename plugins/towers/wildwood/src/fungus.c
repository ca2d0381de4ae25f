/* A tower that leaves clouds of spores on the road. It ends as a plague that spreads from the
 * dying, or as a haze in which foes forget their tricks. */
#include "wildwood.h"

#define BURST_SHARE 0.6f /* so that a plague dies down */

static void choke_the_held(CinderGame *game, const CinderHit *hit) {
    if (game->units->has_tag(game, hit->victim, HELD_TAG)) {
        CinderDamage again = {.source = hit->owner, .amount = hit->damage, .type = CINDER_POISON};
        game->combat->damage(game, hit->victim, &again);
    }
}

const CinderBuffDef infested = {CINDER_BUFF("infested"), .name = "Infested", .look = "infested",
                                .flags = CINDER_BUFF_HARMFUL, .duration = 240};

/* The buff's amount remembers how thick the cloud was. */
static void infest(CinderGame *game, const CinderHit *hit) {
    CinderBuffOptions dose = {.source = hit->owner, .amount = hit->damage};
    game->buffs->apply(game, hit->victim, &infested, &dose);
    choke_the_held(game, hit);
}

static void burst(CinderGame *game, const CinderEvent *death) {
    if (!game->buffs->has(game, death->unit, &infested)) {
        return;
    }
    CinderBuff dose = game->buffs->get(game, death->unit, &infested);
    CinderLaunch cloud = {.owner = dose.source,
                          .team = cinder_foes_of(game->units->team(game, death->unit)),
                          .at = death->point,
                          .damage = dose.amount * BURST_SHARE};
    game->effects->start(game, &blight, &cloud);
}

const CinderListenerDef infested_listener = {CINDER_LISTENER("burst"), .event = CINDER_ON_DEATH,
                                             .on_event = burst};

const CinderBuffDef dreaming = {
    CINDER_BUFF("dreaming"),
    .name = "Dreaming",
    .look = "dreaming",
    .tint = 0xf0b0ff,
    .flags = CINDER_BUFF_HARMFUL,
    .grants = CINDER_SILENCED | CINDER_DISARMED,
    .duration = 120,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.25f}},
};

static void lull(CinderGame *game, const CinderHit *hit) {
    if (!(game->units->flags(game, hit->victim) & CINDER_BOSS)) {
        game->buffs->apply(game, hit->victim, &dreaming, NULL);
    }
    choke_the_held(game, hit);
}

#define CLOUD(id, width, effect)                                                                   \
    CINDER_EFFECT(id), .look = (id), .delivery = CINDER_AREA, .radius = (width), .duration = 180,  \
                       .period = 30, .damage_type = CINDER_POISON, .on_hit = (effect)

#define SPORES(id) CLOUD(id, 48, choke_the_held), .misses = CINDER_FLIES

const CinderEffectDef spores = {SPORES("spores")};
const CinderEffectDef red_spores = {SPORES("red-spores")};
const CinderEffectDef gold_spores = {SPORES("gold-spores")};
const CinderEffectDef blight = {CLOUD("blight", 48, infest), .misses = CINDER_FLIES};
const CinderEffectDef haze = {CLOUD("haze", 70, lull)};

#define PUFF(id, cloud, reach, harm)                                                               \
    CINDER_SKILL(id), .name = "Puff", .icon = "icon-" id, .targeting = CINDER_TARGET_FOE,          \
                      .effect = &(cloud), .range = (reach), .damage = (harm), .cooldown = 180,     \
                      .windup = 14

const CinderSkillDef fungus_attacks[FORMS] = {
    {PUFF("puff-puffball", spores, 130, 5), .look = "spore-shot"},
    {PUFF("puff-toadstool", red_spores, 140, 7), .look = "toadstool-shot"},
    {PUFF("puff-kingcap", gold_spores, 150, 10), .look = "kingcap-shot"},
    {PUFF("puff-deathcap", blight, 160, 16), .look = "blight-shot"},
    {PUFF("puff-dreamcap", haze, 170, 9), .look = "haze-shot"},
};

const CinderUnitDef fungi[FORMS] = {
    {
        TOWER("puffball", "Puffball", 120, fungus_attacks[LEVEL_1]),
        .description = "A cloud for 3 s. The held take double.",
        .priority = CINDER_FIRST,
        .improvements = {{&fungi[LEVEL_2], .gold = 60, .wood = 1}},
    },
    {
        TOWER("toadstool", "Toadstool", 180, fungus_attacks[LEVEL_2]),
        .description = "A thicker cloud. The held take double.",
        .priority = CINDER_FIRST,
        .improvements = {{&fungi[LEVEL_3], .gold = 110, .wood = 2}},
    },
    {
        TOWER("kingcap", "Kingcap", 260, fungus_attacks[LEVEL_3]),
        .description = "A choking cloud. The held take double.",
        .priority = CINDER_FIRST,
        .improvements = {{&fungi[BRANCH_A], .gold = 230, .wood = 5},
                         {&fungi[BRANCH_B], .gold = 200, .wood = 5}},
    },
    {
        TOWER("deathcap", "Deathcap", 380, fungus_attacks[BRANCH_A]),
        .description = "Foes that die of it burst into new clouds.",
        .priority = CINDER_FIRST,
    },
    {
        TOWER("dreamcap", "Dreamcap", 380, fungus_attacks[BRANCH_B]),
        .description = "Minions slow by 25%, and cannot fight or cast.",
        .priority = CINDER_FIRST,
    },
};

const CinderSkillDef plant_puffball = {
    PLANTS("plant-puffball", fungi[LEVEL_1]),
    .description = "Puffs a cloud within {radius}, which deals {damage} damage twice a second, and "
                   "double to the held. Cannot hit fliers. Grows into a Deathcap or a Dreamcap.",
    .cost = 55,
    .wood = 4,
    .blueprint_price = 150,
};

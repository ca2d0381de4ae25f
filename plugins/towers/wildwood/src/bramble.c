/* A tower whose thorns stack poison. It ends as a slow death for one great foe, or as wasps that
 * carry the poison through a crowd. */
#include "wildwood.h"

#define POISON_SHARE 0.25f /* of the thorn's damage, for each stack and pulse */
#define HOP_RANGE 90
#define HOP_SHARE 0.85f

#define POISON(id, title, stacks)                                                                  \
    CINDER_BUFF(id), .name = (title), .look = (id), .flags = CINDER_BUFF_HARMFUL, .duration = 240, \
                     .period = 30, .max_stacks = (stacks), .damage_type = CINDER_POISON

const CinderBuffDef venom = {POISON("venom", "Venom", 5), .tint = 0xb0f090};
const CinderBuffDef bane = {POISON("bane", "Nightshade", 12), .tint = 0xd0a0ff};

/* A weak thorn never waters down what a strong one has left. */
static void poison(CinderGame *game, const CinderHit *hit, const CinderBuffDef *buff) {
    CinderBuffOptions dose = {.source = hit->owner, .amount = hit->damage * POISON_SHARE};
    float earlier = game->buffs->get(game, hit->victim, buff).amount;
    dose.amount = earlier > dose.amount ? earlier : dose.amount;
    game->buffs->apply(game, hit->victim, buff, &dose);
    if (game->units->has_tag(game, hit->victim, HELD_TAG)) {
        game->buffs->apply(game, hit->victim, buff, &dose);
    }
}

static void leave_venom(CinderGame *game, const CinderHit *hit) {
    poison(game, hit, &venom);
}

static void leave_bane(CinderGame *game, const CinderHit *hit) {
    poison(game, hit, &bane);
}

static void sting_and_hop(CinderGame *game, const CinderHit *hit) {
    poison(game, hit, &venom);
    CinderQuery near = {
        .at = hit->at, .radius = HOP_RANGE, .teams = hit->foes, .without_flags = CINDER_INVISIBLE};
    CinderUnitList foes = game->query->all(game, &near);
    for (uint32_t i = 0; i < foes.count; i++) {
        if (!game->buffs->has(game, foes.units[i], &venom)) {
            CinderLaunch hop = {.owner = hit->owner,
                                .team = cinder_foes_of(hit->foes),
                                .at = hit->at,
                                .target = foes.units[i],
                                .damage = hit->damage * HOP_SHARE};
            game->effects->start(game, &wasps, &hop);
            return;
        }
    }
}

#define SHOT(id, pace, sting)                                                                      \
    CINDER_EFFECT(id), .look = (id), .impact_look = "thorn-prick", .delivery = CINDER_MISSILE,     \
                       .speed = (pace), .on_hit = (sting)

const CinderEffectDef thorn = {SHOT("thorn", 7, leave_venom)};
const CinderEffectDef briar_thorn = {SHOT("briar-thorn", 7, leave_venom)};
const CinderEffectDef stake = {SHOT("stake", 7, leave_venom)};
const CinderEffectDef black_thorn = {SHOT("black-thorn", 8, leave_bane)};
const CinderEffectDef wasps = {SHOT("wasps", 4, sting_and_hop)};

#define SPIT(id, shot, reach, harm, period)                                                        \
    CINDER_SKILL(id), .name = "Sting", .icon = "icon-" id, .targeting = CINDER_TARGET_FOE,         \
                      .effect = &(shot), .range = (reach), .damage = (harm), .cooldown = (period), \
                      .windup = 8

const CinderSkillDef bramble_attacks[FORMS] = {
    {SPIT("spit-bramble", thorn, 140, 5, 45)},
    {SPIT("spit-briar", briar_thorn, 150, 8, 45), .look = "petals"},
    {SPIT("spit-thornwood", stake, 165, 10, 45), .look = "splinters"},
    {SPIT("spit-nightshade", black_thorn, 190, 21, 40)},
    {SPIT("loose-wasps", wasps, 200, 19, 60)},
};

const CinderUnitDef brambles[FORMS] = {
    {
        TOWER("bramble", "Bramble", 130, bramble_attacks[LEVEL_1]),
        .description = "Poisons for up to 12 a second, and twice as fast on the held.",
        .priority = CINDER_FIRST,
        .improvements = {{&brambles[LEVEL_2], .gold = 50, .wood = 1}},
    },
    {
        TOWER("briar", "Briar", 190, bramble_attacks[LEVEL_2]),
        .description = "Longer thorns, which poison for up to 20 a second.",
        .priority = CINDER_FIRST,
        .improvements = {{&brambles[LEVEL_3], .gold = 95, .wood = 2}},
    },
    {
        TOWER("thornwood", "Thornwood", 280, bramble_attacks[LEVEL_3]),
        .description = "Thorns like daggers, which poison for up to 25 a second.",
        .priority = CINDER_FIRST,
        .improvements = {{&brambles[BRANCH_A], .gold = 170, .wood = 5},
                         {&brambles[BRANCH_B], .gold = 200, .wood = 5}},
    },
    {
        TOWER("nightshade", "Nightshade", 400, bramble_attacks[BRANCH_A]),
        .description = "A poison of its own, which builds to 126 a second.",
        .priority = CINDER_STRONGEST,
    },
    {
        TOWER("wasp-bower", "Wasp Bower", 400, bramble_attacks[BRANCH_B]),
        .description = "Wasps hop on to every foe not yet poisoned.",
        .priority = CINDER_LAST,
    },
};

const CinderSkillDef plant_bramble = {
    PLANTS("plant-bramble", brambles[LEVEL_1]),
    .description = "Spits thorns within {radius} for {damage} damage. Each adds half as much "
                   "poison a second, up to 5 times. Grows into Nightshade or a Wasp Bower.",
    .cost = 35,
    .wood = 3,
};

/* A tower that slows all round it. It ends by freezing them solid, or by making them brittle. */
#include "bastion.h"

#define BRITTLENESS 1.4f

#define COLD(id, title)                                                                            \
    CINDER_BUFF(id), .name = (title), .tint = 0x90c8ff, .flags = CINDER_BUFF_HARMFUL

const CinderBuffDef frosted = {
    COLD("frosted", "Frosted"),
    .description = "Walks 30% slower.",
    .icon = "icon-frosted",
    .look = "frosted",
    .duration = 90,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.3f}},
};

const CinderBuffDef icebound = {
    COLD("icebound", "Icebound"),
    .description = "Walks 35% slower.",
    .icon = "icon-icebound",
    .look = "frosted",
    .duration = 210,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.35f}},
};

const CinderBuffDef frozen = {COLD("frozen", "Frozen"), .look = "frozen", .duration = 80,
                              .grants = CINDER_STUNNED};

static void crack(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    (void)game;
    (void)victim;
    blow->amount *= BRITTLENESS;
}

const CinderBuffDef brittle = {
    COLD("brittle", "Brittle"),
    .look = "brittle",
    .duration = 90,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.35f}},
    .on_incoming = crack,
};

static void freeze_victim(CinderGame *game, const CinderHit *hit) {
    stop_foe(game, hit, &frozen);
}

#define RANGE(form) ((form) < LEVEL_3 ? 120 + 15 * (form) : 150)
#define RING(form, id, chill)                                                                      \
    CINDER_EFFECT(id), .delivery = CINDER_AURA, .radius = RANGE(form), .damage_type = CINDER_ICE,  \
                       .buff = &(chill)

const CinderEffectDef frost_rings[FORMS] = {
    {RING(LEVEL_1, "frost-ring", frosted)},
    {RING(LEVEL_2, "rime-ring", frosted)},
    {RING(LEVEL_3, "glacier-ring", icebound)},
    {RING(BRANCH_A, "winter-ring", icebound), .on_hit = freeze_victim},
    {RING(BRANCH_B, "shatter-ring", brittle)},
};

#define PULSE(form, id, picture, harm, period)                                                     \
    CINDER_SKILL(id), .name = "Chill", .icon = "icon-" id, .look = (picture),                      \
                      .effect = &frost_rings[form], .range = RANGE(form), .damage = (harm),        \
                      .cooldown = (period)

const CinderSkillDef frost_attacks[FORMS] = {
    {PULSE(LEVEL_1, "pulse-frost", "frost-pulse", 2, 60)},
    {PULSE(LEVEL_2, "pulse-rime", "rime-pulse", 3, 60)},
    {PULSE(LEVEL_3, "pulse-glacier", "glacier-pulse", 4, 60)},
    {PULSE(BRANCH_A, "pulse-winter", "winter-pulse", 30, 210)},
    {PULSE(BRANCH_B, "pulse-shatter", "shatter-pulse", 8, 60)},
};

const CinderUnitDef frost_towers[FORMS] = {
    {
        TOWER("frost-tower", "Frost Tower", 150, frost_attacks[LEVEL_1]),
        .description = "Slows all round it by 30%.",
        .improvements = {{&frost_towers[LEVEL_2], .gold = 70, .wood = 2}},
    },
    {
        TOWER("rime-tower", "Rime Tower", 220, frost_attacks[LEVEL_2]),
        .description = "Slows all in a wider ring by 30%.",
        .improvements = {{&frost_towers[LEVEL_3], .gold = 160, .wood = 3}},
    },
    {
        TOWER("glacier-tower", "Glacier Tower", 320, frost_attacks[LEVEL_3]),
        .description = "Slows all round it by 35%, for 3.5 s.",
        .improvements = {{&frost_towers[BRANCH_A], .gold = 170, .wood = 6},
                         {&frost_towers[BRANCH_B], .gold = 170, .wood = 6}},
    },
    {
        TOWER("winter-tower", "Winter's Heart", 450, frost_attacks[BRANCH_A]),
        .description = "Freezes all round it for 1.3 s, and slows them by 35%.",
    },
    {
        TOWER("shatter-tower", "Shatter Spire", 450, frost_attacks[BRANCH_B]),
        .description = "Foes round it take 40% more from everything, and slow by 35%.",
    },
};

const CinderSkillDef build_frost_tower = {
    BUILDS("build-frost-tower", frost_towers[LEVEL_1]),
    .description = "Each second, all foes within {radius} take {damage} damage and slow by 30%. "
                   "Grows into Winter's Heart or a Shatter Spire.",
    .cost = 70,
    .wood = 6,
    .blueprint_price = 200,
};

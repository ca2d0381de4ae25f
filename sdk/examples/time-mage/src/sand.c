/* A resource of his own is a stat that his unit lists in `resources`. The game then draws its
 * gauge, fills it, takes each skill's `cost` from it, and says "Not enough Sand". */
#include "time_mage.h"

#define SAND_FOR_A_HIT 4
#define STOPPED_TAKE 1.5f

const CinderStatDef sand = {
    CINDER_STAT(SAND), .name = "Sand", .base = 100, .regen = SAND_FLOW, .colour = 0xf0b840,
};

const CinderStatDef sand_flow = {CINDER_STAT(SAND_FLOW), .name = "Sand a second", .base = 2};

static void steal_time(CinderGame *game, const CinderHit *hit) {
    if (game->units->alive(game, hit->owner)) {
        game->stats->gain(game, hit->owner, SAND, SAND_FOR_A_HIT);
        game->looks->show_line(game, "stolen-sand", hit->at,
                               game->units->position(game, hit->owner));
    }
}

static const CinderEffectDef needle = {
    CINDER_EFFECT("needle"),    .look = "needle", .impact_look = "needle-impact",
    .delivery = CINDER_MISSILE, .speed = 11,      .damage_type = CINDER_ARCANE,
    .on_hit = steal_time,
};

static const CinderSkillDef split_second = {
    CINDER_SKILL("split-second"), .inherits = true, .name = "Split Second",
    .icon = "icon-split-second",  .cooldown = 22,
};

const CinderSkillDef second_hand = {
    CINDER_SKILL("second-hand"),
    .name = "Second Hand",
    .description = "A needle of brass deals {damage} damage, and steals 4 sand.",
    .icon = "icon-second-hand",
    .targeting = CINDER_TARGET_FOE,
    .range = 190,
    .cooldown = 30,
    .windup = 8,
    .recovery = 4,
    .damage = 27,
    .attack_share = 1,
    .damage_type = CINDER_ARCANE,
    .effect = &needle,
    .upgrade = &split_second,
    .upgrade_price = 250,
};

static const CinderBuffDef in_amber = {
    CINDER_BUFF("in-amber"),
    .name = "In Amber",
    .description = "Walks and attacks 60% slower.",
    .icon = "icon-in-amber",
    .tint = 0xffd890,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 40,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.6f}, {CINDER_ATTACK_HASTE, CINDER_REDUCE, 0.6f}},
};

static const CinderEffectDef amber = {
    CINDER_EFFECT("amber"),  .look = "amber",       .delivery = CINDER_AREA,      .radius = 100,
    .duration = 5 * SECONDS, .period = SECONDS / 2, .damage_type = CINDER_ARCANE, .buff = &in_amber,
};

static const CinderSkillDef lost_age = {
    CINDER_SKILL("lost-age"), .inherits = true, .name = "Lost Age",
    .icon = "icon-lost-age",  .damage = 20,
};

const CinderSkillDef amber_hour = {
    CINDER_SKILL("amber-hour"),
    .name = "Amber Hour",
    .description =
        "For {duration}, foes within {radius} are 60% slower, and age for {damage} damage "
        "twice a second.",
    .icon = "icon-amber-hour",
    .targeting = CINDER_TARGET_POINT,
    .range = 280,
    .cost = 35,
    .cooldown = 10 * SECONDS,
    .windup = 12,
    .damage = 12,
    .damage_type = CINDER_ARCANE,
    .effect = &amber,
    .upgrade = &lost_age,
    .upgrade_price = 250,
};

static void land_harder(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    (void)game;
    (void)victim;
    blow->amount *= STOPPED_TAKE;
}

static const CinderBuffDef stopped = {
    CINDER_BUFF("stopped"),
    .name = "Stopped",
    .description = "Can do nothing, and takes 50% more damage.",
    .icon = "icon-stopped",
    .look = "stopped",
    .tint = 0x98a8d0,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 4 * SECONDS,
    .grants = CINDER_STUNNED,
    .on_incoming = land_harder,
};

static const CinderEffectDef midnight = {
    CINDER_EFFECT("midnight"),    .impact_look = "midnight", .delivery = CINDER_AREA, .radius = 260,
    .damage_type = CINDER_ARCANE, .buff = &stopped,
};

const CinderSkillDef stop_the_clock = {
    CINDER_SKILL("stop-the-clock"),
    .name = "Stop the Clock",
    .description =
        "All foes within {radius} take {damage} damage. For {duration} they stand still, "
        "and take 50% more.",
    .icon = "icon-stop-the-clock",
    .duration = 4 * SECONDS,
    .cost = 60,
    .cooldown = 35 * SECONDS,
    .windup = 20,
    .damage = 70,
    .damage_type = CINDER_ARCANE,
    .effect = &midnight,
};

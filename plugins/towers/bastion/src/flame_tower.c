/* A tower that holds a beam on one foe and melts its armour. It ends as a lens that grows hotter
 * on one victim, or as a cauldron that sets the road alight. */
#include "bastion.h"

#define BREATH_TICKS 30 /* each breath follows the last with no gap */
#define FOCUS_STACKS 24
#define SHARE_A_STACK 0.125f

const CinderBuffDef scorched = {
    CINDER_BUFF("scorched"),
    .name = "Scorched",
    .description = "Each stack takes away half a point of armour.",
    .icon = "icon-scorched",
    .look = "scorched",
    .tint = 0xffb080,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 180,
    .max_stacks = 24,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -0.5f}},
};

const CinderBuffDef in_focus = {
    CINDER_BUFF("in-focus"), .name = "In focus",         .flags = CINDER_BUFF_HARMFUL,
    .duration = 25,          .max_stacks = FOCUS_STACKS, .tint = 0xfff0a0,
};

static void burn_hotter(CinderGame *game, const CinderHit *hit) {
    float stacks = (float)game->buffs->get(game, hit->victim, &in_focus).stacks;
    CinderDamage more = {
        .source = hit->owner, .amount = hit->damage * stacks * SHARE_A_STACK, .type = CINDER_FIRE};
    game->combat->damage(game, hit->victim, &more);
}

#define BREATH(id)                                                                                 \
    CINDER_EFFECT(id), .look = (id), .delivery = CINDER_BEAM, .duration = BREATH_TICKS,            \
                       .period = 10, .damage_type = CINDER_FIRE

const CinderEffectDef flame = {BREATH("flame"), .buff = &scorched};
const CinderEffectDef forge_fire = {BREATH("forge-fire"), .buff = &scorched};
const CinderEffectDef blaze = {BREATH("blaze"), .buff = &scorched};
const CinderEffectDef sunbeam = {BREATH("sunbeam"), .buff = &in_focus, .on_hit = burn_hotter};

const CinderEffectDef burning_pitch = {
    CINDER_EFFECT("burning-pitch"),
    .look = "burning-pitch",
    .delivery = CINDER_AREA,
    .radius = 50,
    .duration = 180,
    .period = 20,
    .misses = CINDER_FLIES,
    .damage_type = CINDER_FIRE,
    .buff = &scorched,
};

#define BURN(id, fire, reach, harm, period)                                                        \
    CINDER_SKILL(id), .name = "Burn", .icon = "icon-" id, .targeting = CINDER_TARGET_FOE,          \
                      .effect = &(fire), .range = (reach), .damage = (harm), .cooldown = (period)

const CinderSkillDef flame_attacks[FORMS] = {
    {BURN("breathe-flame", flame, 150, 4, BREATH_TICKS)},
    {BURN("breathe-forge", forge_fire, 155, 7, BREATH_TICKS), .look = "bellows"},
    {BURN("breathe-furnace", blaze, 160, 11, BREATH_TICKS)},
    {BURN("focus-sun", sunbeam, 190, 12, BREATH_TICKS)},
    {BURN("pour-pitch", burning_pitch, 160, 16, 120), .windup = 10, .look = "pitch-splash"},
};

const CinderUnitDef flame_towers[FORMS] = {
    {
        TOWER("flame-tower", "Flame Tower", 170, flame_attacks[LEVEL_1]),
        .description = "Melts up to 12 of one foe's armour.",
        .priority = CINDER_STRONGEST,
        .improvements = {{&flame_towers[LEVEL_2], .gold = 60, .wood = 2}},
    },
    {
        TOWER("forge-tower", "Forge Tower", 240, flame_attacks[LEVEL_2]),
        .description = "A hotter breath. Melts up to 12 armour.",
        .priority = CINDER_STRONGEST,
        .improvements = {{&flame_towers[LEVEL_3], .gold = 110, .wood = 3}},
    },
    {
        TOWER("furnace-tower", "Furnace Tower", 340, flame_attacks[LEVEL_3]),
        .description = "White heat. Melts up to 12 armour.",
        .priority = CINDER_STRONGEST,
        .improvements = {{&flame_towers[BRANCH_A], .gold = 240, .wood = 6},
                         {&flame_towers[BRANCH_B], .gold = 230, .wood = 6}},
    },
    {
        TOWER("lens-tower", "Sun Lens", 450, flame_attacks[BRANCH_A]),
        .description = "Grows four times as hot over 4 s on one foe.",
        .priority = CINDER_STRONGEST,
    },
    {
        TOWER("cauldron-tower", "Cauldron", 450, flame_attacks[BRANCH_B]),
        .description = "Sets the road alight for 3 s, and melts armour.",
        .priority = CINDER_FIRST,
    },
};

const CinderSkillDef build_flame_tower = {
    BUILDS("build-flame-tower", flame_towers[LEVEL_1]),
    .description = "Roasts one foe within {radius} for {damage} damage six times a second, and "
                   "melts up to 12 of its armour. Grows into a Sun Lens or a Cauldron.",
    .cost = 80,
    .wood = 4,
    .blueprint_price = 100,
};

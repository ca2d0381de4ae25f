/* Her own shape. The skills of this unit stay in their slots through every form. */
#include "druid.h"

const CinderUnitDef keeper = {
    CINDER_UNIT("keeper"),
    DRUID_BODY,
    .name = "Maeve Rowanheart",
    .description = "The last keeper of the old wood is also its bear and its lynx. She roots the "
                   "horde, wades into it, and runs down whatever gets away.",
    .look = "keeper",
    .icon = "portrait",
    .health = 260,
    .speed = 2,
    .radius = 15,
    .armour = 2,
    .skills =
        {
            [CINDER_SLOT_E] = &regrowth,
            [CINDER_SLOT_R] = &wild_hunt,
            [CINDER_SLOT_PASSIVE] = &wild_blood,
            [CINDER_SLOT_COMMAND_1] = &become_keeper,
            [CINDER_SLOT_COMMAND_2] = &become_bear,
            [CINDER_SLOT_COMMAND_3] = &become_lynx,
        },
};

static const CinderEffectDef flying_thorn = {
    CINDER_EFFECT("flying-thorn"), .look = "thorn", .impact_look = "thorn-impact",
    .delivery = CINDER_MISSILE,    .speed = 10,
};

static const CinderSkillDef thorn = {
    CINDER_SKILL("thorn"),
    .name = "Thorn",
    .description = "Throws a thorn at a foe within {range}, for {damage} damage.",
    .icon = "icon-thorn",
    .targeting = CINDER_TARGET_FOE,
    .range = 190,
    .cooldown = 34,
    .windup = 8,
    .recovery = 4,
    .damage = 26,
    .attack_share = 1,
    .effect = &flying_thorn,
};

static const CinderBuffDef entangled = {
    CINDER_BUFF("entangled"), .name = "Entangled",     .description = "Cannot walk.",
    .icon = "icon-entangled", .look = "entangled",     .flags = CINDER_BUFF_HARMFUL,
    .duration = 2 * SECONDS,  .grants = CINDER_ROOTED,
};

static const CinderEffectDef roots = {
    CINDER_EFFECT("roots"), .impact_look = "roots", .delivery = CINDER_AREA,
    .radius = 100,          .buff = &entangled,
};

static const CinderSkillDef briar_patch = {
    CINDER_SKILL("briar-patch"), .inherits = true,        .name = "Briar Patch",
    .icon = "icon-briar-patch",  .cooldown = 6 * SECONDS, .damage = 60,
};

static const CinderSkillDef entangle = {
    CINDER_SKILL("entangle"),
    .name = "Entangle",
    .description = "Roots hold all foes within {radius} for 2 seconds, and deal {damage} damage.",
    .icon = "icon-entangle",
    .targeting = CINDER_TARGET_POINT,
    .range = 260,
    .cost = 30,
    .cooldown = 8 * SECONDS,
    .windup = 12,
    .damage = 32,
    .effect = &roots,
    .upgrade = &briar_patch,
    .upgrade_price = 200,
};

static const CinderEffectDef moonbeam = {
    CINDER_EFFECT("moonbeam"), .look = "moonbeam",    .delivery = CINDER_AREA,      .radius = 85,
    .duration = 3 * SECONDS,   .period = SECONDS / 2, .damage_type = CINDER_ARCANE,
};

static const CinderSkillDef full_moon = {
    CINDER_SKILL("full-moon"), .inherits = true, .name = "Full Moon",
    .icon = "icon-full-moon",  .damage = 34,
};

static const CinderSkillDef moonfire = {
    CINDER_SKILL("moonfire"),
    .name = "Moonfire",
    .description = "For {duration}, foes within {radius} take {damage} damage twice a second. It "
                   "burns on when she changes form.",
    .icon = "icon-moonfire",
    .targeting = CINDER_TARGET_POINT,
    .range = 260,
    .cost = 40,
    .cooldown = 10 * SECONDS,
    .windup = 12,
    .damage = 20,
    .damage_type = CINDER_ARCANE,
    .effect = &moonbeam,
    .upgrade = &full_moon,
    .upgrade_price = 250,
};

const CinderCategoryDef keeper_form = {
    CINDER_CATEGORY("keeper-form"),
    .name = "Keeper",
    .description = "Root them in the moonlight. She can take any form at any time.",
    .icon = "icon-keeper",
    .skills =
        {[CINDER_SLOT_ATTACK] = &thorn, [CINDER_SLOT_Q] = &entangle, [CINDER_SLOT_W] = &moonfire},
    .unit = &keeper,
};

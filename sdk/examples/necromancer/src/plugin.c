/* The hero, and those of his skills that need no code. */
#include "necromancer.h"

static const CinderEffectDef shard = {
    CINDER_EFFECT("shard"),     .look = "shard", .impact_look = "shard-impact",
    .delivery = CINDER_MISSILE, .speed = 9,
};

static const CinderSkillDef bone_spear = {
    CINDER_SKILL("bone-spear"), .inherits = true, .name = "Bone Spear",
    .icon = "icon-bone-spear",  .range = 220,     .damage = 40,
};

static const CinderSkillDef bone_shard = {
    CINDER_SKILL("bone-shard"),
    .name = "Bone Shard",
    .description = "Throws sharp bone at a foe within {range}, for {damage} damage.",
    .icon = "icon-bone-shard",
    .targeting = CINDER_TARGET_FOE,
    .range = 180,
    .cooldown = 34,
    .windup = 8,
    .recovery = 4,
    .damage = 27,
    .attack_share = 1,
    .effect = &shard,
    .upgrade = &bone_spear,
    .upgrade_price = 250,
};

static const CinderBuffDef grasped = {
    CINDER_BUFF("grasped"),
    .name = "Grasped",
    .description = "Walks at half speed, and has 5 less armour.",
    .icon = "icon-grasped",
    .tint = 0xb8e0a0,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = SECONDS,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}, {CINDER_ARMOUR, CINDER_ADD, -5}},
};

static const CinderEffectDef open_graves = {
    CINDER_EFFECT("open-graves"), .look = "open-graves",
    .delivery = CINDER_AREA,      .radius = 95,
    .duration = 5 * SECONDS,      .period = SECONDS / 2,
    .damage_type = CINDER_POISON, .buff = &grasped,
};

static const CinderSkillDef grave_grasp = {
    CINDER_SKILL("grave-grasp"),
    .name = "Grave Grasp",
    .description = "For {duration}, hands claw at foes within {radius}: {damage} damage twice a "
                   "second, half speed and 5 less armour.",
    .icon = "icon-grave-grasp",
    .targeting = CINDER_TARGET_POINT,
    .range = 280,
    .cost = 50,
    .cooldown = 12 * SECONDS,
    .windup = 12,
    .damage = 9,
    .damage_type = CINDER_POISON,
    .effect = &open_graves,
};

static const CinderUnitDef necromancer = {
    CINDER_UNIT("necromancer"),
    .name = "Osric the Sexton",
    .description = "He buried half of this horde himself, and thinks that it owes him a favour. "
                   "Each foe that falls is a soldier, or a bomb.",
    .look = "necromancer",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 280,
    .speed = 1.9f,
    .radius = 15,
    .armour = 2,
    .stats = {{CINDER_HEALTH_REGEN, 4}, {CINDER_MANA, 180}, {CINDER_MANA_REGEN, 5}},
    .resources = {{CINDER_MANA, .starts_at = 1}},
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &bone_shard,
            [CINDER_SLOT_Q] = &raise_dead,
            [CINDER_SLOT_W] = &corpse_burst,
            [CINDER_SLOT_E] = &grave_grasp,
            [CINDER_SLOT_R] = &danse_macabre,
            [CINDER_SLOT_PASSIVE] = &harvest,
            [CINDER_SLOT_COMMAND_1] = &order_attack,
            [CINDER_SLOT_COMMAND_2] = &order_hold,
            [CINDER_SLOT_COMMAND_3] = &order_follow,
        },
};

static const CinderHero hero = {
    sizeof hero,
    .unit = &necromancer,
    .per_level = {{CINDER_HEALTH, 12}, {CINDER_ATTACK, 2}, {CINDER_POWER, 0.05f}},
};

/* What only code uses. The game finds all the rest by following pointers from `hero`. */
static const CinderDef *const definitions[] = {
    &corpse.def, &on_death.def, &bone_blast.def, &bound.def, &orders_state.def, NULL,
};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

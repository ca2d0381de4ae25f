/* The bear stands in the crowd. */
#include "druid.h"

static const CinderUnitDef bear = {
    CINDER_UNIT("bear"),
    DRUID_BODY,
    .name = "Maeve, the Bear",
    .description = "Slow, with twice the health and a thick hide.",
    .look = "bear",
    .icon = "portrait-bear",
    .health = 520,
    .speed = 1.7f,
    .radius = 20,
    .armour = 8,
};

static const CinderEffectDef sweeping_paw = {
    CINDER_EFFECT("sweeping-paw"),
    .delivery = CINDER_AREA,
    .radius = 34,
};

static const CinderSkillDef maul = {
    CINDER_SKILL("maul"),
    .name = "Maul",
    .description = "One sweep of a paw deals {damage} damage to a foe and those beside it.",
    .icon = "icon-maul",
    .look = "maul",
    .targeting = CINDER_TARGET_FOE,
    .range = 46,
    .cooldown = 48,
    .windup = 12,
    .recovery = 8,
    .damage = 32,
    .attack_share = 1,
    .effect = &sweeping_paw,
};

static const CinderBuffDef floored = {
    CINDER_BUFF("floored"), .name = "Floored",        .description = "Can do nothing for a moment.",
    .icon = "icon-floored", .look = "stock-stun",     .flags = CINDER_BUFF_HARMFUL,
    .duration = SECONDS,    .grants = CINDER_STUNNED,
};

static const CinderEffectDef tremor = {
    CINDER_EFFECT("tremor"), .impact_look = "tremor", .delivery = CINDER_AREA,
    .radius = 105,           .buff = &floored,
};

static const CinderSkillDef earthshaker = {
    CINDER_SKILL("earthshaker"), .inherits = true, .name = "Earthshaker",
    .icon = "icon-earthshaker",  .damage = 85,
};

static const CinderSkillDef slam = {
    CINDER_SKILL("slam"),
    .name = "Slam",
    .description =
        "Deals {damage} damage to all foes within {radius}, and stuns them for a second.",
    .icon = "icon-slam",
    .cost = 30,
    .cooldown = 8 * SECONDS,
    .windup = 16,
    .recovery = 8,
    .damage = 45,
    .effect = &tremor,
    .upgrade = &earthshaker,
    .upgrade_price = 250,
};

static const CinderBuffDef bark = {
    CINDER_BUFF("bark"),     .name = "Barkskin", .description = "Soaks up damage.",
    .icon = "icon-barkskin", .look = "bark",     .flags = CINDER_BUFF_SHIELD,
    .duration = 8 * SECONDS, .amount = 150,
};

static const CinderSkillDef barkskin = {
    CINDER_SKILL("barkskin"),
    .name = "Barkskin",
    .description = "Bark soaks up 150 damage within {duration}. It stays on when she changes form.",
    .icon = "icon-barkskin",
    .hint = CINDER_HINT_DEFEND,
    .cost = 25,
    .cooldown = 14 * SECONDS,
    .buff = &bark,
};

const CinderCategoryDef bear_form = {
    CINDER_CATEGORY("bear-form"),
    .name = "Bear",
    .description = "Stand in their way. She can take any form at any time.",
    .icon = "icon-bear",
    .skills = {[CINDER_SLOT_ATTACK] = &maul, [CINDER_SLOT_Q] = &slam, [CINDER_SLOT_W] = &barkskin},
    .unit = &bear,
};

/* A toggle: the game puts its buff on and takes it off. */
#include "warrior.h"

#define SHEATHE_SWORD .targeting = CINDER_TARGET_TOGGLE, .hint = CINDER_HINT_TRAVEL, .cooldown = 10

const CinderBuffDef sheathed = {
    CINDER_BUFF("sheathed"),
    .name = "Sword sheathed",
    .description = "Runs 50% faster, and cannot attack.",
    .icon = "icon-sheathed",
    .look = "sheathed",
    .form = "warrior-sheathed",
    .grants = CINDER_DISARMED,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.5f}},
};

const CinderSkillDef sheathe_sword = {
    CINDER_SKILL("sheathe-sword"),
    SHEATHE_SWORD,
    .name = "Sheathe Sword",
    .description = "Put the sword away and run 50% faster. Use it again to draw: a sheathed sword "
                   "cuts nothing.",
    .icon = "icon-sheathe-sword",
    .buff = &sheathed,
    .upgrade = &still_water,
    .upgrade_price = 100,
};

const CinderBuffDef composed = {
    CINDER_BUFF("composed"),
    .name = "Still as water",
    .description = "Runs 50% faster, heals and builds rage, and cannot attack.",
    .icon = "icon-composed",
    .look = "still-water",
    .form = "warrior-sheathed",
    .grants = CINDER_DISARMED,
    .modifiers =
        {
            {CINDER_SPEED, CINDER_PERCENT, 0.5f},
            {CINDER_HEALTH_REGEN, CINDER_ADD, 15},
            {RAGE_REGEN, CINDER_ADD, RAGE_DRAIN + 10},
        },
};

const CinderSkillDef still_water = {
    CINDER_SKILL("still-water"),
    SHEATHE_SWORD,
    .name = "Still Water",
    .description =
        "With the sword away, Hugo runs 50% faster, and gains 15 more health and 10 rage a "
        "second. Use it again to draw.",
    .icon = "icon-still-water",
    .buff = &composed,
};

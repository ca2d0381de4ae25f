/* The minions that have no trick but their figures, and the blows that many share. */
#include "undead.h"

const CinderSkillDef claw = {
    CINDER_SKILL("claw"), MELEE,          .name = "Claw", .icon = "icon-claw",
    .range = 24,          .cooldown = 70, .damage = 5,
};

const CinderSkillDef slash = {
    CINDER_SKILL("slash"), MELEE,          .name = "Slash", .icon = "icon-slash",
    .range = 24,           .cooldown = 60, .damage = 8,
};

const CinderUnitDef skeleton = {
    MINION("skeleton"),
    .name = "Skeleton",
    .description = "A plain fighter that comes in numbers. Block three to bunch the rest, then "
                   "strike the crowd.",
    .flags = CINDER_STEERS,
    .health = 50,
    .speed = 0.95f,
    .radius = 9,
    .bounty = 6,
    .leak_damage = 10,
    .skills = {[CINDER_SLOT_ATTACK] = &slash},
};

const CinderUnitDef ghoul = {
    MINION("ghoul"),
    .name = "Ghoul",
    .description = "Twice as fast as the rest, and slips past whoever blocks it. It is frail: "
                   "slow it, or meet it with a ready blow.",
    .flags = CINDER_STEERS,
    .health = 28,
    .speed = 1.9f,
    .radius = 8,
    .bounty = 5,
    .leak_damage = 10,
};

#include "undead.h"

#define GOBBETS 3

const CinderUnitDef gobbet = {
    MINION("gobbet"),
    .name = "Gobbet",
    .description = "What is left of a Flesh Heap, and quicker than it was. It pays nothing.",
    .flags = CINDER_STEERS,
    .health = 22,
    .speed = 1.3f,
    .radius = 7,
    .leak_damage = 5,
};

static void split(CinderGame *game, CinderUnit self) {
    raise_brood(game, self, &gobbet, GOBBETS);
}

const CinderSkillDef slam = {
    CINDER_SKILL("slam"), MELEE,          .name = "Slam", .icon = "icon-slam",
    .range = 30,          .cooldown = 90, .damage = 14,
};

const CinderUnitDef flesh_heap = {
    MINION("flesh-heap"),
    .name = "Flesh Heap",
    .description = "Bursts into three quick gobbets when it dies. Kill it far from the Tree, "
                   "with an area attack ready.",
    .flags = CINDER_STEERS,
    .health = 130,
    .speed = 0.6f,
    .radius = 15,
    .bounty = 16,
    .leak_damage = 30,
    .skills = {[CINDER_SLOT_ATTACK] = &slam},
    .on_death = split,
};

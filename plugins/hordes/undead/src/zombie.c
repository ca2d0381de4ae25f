#include "undead.h"

const CinderBuffDef sickened = {
    CINDER_BUFF("sickened"),
    .name = "Sickened",
    .description = "Walks 20% slower. Step out of the puddle.",
    .icon = "icon-poison",
    .look = "sickened",
    .tint = 0xa8e078,
    .flags = CINDER_BUFF_HARMFUL,
    .duration = 30,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.2f}},
};

const CinderEffectDef poison_pool = {
    CINDER_EFFECT("poison-pool"),
    SPARES_BUILDINGS,
    .look = "poison",
    .delivery = CINDER_AREA,
    .radius = 24,
    .duration = 120,
    .period = 20,
    .damage = 3,
    .damage_type = CINDER_POISON,
    .buff = &sickened,
};

static void burst(CinderGame *game, CinderUnit self) {
    leave_behind(game, self, &poison_pool);
}

const CinderUnitDef zombie = {
    MINION("zombie"),
    .name = "Zombie",
    .description = "Leaves a pool of poison where it falls. Kill it from afar, or move on once "
                   "it drops.",
    .flags = CINDER_STEERS,
    .health = 60,
    .speed = 0.85f,
    .radius = 10,
    .bounty = 6,
    .leak_damage = 15,
    .skills = {[CINDER_SLOT_ATTACK] = &claw},
    .on_death = burst,
};

#include "undead.h"

const CinderEffectDef explosion = {
    CINDER_EFFECT("explosion"),
    SPARES_BUILDINGS,
    .look = "fuse",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 40,
    .delay = 50,
    .damage = 24,
    .damage_type = CINDER_FIRE,
    .impact_look = "explosion",
};

static void light_fuse(CinderGame *game, CinderUnit self) {
    leave_behind(game, self, &explosion);
}

const CinderUnitDef boomer = {
    MINION("boomer"),
    .name = "Boomer",
    .description = "Never stops to fight, and explodes a moment after its death. Kill it, then "
                   "step out of the ring.",
    .flags = CINDER_STEERS,
    .health = 40,
    .speed = 1.15f,
    .radius = 9,
    .bounty = 6,
    .leak_damage = 15,
    .on_death = light_fuse,
};

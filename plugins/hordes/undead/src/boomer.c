#include "undead.h"

const CinderEffectDef explosion = {
    CINDER_EFFECT("explosion"),
    SPARES_BUILDINGS,
    .look = "fuse",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 40,
    .delay = 50,
    .damage = 16,
    .damage_type = CINDER_FIRE,
    .impact_look = "explosion",
};

static void light_fuse(CinderGame *game, CinderUnit self) {
    leave_behind(game, self, &explosion);
}

const CinderUnitDef boomer = {
    CINDER_UNIT("boomer"),
    .name = "Boomer",
    .description = "Quick on its feet, and full of grave gas. Kill it, then step back.",
    .look = "boomer",
    .icon = "icon-boomer",
    .tags = "undead",
    .health = 40,
    .speed = 1.15f,
    .radius = 9,
    .bounty = 4,
    .leak_damage = 15,
    .on_death = light_fuse,
};

#include "undead.h"

const CinderEffectDef dread = {
    CINDER_EFFECT("dread"),         SPARES_BUILDINGS, .look = "dread", .delivery = CINDER_AURA,
    .flags = CINDER_EFFECT_ENDLESS, .radius = 40,     .period = 20,    .damage = 4,
    .damage_type = CINDER_ARCANE,
};

static void spread_dread(CinderGame *game, CinderUnit self) {
    game->effects->start(game, &dread, &(CinderLaunch){.owner = self});
}

const CinderUnitDef necromancer = {
    MINION("necromancer"),
    .name = "Necromancer",
    .description = "The living wither beside him. Do not block him for long: kill him quickly, "
                   "or from afar.",
    .flags = CINDER_STEERS,
    .health = 90,
    .speed = 0.8f,
    .radius = 10,
    .bounty = 12,
    .leak_damage = 25,
    .skills = {[CINDER_SLOT_ATTACK] = &claw},
    .on_spawn = spread_dread,
};

#include "undead.h"

#define PLATE 25
/* The share of its full health that one blow must be worth, before armour. */
#define CRACKING_SHARE 0.25f

const CinderBuffDef cracked = {
    CINDER_BUFF("cracked"),
    .name = "Cracked",
    .description = "Its armour is broken.",
    .tint = 0xd8b890,
    .flags = CINDER_BUFF_HARMFUL,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -PLATE}},
};

static void test_plate(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    bool is_heavy = blow->amount >= CRACKING_SHARE * game->stats->get(game, self, CINDER_HEALTH);
    if (is_heavy && !game->buffs->has(game, self, &cracked)) {
        CinderVec at = game->units->position(game, self);
        game->buffs->apply(game, self, &cracked, NULL);
        game->looks->show(game, "plate-cracks", at);
        game->looks->play(game, "plate-cracks", at);
    }
}

const CinderSkillDef cleave = {
    CINDER_SKILL("cleave"), MELEE,        .name = "Cleave", .icon = "icon-cleave", .range = 26,
    .cooldown = 85,         .damage = 15,
};

const CinderUnitDef bone_knight = {
    MINION("bone-knight"),
    .name = "Bone Knight",
    .description = "Its armour stops over half of all damage. One heavy blow, worth a quarter of"
                   " its health, breaks that armour for good.",
    .flags = CINDER_STEERS,
    .health = 90,
    .speed = 0.7f,
    .radius = 11,
    .bounty = 12,
    .leak_damage = 20,
    .armour = PLATE,
    .skills = {[CINDER_SLOT_ATTACK] = &cleave},
    .on_incoming = test_plate,
};

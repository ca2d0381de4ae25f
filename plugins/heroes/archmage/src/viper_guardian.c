/* A guardian: a unit that attacks by itself. A buff hands it the damage of the cast. */
#include "archmage.h"

#define VIPER_TICKS 600
#define VIPER_RANGE 200
#define BURN_SHARE 0.1f

const CinderBuffDef viper_might = {CINDER_BUFF("viper-might"), .name = "Her might",
                                   .flags = CINDER_BUFF_UNLISTED,
                                   .modifiers = {{CINDER_ATTACK, CINDER_ADD, 1}}};

static void summon(CinderGame *game, const CinderCast *cast) {
    CinderSpawn there = {.at = cast->point, .owner = cast->caster};
    CinderUnit guardian = game->units->spawn(game, cast->skill->summons, &there);
    if (cinder_is_unit(guardian)) {
        CinderBuffOptions might = {.source = cast->caster, .magnitude = cast->damage};
        game->buffs->apply(game, guardian, &viper_might, &might);
    }
}

#define VENOM                                                                                      \
    .impact_look = "fire-impact", .delivery = CINDER_MISSILE, .speed = 7, .damage_type = CINDER_FIRE

#define SPIT                                                                                       \
    .name = "Spit", .description = "Spits fire.", .targeting = CINDER_TARGET_FOE,                  \
    .range = VIPER_RANGE, .cooldown = 36, .windup = 10, .recovery = 10, .attack_share = 1,         \
    .damage_type = CINDER_FIRE

#define VIPER                                                                                      \
    .flags = CINDER_AUTO_ATTACKS | CINDER_UNTARGETABLE | CINDER_INVULNERABLE | CINDER_ROOTED,      \
    .health = 1, .radius = 12, .priority = CINDER_FIRST, .lifetime = VIPER_TICKS

#define VIPER_GUARDIAN                                                                             \
    .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM, .range = 250,                      \
    .radius = VIPER_RANGE, .cost = 30, .cooldown = 720, .windup = 12, .recovery = 6,               \
    .damage_type = CINDER_FIRE, .on_cast = summon

const CinderEffectDef venom = {CINDER_EFFECT("venom"), VENOM, .look = "venom"};

const CinderSkillDef spit = {CINDER_SKILL("spit"), SPIT, .icon = "icon-spit", .effect = &venom};

const CinderUnitDef viper = {
    CINDER_UNIT("viper"),          VIPER,
    .name = "Fire Viper",          .look = "viper",
    .icon = "icon-viper-guardian", .skills = {[CINDER_SLOT_ATTACK] = &spit},
};

const CinderSkillDef viper_guardian = {
    CINDER_SKILL("viper-guardian"),
    VIPER_GUARDIAN,
    .name = "Viper Guardian",
    .description = "A serpent of fire guards a spot for {duration}. It spits at the leading foe "
                   "within {radius}, for {damage} damage.",
    .icon = "icon-viper-guardian",
    .damage = 23,
    .summons = &viper,
    .upgrade = &king_cobra,
    .upgrade_price = 300,
};

static void envenom(CinderGame *game, const CinderHit *hit) {
    ignite(game, hit, &envenomed, BURN_SHARE);
}

const CinderEffectDef burning_venom = {CINDER_EFFECT("burning-venom"), VENOM,
                                       .look = "burning-venom", .radius = 24, .on_hit = envenom};

const CinderSkillDef burning_spit = {CINDER_SKILL("burning-spit"), SPIT,
                                     .icon = "icon-burning-spit", .effect = &burning_venom};

const CinderUnitDef cobra = {
    CINDER_UNIT("cobra"),      VIPER,
    .name = "King Cobra",      .look = "cobra",
    .icon = "icon-king-cobra", .skills = {[CINDER_SLOT_ATTACK] = &burning_spit},
};

const CinderSkillDef king_cobra = {
    CINDER_SKILL("king-cobra"),
    VIPER_GUARDIAN,
    .name = "King Cobra",
    .description = "A greater serpent guards a spot for {duration}. Its spit splashes for {damage} "
                   "damage, and Ignites for 60% as much again over 2 seconds.",
    .icon = "icon-king-cobra",
    .damage = 23,
    .summons = &cobra,
};

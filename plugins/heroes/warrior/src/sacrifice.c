/* Health for attack. The bonus is not Strength, which would hand the health straight back. */
#include "warrior.h"

#define BLOOD_PRICE 50
#define FRENZY_TICKS 420

static const char *refuse_if_it_would_kill(CinderGame *game, const CinderCast *cast) {
    return game->units->health(game, cast->caster) > BLOOD_PRICE
               ? NULL
               : CINDER_WORDS("Too little blood left to give");
}

static void pay_in_blood(CinderGame *game, const CinderCast *cast) {
    CinderDamage cut = {.amount = BLOOD_PRICE,
                        .type = CINDER_ARCANE,
                        .flags = CINDER_IGNORES_ARMOUR | CINDER_NON_LETHAL};
    game->combat->damage(game, cast->caster, &cut);
    game->skills->deliver(game, cast);
}

#define SACRIFICE                                                                                  \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_EMPOWER, .cost = 15, .cooldown = 540,     \
    .on_cast = pay_in_blood

const CinderBuffDef frenzy = {
    CINDER_BUFF("frenzy"),
    .name = "Frenzy",
    .description = "Has 30 more attack.",
    .icon = "icon-frenzy",
    .look = "frenzy",
    .duration = FRENZY_TICKS,
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 30}},
};

const CinderSkillDef sacrifice = {
    CINDER_SKILL("sacrifice"),
    SACRIFICE,
    .name = "Sacrifice",
    .description = "The axe is fed first: give 50 health for +30 attack, for {duration}.",
    .icon = "icon-sacrifice",
    .buff = &frenzy,
    .refuse = refuse_if_it_would_kill,
    .refuses_any_aim = true,
    .upgrade = &blood_pact,
    .upgrade_price = 250,
};

const CinderBuffDef bloodlust = {
    CINDER_BUFF("bloodlust"),
    .name = "Bloodlust",
    .description = "Has 45 more attack, and attacks 20% faster.",
    .icon = "icon-bloodlust",
    .look = "bloodlust",
    .scale = 1.1f,
    .duration = FRENZY_TICKS,
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 45}, {CINDER_ATTACK_HASTE, CINDER_ADD, 0.2f}},
};

const CinderSkillDef blood_pact = {
    CINDER_SKILL("blood-pact"),
    SACRIFICE,
    .name = "Blood Pact",
    .description = "Give 50 health, or all but the last drop, for +45 attack and 20% attack "
                   "speed, for {duration}.",
    .icon = "icon-blood-pact",
    .buff = &bloodlust,
};

/* Wards: each weakens a wave, for gold. */
#include "omens.h"

#define FAMINE_SHARE 0.35f
#define WITCHLIGHT_REACH 250
#define WITCHLIGHT_TAKES 1.5f

static const CinderBuffDef mired = {OMEN_BUFF("mire", "Mire"), .flags = CINDER_BUFF_HARMFUL,
                                    .tint = 0xb0a078,
                                    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, -0.4f}}};

const CinderOmenDef mire = {
    OMEN("mire", CINDER_WARD, "Mire"),
    .description = "Foes walk 40% slower.",
    .buff = &mired,
    .price = 40,
    .price_per_wave = 25,
};

static const CinderBuffDef rusted = {OMEN_BUFF("rust", "Rust"), .flags = CINDER_BUFF_HARMFUL,
                                     .tint = 0xe0a078,
                                     .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -8}}};

const CinderOmenDef rust = {
    OMEN("rust", CINDER_WARD, "Rust"),
    .description = "Foes have 8 less armour.",
    .buff = &rusted,
    .price = 40,
    .price_per_wave = 25,
};

static void starve(CinderGame *game, const CinderBuff *buff) {
    if (!(game->units->flags(game, buff->unit) & (CINDER_BOSS | CINDER_LIMB))) {
        CinderDamage hunger = {.amount = FAMINE_SHARE * most_health(game, buff->unit),
                               .type = CINDER_ARCANE,
                               .flags = CINDER_IGNORES_ARMOUR | CINDER_NON_LETHAL};
        game->combat->damage(game, buff->unit, &hunger);
    }
}

/* It waits a tick, by when the foe has all the health that its wave gives it. */
static const CinderBuffDef starving = {OMEN_BUFF("famine", "Famine"), .flags = CINDER_BUFF_HARMFUL,
                                       .duration = 1, .period = 1, .on_pulse = starve};

const CinderOmenDef famine = {
    OMEN("famine", CINDER_WARD, "Famine"),
    .description = "All but bosses arrive hurt, for 35% of their health.",
    .buff = &starving,
    .price = 30,
    .price_per_wave = 20,
};

static void expose(CinderGame *game, CinderUnit victim, CinderDamage *blow) {
    CinderUnit hero = game->match->hero(game);
    if (game->units->alive(game, hero) &&
        cinder_distance(game->units->position(game, hero), game->units->position(game, victim)) <=
            WITCHLIGHT_REACH) {
        blow->amount *= WITCHLIGHT_TAKES;
    }
}

static const CinderBuffDef lit = {OMEN_BUFF("witchlight", "Witchlight"),
                                  .flags = CINDER_BUFF_HARMFUL, .tint = 0xc0ffe8,
                                  .on_incoming = expose};

const CinderOmenDef witchlight = {
    OMEN("witchlight", CINDER_WARD, "Witchlight"),
    .description = "Foes within 250 of you take 50% more damage.",
    .buff = &lit,
    .price = 50,
    .price_per_wave = 30,
};

static const CinderBuffDef hushed = {
    OMEN_BUFF("hush", "Hush"),
    .flags = CINDER_BUFF_HARMFUL,
    .tint = 0xa8b0e0,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_REDUCE, 0.5f}, {CINDER_HASTE, CINDER_REDUCE, 0.5f}},
};

const CinderOmenDef hush = {
    OMEN("hush", CINDER_WARD, "Hush"),
    .description = "Foes' attacks and skills take twice as long to recharge.",
    .buff = &hushed,
    .price = 20,
    .price_per_wave = 20,
};

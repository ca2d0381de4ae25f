/* Weapons, from the cheapest up. */
#include "armoury.h"

#define MALLET_REACH 200
#define FANG_SHARE 0.03f
#define STORM_EVERY 3
#define STORM_JUMPS 4
#define STORM_REACH 130
#define STORM_DAMAGE 60

EQUIPMENT(cleaver, "cleaver", CINDER_WEAPON, 150, "Butcher's Cleaver",
          "Notched, heavy and honest. The cheapest way to hit harder.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 8}});

EQUIPMENT(hazel_wand, "hazel-wand", CINDER_WEAPON, 160, "Hazel Wand",
          "Cut at midsummer, and still in leaf. It lends its sap to skills and towers.",
          .modifiers = {{CINDER_POWER, CINDER_ADD, 0.12f}});

const CinderBuffDef urged = {CINDER_BUFF("urged"), .name = "Urged", .look = "urged",
                             .duration = AURA_LINGERS,
                             .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.25f}}};

static void urge_towers(CinderGame *game, const CinderBuff *buff) {
    buff_all(game, towers_near(game, buff->unit, MALLET_REACH), &urged);
}

EQUIPMENT(masons_mallet, "masons-mallet", CINDER_WEAPON, 170, "Mason's Mallet",
          "Your towers within 200 attack 25% faster.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 3}}, .period = AURA_PERIOD,
          .on_pulse = urge_towers);

const CinderBuffDef spotted = {
    CINDER_BUFF("spotted"), .name = "Spotted",
    .look = "spotted",      .flags = CINDER_BUFF_HARMFUL,
    .duration = 4 * SECOND, .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -6}}};

EQUIPMENT(spotters_crossbow, "spotters-crossbow", CINDER_WEAPON, 400, "Spotter's Crossbow",
          "A foe that you hurt loses 6 armour for 4 s, so that towers hit it harder too.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 4}});

/* It heals once a second, rather than at every blow. */
typedef struct Thirst {
    float drunk;
} Thirst;

static const CinderField thirst_fields[] = {CINDER_FIELD(Thirst, drunk, CINDER_FIELD_FLOAT, 0)};
const CinderStateDef thirst_state = CINDER_STATE("thirst", Thirst, thirst_fields);

static void swallow(CinderGame *game, const CinderBuff *buff) {
    Thirst *thirst = game->state->of_buff(game, &thirst_state, buff->unit, buff->def);
    game->combat->heal(game, buff->unit, thirst->drunk);
    thirst->drunk = 0;
}

EQUIPMENT(vampire_fang, "vampire-fang", CINDER_WEAPON, 420, "Vampire's Fang",
          "Heals you for 3% of the damage that you deal.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 12}}, .period = SECOND, .on_pulse = swallow);

const CinderBuffDef rimed = {
    CINDER_BUFF("rimed"),   .name = "Rimed",
    .look = "rime",         .flags = CINDER_BUFF_HARMFUL,
    .duration = 2 * SECOND, .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.2f}}};

EQUIPMENT(rimeglass_staff, "rimeglass-staff", CINDER_WEAPON, 450, "Rimeglass Staff",
          "A foe that you hurt is slowed by 20% for 2 s.",
          .modifiers = {{CINDER_POWER, CINDER_ADD, 0.18f}});

EQUIPMENT(stormcaller, "stormcaller", CINDER_WEAPON, 880, "Stormcaller",
          "Every third attack looses lightning that leaps through 4 foes, for 60 damage each.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 14}});

typedef struct Charge {
    int32_t swings;
} Charge;

static const CinderField charge_fields[] = {CINDER_FIELD(Charge, swings, CINDER_FIELD_INT, 0)};
const CinderStateDef charge_state = CINDER_STATE("charge", Charge, charge_fields);

static void loose_lightning(CinderGame *game, CinderUnit hero, CinderVec aim) {
    const CinderDamage shock = {.source = hero, .amount = STORM_DAMAGE, .type = CINDER_LIGHTNING};
    CinderUnit struck[STORM_JUMPS];
    CinderQuery next = foes_near(aim, STORM_REACH);
    next.except = struck;
    CinderVec from = game->units->position(game, hero);
    while (next.except_count < STORM_JUMPS) {
        CinderUnit victim = game->query->best(game, &next, CINDER_NEAREST);
        if (!cinder_is_unit(victim)) {
            return;
        }
        next.at = game->units->position(game, victim);
        game->looks->show_line(game, "arc", from, next.at);
        game->looks->play(game, "arc", next.at);
        game->combat->damage(game, victim, &shock);
        struck[next.except_count++] = victim;
        from = next.at;
    }
}

static void gather_charge(CinderGame *game, const CinderEvent *cast) {
    if ((int)cast->amount != CINDER_SLOT_ATTACK || !is_hero(game, cast->unit) ||
        !hero_wears(game, &stormcaller)) {
        return;
    }
    Charge *charge = game->state->of_buff(game, &charge_state, cast->unit, &stormcaller_worn);
    charge->swings = (charge->swings + 1) % STORM_EVERY;
    if (charge->swings == 0) {
        loose_lightning(game, cast->unit, cast->point);
    }
}

const CinderListenerDef weapon_swing = {CINDER_LISTENER("weapon-swing"), .event = CINDER_ON_CAST,
                                        .on_event = gather_charge};

/* Its delay lets one burst set off the next through a crowd of any length. */
const CinderEffectDef cinder_burst = {
    CINDER_EFFECT("cinder-burst"),
    .impact_look = "cinder-burst",
    .delivery = CINDER_AREA,
    .radius = 55,
    .delay = 8,
    .damage = 35,
    .damage_type = CINDER_FIRE,
};

EQUIPMENT(
    cinder_staff, "cinder-staff", CINDER_WEAPON, 900, "Staff of Cinder",
    "A foe that you or your towers kill bursts, for 35 fire damage within 55. One burst can set off another.",
    .modifiers = {{CINDER_POWER, CINDER_ADD, 0.3f}});

static void burst_the_slain(CinderGame *game, const CinderEvent *death) {
    if (is_hero(game, death->other) && hero_wears(game, &cinder_staff) &&
        game->units->team(game, death->unit) == CINDER_ATTACKERS) {
        game->effects->start(game, &cinder_burst,
                             &(CinderLaunch){.owner = death->other, .at = death->point});
    }
}

const CinderListenerDef weapon_kill = {CINDER_LISTENER("weapon-kill"), .event = CINDER_ON_DEATH,
                                       .on_event = burst_the_slain};

static void follow_blow(CinderGame *game, const CinderEvent *blow) {
    if (!is_hero(game, blow->other) || game->units->team(game, blow->unit) != CINDER_ATTACKERS) {
        return;
    }
    if (hero_wears(game, &spotters_crossbow)) {
        game->buffs->apply(game, blow->unit, &spotted, NULL);
    } else if (hero_wears(game, &rimeglass_staff)) {
        game->buffs->apply(game, blow->unit, &rimed, NULL);
    } else if (hero_wears(game, &vampire_fang)) {
        Thirst *thirst = game->state->of_buff(game, &thirst_state, blow->other, &vampire_fang_worn);
        thirst->drunk += blow->amount * FANG_SHARE;
    }
}

const CinderListenerDef weapon_hit = {CINDER_LISTENER("weapon-hit"), .event = CINDER_ON_DAMAGE,
                                      .on_event = follow_blow};

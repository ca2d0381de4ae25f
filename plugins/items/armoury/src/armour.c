/* Armour, from the cheapest up. */
#include "armoury.h"

#define ROBE_GAIN 2
#define HELM_REACH 260
#define THORN_REACH 90
#define THORN_FACTOR 2
#define AEGIS_LETS_THROUGH 0.65f
#define REBIRTH_SHARE 0.6f

EQUIPMENT(chain_mail, "chain-mail", CINDER_BODY_ARMOUR, 150, "Chain Mail",
          "Ten thousand rings, for those who stand in the road.",
          .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 5}, {CINDER_HEALTH, CINDER_ADD, 40}});

EQUIPMENT(winged_boots, "winged-boots", CINDER_BODY_ARMOUR, 160, "Winged Boots",
          "For two roads and one hero, and for leaving red circles in time.",
          .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.25f}, {CINDER_ARMOUR, CINDER_ADD, 1}});

static void restore(CinderGame *game, const CinderBuff *buff) {
    game->stats->gain(game, buff->unit, NULL, ROBE_GAIN);
}

EQUIPMENT(acolytes_robe, "acolytes-robe", CINDER_BODY_ARMOUR, 170, "Acolyte's Robe",
          "Restores 2 a second of whatever pays for your skills.",
          .modifiers = {{CINDER_HEALTH, CINDER_ADD, 20}}, .period = SECOND, .on_pulse = restore);

const CinderBuffDef shored = {
    CINDER_BUFF("shored"), .name = "Shored up", .duration = AURA_LINGERS,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 20}, {CINDER_HEALTH_REGEN, CINDER_ADD, 10}}};

static void shore_towers(CinderGame *game, const CinderBuff *buff) {
    buff_all(game, towers_near(game, buff->unit, HELM_REACH), &shored);
}

EQUIPMENT(foremans_helm, "foremans-helm", CINDER_BODY_ARMOUR, 400, "Foreman's Helm",
          "Your towers within 260 gain 20 armour, and mend 10 health a second.",
          .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 4}, {CINDER_POWER, CINDER_ADD, 0.1f}},
          .period = AURA_PERIOD, .on_pulse = shore_towers);

static void prick(CinderGame *game, CinderUnit wearer, CinderDamage *blow) {
    if (blow->flags & CINDER_REFLECTED || !game->units->alive(game, blow->source) ||
        game->units->team(game, blow->source) != CINDER_ATTACKERS) {
        return;
    }
    CinderVec at = game->units->position(game, blow->source);
    if (cinder_distance(at, game->units->position(game, wearer)) <= THORN_REACH) {
        CinderDamage thorns = {
            .source = wearer, .amount = blow->amount * THORN_FACTOR, .flags = CINDER_REFLECTED};
        game->looks->show(game, "thorns", at);
        game->combat->damage(game, blow->source, &thorns);
    }
}

EQUIPMENT(thornmail, "thornmail", CINDER_BODY_ARMOUR, 420, "Thornmail",
          "A foe that strikes you from within 90 takes twice its own blow.",
          .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 8}, {CINDER_HEALTH, CINDER_ADD, 60}},
          .on_incoming = prick);

const CinderBuffDef ward = {
    CINDER_BUFF("ward"),
    .name = "Ward",
    .description = "Soaks up 70 damage.",
    .icon = "icon-spellweave-cloak",
    .look = "ward",
    .flags = CINDER_BUFF_SHIELD,
    .amount = 70,
};

static void weave_ward(CinderGame *game, const CinderBuff *buff) {
    game->buffs->apply(game, buff->unit, &ward, NULL);
}

static void drop_ward(CinderGame *game, const CinderBuff *buff) {
    game->buffs->remove(game, buff->unit, &ward);
}

EQUIPMENT(spellweave_cloak, "spellweave-cloak", CINDER_BODY_ARMOUR, 440, "Spellweave Cloak",
          "Every 10 s it weaves a fresh ward, which soaks up 70 damage.",
          .modifiers = {{CINDER_HASTE, CINDER_ADD, 0.12f}}, .period = 10 * SECOND,
          .on_start = weave_ward, .on_pulse = weave_ward, .on_end = drop_ward);

/* The price of the hero's return has no source, and is not lessened. */
static void soften(CinderGame *game, CinderUnit tree, CinderDamage *blow) {
    (void)game, (void)tree;
    blow->amount *= cinder_is_unit(blow->source) ? AEGIS_LETS_THROUGH : 1;
}

const CinderBuffDef sheltered = {CINDER_BUFF("sheltered"), .name = "Sheltered",
                                 .on_incoming = soften};

static void shelter_tree(CinderGame *game, const CinderBuff *buff) {
    (void)buff;
    CinderUnit tree = game->match->objective(game);
    if (game->units->alive(game, tree)) {
        game->buffs->apply(game, tree, &sheltered, NULL);
    }
}

static void expose_tree(CinderGame *game, const CinderBuff *buff) {
    (void)buff;
    CinderUnit tree = game->match->objective(game);
    if (game->buffs->has(game, tree, &sheltered)) {
        game->buffs->remove(game, tree, &sheltered);
    }
}

EQUIPMENT(corona_aegis, "corona-aegis", CINDER_BODY_ARMOUR, 800, "Aegis of the Corona",
          "While you live, foes deal 35% less damage to the Tree.",
          .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 10}, {CINDER_HEALTH, CINDER_ADD, 100}},
          .on_start = shelter_tree, .on_end = expose_tree);

const CinderBuffDef ashes = {
    CINDER_BUFF("ashes"),
    .name = "Ashes",
    .description = "The Phoenix Plate cannot save you again until this ends.",
    .icon = "icon-phoenix-plate",
    .flags = CINDER_BUFF_HARMFUL | CINDER_BUFF_LASTING,
    .duration = 150 * SECOND,
};

const CinderBuffDef reborn = {CINDER_BUFF("reborn"), .name = "Reborn",
                              .look = "sunward",     .flags = CINDER_BUFF_UNLISTED,
                              .duration = SECOND,    .grants = CINDER_INVULNERABLE};

static void cling_to_life(CinderGame *game, CinderUnit wearer, CinderDamage *blow) {
    if (!game->buffs->has(game, wearer, &ashes)) {
        blow->flags |= CINDER_NON_LETHAL;
    }
}

static void rise_if_spent(CinderGame *game, const CinderBuff *buff) {
    CinderUnit wearer = buff->unit;
    if (game->units->health(game, wearer) > 1 || game->buffs->has(game, wearer, &ashes)) {
        return;
    }
    game->buffs->apply(game, wearer, &ashes, NULL);
    game->buffs->apply(game, wearer, &reborn, NULL);
    game->combat->heal(game, wearer, REBIRTH_SHARE * game->stats->get(game, wearer, CINDER_HEALTH));
    game->looks->show(game, "rebirth", game->units->position(game, wearer));
    game->looks->play(game, "rebirth", game->units->position(game, wearer));
}

EQUIPMENT(phoenix_plate, "phoenix-plate", CINDER_BODY_ARMOUR, 900, "Phoenix Plate",
          "Once in 150 s, a blow that would kill you heals 60% of your health instead, and nothing "
          "can hurt you for 1 s.",
          .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 8},
                        {CINDER_HEALTH, CINDER_ADD, 150},
                        {CINDER_RESIST_FIRE, CINDER_ADD, 0.3f}},
          .period = 1, .on_pulse = rise_if_spent, .on_incoming = cling_to_life);

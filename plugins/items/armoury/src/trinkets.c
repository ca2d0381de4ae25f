/* Trinkets, from the cheapest up. */
#include "armoury.h"

#define PURSE_GOLD 1
#define GLASS_REACH 220
#define DEATH_REACH 300 /* of the seed and the lantern */
#define SEED_HEALTH 1
#define LANTERN_TICKS (SECOND / 2)
#define LANTERN_GAIN 3

EQUIPMENT(troll_heart, "troll-heart", CINDER_TRINKET, 150, "Troll's Heart",
          "Nobody has told it that the troll is dead.",
          .modifiers = {{CINDER_HEALTH_REGEN, CINDER_ADD, 5},
                        {CINDER_RESIST_POISON, CINDER_ADD, 0.4f}});

EQUIPMENT(misers_purse, "misers-purse", CINDER_TRINKET, 160, "Miser's Purse",
          "Every foe with a bounty pays 1 gold more. Buy it early, or not at all.", .flags = 0);

const CinderBuffDef surveyed = {CINDER_BUFF("surveyed"), .name = "Surveyed",
                                .flags = CINDER_BUFF_HARMFUL, .duration = AURA_LINGERS,
                                .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -2}}};

static void survey(CinderGame *game, const CinderBuff *buff) {
    buff_all(game, foes_near(game->units->position(game, buff->unit), GLASS_REACH), &surveyed);
}

EQUIPMENT(surveyors_glass, "surveyors-glass", CINDER_TRINKET, 180, "Surveyor's Glass",
          "Finds the crack in anything: foes within 220 lose 2 armour.", .period = AURA_PERIOD,
          .on_pulse = survey);

const CinderBuffDef frenzy = {
    CINDER_BUFF("frenzy"),
    .name = "Frenzy",
    .description = "Attacks 6% faster for each kill.",
    .icon = "icon-berserkers-tooth",
    .look = "frenzy",
    .duration = 6 * SECOND,
    .max_stacks = 8,
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.06f}},
};

EQUIPMENT(berserkers_tooth, "berserkers-tooth", CINDER_TRINKET, 430, "Berserker's Tooth",
          "Each kill makes you attack 6% faster, up to 8 times over, until you go 6 s without one.",
          .modifiers = {{CINDER_ATTACK, CINDER_ADD, 5}});

EQUIPMENT(hourglass, "hourglass", CINDER_TRINKET, 450, "Hasty Hourglass",
          "Its sand falls a little too fast, and your skills recharge to match.",
          .modifiers = {{CINDER_HASTE, CINDER_ADD, 0.3f}});

EQUIPMENT(corona_seed, "corona-seed", CINDER_TRINKET, 480, "Seed of the Corona",
          "The Tree regains 1 health for each foe that dies within 300 of you.",
          .modifiers = {{CINDER_HEALTH, CINDER_ADD, 60}});

EQUIPMENT(soul_lantern, "soul-lantern", CINDER_TRINKET, 850, "Soul Lantern",
          "Each foe that dies within 300 takes 0.5 s off your skills' cooldowns, and restores 3 of "
          "whatever pays for them.",
          .modifiers = {{CINDER_POWER, CINDER_ADD, 0.15f}});

const CinderBuffDef rallied = {CINDER_BUFF("rallied"), .name = "Rallied", .look = "urged",
                               .duration = AURA_LINGERS,
                               .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.25f}}};

static void rally_towers(CinderGame *game, const CinderBuff *buff) {
    CinderQuery towers = towers_near(game, buff->unit, 0);
    towers.shape = CINDER_EVERYWHERE;
    buff_all(game, towers, &rallied);
}

EQUIPMENT(war_banner, "war-banner", CINDER_TRINKET, 860, "War Banner",
          "All your towers attack 25% faster, wherever they stand.",
          .modifiers = {{CINDER_ATTACK_HASTE, CINDER_ADD, 0.25f}}, .period = AURA_PERIOD,
          .on_pulse = rally_towers);

static void catch_soul(CinderGame *game, CinderUnit hero, CinderVec from) {
    for (int slot = CINDER_SLOT_Q; slot <= CINDER_SLOT_R; slot++) {
        int32_t left = game->skills->cooldown(game, hero, (CinderSlot)slot);
        if (left > 0) {
            game->skills->set_cooldown(game, hero, (CinderSlot)slot,
                                       left > LANTERN_TICKS ? left - LANTERN_TICKS : 0);
        }
    }
    game->stats->gain(game, hero, NULL, LANTERN_GAIN);
    game->looks->show_line(game, "soul", from, game->units->position(game, hero));
}

static void follow_death(CinderGame *game, const CinderEvent *death) {
    CinderUnit hero = game->match->hero(game);
    if (!game->units->alive(game, hero) ||
        game->units->team(game, death->unit) != CINDER_ATTACKERS) {
        return;
    }
    bool near = cinder_distance(death->point, game->units->position(game, hero)) <= DEATH_REACH;
    if (hero_wears(game, &misers_purse) && game->units->definition(game, death->unit)->bounty > 0) {
        game->match->add_gold(game, PURSE_GOLD);
    } else if (hero_wears(game, &berserkers_tooth) && is_hero(game, death->other)) {
        game->buffs->apply(game, hero, &frenzy, NULL);
    } else if (hero_wears(game, &corona_seed) && near) {
        game->combat->heal(game, game->match->objective(game), SEED_HEALTH);
    } else if (hero_wears(game, &soul_lantern) && near) {
        catch_soul(game, hero, death->point);
    }
}

const CinderListenerDef trinket_death = {CINDER_LISTENER("trinket-death"), .event = CINDER_ON_DEATH,
                                         .on_event = follow_death};

/* Every item's figures, on a plain hero who buys it in the shop. */
#include <cinder/testing.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define HEALTH 400
#define PURSE 10000

static const CinderSkillDef jab = {
    CINDER_SKILL("jab"), .name = "Jab",  .targeting = CINDER_TARGET_FOE,
    .range = 60,         .cooldown = 30, .damage = 10};
static const CinderSkillDef ponder = {CINDER_SKILL("ponder"), .name = "Ponder", .cooldown = 600};
static const CinderUnitDef shopper = {CINDER_UNIT("shopper"),
                                      .name = "Shopper",
                                      .health = HEALTH,
                                      .speed = 2,
                                      .radius = 10,
                                      .stats = {{CINDER_MANA, 100}},
                                      .resources = {{CINDER_MANA, .starts_at = 0}},
                                      .skills = {&jab, &ponder}};
static const CinderUnitDef turret = {CINDER_UNIT("turret"), .name = "Turret", .health = 200,
                                     .flags = CINDER_STRUCTURE | CINDER_UNTARGETABLE};
static const CinderUnitDef ox = {CINDER_UNIT("ox"), .name = "Ox", .health = 1000, .speed = 1};
static const CinderUnitDef gnat = {CINDER_UNIT("gnat"), .name = "Gnat", .health = 30, .bounty = 5,
                                   .xp = CINDER_NO_REWARD};
static const CinderDef *const definitions[] = {&jab.def, &ponder.def, &shopper.def, &turret.def,
                                               &ox.def,  &gnat.def,   NULL};

static CinderGame *start_with(const char *item) {
    CinderGame *game = TEST_START(.definitions = definitions, .stand_in = &shopper,
                                  .objective = test_place(0, -100), .gold = PURSE);
    test_buy(item);
    return game;
}

static CinderUnit tower(float east) {
    CinderGame *game = test_game();
    return game->units->spawn(game, &turret,
                              &(CinderSpawn){.at = test_place(east, 0), .owner = test_hero()});
}

static void strike(CinderUnit source, CinderUnit victim, float amount) {
    CinderDamage blow = {.source = source, .amount = amount, .flags = CINDER_IGNORES_ARMOUR};
    CinderGame *game = test_game();
    game->combat->damage(game, victim, &blow);
    test_advance(1);
}

TEST(each_piece_has_its_price_and_its_stats) {
    static const struct {
        const char *id;
        int32_t price;
        CinderBaseStat gains[3];
    } pieces[] = {
        {"cleaver", 150, {{CINDER_ATTACK, 8}}},
        {"hazel-wand", 160, {{CINDER_POWER, 0.12f}}},
        {"masons-mallet", 170, {{CINDER_ATTACK, 3}}},
        {"spotters-crossbow", 400, {{CINDER_ATTACK, 4}}},
        {"vampire-fang", 420, {{CINDER_ATTACK, 12}}},
        {"rimeglass-staff", 450, {{CINDER_POWER, 0.18f}}},
        {"stormcaller", 880, {{CINDER_ATTACK, 14}}},
        {"cinder-staff", 900, {{CINDER_POWER, 0.3f}}},
        {"chain-mail", 150, {{CINDER_ARMOUR, 5}, {CINDER_HEALTH, 40}}},
        {"winged-boots", 160, {{CINDER_SPEED, 0.5f}, {CINDER_ARMOUR, 1}}},
        {"acolytes-robe", 170, {{CINDER_HEALTH, 20}}},
        {"foremans-helm", 400, {{CINDER_ARMOUR, 4}, {CINDER_POWER, 0.1f}}},
        {"thornmail", 420, {{CINDER_ARMOUR, 8}, {CINDER_HEALTH, 60}}},
        {"spellweave-cloak", 440, {{CINDER_HASTE, 0.12f}}},
        {"corona-aegis", 800, {{CINDER_ARMOUR, 10}, {CINDER_HEALTH, 100}}},
        {"phoenix-plate",
         900,
         {{CINDER_ARMOUR, 8}, {CINDER_HEALTH, 150}, {CINDER_RESIST_FIRE, 0.3f}}},
        {"troll-heart", 150, {{CINDER_HEALTH_REGEN, 5}, {CINDER_RESIST_POISON, 0.4f}}},
        {"misers-purse", 160, {{0}}},
        {"surveyors-glass", 180, {{0}}},
        {"berserkers-tooth", 430, {{CINDER_ATTACK, 5}}},
        {"hourglass", 450, {{CINDER_HASTE, 0.3f}}},
        {"corona-seed", 480, {{CINDER_HEALTH, 60}}},
        {"soul-lantern", 850, {{CINDER_POWER, 0.15f}}},
        {"war-banner", 860, {{CINDER_ATTACK_HASTE, 0.25f}}},
    };
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        const CinderBaseStat *gains = pieces[i].gains;
        CinderGame *game = start_with(pieces[i].id);
        ASSERT_EQUAL(PURSE - game->match->gold(game), pieces[i].price);
        float worn[COUNT_OF(pieces[i].gains)] = {0};
        for (size_t n = 0; n < COUNT_OF(worn) && gains[n].stat; n++) {
            worn[n] = test_stat(test_hero(), gains[n].stat);
        }
        test_sell(pieces[i].id);
        for (size_t n = 0; n < COUNT_OF(worn) && gains[n].stat; n++) {
            ASSERT_NEAR(worn[n] - test_stat(test_hero(), gains[n].stat), gains[n].value, 0.001);
        }
    }
}

TEST(the_mallet_helm_and_banner_help_towers_within_their_reach) {
    static const struct {
        const char *id, *stat;
        float reach, near, far;
    } auras[] = {{"masons-mallet", CINDER_ATTACK_HASTE, 200, 1.25f, 1},
                 {"foremans-helm", CINDER_ARMOUR, 260, 20, 0},
                 {"foremans-helm", CINDER_HEALTH_REGEN, 260, 10, 0},
                 {"war-banner", CINDER_ATTACK_HASTE, 700, 1.25f, 1.25f}};
    for (size_t i = 0; i < COUNT_OF(auras); i++) {
        start_with(auras[i].id);
        CinderUnit near = tower(auras[i].reach - 5);
        CinderUnit far = tower(-auras[i].reach - 20);
        float bare = test_stat(near, auras[i].stat);
        test_advance(100);
        ASSERT_NEAR(test_stat(near, auras[i].stat), auras[i].near, 0.001);
        ASSERT_NEAR(test_stat(far, auras[i].stat), auras[i].far, 0.001);
        test_sell(auras[i].id);
        test_advance(40);
        ASSERT_NEAR(test_stat(near, auras[i].stat), bare, 0.001);
    }
}

TEST(the_crossbow_and_the_rimeglass_mark_what_the_hero_hurts) {
    static const struct {
        const char *id, *stat;
        float bare, marked;
        int32_t ticks;
    } marks[] = {{"spotters-crossbow", CINDER_ARMOUR, 0, -6, 240},
                 {"rimeglass-staff", CINDER_SPEED, 1, 0.8f, 120}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        start_with(marks[i].id);
        CinderUnit victim = test_spawn("ox", 300, 0);
        strike(tower(50), victim, 1);
        ASSERT_NEAR(test_stat(victim, marks[i].stat), marks[i].bare, 0.001);
        strike(test_hero(), victim, 1);
        test_advance(marks[i].ticks - 3);
        ASSERT_NEAR(test_stat(victim, marks[i].stat), marks[i].marked, 0.001);
        test_advance(5);
        ASSERT_NEAR(test_stat(victim, marks[i].stat), marks[i].bare, 0.001);
    }
}

TEST(the_fang_heals_a_share_of_what_is_dealt) {
    start_with("vampire-fang");
    test_wound_to(test_hero(), 100);
    strike(test_hero(), test_spawn("ox", 300, 0), 250);
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(test_hero()), HEALTH - 100 - 0.03 * 250);
}

TEST(every_third_blow_of_stormcaller_leaps_through_four) {
    start_with("stormcaller");
    CinderUnit row[5];
    for (int i = 0; i < 5; i++) {
        row[i] = test_spawn("ox", 40 + 100 * (float)i, 0);
    }
    test_attack(row[0]);
    test_advance(45);
    ASSERT_ABOUT(test_health_lost(row[1]), 0);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(row[0]), 3 * 10 + 60);
    ASSERT_ABOUT(test_health_lost(row[3]), 60);
    ASSERT_ABOUT(test_health_lost(row[4]), 0);
}

TEST(the_cinder_staff_bursts_the_slain_in_a_chain) {
    start_with("cinder-staff");
    CinderUnit first = test_spawn("gnat", 100, 0);
    test_spawn("gnat", 150, 0);
    CinderUnit near = test_spawn("ox", 200, 0);
    CinderUnit far = test_spawn("ox", 220, 0);
    strike(tower(-50), first, 30);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(near), 35);
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(the_robe_restores_two_a_second) {
    start_with("acolytes-robe");
    test_advance(301);
    ASSERT_ABOUT(test_resource(), 10);
}

TEST(thornmail_returns_twice_a_near_blow) {
    start_with("thornmail");
    CinderUnit near = test_spawn("ox", 85, 0);
    CinderUnit far = test_spawn("ox", -95, 0);
    strike(near, test_hero(), 20);
    strike(far, test_hero(), 20);
    ASSERT_ABOUT(test_health_lost(near), 40);
    ASSERT_ABOUT(test_health_lost(far), 0);
    ASSERT_ABOUT(test_health_lost(test_hero()), 40);
}

TEST(the_cloak_wards_seventy_every_ten_seconds) {
    start_with("spellweave-cloak");
    CinderUnit brute = test_spawn("ox", 300, 0);
    strike(brute, test_hero(), 80);
    test_advance(590);
    strike(brute, test_hero(), 5);
    ASSERT_ABOUT(test_health_lost(test_hero()), 15);
    test_advance(10);
    strike(brute, test_hero(), 60);
    ASSERT_ABOUT(test_health_lost(test_hero()), 15);
    test_sell("spellweave-cloak");
    strike(brute, test_hero(), 5);
    ASSERT_ABOUT(test_health_lost(test_hero()), 20);
}

TEST(the_aegis_shelters_the_tree_from_foes_while_its_bearer_lives) {
    start_with("corona-aegis");
    CinderUnit brute = test_spawn("ox", 300, 0);
    strike(brute, test_objective(), 100);
    ASSERT_ABOUT(test_health_lost(test_objective()), 65);
    strike(brute, test_hero(), 10000);
    float lost = test_health_lost(test_objective());
    strike(brute, test_objective(), 20);
    ASSERT_ABOUT(test_health_lost(test_objective()), lost + 20);
}

TEST(the_phoenix_plate_saves_once_in_150_seconds) {
    CinderGame *game = start_with("phoenix-plate");
    CinderUnit brute = test_spawn("ox", 300, 0);
    for (int life = 0; life < 2; life++) {
        strike(brute, test_hero(), 10000);
        strike(brute, test_hero(), 10000);
        ASSERT_ABOUT(game->units->health(game, test_hero()), 1 + 0.6 * (HEALTH + 150));
        test_advance(life == 0 ? 150 * 60 : 149 * 60);
    }
    strike(brute, test_hero(), 10000);
    ASSERT(!game->units->alive(game, test_hero()));
}

TEST(the_purse_adds_one_gold_to_a_bounty) {
    CinderGame *game = start_with("misers-purse");
    int32_t gold = game->match->gold(game);
    strike(test_hero(), test_spawn("gnat", 600, 0), 30);
    strike(test_hero(), test_spawn("ox", 100, 0), 1000);
    ASSERT_EQUAL(game->match->gold(game), gold + 5 + 1);
}

TEST(the_glass_strips_two_armour_nearby) {
    start_with("surveyors-glass");
    CinderUnit near = test_spawn("ox", 215, 0);
    CinderUnit far = test_spawn("ox", -240, 0);
    test_advance(100);
    ASSERT_ABOUT(test_stat(near, CINDER_ARMOUR), -2);
    ASSERT_ABOUT(test_stat(far, CINDER_ARMOUR), 0);
}

TEST(the_tooth_stacks_eight_kills_for_six_seconds) {
    start_with("berserkers-tooth");
    for (int kills = 1; kills <= 10; kills++) {
        strike(test_hero(), test_spawn("gnat", 100, 0), 30);
        ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1 + 0.06 * (kills < 8 ? kills : 8),
                    0.001);
    }
    test_advance(361);
    ASSERT_NEAR(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1, 0.001);
}

TEST(the_seed_heals_the_tree_for_a_death_nearby) {
    start_with("corona-seed");
    test_wound_to(test_objective(), 100);
    float lost = test_health_lost(test_objective());
    strike(test_hero(), test_spawn("gnat", 295, 0), 30);
    strike(test_hero(), test_spawn("gnat", 305, 0), 30);
    ASSERT_ABOUT(test_health_lost(test_objective()), lost - 1);
}

TEST(the_lantern_hastens_and_restores_for_a_death_nearby) {
    CinderGame *game = start_with("soul-lantern");
    game->skills->set_cooldown(game, test_hero(), CINDER_SLOT_Q, 300);
    strike(test_hero(), test_spawn("gnat", 295, 0), 30);
    strike(test_hero(), test_spawn("gnat", 305, 0), 30);
    ASSERT_EQUAL(game->skills->cooldown(game, test_hero(), CINDER_SLOT_Q), 300 - 2 - 30);
    ASSERT_ABOUT(test_resource(), 3);
}

TEST(the_draught_heals_half_and_the_elixir_guards_four_seconds) {
    CinderGame *game = start_with("healing-draught");
    test_buy("sunward-elixir");
    ASSERT_EQUAL(PURSE - game->match->gold(game), 50 + 110);
    test_wound_to(test_hero(), 50);
    test_drink("healing-draught");
    ASSERT_ABOUT(test_health_lost(test_hero()), 150);
    test_drink("sunward-elixir");
    test_advance(238);
    ASSERT(test_has_flag(test_hero(), CINDER_INVULNERABLE));
    test_advance(3);
    ASSERT(!test_has_flag(test_hero(), CINDER_INVULNERABLE));
}

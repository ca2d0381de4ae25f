/* Every item's figures, on a plain hero who buys it in the shop. */
#include "plugins/yard.h"

#include "base/maths.h"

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

static const char *order(CommandKind kind, const char *item) {
    Command command = {.kind = kind};
    text_format(command.name, sizeof command.name, "armoury/%s", item);
    return arena_command(command);
}

static CinderGame *start_with(const char *item) {
    Battlefield *field = arena_field();
    field->objective = place(0, -100);
    CinderGame *game = arena_start(&(ArenaOptions){.plugins = {"armoury"},
                                                   .definitions = definitions,
                                                   .own_hero = &shopper,
                                                   .battlefield = field});
    game->match->add_gold(game, PURSE);
    assert_string_equal(order(COMMAND_BUY, item), "");
    return game;
}

static CinderUnit foe(const CinderUnitDef *def, float east) {
    return arena_spawn(def, CINDER_ATTACKERS, place(east, 0));
}

static CinderUnit tower(float east) {
    return arena.game->units->spawn(arena.game, &turret,
                                    &(CinderSpawn){.at = place(east, 0), .owner = arena.hero});
}

static void strike(CinderUnit source, CinderUnit victim, float amount) {
    CinderDamage blow = {.source = source, .amount = amount, .flags = CINDER_IGNORES_ARMOUR};
    arena.game->combat->damage(arena.game, victim, &blow);
    arena_run(1);
}

static void each_piece_has_its_price_and_its_stats(void **state) {
    (void)state;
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
        assert_int_equal(PURSE - game->match->gold(game), pieces[i].price);
        float worn[COUNT_OF(pieces[i].gains)] = {0};
        for (size_t n = 0; n < COUNT_OF(worn) && gains[n].stat; n++) {
            worn[n] = stat_of(arena.hero, gains[n].stat);
        }
        assert_string_equal(order(COMMAND_SELL, pieces[i].id), "");
        for (size_t n = 0; n < COUNT_OF(worn) && gains[n].stat; n++) {
            assert_near(worn[n] - stat_of(arena.hero, gains[n].stat), gains[n].value, 0.001);
        }
    }
}

static void the_mallet_helm_and_banner_help_towers_within_their_reach(void **state) {
    (void)state;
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
        float bare = stat_of(near, auras[i].stat);
        arena_run(100);
        assert_near(stat_of(near, auras[i].stat), auras[i].near, 0.001);
        assert_near(stat_of(far, auras[i].stat), auras[i].far, 0.001);
        order(COMMAND_SELL, auras[i].id);
        arena_run(40);
        assert_near(stat_of(near, auras[i].stat), bare, 0.001);
    }
}

static void the_crossbow_and_the_rimeglass_mark_what_the_hero_hurts(void **state) {
    (void)state;
    static const struct {
        const char *id, *stat;
        float bare, marked;
        int32_t ticks;
    } marks[] = {{"spotters-crossbow", CINDER_ARMOUR, 0, -6, 240},
                 {"rimeglass-staff", CINDER_SPEED, 1, 0.8f, 120}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        start_with(marks[i].id);
        CinderUnit victim = foe(&ox, 300);
        strike(tower(50), victim, 1);
        assert_near(stat_of(victim, marks[i].stat), marks[i].bare, 0.001);
        strike(arena.hero, victim, 1);
        arena_run(marks[i].ticks - 3);
        assert_near(stat_of(victim, marks[i].stat), marks[i].marked, 0.001);
        arena_run(5);
        assert_near(stat_of(victim, marks[i].stat), marks[i].bare, 0.001);
    }
}

static void the_fang_heals_a_share_of_what_is_dealt(void **state) {
    (void)state;
    start_with("vampire-fang");
    wound_to(arena.hero, 100);
    strike(arena.hero, foe(&ox, 300), 250);
    arena_run(200);
    assert_about(health_lost(arena.hero), HEALTH - 100 - 0.03 * 250);
}

static void every_third_blow_of_stormcaller_leaps_through_four(void **state) {
    (void)state;
    start_with("stormcaller");
    CinderUnit row[5];
    for (int i = 0; i < 5; i++) {
        row[i] = foe(&ox, 40 + 100 * (float)i);
    }
    attack(row[0]);
    arena_run(45);
    assert_about(health_lost(row[1]), 0);
    arena_run(30);
    assert_about(health_lost(row[0]), 3 * 10 + 60);
    assert_about(health_lost(row[3]), 60);
    assert_about(health_lost(row[4]), 0);
}

static void the_cinder_staff_bursts_the_slain_in_a_chain(void **state) {
    (void)state;
    start_with("cinder-staff");
    CinderUnit first = foe(&gnat, 100);
    foe(&gnat, 150);
    CinderUnit near = foe(&ox, 200);
    CinderUnit far = foe(&ox, 220);
    strike(tower(-50), first, 30);
    arena_run(30);
    assert_about(health_lost(near), 35);
    assert_about(health_lost(far), 0);
}

static void the_robe_restores_two_a_second(void **state) {
    (void)state;
    start_with("acolytes-robe");
    arena_run(301);
    assert_about(resource_held(), 10);
}

static void thornmail_returns_twice_a_near_blow(void **state) {
    (void)state;
    start_with("thornmail");
    CinderUnit near = foe(&ox, 85);
    CinderUnit far = foe(&ox, -95);
    strike(near, arena.hero, 20);
    strike(far, arena.hero, 20);
    assert_about(health_lost(near), 40);
    assert_about(health_lost(far), 0);
    assert_about(health_lost(arena.hero), 40);
}

static void the_cloak_wards_seventy_every_ten_seconds(void **state) {
    (void)state;
    start_with("spellweave-cloak");
    CinderUnit brute = foe(&ox, 300);
    strike(brute, arena.hero, 80);
    arena_run(590);
    strike(brute, arena.hero, 5);
    assert_about(health_lost(arena.hero), 15);
    arena_run(10);
    strike(brute, arena.hero, 60);
    assert_about(health_lost(arena.hero), 15);
    order(COMMAND_SELL, "spellweave-cloak");
    strike(brute, arena.hero, 5);
    assert_about(health_lost(arena.hero), 20);
}

static void the_aegis_shelters_the_tree_from_foes_while_its_bearer_lives(void **state) {
    (void)state;
    start_with("corona-aegis");
    CinderUnit brute = foe(&ox, 300);
    strike(brute, arena.objective, 100);
    assert_about(health_lost(arena.objective), 65);
    strike(brute, arena.hero, 10000);
    float lost = health_lost(arena.objective);
    strike(brute, arena.objective, 20);
    assert_about(health_lost(arena.objective), lost + 20);
}

static void the_phoenix_plate_saves_once_in_150_seconds(void **state) {
    (void)state;
    CinderGame *game = start_with("phoenix-plate");
    CinderUnit brute = foe(&ox, 300);
    for (int life = 0; life < 2; life++) {
        strike(brute, arena.hero, 10000);
        strike(brute, arena.hero, 10000);
        assert_about(game->units->health(game, arena.hero), 1 + 0.6 * (HEALTH + 150));
        arena_run(life == 0 ? 150 * 60 : 149 * 60);
    }
    strike(brute, arena.hero, 10000);
    assert_false(game->units->alive(game, arena.hero));
}

static void the_purse_adds_one_gold_to_a_bounty(void **state) {
    (void)state;
    CinderGame *game = start_with("misers-purse");
    int32_t gold = game->match->gold(game);
    strike(arena.hero, foe(&gnat, 600), 30);
    strike(arena.hero, foe(&ox, 100), 1000);
    assert_int_equal(game->match->gold(game), gold + 5 + 1);
}

static void the_glass_strips_two_armour_nearby(void **state) {
    (void)state;
    start_with("surveyors-glass");
    CinderUnit near = foe(&ox, 215);
    CinderUnit far = foe(&ox, -240);
    arena_run(100);
    assert_about(stat_of(near, CINDER_ARMOUR), -2);
    assert_about(stat_of(far, CINDER_ARMOUR), 0);
}

static void the_tooth_stacks_eight_kills_for_six_seconds(void **state) {
    (void)state;
    start_with("berserkers-tooth");
    for (int kills = 1; kills <= 10; kills++) {
        strike(arena.hero, foe(&gnat, 100), 30);
        assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1 + 0.06 * min_int(kills, 8), 0.001);
    }
    arena_run(361);
    assert_near(stat_of(arena.hero, CINDER_ATTACK_HASTE), 1, 0.001);
}

static void the_seed_heals_the_tree_for_a_death_nearby(void **state) {
    (void)state;
    start_with("corona-seed");
    wound_to(arena.objective, 100);
    float lost = health_lost(arena.objective);
    strike(arena.hero, foe(&gnat, 295), 30);
    strike(arena.hero, foe(&gnat, 305), 30);
    assert_about(health_lost(arena.objective), lost - 1);
}

static void the_lantern_hastens_and_restores_for_a_death_nearby(void **state) {
    (void)state;
    CinderGame *game = start_with("soul-lantern");
    game->skills->set_cooldown(game, arena.hero, CINDER_SLOT_Q, 300);
    strike(arena.hero, foe(&gnat, 295), 30);
    strike(arena.hero, foe(&gnat, 305), 30);
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 300 - 2 - 30);
    assert_about(resource_held(), 3);
}

static void the_draught_heals_half_and_the_elixir_guards_four_seconds(void **state) {
    (void)state;
    CinderGame *game = start_with("healing-draught");
    assert_string_equal(order(COMMAND_BUY, "sunward-elixir"), "");
    assert_int_equal(PURSE - game->match->gold(game), 50 + 110);
    wound_to(arena.hero, 50);
    assert_string_equal(order(COMMAND_DRINK, "healing-draught"), "");
    assert_about(health_lost(arena.hero), 150);
    assert_string_equal(order(COMMAND_DRINK, "sunward-elixir"), "");
    arena_run(238);
    assert_true(has_flag(arena.hero, CINDER_INVULNERABLE));
    arena_run(3);
    assert_false(has_flag(arena.hero, CINDER_INVULNERABLE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(each_piece_has_its_price_and_its_stats),
        arena_test(the_mallet_helm_and_banner_help_towers_within_their_reach),
        arena_test(the_crossbow_and_the_rimeglass_mark_what_the_hero_hurts),
        arena_test(the_fang_heals_a_share_of_what_is_dealt),
        arena_test(every_third_blow_of_stormcaller_leaps_through_four),
        arena_test(the_cinder_staff_bursts_the_slain_in_a_chain),
        arena_test(the_robe_restores_two_a_second),
        arena_test(thornmail_returns_twice_a_near_blow),
        arena_test(the_cloak_wards_seventy_every_ten_seconds),
        arena_test(the_aegis_shelters_the_tree_from_foes_while_its_bearer_lives),
        arena_test(the_phoenix_plate_saves_once_in_150_seconds),
        arena_test(the_purse_adds_one_gold_to_a_bounty),
        arena_test(the_glass_strips_two_armour_nearby),
        arena_test(the_tooth_stacks_eight_kills_for_six_seconds),
        arena_test(the_seed_heals_the_tree_for_a_death_nearby),
        arena_test(the_lantern_hastens_and_restores_for_a_death_nearby),
        arena_test(the_draught_heals_half_and_the_elixir_guards_four_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The acceptance cases that need no window, each named after its row. */
#include "support/squire.h"

static CinderVec hero_at(void) {
    return arena.snapshot->hero.body.at;
}

static const char *move_to(float x, float y) {
    return arena_command((Command){.kind = COMMAND_MOVE, .aim.point = {x, y}});
}

static const char *lunge_at(CinderUnit target) {
    return arena_command(
        (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.target = target});
}

static void assert_hero_at(float x, float y) {
    assert_near(cinder_distance(hero_at(), cinder_vec(x, y)), 0, 0.01);
}

static void case_2_1_the_hero_arrives_on_open_ground(void **state) {
    (void)state;
    squire_start(NULL);
    assert_done(move_to(600, 500));
    arena_run(200);
    assert_hero_at(600, 500);
}

static void case_2_2_the_hero_stays_on_walkable_ground(void **state) {
    (void)state;
    const int first_wet_column = 12;
    ArenaOptions options = squire_options();
    Battlefield *field = arena_field();
    field->hero_start = SQUIRE_START;
    for (int row = 0; row < ARENA_ROWS; row++) {
        memset(&field->ground[row * ARENA_COLUMNS + first_wet_column], 0, 3);
    }
    CinderGame *game = squire_start(&options);
    const CinderVec unreachable[] = {{430, 300}, {900, 500}, {-500, 5000}};
    for (size_t i = 0; i < COUNT_OF(unreachable); i++) {
        CinderVec from = hero_at();
        assert_done(move_to(unreachable[i].x, unreachable[i].y));
        for (int tick = 0; tick < 200; tick++) {
            arena_run(1);
            assert_true(game->terrain->ground(game, hero_at()) & CINDER_WALKABLE);
            assert_true(hero_at().x < (float)(first_wet_column * CINDER_CELL_SIZE));
        }
        assert_true(cinder_distance(from, hero_at()) > 100);
    }
}

static void case_2_3_stop_halts_the_hero_in_that_tick(void **state) {
    (void)state;
    squire_start(NULL);
    move_to(900, SQUIRE_START.y);
    arena_run(20);
    CinderVec at = hero_at();
    assert_true(at.x > SQUIRE_START.x + 70);
    assert_done(squire_do(COMMAND_STOP, 0, NULL));
    assert_hero_at(at.x, at.y);
    arena_run(1);
    assert_hero_at(at.x, at.y);
    arena_run(60);
    assert_hero_at(at.x, at.y);
}

static void case_2_4_the_last_valid_move_wins(void **state) {
    (void)state;
    squire_start(NULL);
    for (int i = 0; i < 40; i++) {
        assert_done(move_to((float)(300 + i * 20), (float)(900 - i * 10)));
        arena_run(i % 2);
    }
    assert_done(move_to(350, 400));
    assert_string_equal(move_to(NAN, 0), "There is no such place");
    arena_run(200);
    assert_hero_at(350, 400);
}

static void case_2_5_a_stunned_hero_refuses_orders_until_it_recovers(void **state) {
    (void)state;
    static const CinderBuffDef stun = {CINDER_BUFF("stun"), .duration = 30,
                                       .grants = CINDER_STUNNED};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 10, .speed = 4};
    static const CinderDef *const definitions[] = {&stun.def, &hero.def, NULL};
    CinderGame *game = arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    game->buffs->apply(game, arena.hero, &stun, NULL);
    assert_string_equal(move_to(700, 500), "Not while stunned");
    arena_run(60);
    assert_hero_at(ARENA_HERO_START.x, ARENA_HERO_START.y);
    assert_done(move_to(700, 500));
    arena_run(60);
    assert_hero_at(700, 500);
}

static void case_3_1_an_attack_costs_the_victim_health(void **state) {
    (void)state;
    squire_start(NULL);
    CinderUnit post = squire_foe(&squire_post, 40);
    assert_done(arena_command((Command){.kind = COMMAND_ATTACK, .aim.target = post}));
    arena_run(10);
    assert_near(squire_health(post), 990, 0);
}

static void case_3_2_a_dead_enemy_pays_its_reward_once(void **state) {
    (void)state;
    CinderGame *game = squire_start(NULL);
    CinderUnit rat = squire_foe(&squire_rat, 40);
    assert_true(game->combat->damage(game, rat, &(CinderDamage){.amount = 10}).killed);
    assert_false(game->combat->damage(game, rat, &(CinderDamage){.amount = 10}).killed);
    assert_false(game->combat->kill(game, rat, arena.hero));
    arena_run(60);
    assert_false(game->units->alive(game, rat));
    assert_int_equal(arena.snapshot->gold, 7);
    assert_int_equal(arena.snapshot->hero.xp, 25);
}

static void case_3_3_enough_xp_gains_a_level(void **state) {
    (void)state;
    squire_start(NULL);
    const HeroView *hero = &arena.snapshot->hero;
    squire_slay(squire_foe(&squire_rat, 40));
    squire_slay(squire_foe(&squire_rat, 40));
    assert_int_equal(hero->level, 1);
    assert_int_equal(hero->xp_needed, 60);
    assert_done(arena_command(
        (Command){.kind = COMMAND_ATTACK, .aim.target = squire_foe(&squire_rat, 40)}));
    arena_run(10);
    assert_int_equal(squire_cues(CUE_LEVEL), 1);
    assert_int_equal(hero->level, 2);
    assert_int_equal(hero->xp, 15);
    assert_int_equal(hero->points, 1);
    assert_near(hero->slots[CINDER_SLOT_ATTACK].damage, 11, 0);
}

static void case_3_4_an_upgrade_improves_the_skill_for_its_price(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_GOLD, 130);
    assert_done(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, NULL));
    assert_int_equal(arena.snapshot->gold, 30);
    CinderUnit post = squire_foe(&squire_post, 40);
    lunge_at(post);
    arena_run(5);
    assert_near(squire_health(post), 1000 - 45, 0);
}

static void case_3_5_a_targeted_skill_lands_on_a_valid_target(void **state) {
    (void)state;
    squire_start(NULL);
    CinderUnit post = squire_foe(&squire_post, 200);
    assert_done(lunge_at(post));
    arena_run(60);
    assert_near(squire_health(post), 1000 - 30, 0);
    assert_near(arena.snapshot->hero.resources[0].amount, 40, 0);
}

/* Case 5.5 follows a refusal's words to the screen. */
static void case_3_6_an_upgrade_without_the_gold_is_refused_with_a_reason(void **state) {
    (void)state;
    squire_start(NULL);
    assert_string_equal(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, NULL),
                        "Not enough gold: that costs 100");
    assert_string_equal(squire_id(arena.snapshot->hero.slots[CINDER_SLOT_Q].skill), "lunge");
}

static void send_a_rat_to_the_tree(void) {
    Command spawn = {
        .kind = COMMAND_SPAWN, .amount = 1, .name = "test/rat", .aim.point = {500, 112}};
    assert_done(arena_command(spawn));
}

static void case_4_3_an_enemy_at_the_tree_costs_it_health(void **state) {
    (void)state;
    squire_start(NULL);
    send_a_rat_to_the_tree();
    arena_run(150);
    assert_near(arena.snapshot->objective.health, 500 - 15, 0);

    static const CinderSkillDef hack = {CINDER_SKILL("hack"), .targeting = CINDER_TARGET_FOE,
                                        .range = 60, .cooldown = 600, .damage = 40};
    static const CinderUnitDef feller = {CINDER_UNIT("feller"), .health = 10, .speed = 4,
                                         .skills = {&hack}};
    static const CinderDef *const definitions[] = {&hack.def, &feller.def, NULL};
    CinderGame *game =
        arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &feller});
    CinderUnit foe = game->units->spawn(game, &feller, &(CinderSpawn){.at = {500, 112}});
    game->orders->attack(game, foe, arena.objective);
    arena_run(150);
    assert_near(arena.snapshot->objective.health, 500 - 40, 0);
}

static void case_4_4_a_repair_turns_wood_into_the_trees_health(void **state) {
    (void)state;
    squire_start(NULL);
    squire_hurt(arena.objective, 100);
    squire_console(COMMAND_WOOD, 25);
    assert_done(squire_do(COMMAND_REPAIR, 0, NULL));
    assert_int_equal(squire_cues(CUE_REPAIR), 1);
    assert_near(arena.snapshot->objective.health, 440, 0);
    assert_int_equal(arena.snapshot->wood, 15);
}

static void case_4_5_collecting_gold_and_wood_raises_both_counters(void **state) {
    (void)state;
    squire_start(NULL);
    squire_slay(squire_foe(&squire_beaver, 200));
    arena_run(30);
    assert_int_equal(arena.snapshot->gold, 7);
    assert_int_equal(arena.snapshot->wood, 0);
    move_to(SQUIRE_START.x + 200, SQUIRE_START.y);
    arena_run(90);
    assert_int_equal(squire_cues(CUE_WOOD), 1);
    assert_int_equal(arena.snapshot->wood, 3);
}

static void case_6_1_a_hero_at_one_health_dies_of_one_damage(void **state) {
    (void)state;
    squire_start(NULL);
    squire_hurt(arena.hero, 99);
    arena_run(1);
    assert_int_equal(arena.snapshot->hero_deaths, 0);
    squire_hurt(arena.hero, 1);
    arena_run(1);
    assert_int_equal(arena.snapshot->hero.body.pose, POSE_DEAD);
    assert_int_equal(arena.snapshot->hero_deaths, 1);
}

static void case_6_2_healing_at_full_health_changes_nothing(void **state) {
    (void)state;
    CinderGame *game = squire_start(NULL);
    assert_near(game->combat->heal(game, arena.hero, 50), 0, 0);
    assert_near(squire_health(arena.hero), 100, 0);
}

static void case_6_3_the_exact_price_buys_and_leaves_nothing(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_GOLD, 100);
    assert_done(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, NULL));
    assert_int_equal(arena.snapshot->gold, 0);
    squire_console(COMMAND_GOLD, 200);
    assert_done(squire_do(COMMAND_BUY, 0, "mail"));
    assert_int_equal(arena.snapshot->gold, 0);
}

static void case_6_4_one_gold_short_is_refused(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_GOLD, 99);
    uint64_t before = arena_hash();
    assert_contains(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, NULL), "Not enough gold");
    assert_contains(squire_do(COMMAND_BUY, 0, "dagger"), "Not enough gold");
    assert_int_equal(arena_hash(), before);
}

static void case_6_6_a_targeted_skill_with_no_target_spends_nothing(void **state) {
    (void)state;
    squire_start(NULL);
    assert_string_equal(lunge_at((CinderUnit){0}), "Aim at an enemy");
    arena_run(10);
    assert_int_equal(arena.snapshot->tally.casts, 0);
    assert_int_equal(arena.snapshot->hero.slots[CINDER_SLOT_Q].cooldown_left, 0);
    assert_near(arena.snapshot->hero.resources[0].amount, 50, 0);
}

static void assert_defeat_as_the_tree_falls(void) {
    for (int tick = 0; tick < 200 && arena.snapshot->objective.health > 0; tick++) {
        assert_int_equal(arena.snapshot->outcome, OUTCOME_RUNNING);
        arena_run(1);
    }
    assert_near(arena.snapshot->objective.health, 0, 0);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
}

static void case_6_7_the_tree_at_exactly_zero_is_defeat_in_that_tick(void **state) {
    (void)state;
    squire_start(NULL);
    squire_hurt(arena.objective, 500 - 15);
    send_a_rat_to_the_tree();
    assert_defeat_as_the_tree_falls();

    squire_start(NULL);
    squire_hurt(arena.objective, 500 - 100);
    squire_slay(arena.hero);
    assert_defeat_as_the_tree_falls();

    static const CinderBuffDef rot = {CINDER_BUFF("rot"), .period = 10, .amount = 250};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 10};
    static const CinderDef *const definitions[] = {&rot.def, &hero.def, NULL};
    CinderGame *game = arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    game->buffs->apply(game, arena.objective, &rot, NULL);
    assert_defeat_as_the_tree_falls();
    assert_int_equal(arena.snapshot->tick, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(case_2_1_the_hero_arrives_on_open_ground),
        arena_test(case_2_2_the_hero_stays_on_walkable_ground),
        arena_test(case_2_3_stop_halts_the_hero_in_that_tick),
        arena_test(case_2_4_the_last_valid_move_wins),
        arena_test(case_2_5_a_stunned_hero_refuses_orders_until_it_recovers),
        arena_test(case_3_1_an_attack_costs_the_victim_health),
        arena_test(case_3_2_a_dead_enemy_pays_its_reward_once),
        arena_test(case_3_3_enough_xp_gains_a_level),
        arena_test(case_3_4_an_upgrade_improves_the_skill_for_its_price),
        arena_test(case_3_5_a_targeted_skill_lands_on_a_valid_target),
        arena_test(case_3_6_an_upgrade_without_the_gold_is_refused_with_a_reason),
        arena_test(case_4_3_an_enemy_at_the_tree_costs_it_health),
        arena_test(case_4_4_a_repair_turns_wood_into_the_trees_health),
        arena_test(case_4_5_collecting_gold_and_wood_raises_both_counters),
        arena_test(case_6_1_a_hero_at_one_health_dies_of_one_damage),
        arena_test(case_6_2_healing_at_full_health_changes_nothing),
        arena_test(case_6_3_the_exact_price_buys_and_leaves_nothing),
        arena_test(case_6_4_one_gold_short_is_refused),
        arena_test(case_6_6_a_targeted_skill_with_no_target_spends_nothing),
        arena_test(case_6_7_the_tree_at_exactly_zero_is_defeat_in_that_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

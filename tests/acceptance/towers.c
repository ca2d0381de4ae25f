/* Building, and the rules that every building obeys. */
#include "plugins/sites.h"

#include "content/map.h"

static int32_t gold(void) {
    return arena.game->match->gold(arena.game);
}

static int32_t wood(void) {
    return arena.game->match->wood(arena.game);
}

static void set_purse(int32_t new_gold, int32_t new_wood) {
    arena.game->match->add_gold(arena.game, new_gold - gold());
    arena.game->match->add_wood(arena.game, new_wood - wood());
}

static CinderUnit start_with_arrows(int form) {
    return start_with_tower("bastion", CINDER_SLOT_Q, form);
}

static const BuildingView *selected(CinderUnit unit) {
    arena.watch.selected = unit;
    arena_run(0);
    return &arena.snapshot->building;
}

static void case_4_1_a_tower_built_on_valid_ground_stands_and_fires(void **state) {
    (void)state;
    const char *const sets[][2] = {{"bastion", "bastion/arrow-tower"},
                                   {"wildwood", "wildwood/bramble"}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        start_with_tower(sets[i][0], CINDER_SLOT_Q, LEVEL_1);
        assert_int_equal(count_of(sets[i][1]), 1);
        assert_true(next_blow(foe_at(SITE + 100, 0)) > 0);
    }
}

static void assert_refused_at_no_cost(CinderVec site, const char *reason) {
    int32_t wood_before = wood();
    set_resource(200);
    Command build = {.kind = COMMAND_CAST, .slot = CINDER_SLOT_W, .aim.point = site};
    assert_string_equal(arena_command(build), reason);
    arena_run(300);
    assert_int_equal(count_of("bastion/rock-tower"), 0);
    assert_int_equal(wood(), wood_before);
    assert_about(resource_held(), 200);
}

static void case_4_2_building_on_a_lane_a_tower_or_a_tree_is_refused_at_no_cost(void **state) {
    (void)state;
    Error error;
    Map forest;
    assert_true(map_read(SOURCE_DIR "/assets/maps/forest/forest.tmj", &forest, &error));
    Battlefield *field = forest.battlefield;
    field->wave_count = 0;
    ArenaOptions options = site_options("bastion");
    options.battlefield = field;
    field->shop_count = 0;
    field->group_count = 0;
    arena_start(&options);
    set_purse(0, 50);
    for (uint32_t i = 0; i < field->point_count; i++) {
        assert_refused_at_no_cost(field->points[i], "Cannot build on that ground");
    }
    assert_refused_at_no_cost(field->objective, "Cannot build on that ground");
    assert_refused_at_no_cost(field->timber[0], "Something already stands there");

    start_with_arrows(LEVEL_1);
    assert_refused_at_no_cost(place(SITE + 20, 0), "Something already stands there");
    map_free(&forest);
}

static void an_improvement_takes_exactly_its_price_and_says_what_is_short(void **state) {
    (void)state;
    CinderUnit tower = start_with_arrows(LEVEL_1);
    CinderUnit other = raise_at(CINDER_SLOT_Q, LEVEL_1, 0, 96);
    const CinderImprovement *price = arena.game->units->definition(arena.game, tower)->improvements;
    set_purse(price->gold - 1, price->wood);
    assert_contains(tell_tower(COMMAND_IMPROVE, tower, 0), "Not enough gold");
    set_purse(price->gold, price->wood - 1);
    assert_contains(tell_tower(COMMAND_IMPROVE, tower, 0), "Not enough wood");
    assert_contains(selected(tower)->refusals[0], "Not enough wood");
    assert_int_equal(gold(), price->gold);

    set_purse(price->gold, price->wood);
    assert_string_equal(tell_tower(COMMAND_IMPROVE, tower, 0), "");
    assert_int_equal(gold() + wood(), 0);
    assert_ptr_equal(arena.game->units->definition(arena.game, tower), price->into);
    assert_ptr_not_equal(arena.game->units->definition(arena.game, other), price->into);
}

static void a_build_that_a_stun_or_death_breaks_gives_its_wood_back(void **state) {
    (void)state;
    for (int dies = 0; dies <= 1; dies++) {
        CinderGame *game = site_start("bastion");
        int32_t before = wood();
        cast(CINDER_SLOT_Q, place(SITE, 0));
        arena_run(10);
        assert_true(wood() < before);
        if (dies) {
            slay(arena.hero);
        } else {
            game->buffs->apply(game, arena.hero, arena_find(CINDER_DEF_BUFF, "bastion/frozen"),
                               NULL);
        }
        arena_run(120);
        assert_int_equal(count_of("bastion/arrow-tower"), 0);
        assert_int_equal(wood(), before);
    }
}

static void every_other_refusal_says_why(void **state) {
    (void)state;
    CinderUnit last = start_with_arrows(BRANCH_A);
    CinderUnit frost = raise_at(CINDER_SLOT_R, LEVEL_1, 0, 96);
    assert_string_equal(tell_tower(COMMAND_IMPROVE, last, 0),
                        "Ballista cannot be improved further");
    const int32_t wild[] = {1, 2, -1, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        assert_string_equal(tell_tower(COMMAND_IMPROVE, frost, wild[i]), "There is no such choice");
    }
    assert_string_equal(tell_tower(COMMAND_PRIORITISE, frost, CINDER_LAST),
                        "Frost Tower picks no target");
    assert_string_equal(tell_tower(COMMAND_PRIORITISE, last, -1), "There is no such priority");
    assert_string_equal(tell_tower(COMMAND_PRIORITISE, last, CINDER_PRIORITY_COUNT),
                        "There is no such priority");

    assert_string_equal(tell_tower(COMMAND_DISMANTLE, frost, 0), "");
    const CinderUnit strangers[] = {frost, arena.objective, arena.hero, foe_at(600, 0), {0, 0}};
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        assert_string_equal(tell_tower(COMMAND_DISMANTLE, strangers[i], 0),
                            "Choose a building of your own");
        assert_false(cinder_is_unit(selected(strangers[i])->body.unit));
    }
    slay(arena.hero);
    assert_string_equal(tell_tower(COMMAND_DISMANTLE, last, 0), "Not while dead");
}

static void a_sale_returns_seven_tenths_of_all_that_was_spent_even_after_a_save(void **state) {
    (void)state;
    CinderGame *game = site_start("bastion");
    int32_t riches = gold();
    CinderUnit tower = raise_at(CINDER_SLOT_Q, BRANCH_B, SITE, 0);
    int32_t gold_back = (riches - gold()) * 7 / 10;
    int32_t wood_back = (riches - wood()) * 7 / 10;
    float mana_back = game->skills->equipped(game, arena.hero, CINDER_SLOT_Q)->cost * 0.7f;
    tell_tower(COMMAND_PRIORITISE, tower, CINDER_LAST);
    ArenaOptions options = site_options("bastion");
    game = arena_swap(&options);
    assert_int_equal(selected(tower)->priority, CINDER_LAST);
    assert_int_equal(selected(tower)->sale_gold, gold_back);

    set_purse(0, 0);
    set_resource(0);
    assert_string_equal(tell_tower(COMMAND_DISMANTLE, tower, 0), "");
    assert_int_equal(gold(), gold_back);
    assert_int_equal(wood(), wood_back);
    assert_near(resource_held(), mana_back, 1);
    assert_true(game->terrain->ground(game, place(SITE, 0)) & CINDER_WALKABLE);
}

static void a_tower_shoots_by_the_players_priority_and_keeps_it_when_improved(void **state) {
    (void)state;
    for (CinderPriority chosen = CINDER_NEAREST; chosen <= CINDER_STRONGEST; chosen++) {
        CinderUnit tower = start_with_arrows(LEVEL_1);
        assert_string_equal(tell_tower(COMMAND_PRIORITISE, tower, (int32_t)chosen), "");
        assert_string_equal(tell_tower(COMMAND_IMPROVE, tower, 0), "");
        CinderUnit foes[4];
        foes[CINDER_NEAREST] = foe_at(SITE, 40);
        foes[CINDER_FIRST] = foe_at(SITE - 100, 0);
        foes[CINDER_LAST] = foe_at(SITE + 100, 0);
        foes[CINDER_STRONGEST] = foe_at(SITE, 100);
        for (int i = 0; i < CINDER_STRONGEST; i++) {
            wound_to(foes[i], 1000);
        }
        assert_true(next_blow(foes[chosen]) > 0);
    }
}

static void its_builders_power_multiplies_a_towers_damage(void **state) {
    (void)state;
    CinderUnit tower = start_with_tower("wildwood", CINDER_SLOT_Q, LEVEL_1);
    CinderGame *game = arena.game;
    float plain = game->skills->equipped(game, tower, CINDER_SLOT_ATTACK)->damage;
    game->buffs->apply(game, arena.hero, arena_find(CINDER_DEF_BUFF, "wildwood/nourished"),
                       &(CinderBuffOptions){.magnitude = 0.5f, .duration = 600});
    assert_about(next_blow(foe_at(SITE + 100, 0)), plain * 1.5f);
    assert_about(arena.snapshot->hero.slots[CINDER_SLOT_Q].damage, plain * 1.5f);
}

static void only_a_foe_that_seeks_towers_hurts_one_and_it_mends_in_the_calm(void **state) {
    (void)state;
    CinderUnit tower = start_with_arrows(LEVEL_3);
    CinderGame *game = arena.game;
    slay(spawn_at("undead/boomer", SITE + 30, 0));
    spawn_at("undead/skeleton", SITE + 30, 0);
    assert_about(next_blow(tower), 0);

    CinderUnit breaker = spawn_at("undead/breaker", SITE + 50, 0);
    game->skills->set_cooldown(game, tower, CINDER_SLOT_ATTACK, 600);
    assert_true(next_blow(tower) > 0);
    slay(breaker);
    wound_to(tower, 1);
    arena_run(CINDER_TICKS_PER_SECOND);
    assert_about(game->units->health(game, tower), 1 + stat_of(tower, CINDER_HEALTH) / 5);
}

static void a_tower_does_not_mend_while_a_wave_is_on(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    field->wave_count = field->group_count = 1;
    field->waves[0] = (Wave){.lead_in = 1, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/dummy", .count = 1, .strength = 1};
    ArenaOptions options = site_options("bastion");
    options.battlefield = field;
    arena_start(&options);
    set_purse(0, 50);
    CinderUnit tower = raise_at(CINDER_SLOT_Q, LEVEL_1, SITE, 0);
    wound_to(tower, 1);
    arena_run(3 * CINDER_TICKS_PER_SECOND);
    assert_about(arena.game->units->health(arena.game, tower), 1);
}

static void a_rich_bot_buys_every_blueprint_and_grows_both_branches(void **state) {
    (void)state;
    const char *const sets[][3] = {{"bastion", "bastion/ballista-tower", "bastion/volley-tower"},
                                   {"wildwood", "wildwood/nightshade", "wildwood/wasp-bower"}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        ArenaOptions options = site_options(sets[i][0]);
        options.grows = true;
        options.bot = BOT_EXPERT;
        CinderGame *game = arena_start(&options);
        set_purse(20000, 500);
        for (int second = 0; second < 90; second++) {
            set_resource(200);
            arena_run(CINDER_TICKS_PER_SECOND);
        }
        assert_false(arena.snapshot->hero.slots[CINDER_SLOT_R].is_locked);
        assert_true(count_of(sets[i][1]) > 0 && count_of(sets[i][2]) > 0);

        CinderQuery towers = {.shape = CINDER_EVERYWHERE, .tag = "tower", .untargetable_too = true};
        CinderUnitList all = game->query->all(game, &towers);
        assert_int_equal(all.count,
                         game->skills->equipped(game, arena.hero, CINDER_SLOT_Q)->building_limit);
        for (uint32_t tower = 0; tower < all.count; tower++) {
            assert_null(game->units->definition(game, all.units[tower])->improvements[0].into);
            assert_near(game->units->position(game, all.units[tower]).y, ARENA_LANE_START.y, 120);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(case_4_1_a_tower_built_on_valid_ground_stands_and_fires),
        arena_test(case_4_2_building_on_a_lane_a_tower_or_a_tree_is_refused_at_no_cost),
        arena_test(an_improvement_takes_exactly_its_price_and_says_what_is_short),
        arena_test(a_build_that_a_stun_or_death_breaks_gives_its_wood_back),
        arena_test(every_other_refusal_says_why),
        arena_test(a_sale_returns_seven_tenths_of_all_that_was_spent_even_after_a_save),
        arena_test(a_tower_shoots_by_the_players_priority_and_keeps_it_when_improved),
        arena_test(its_builders_power_multiplies_a_towers_damage),
        arena_test(only_a_foe_that_seeks_towers_hurts_one_and_it_mends_in_the_calm),
        arena_test(a_tower_does_not_mend_while_a_wave_is_on),
        arena_test(a_rich_bot_buys_every_blueprint_and_grows_both_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The original's flaws that lie in the rules, and in no one hero, by their numbers. */
#include "plugins/sites.h"

static const char *command(CommandKind kind, CinderSlot slot, CinderVec point) {
    return arena_command((Command){.kind = kind, .slot = slot, .aim.point = point});
}

static CinderVec from_tree(float east, float south) {
    return cinder_add(ARENA_OBJECTIVE, cinder_vec(east, south));
}

static CinderUnit lich_at(CinderVec at, CinderSlot only_spell) {
    CinderUnit lich = arena_spawn(arena_find(CINDER_DEF_UNIT, "lich/lich"), CINDER_ATTACKERS, at);
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        arena.game->skills->set_cooldown(arena.game, lich, slot, slot == only_spell ? 0 : 6000);
    }
    return lich;
}

static void flaw_7_a_spell_that_fells_the_tree_ends_the_match_in_that_tick(void **state) {
    (void)state;
    yard_start("warrior");
    wound_to(arena.objective, 25);
    lich_at(from_tree(150, 0), CINDER_SLOT_ATTACK);
    assert_about(next_blow(arena.objective), 25);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
    assert_int_equal(arena.snapshot->tally.leaks, 0);
    assert_int_equal(arena.snapshot->hero_deaths, 0);
}

static void flaw_8_a_necromancers_aura_adds_nothing_to_its_leak(void **state) {
    (void)state;
    CinderGame *game = yard_start("warrior");
    CinderUnit walker = spawn_at("undead/necromancer", 0, 300);
    game->motion->put_on_lane(game, walker, 0, game->motion->lane_length(game, 0) - 200);
    game->motion->teleport(game, arena.hero, from_tree(120, 45));
    hold_fire();
    assert_true(next_blow(arena.hero) > 0);
    game->motion->teleport(game, arena.hero, ARENA_HERO_START);
    arena_run(600);
    assert_int_equal(arena.snapshot->tally.leaks, 1);
    assert_about(health_lost(arena.objective), 25);
}

static void flaw_9_each_difficulty_really_toughens_and_hastens_a_wave(void **state) {
    (void)state;
    const float healths[] = {50, 65, 80};
    const float speeds[] = {0.95f, 0.95f * 1.1f, 0.95f * 1.2f};
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        Battlefield *field = arena_field();
        field->wave_count = field->group_count = 1;
        field->waves[0] = (Wave){.lead_in = 1, .group_count = 1};
        field->groups[0] = (WaveGroup){.unit = "undead/skeleton", .count = 1, .strength = 1};
        ArenaOptions options = yard_options("warrior");
        options.battlefield = field;
        options.difficulty = difficulty;
        CinderGame *game = arena_start(&options);
        arena_run(3);
        CinderQuery foes = {.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS};
        CinderUnit foe = game->query->best(game, &foes, CINDER_NEAREST);
        assert_about(stat_of(foe, CINDER_HEALTH), healths[difficulty]);
        assert_near(stat_of(foe, CINDER_SPEED), speeds[difficulty], 0.001);
    }
}

static void flaw_12_the_architect_dodges_a_bolt_and_the_tree_beside_him_is_spared(void **state) {
    (void)state;
    for (int dodges = 0; dodges <= 1; dodges++) {
        CinderGame *game = yard_start("architect");
        game->motion->teleport(game, arena.hero, from_tree(0, 80));
        lich_at(from_tree(400, 80), CINDER_SLOT_Q);
        arena_run(40);
        if (dodges) {
            assert_string_equal(command(COMMAND_MOVE, 0, from_tree(0, 300)), "");
        }
        arena_run(100);
        assert_int_equal(arena.snapshot->tally.hits, !dodges);
        assert_about(health_lost(arena.objective), 0);
    }
}

static void flaw_12_the_architects_gold_makes_his_towers_hit_harder(void **state) {
    (void)state;
    CinderUnit tower = start_with_tower("bastion", CINDER_SLOT_Q, LEVEL_1);
    int32_t gold = arena.snapshot->gold;
    CinderUnit foe = foe_at(SITE + 100, 0);
    float plain = next_blow(foe);
    assert_string_equal(tell_tower(COMMAND_IMPROVE, tower, 0), "");
    assert_true(arena.snapshot->gold < gold);
    assert_true(next_blow(foe) > 1.5f * plain);
}

/* A pause is the lack of ticks. */
static void flaw_13_nothing_is_cast_or_paid_for_while_paused(void **state) {
    (void)state;
    yard_start("archmage");
    hold_fire();
    float mana = resource_held();
    CinderUnit foe = foe_at(100, 0);
    for (int presses = 0; presses < 3; presses++) {
        cast(CINDER_SLOT_Q, place(100, 0));
    }
    assert_int_equal(arena.snapshot->tally.casts, 0);
    assert_about(resource_held(), mana);
    assert_true(next_blow(foe) > 0);
    assert_int_equal(arena.snapshot->tally.casts, 1);
}

static void flaw_13_each_tower_that_is_paid_for_stands(void **state) {
    (void)state;
    CinderGame *game = site_start("bastion");
    int32_t wood = game->match->wood(game);
    int32_t price = game->skills->equipped(game, arena.hero, CINDER_SLOT_Q)->wood;
    cast(CINDER_SLOT_Q, place(96, 0));
    cast(CINDER_SLOT_Q, place(96, 96));
    arena_run(60);
    assert_int_equal(count_of("bastion/arrow-tower"), 1);
    cast(CINDER_SLOT_Q, place(96, 0));
    arena_run(60);
    assert_int_equal(count_of("bastion/arrow-tower"), 2);
    assert_int_equal(game->match->wood(game), wood - 2 * price);
}

static void flaw_13_the_dead_buy_nothing(void **state) {
    (void)state;
    ArenaOptions options = site_options("bastion");
    options.grows = true;
    CinderGame *game = arena_start(&options);
    game->match->add_gold(game, 1000);
    game->match->add_wood(game, 100);
    assert_string_equal(arena_command((Command){.kind = COMMAND_LEVEL, .amount = 3}), "");
    CinderUnit tower = raise_at(CINDER_SLOT_Q, LEVEL_1, SITE, 0);
    game->motion->teleport(game, arena.hero, from_tree(0, 100));
    wound_to(arena.objective, 400);
    const Command purchases[] = {
        {.kind = COMMAND_UPGRADE, .slot = CINDER_SLOT_ATTACK},
        {.kind = COMMAND_OPEN, .slot = CINDER_SLOT_W},
        {.kind = COMMAND_TRAIN, .name = CINDER_ARMOUR},
        {.kind = COMMAND_IMPROVE, .aim.target = tower},
        {.kind = COMMAND_REPAIR},
    };
    slay(arena.hero);
    for (size_t i = 0; i < COUNT_OF(purchases); i++) {
        assert_string_equal(arena_command(purchases[i]), "Not while dead");
    }
    arena_run(601);
    game->motion->teleport(game, arena.hero, from_tree(0, 100));
    for (size_t i = 0; i < COUNT_OF(purchases); i++) {
        assert_string_equal(arena_command(purchases[i]), "");
    }
}

static void flaw_14_towers_do_not_overlap(void **state) {
    (void)state;
    start_with_tower("bastion", CINDER_SLOT_Q, LEVEL_1);
    arena_run(60);
    assert_string_equal(command(COMMAND_CAST, CINDER_SLOT_Q, place(SITE + 39, 0)),
                        "Something already stands there");
    assert_string_equal(command(COMMAND_CAST, CINDER_SLOT_Q, place(SITE + 64, 0)), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(flaw_7_a_spell_that_fells_the_tree_ends_the_match_in_that_tick),
        arena_test(flaw_8_a_necromancers_aura_adds_nothing_to_its_leak),
        arena_test(flaw_9_each_difficulty_really_toughens_and_hastens_a_wave),
        arena_test(flaw_12_the_architect_dodges_a_bolt_and_the_tree_beside_him_is_spared),
        arena_test(flaw_12_the_architects_gold_makes_his_towers_hit_harder),
        arena_test(flaw_13_nothing_is_cast_or_paid_for_while_paused),
        arena_test(flaw_13_each_tower_that_is_paid_for_stands),
        arena_test(flaw_13_the_dead_buy_nothing),
        arena_test(flaw_14_towers_do_not_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

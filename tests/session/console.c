/* The developer's commands, and the inspector. */
#include "support/arena.h"

typedef struct Purse {
    int32_t coins[40];
} Purse;

static const CinderField purse_fields[] = {CINDER_FIELD(Purse, coins, CINDER_FIELD_INT, 1000)};
static const CinderStateDef purse = CINDER_STATE("purse", Purse, purse_fields);
static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 80};
static const CinderUnitDef raider = {CINDER_UNIT("raider"), .speed = 5};

static const CinderDef *const definitions[] = {&purse.def, &hero.def, &raider.def, NULL};

static int start(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    field->wave_count = 3;
    field->group_count = 1;
    field->waves[0] = field->waves[1] = field->waves[2] = (Wave){.lead_in = 5000, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/raider", .count = 2, .strength = 1};
    arena_start(
        &(ArenaOptions){.definitions = definitions, .own_hero = &hero, .battlefield = field});
    return 0;
}

static const char *spawn(const char *name, int32_t count) {
    Command command = {.kind = COMMAND_SPAWN, .amount = count, .aim.point = {900, 400}};
    text_copy(command.name, sizeof command.name, name);
    return arena_command(command);
}

static void spawned_units_start_at_the_point_and_walk_the_nearest_lane(void **state) {
    (void)state;
    assert_string_equal(spawn("ogre", 1), "This match has no unit \"ogre\"");
    assert_string_equal(spawn("raider", 0), "The count must be from 1 to 10000");
    assert_string_equal(spawn("raider", 9), "");
    assert_int_equal(
        arena.game->query->all(arena.game, &(CinderQuery){.at = {900, 400}, .radius = 40}).count,
        9);
    arena_run(300);
    assert_int_equal(arena.snapshot->tally.leaks, 9);
}

static void a_jump_clears_the_field_and_starts_that_wave(void **state) {
    (void)state;
    spawn("test/raider", 9);
    assert_string_equal(arena_command((Command){.kind = COMMAND_WAVE, .amount = 4}),
                        "There are 3 waves");
    assert_string_equal(arena_command((Command){.kind = COMMAND_WAVE, .amount = 3}), "");
    arena_run(1);
    assert_int_equal(arena.snapshot->wave, 3);
    assert_int_equal(arena.snapshot->foes_left, 2);
}

static void gold_is_granted_and_taken_but_never_owed(void **state) {
    (void)state;
    assert_string_equal(arena_command((Command){.kind = COMMAND_GOLD, .amount = 50}), "");
    assert_contains(arena_command((Command){.kind = COMMAND_GOLD, .amount = -51}), "not that much");
    assert_int_equal(arena.snapshot->gold, 50);
}

static const char *inspected(const char *name) {
    for (uint32_t i = 0; i < arena.snapshot->field_count; i++) {
        if (text_equal(arena.snapshot->fields[i].name, name)) {
            return arena.snapshot->fields[i].value;
        }
    }
    return "(not listed)";
}

static void the_inspector_lists_the_game_s_fields_and_the_plugin_s(void **state) {
    (void)state;
    Purse *block = arena.game->state->of_unit(arena.game, &purse, arena.hero);
    block->coins[39] = 7;
    arena.watch.inspected = arena.hero;
    arena_run(1);
    assert_string_equal(inspected("type"), "test/hero");
    assert_string_equal(inspected("position"), "(800, 560)");
    assert_string_equal(inspected("health"), "80");
    assert_string_equal(inspected("leaves_at"), "never");
    assert_string_equal(inspected("test/purse"), "");
    assert_string_equal(inspected("coins[32]"), "1000, 1000, 1000, 1000, 1000, 1000, 1000, 7");
    assert_string_equal(inspected("velocity"), "(0, 0)");
    assert_true(inspected("motion.origin_x") > inspected("ready_at"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, spawned_units_start_at_the_point_and_walk_the_nearest_lane),
        arena_test_from(start, a_jump_clears_the_field_and_starts_that_wave),
        arena_test_from(start, gold_is_granted_and_taken_but_never_owed),
        arena_test_from(start, the_inspector_lists_the_game_s_fields_and_the_plugin_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

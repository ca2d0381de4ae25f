/* The dash that every hero has. */
#include "support/squire.h"

static const char *send_to(CommandKind kind, float east, float south) {
    CinderVec point = cinder_add(arena.snapshot->hero.body.at, cinder_vec(east, south));
    return arena_command((Command){.kind = kind, .aim.point = point});
}

static void assert_hero_from_start(float east, float south) {
    assert_near(arena.snapshot->hero.body.at.x, SQUIRE_START.x + east, 0.1);
    assert_near(arena.snapshot->hero.body.at.y, SQUIRE_START.y + south, 0.1);
}

static void it_covers_100_pixels_in_10_ticks_once_in_8_seconds_even_across_a_save(void **state) {
    (void)state;
    squire_start(NULL);
    assert_done(send_to(COMMAND_DASH, 30, 40));
    assert_int_equal(squire_cues(CUE_DASH), 1);
    assert_hero_from_start(0, 0);
    arena_run(5);
    assert_hero_from_start(30, 40);
    assert_int_equal(arena.snapshot->hero.body.pose, POSE_WALK);
    squire_swap(NULL);
    arena_run(474);
    assert_hero_from_start(60, 80);
    assert_int_equal(arena.snapshot->hero.dashes_in, 1);
    assert_string_equal(send_to(COMMAND_DASH, 900, 0), "The dash is not ready yet");
    arena_run(1);
    assert_done(send_to(COMMAND_DASH, 0, 0));
    arena_run(10);
    assert_hero_from_start(120, 160);
}

static void a_walk_that_way_goes_on_and_any_other_order_ends(void **state) {
    (void)state;
    squire_start(NULL);
    send_to(COMMAND_MOVE, 0, 300);
    send_to(COMMAND_DASH, 0, 300);
    arena_run(10 + 200 / 4);
    assert_hero_from_start(0, 300);

    squire_start(NULL);
    send_to(COMMAND_MOVE, 0, 50);
    send_to(COMMAND_DASH, 0, 50);
    arena_run(60);
    assert_hero_from_start(0, 100);

    squire_start(NULL);
    arena_command((Command){.kind = COMMAND_ATTACK, .aim.target = squire_foe(&squire_post, 40)});
    arena_run(5);
    assert_done(send_to(COMMAND_DASH, 0, 50));
    arena_run(120);
    assert_hero_from_start(0, 100);
}

static void it_stops_at_an_obstacle_and_is_not_spent_against_one(void **state) {
    (void)state;
    ArenaOptions options = squire_options();
    Battlefield *field = arena_field();
    field->hero_start = SQUIRE_START;
    const int wet_column = 9;
    for (int row = 0; row < ARENA_ROWS; row++) {
        field->ground[row * ARENA_COLUMNS + wet_column] = 0;
    }
    squire_start(&options);
    assert_done(send_to(COMMAND_DASH, 500, 0));
    arena_run(480);
    assert_near(arena.snapshot->hero.body.at.x, wet_column * CINDER_CELL_SIZE - 1, 0.1);
    assert_string_equal(send_to(COMMAND_DASH, 500, 0), "There is no room to dash that way");
    assert_int_equal(arena.snapshot->hero.dashes_in, 0);
}

static void each_refusal_says_why(void **state) {
    (void)state;
    static const CinderBuffDef stun = {CINDER_BUFF("stun"), .duration = 5,
                                       .grants = CINDER_STUNNED};
    static const CinderBuffDef root = {CINDER_BUFF("root"), .duration = 10,
                                       .grants = CINDER_ROOTED};
    static const CinderSkillDef chant = {CINDER_SKILL("chant"), .channel = 30};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 10, .speed = 4,
                                       .skills = {[CINDER_SLOT_Q] = &chant}};
    static const CinderDef *const definitions[] = {&stun.def, &root.def, &chant.def, &hero.def,
                                                   NULL};
    CinderGame *game = arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    game->buffs->apply(game, arena.hero, &stun, NULL);
    game->buffs->apply(game, arena.hero, &root, NULL);
    assert_string_equal(send_to(COMMAND_DASH, 50, 0), "Not while stunned");
    arena_run(5);
    assert_string_equal(send_to(COMMAND_DASH, 50, 0), "Cannot move just now");
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q});
    arena_run(10);
    assert_string_equal(send_to(COMMAND_DASH, 50, 0), "Not while casting");
    assert_string_equal(send_to(COMMAND_DASH, NAN, 0), "There is no such place");
    game->combat->kill(game, arena.hero, arena.hero);
    assert_string_equal(send_to(COMMAND_DASH, 50, 0), "Not while dead");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(it_covers_100_pixels_in_10_ticks_once_in_8_seconds_even_across_a_save),
        arena_test(a_walk_that_way_goes_on_and_any_other_order_ends),
        arena_test(it_stops_at_an_obstacle_and_is_not_spent_against_one),
        arena_test(each_refusal_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bindings, quick cast, the gamepad and the focus, on real battles. */
#include "front/hands.h"

#define WIDTH 640
#define HEIGHT 360

static Settings settings;

static void start(const char *map, const char *hero) {
    hands_start_on(map, hero, WIDTH, HEIGHT);
    settings = *settings_defaults();
    hands.ui.settings = &settings;
    hands.ui.input.bindings = &settings.bindings;
}

static void start_by_pad(const char *map, const char *hero) {
    start(map, hero);
    input_start_pads();
    work_pad("attach xbox");
}

static int unplug_and_leave(void **state) {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    return hands_leave(state);
}

static void shifted(const char *line) {
    work_pad("down lefttrigger");
    work_pad(line);
    work_pad("up lefttrigger");
}

static CinderVec hero_at(void) {
    return hands.snapshot->hero.body.at;
}

static void defaults_do_not_conflict_and_every_control_keeps_its_id(void **state) {
    (void)state;
    Bindings bindings = bindings_default();
    for (InputMode mode = 0; mode < INPUT_MODE_COUNT; mode++) {
        for (Action action = FIRST_BOUND_ACTION; action < FIRST_FIXED_ACTION; action++) {
            for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
                assert_int_equal(bindings_conflict(&bindings, mode, action, column), ACTION_NONE);
                assert_true(binding_is_allowed(column, bindings.controls[mode][action][column]));
            }
        }
    }
    bindings.controls[INPUT_SIEGE][ACTION_STOP][BINDING_SECOND] = SDL_SCANCODE_Q;
    assert_int_equal(bindings_conflict(&bindings, INPUT_SIEGE, ACTION_SKILL_1, BINDING_FIRST),
                     ACTION_STOP);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        Control read = CONTROL_COUNT;
        assert_true(control_of_id(control_id((Control)control).text, &read));
        assert_int_equal(read, control);
    }
}

static void walking_goes_on_a_key_and_pausing_on_a_side_button(void **state) {
    (void)state;
    start("market.tmj", "warrior");
    settings.bindings.controls[INPUT_SIEGE][ACTION_MOVE][BINDING_FIRST] = SDL_SCANCODE_D;
    settings.bindings.controls[INPUT_SIEGE][ACTION_PAUSE][BINDING_SECOND] = MOUSE_BACK;
    CinderVec from = hero_at();
    SDL_Point east = on_screen(cinder_add(from, (CinderVec){60, 0}));
    click(SDL_BUTTON_RIGHT, east);
    run_ticks(20);
    assert_true(cinder_distance(hero_at(), from) == 0);
    press(SDLK_d);
    run_ticks(20);
    assert_true(hero_at().x > from.x + 20);
    click(SDL_BUTTON_X1, east);
    assert_true(hands.battle->paused);
}

static void quick_cast_needs_no_click(void **state) {
    (void)state;
    start("market.tmj", "archmage");
    point_at(on_screen(cinder_add(hero_at(), (CinderVec){60, 0})));
    press(SDLK_q);
    assert_true(hands.battle->aiming.on);
    press(SDLK_ESCAPE);
    settings.quick_cast = true;
    press(SDLK_q);
    run_ticks(5);
    assert_false(hands.battle->aiming.on);
    assert_true(hands.snapshot->hero.slots[CINDER_SLOT_Q].cooldown_left > 0);
}

static void the_stick_walks_until_the_focus_or_the_pad_is_lost(void **state) {
    (void)state;
    start_by_pad("market.tmj", "warrior");
    CinderVec from = hero_at();
    work_pad("left 0.15 0.1");
    run_ticks(10);
    assert_true(cinder_distance(hero_at(), from) == 0);
    work_pad("left 1 0");
    run_ticks(10);
    assert_true(hero_at().x > from.x + 10);

    set_focus(false);
    assert_true(hands.battle->paused);
    work_pad("tap start");
    set_focus(true);
    assert_false(hands.battle->covered);
    from = hero_at();
    run_ticks(10);
    assert_true(cinder_distance(hero_at(), from) < 3);

    shifted("tap b");
    assert_false(hands.battle->paused);
    work_pad("attach playstation");
    work_pad("down x");
    assert_string_equal(input_label(&hands.ui.input, ACTION_COMMAND_1).text, "L2+■");
    work_pad("detach");
    assert_true(hands.battle->paused);
    assert_false(input_holds(&hands.ui.input, ACTION_SKILL_1));
    assert_int_equal(hands.snapshot->tally.casts, 0);
}

static void a_pad_builds_selects_and_sells_a_tower(void **state) {
    (void)state;
    start_by_pad("market.tmj", "architect");
    cheat(COMMAND_WOOD, 100);
    work_pad("tap x");
    assert_true(battle_is_siting(hands.battle));
    CinderVec site = hands.battle->pointing.ground;
    work_pad("tap a");
    run_ticks(120);
    assert_true(hands.snapshot->wood < 100);
    CinderVec way = cinder_direction(hero_at(), site);
    work_pad(words("right %f %f", way.x, way.y * GROUND_SLANT).text);
    work_pad("tap a");
    assert_true(cinder_is_unit(hands.snapshot->building.body.unit));
    shifted("tap dpdown");
    run_ticks(2);
    assert_false(cinder_is_unit(hands.snapshot->building.body.unit));
    assert_int_equal(hands.battle->view.stage->camera.zoom_steps, 0);
}

static void a_pad_upgrades_and_wins_a_wave(void **state) {
    (void)state;
    start_by_pad("omens.tmj", "archmage");
    shifted("tap a");
    run_ticks(2);
    assert_int_equal(hands.snapshot->wave, 1);
    cheat(COMMAND_GOLD, 1000);
    uint16_t plain = hands.snapshot->hero.slots[CINDER_SLOT_Q].skill;
    work_pad("tap dpdown");
    work_pad("tap x");
    assert_int_not_equal(hands.snapshot->hero.slots[CINDER_SLOT_Q].skill, plain);
    work_pad("down righttrigger");
    for (int i = 0; i < 100 && hands.snapshot->foes_left > 0; i++) {
        run_ticks(30);
        if (cinder_is_unit(hands.battle->pointing.unit)) {
            work_pad("tap x");
        }
    }
    assert_int_equal(hands.snapshot->foes_left, 0);
    assert_true(hands.snapshot->tally.kills > 0);
    assert_int_equal(hands.snapshot->tally.leaks, 0);
}

static void a_held_attack_chases_only_whom_the_stick_aims_at(void **state) {
    (void)state;
    start_by_pad("market.tmj", "warrior");
    CinderVec from = hero_at();
    Command spawn = {.kind = COMMAND_SPAWN, .amount = 1, .name = "polymath/post"};
    spawn.aim.point = cinder_add(from, (CinderVec){250, 0});
    match_command(hands.battle->match, spawn);
    run_ticks(2);
    work_pad("down righttrigger");
    run_ticks(20);
    assert_true(cinder_is_unit(hands.battle->pointing.unit));
    assert_true(cinder_distance(hero_at(), from) == 0);
    work_pad("right 1 0");
    run_ticks(20);
    assert_true(hero_at().x > from.x + 20);
}

static void a_pad_upgrades_the_passive(void **state) {
    (void)state;
    start_by_pad("market.tmj", "archmage");
    cheat(COMMAND_GOLD, 1000);
    uint16_t plain = hands.snapshot->hero.slots[CINDER_SLOT_PASSIVE].skill;
    work_pad("tap dpdown");
    work_pad("tap a");
    assert_int_not_equal(hands.snapshot->hero.slots[CINDER_SLOT_PASSIVE].skill, plain);
    assert_false(hands.battle->book.open); /* as A alone would have it, by the shop */
}

static void a_pad_takes_an_omen_only_from_cards_that_it_opened(void **state) {
    (void)state;
    start_by_pad("omens.tmj", "archmage");
    assert_true(hands.battle->hud.omens.is_open);
    work_pad("tap dpleft");
    assert_false(hands.battle->hud.omens.is_open);
    work_pad("tap dpup");
    work_pad("tap dpdown");
    work_pad("tap a");
    assert_int_not_equal(hands.snapshot->omens.taken, 0);
    assert_int_equal(hands.snapshot->omens.taken, hands.snapshot->omens.offers[1].omen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_do_not_conflict_and_every_control_keeps_its_id),
        hands_test(walking_goes_on_a_key_and_pausing_on_a_side_button),
        hands_test(quick_cast_needs_no_click),
        cmocka_unit_test_teardown(the_stick_walks_until_the_focus_or_the_pad_is_lost,
                                  unplug_and_leave),
        cmocka_unit_test_teardown(a_pad_builds_selects_and_sells_a_tower, unplug_and_leave),
        cmocka_unit_test_teardown(a_held_attack_chases_only_whom_the_stick_aims_at,
                                  unplug_and_leave),
        cmocka_unit_test_teardown(a_pad_upgrades_the_passive, unplug_and_leave),
        cmocka_unit_test_teardown(a_pad_takes_an_omen_only_from_cards_that_it_opened,
                                  unplug_and_leave),
        cmocka_unit_test_teardown(a_pad_upgrades_and_wins_a_wave, unplug_and_leave)};
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}

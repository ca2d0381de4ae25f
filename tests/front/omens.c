/* Omens by mouse and keys. Which are offered, and for what, is read from the match. */
#include "front/hands.h"

#include "front/ui/omen_wording.h"

#define WARD 2 /* its place among the offers */
#define RICHES 5000
#define PATIENCE 60 /* seconds */
#define FAR_END ((CinderVec){500, 20})
#define NOWHERE ((SDL_Point){200, 100})

static const OmensView *omens(void) {
    return &hands.snapshot->omens;
}

static const Hud *hud(void) {
    return &hands.battle->hud;
}

static bool shows_cards(void) {
    return hud()->omens.cards.w > 0;
}

static void start(void) {
    hands_start_on("omens.tmj", "warrior", 640, 360);
    point_at(NOWHERE);
}

static void run_to_the_verdict(void) {
    for (int second = 0; second < PATIENCE && !hud()->verdict.title.text[0]; second++) {
        run_ticks(CINDER_TICKS_PER_SECOND);
    }
}

static void keys_take_change_and_give_back_even_in_a_pause(void **state) {
    (void)state;
    start();
    press(SDLK_SPACE);
    press(SDLK_5);
    assert_int_not_equal(omens()->taken, 0);
    assert_int_equal(omens()->taken, omens()->offers[0].omen);
    press(SDLK_7);
    assert_contains(latest_toast(), "gold");
    press(SDLK_6);
    assert_int_equal(omens()->taken, omens()->offers[1].omen);
    press(SDLK_6);
    assert_int_equal(omens()->taken, 0);
}

static void a_click_buys_a_ward_and_its_card_stays_for_a_second_thought(void **state) {
    (void)state;
    start();
    cheat(COMMAND_GOLD, RICHES);
    Box cards = hud()->omens.cards;
    SDL_Point last = {box_middle(cards).x, cards.y + cards.h - ICON_SIDE};
    click(SDL_BUTTON_LEFT, last);
    assert_int_equal(omens()->taken, omens()->offers[WARD].omen);
    assert_int_equal(hands.snapshot->gold, RICHES - omens()->offers[WARD].price);
    click(SDL_BUTTON_LEFT, last);
    assert_int_equal(omens()->taken, 0);
    assert_int_equal(hands.snapshot->gold, RICHES);
}

static void the_cards_show_while_there_is_a_choice_and_time_for_it(void **state) {
    (void)state;
    start();
    assert_true(shows_cards());
    press(SDLK_g);
    assert_false(shows_cards());
    press(SDLK_g);
    assert_true(shows_cards());
    press(SDLK_n);
    run_ticks(2);
    assert_false(shows_cards());
    press(SDLK_SPACE);
    assert_true(shows_cards());
    press(SDLK_5);
    assert_false(shows_cards());
}

static void a_right_click_goes_through_the_cards_and_folds_them(void **state) {
    (void)state;
    start();
    Box cards = hud()->omens.cards;
    CinderVec before = hands.snapshot->hero.body.at;
    click(SDL_BUTTON_RIGHT, (SDL_Point){cards.x + ICON_SIDE, box_middle(cards).y});
    run_ticks(CINDER_TICKS_PER_SECOND);
    assert_false(shows_cards());
    assert_true(hands.snapshot->hero.body.at.x > before.x + CINDER_CELL_SIZE);
}

static void a_dare_that_is_won_tells_its_prize(void **state) {
    (void)state;
    start();
    const DefinitionInfo *dare = view_definition(&hands.battle->view, omens()->offers[0].omen);
    cheat(COMMAND_LEVEL, 10);
    press(SDLK_5);
    press(SDLK_n);
    run_ticks(CINDER_TICKS_PER_SECOND);
    assert_string_equal(hud()->banner.detail.text, dare->name);
    for (uint32_t i = 0; i < hands.snapshot->unit_count; i++) {
        const UnitView *unit = &hands.snapshot->units[i];
        if (unit->team == CINDER_ATTACKERS) {
            match_command(hands.battle->match,
                          (Command){.kind = COMMAND_ATTACK, .aim.target = unit->unit});
        }
    }
    run_to_the_verdict();
    assert_string_equal(hud()->verdict.title.text, "Dare won");
    Words prizes = words_for_prizes(hands.battle->view.description, dare);
    assert_string_not_equal(prizes.text, "");
    assert_string_equal(hud()->verdict.detail.text, prizes.text);
}

static void a_dare_is_told_lost_as_a_foe_gets_through(void **state) {
    (void)state;
    start();
    match_command(hands.battle->match, (Command){.kind = COMMAND_MOVE, .aim.point = FAR_END});
    press(SDLK_5);
    press(SDLK_n);
    run_to_the_verdict();
    assert_string_equal(hud()->verdict.title.text, "Dare lost");
}

static void an_onlooker_reads_the_cards_but_takes_none(void **state) {
    (void)state;
    start();
    hands.battle->hud.read_only = true;
    run_ticks(1);
    assert_false(shows_cards());
    press(SDLK_g);
    assert_true(shows_cards());
    click(SDL_BUTTON_LEFT, box_middle(hud()->omens.cards));
    assert_int_equal(omens()->taken, 0);
}

static void every_prize_has_its_sentence(void **state) {
    (void)state;
    start();
    const Description *description = hands.battle->view.description;
    assert_string_equal(words_for_prizes(description, &(DefinitionInfo){0}).text, "");
    assert_string_equal(
        words_for_prizes(description, &(DefinitionInfo){.points = 2, .heals = 0.25f}).text,
        "You gain 2 skill points. The Corona Tree heals by 25%.");
}

static void the_cards_leave_a_builders_commands_and_the_toasts_clear(void **state) {
    (void)state;
    hands_start_on("omens.tmj", "architect", 640, 360);
    point_at(NOWHERE);
    assert_true(shows_cards());
    assert_true(hud()->obstacles[OBSTACLE_COMMANDS].w > 0);
    assert_false(SDL_HasIntersection(&hud()->omens.cards, &hud()->obstacles[OBSTACLE_COMMANDS]));
    Box lane = hud_lane(hud(), &hands.ui, 0, hands.ui.size.y);
    assert_true(lane.w > 150);
    assert_false(SDL_HasIntersection(&hud()->omens.cards, &lane));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hands_test(the_cards_leave_a_builders_commands_and_the_toasts_clear),
        hands_test(keys_take_change_and_give_back_even_in_a_pause),
        hands_test(a_click_buys_a_ward_and_its_card_stays_for_a_second_thought),
        hands_test(the_cards_show_while_there_is_a_choice_and_time_for_it),
        hands_test(a_right_click_goes_through_the_cards_and_folds_them),
        hands_test(a_dare_that_is_won_tells_its_prize),
        hands_test(a_dare_is_told_lost_as_a_foe_gets_through),
        hands_test(an_onlooker_reads_the_cards_but_takes_none),
        hands_test(every_prize_has_its_sentence),
    };
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}

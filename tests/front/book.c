/* The Skill Book, the shop, the stats screen and their part of the HUD, by mouse and keys. */
#include "front/hands.h"

#include "front/ui/advice.h"
#include "front/ui/stat_wording.h"

/* Places in a window of 640 by 360. */
#define BOOK_BUTTON ((SDL_Point){78, 18})
#define HUD_SLOT_W ((SDL_Point){303, 335})
#define LEVEL_BAR ((Box){218, 309, 204, 10})
#define SHOP_TAB ((SDL_Point){172, 25})
#define CLOSE_BUTTON ((SDL_Point){588, 25})
#define DETAIL_PANE ((Box){447, 44, 178, 220})
#define BOOK_TOAST ((Box){450, 272, 172, 26})
#define NEXT_PAGES ((SDL_Point){54, 52})
#define FIRST_UPGRADE_Q ((SDL_Point){140, 128})
#define THIRD_ICON_Q ((SDL_Point){334, 121})
#define LOCK_W ((SDL_Point){40, 160})
#define LOCK_R ((SDL_Point){40, 238})
#define TRAINING ((SDL_Point){200, 320})
#define WEAPON(n) ((SDL_Point){100 + 45 * (n), 64})
#define FIRST_POTION ((SDL_Point){100, 256})
#define OBJECTIVE_BUTTON ((SDL_Point){380, 322})

#define UPGRADE_PRICE 200

static const DefinitionInfo *definition(uint16_t index) {
    return view_definition(&hands.battle->view, index);
}

static const char *skill_in(CinderSlot slot) {
    return definition(hands.snapshot->hero.slots[slot].skill)->name;
}

static const DefinitionInfo *weapon(void) {
    return definition(hands.snapshot->hero.gear[CINDER_WEAPON]);
}

static const char *advice(void) {
    static Words said;
    said = advice_for(hands.snapshot, hands.battle->view.description, &hands.battle->aiming,
                      &hands.ui.input);
    return said.text;
}

static void start(void) {
    hands_start("polymath", 640, 360);
}

static void left_click(SDL_Point at) {
    click(SDL_BUTTON_LEFT, at);
}

/* It takes 100 health from the hero, and from the objective. */
static void blunder(void) {
    press(SDLK_a);
    run_ticks(2);
}

static void case_3_6_an_upgrade_without_the_gold_is_refused_with_a_toast(void **state) {
    (void)state;
    start();
    cheat(COMMAND_GOLD, UPGRADE_PRICE - 1);
    press(SDLK_b);
    uint64_t before = picture_of(BOOK_TOAST);
    left_click(FIRST_UPGRADE_Q);
    assert_contains(latest_toast(), "gold");
    assert_int_equal(hands.battle->hud.toasts.items[0].colour, COLOUR_BAD);
    assert_int_not_equal(picture_of(BOOK_TOAST), before);
    assert_string_equal(skill_in(CINDER_SLOT_Q), "Lesson 1");
    assert_int_equal(hands.snapshot->gold, UPGRADE_PRICE - 1);

    cheat(COMMAND_GOLD, 1);
    press(SDLK_RETURN);
    assert_string_equal(latest_toast(), "Upgraded: Mastery");
    assert_string_equal(skill_in(CINDER_SLOT_Q), "Mastery");
    assert_int_equal(hands.snapshot->gold, 0);
}

static void case_5_5_an_invalid_command_has_a_toast_that_says_why(void **state) {
    (void)state;
    start();
    press(SDLK_w);
    assert_contains(latest_toast(), "Dabble is locked. Press B");
    press(SDLK_b);
    assert_string_equal(latest_toast(), "");
    press(SDLK_ESCAPE);
    press_with_control(SDLK_q);
    assert_contains(latest_toast(), "gold");
    press(SDLK_1);
    assert_contains(latest_toast(), "no potion");
    blunder();
    press(SDLK_t);
    assert_contains(latest_toast(), "wood");
    press(SDLK_b);
    left_click(TRAINING);
    assert_contains(latest_toast(), "skill point");
    left_click(LOCK_R);
    assert_contains(latest_toast(), "slots before it");
    press(SDLK_i);
    press(SDLK_BACKSPACE);
    assert_contains(latest_toast(), "do not have that");
}

static void the_book_opens_turns_and_shuts_and_pauses_meanwhile(void **state) {
    (void)state;
    start();
    const Book *book = &hands.battle->book;
    left_click(BOOK_BUTTON);
    assert_true(book->open && book->chapter == CHAPTER_SKILLS);
    battle_run(hands.battle, &hands.ui, 0.1f);
    assert_true(hands.battle->match_seconds == 0);
    left_click(SHOP_TAB);
    assert_int_equal(book->chapter, CHAPTER_SHOP);
    press(SDLK_TAB);
    assert_int_equal(book->chapter, CHAPTER_STATS);
    press(SDLK_k);
    assert_false(book->open);
    left_click(HUD_SLOT_W);
    assert_true(book->open && book->chapter == CHAPTER_SKILLS);
    press(SDLK_ESCAPE);
    assert_false(book->open || hands.battle->covered);
    press(SDLK_i);
    left_click(CLOSE_BUTTON);
    battle_run(hands.battle, &hands.ui, 0.1f);
    assert_true(hands.battle->match_seconds > 0);
}

static void a_level_shows_and_its_points_open_a_slot_and_raise_a_stat(void **state) {
    (void)state;
    start();
    uint64_t bar = picture_of(LEVEL_BAR);
    cheat(COMMAND_LEVEL, 3);
    assert_int_not_equal(picture_of(LEVEL_BAR), bar);
    assert_string_equal(hands.battle->hud.banner.title.text, "Level 3");
    assert_string_equal(advice(), "You have 2 skill points. Press B to spend them.");
    press(SDLK_b);
    left_click(LOCK_W);
    assert_false(hands.snapshot->hero.slots[CINDER_SLOT_W].is_locked);
    assert_string_equal(latest_toast(), "Dabble is on W");
    left_click(TRAINING);
    assert_int_equal((int)hands.snapshot->hero.body.max_health, 180);
    assert_int_equal(hands.snapshot->hero.points, 0);
    assert_null(strstr(advice(), "skill point"));
}

static void the_last_of_sixteen_categories_can_be_equipped(void **state) {
    (void)state;
    start();
    press(SDLK_b);
    left_click(NEXT_PAGES);
    for (int i = 0; i < CINDER_MAX_CATEGORIES - 3; i++) {
        press(SDLK_RETURN);
    }
    left_click(THIRD_ICON_Q);
    assert_string_equal(skill_in(CINDER_SLOT_Q), "Lesson 16");
}

static void the_shop_sells_compares_trades_in_and_buys_back(void **state) {
    (void)state;
    start();
    cheat(COMMAND_GOLD, 5000);
    SDL_Point foot = on_screen(hands.snapshot->objective.at);
    left_click((SDL_Point){foot.x, foot.y - 20});
    assert_true(hands.battle->book.open && hands.battle->book.chapter == CHAPTER_SHOP);
    point_at(WEAPON(1));
    uint64_t alone = picture_of(DETAIL_PANE);
    left_click(WEAPON(0));
    assert_string_equal(weapon()->id, "armoury/cleaver");
    assert_int_equal(hands.snapshot->gold, 5000 - weapon()->price);
    press(SDLK_RIGHT);
    assert_int_not_equal(picture_of(DETAIL_PANE), alone);
    press(SDLK_RETURN);
    assert_string_equal(latest_toast(), "Bought: Hazel Wand");
    int32_t gold = hands.snapshot->gold;
    click(SDL_BUTTON_RIGHT, WEAPON(1));
    assert_string_equal(weapon()->id, "");
    assert_true(hands.snapshot->gold > gold);
}

static void a_potion_is_bought_advised_and_drunk_by_its_key(void **state) {
    (void)state;
    start();
    cheat(COMMAND_GOLD, 1000);
    press(SDLK_i);
    left_click(FIRST_POTION);
    press(SDLK_i);
    cheat(COMMAND_WAVE, 1);
    blunder();
    assert_string_equal(advice(), "Press 1 to drink: Healing Draught!");
    press(SDLK_1);
    assert_true(hands.snapshot->hero.body.health > 90);
    assert_int_equal(hands.snapshot->hero.belt[0].count, 0);
}

static void timber_is_felled_and_the_shop_is_walked_to_for_a_repair(void **state) {
    (void)state;
    start();
    blunder();
    cheat(COMMAND_GOLD, 1000);
    press(SDLK_i);
    left_click(FIRST_POTION);
    press(SDLK_i);
    press(SDLK_1);
    run_ticks(1);
    SDL_Point foot = on_screen(cinder_vec(464, 50));
    click(SDL_BUTTON_RIGHT, (SDL_Point){foot.x, foot.y - 12});
    assert_true(battle_points_at_timber(hands.battle));
    run_ticks(900);
    assert_true(hands.snapshot->wood > 0);

    press(SDLK_i);
    left_click(WEAPON(0));
    assert_contains(latest_toast(), "Too far");
    left_click(OBJECTIVE_BUTTON);
    assert_false(hands.battle->book.open);
    run_ticks(120);
    run_ticks(0);
    assert_true(hands.battle->book.open);
    float health = hands.snapshot->objective.health;
    left_click(OBJECTIVE_BUTTON);
    assert_true(hands.snapshot->objective.health > health);
}

static void a_gamepad_turns_the_pages_buys_sells_and_closes(void **state) {
    (void)state;
    start();
    cheat(COMMAND_GOLD, 1000);
    press(SDLK_b);
    input_start_pads();
    work_pad("attach xbox");
    work_pad("tap leftshoulder");
    assert_int_equal(hands.battle->book.chapter, CHAPTER_STATS);
    work_pad("tap leftshoulder");
    work_pad("tap dpright");
    work_pad("tap a");
    assert_string_not_equal(weapon()->name, "");
    work_pad("tap x");
    assert_string_equal(weapon()->name, "");
    work_pad("tap b");
    assert_false(hands.battle->book.open);
    work_pad("detach");
}

static int spot_after(const Focus *drawn, int from, Control control) {
    Focus focus = *drawn;
    Ui ui = ui_unattended(&hands.ui);
    ui.input.pressed = control;
    focus.at = box_middle(drawn->spots[from]);
    focus_begin(&focus, &ui);
    int to = 0;
    while (!SDL_PointInRect(&focus.at, &drawn->spots[to])) {
        to++;
    }
    return to;
}

static void assert_all_in_sight_and_in_reach(const Focus *focus) {
    static const Control arrows[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                     SDL_SCANCODE_DOWN};
    assert_in_range(focus->count, 3, MAX_SPOTS - 1);
    int queue[MAX_SPOTS] = {0};
    bool reached[MAX_SPOTS] = {true};
    int count = 1;
    for (int i = 0; i < count; i++) {
        Box spot = focus->spots[queue[i]];
        assert_true(spot.x >= 0 && spot.x + spot.w <= hands.ui.size.x);
        assert_true(spot.y >= 0 && spot.y + spot.h <= hands.ui.size.y);
        for (size_t way = 0; way < COUNT_OF(arrows); way++) {
            int next = spot_after(focus, queue[i], arrows[way]);
            if (!reached[next]) {
                reached[next] = true;
                queue[count++] = next;
            }
        }
    }
    assert_int_equal(count, focus->count);
}

static void the_arrows_reach_everything_for_any_hero_in_any_window(void **state) {
    static const struct {
        const char *hero;
        int width, height;
    } cases[] = {{"polymath", 640, 360},
                 {"zealot", 777, 600},
                 {"architect", 900, 397},
                 {"archmage", 640, 360}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hands_start(cases[i].hero, cases[i].width, cases[i].height);
        for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
            press((SDL_Keycode[]){SDLK_b, SDLK_i, SDLK_k}[chapter]);
            assert_all_in_sight_and_in_reach(&hands.battle->book.focus);
        }
        hands_leave(state);
    }
}

static void a_builders_book_shows_every_slot_and_every_form_at_once(void **state) {
    (void)state;
    enum {
        ICONS_OF_SKILLS = 8,
        ICONS_OF_FORMS = 16
    };
    hands_start("architect", 640, 360);
    press(SDLK_b);
    const Focus focus = hands.battle->book.focus;
    uint64_t details[MAX_SPOTS];
    int count = 0;
    for (const Box *spot = focus.spots; spot < focus.spots + focus.count; spot++) {
        if (spot->w != spot->h) {
            continue;
        }
        point_at(box_middle(*spot));
        details[count] = picture_of(DETAIL_PANE);
        for (int i = 0; i < count; i++) {
            assert_int_not_equal(details[i], details[count]);
        }
        count++;
    }
    assert_int_equal(count, ICONS_OF_SKILLS + ICONS_OF_FORMS);
}

static void stats_and_upgrades_are_put_in_their_own_units(void **state) {
    (void)state;
    static const DefinitionInfo power = {.id = GAME_ID "/power", .name = "Power"};
    static const DefinitionInfo speed = {.id = GAME_ID "/speed", .name = "Speed"};
    static const DefinitionInfo own = {.id = "stranger/power", .name = "Might", .range = 40};
    assert_string_equal(words_for_modifier(&power, CINDER_ADD, 0.12f).text, "+12% Power");
    assert_string_equal(words_for_modifier(&own, CINDER_ADD, -0.05f).text, "-0.05 Might");
    assert_string_equal(words_for_stat(&speed, 1.9f).text, "114/s");
    assert_string_equal(words_for_term(&speed, CINDER_PERCENT, 0.25f).text, "×1.25");
    assert_string_equal(words_for_term(&speed, CINDER_REDUCE, 0.3f).text, "×0.7");
    SkillFigures before = {&own, 10, 120, ""};
    SkillFigures after = {&own, 30, 90, ""};
    assert_string_equal(words_for_changes(&before, &after).text,
                        "Damage: 10 → 30\nCooldown: 2 s → 1.5 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hands_test(case_3_6_an_upgrade_without_the_gold_is_refused_with_a_toast),
        hands_test(case_5_5_an_invalid_command_has_a_toast_that_says_why),
        hands_test(a_builders_book_shows_every_slot_and_every_form_at_once),
        hands_test(the_book_opens_turns_and_shuts_and_pauses_meanwhile),
        hands_test(a_level_shows_and_its_points_open_a_slot_and_raise_a_stat),
        hands_test(the_last_of_sixteen_categories_can_be_equipped),
        hands_test(the_shop_sells_compares_trades_in_and_buys_back),
        hands_test(a_potion_is_bought_advised_and_drunk_by_its_key),
        hands_test(timber_is_felled_and_the_shop_is_walked_to_for_a_repair),
        hands_test(a_gamepad_turns_the_pages_buys_sells_and_closes),
        hands_test(the_arrows_reach_everything_for_any_hero_in_any_window),
        cmocka_unit_test(stats_and_upgrades_are_put_in_their_own_units),
    };
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}

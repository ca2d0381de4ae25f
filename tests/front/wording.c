#include "base/testing.h"

#include "base/memory.h"
#include "front/ui/advice.h"
#include "front/ui/forecast.h"

static const Input keyboard = {0};

static Words effect_of(const char *description) {
    DefinitionInfo skill = {.range = 1200, .radius = 70, .duration = 150};
    text_copy(skill.description, sizeof skill.description, description);
    return words_for_effect(&(SkillFigures){.skill = &skill, .damage = 32.4f});
}

static void the_longest_translation_is_shown_whole(void **state) {
    (void)state;
    char description[SHOWN_TEXT_SIZE] = "";
    for (int i = 0; i < CINDER_MAX_TEXT; i++) {
        text_append(description, sizeof description, "游");
    }
    assert_int_equal(strlen(effect_of(description).text), 3 * CINDER_MAX_TEXT);
}

static void numbers_read_as_people_write_them(void **state) {
    (void)state;
    assert_string_equal(words_for_number(1234567).text, "1,234,567");
    assert_string_equal(words_for_number(-999.6).text, "-1,000");
    assert_string_equal(words_for_number(2.54).text, "2.5");
    assert_string_equal(words_for_number(-0.01).text, "0");
    assert_string_equal(words_for_clock(725 * CINDER_TICKS_PER_SECOND).text, "12:05");
    assert_string_equal(words_for_share(0.2f, 500).text, "1 / 500");
    assert_string_equal(words_for_share(499.9f, 500).text, "499 / 500");
    assert_string_equal(words_for_share(340.6f, 340.6f).text, "341 / 341");
}

static void a_sentence_starts_with_a_capital_in_any_alphabet_that_has_them(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"too far", "Too far"},
                                           {"échec", "Échec"},
                                           {"œil", "Œil"},
                                           {"Œil", "Œil"},
                                           {"łuk", "Łuk"},
                                           {"ёж", "Ёж"},
                                           {"рана", "Рана"},
                                           {"游戏", "游戏"},
                                           {"÷", "÷"},
                                           {"", ""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(words_as_sentence(cases[i][0]).text, cases[i][1]);
    }
}

static void blanks_are_filled_in(void **state) {
    (void)state;
    assert_string_equal(effect_of("{damage} within {radius} for {duration}, at {range}").text,
                        "32 within 70 for 2.5 s, at 1,200");
}

static void a_plugins_text_is_only_text(void **state) {
    (void)state;
    assert_string_equal(effect_of("100%s %n {mana} {{damage}} \xc3\xa9{").text,
                        "100%s %n {mana} {32} \xc3\xa9{");
}

static void terms_leave_out_what_a_skill_lacks(void **state) {
    (void)state;
    DefinitionInfo skill = {.targeting = CINDER_TARGET_PASSIVE};
    assert_string_equal(words_for_terms(&(SkillFigures){&skill, 0, 0, "Rage"}).text, "Passive");
    skill = (DefinitionInfo){.targeting = CINDER_TARGET_FOE, .cost = 40, .range = 150};
    Words terms = words_for_terms(&(SkillFigures){&skill, 0, 90, "Rage"});
    assert_contains(terms.text, "40 Rage");
    assert_contains(terms.text, "Cooldown 1.5 s");
    assert_contains(terms.text, "Range 150");
}

static void tips_take_turns_and_a_seasoned_player_is_left_in_peace(void **state) {
    (void)state;
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    Description *description = memory_new(1, description_size(2));
    description->definitions[1] = (DefinitionInfo){.name = "Kiln", .price = 100, .wood = 5};
    snapshot->hero.slots[CINDER_SLOT_W] = (SlotView){.skill = 1, .is_locked = true};
    snapshot->wave = 4;
    snapshot->gold = 99;
    const Aiming aiming = {0};
    assert_string_equal(advice_for(snapshot, description, &aiming, &keyboard).text, "");
    snapshot->gold = 100;
    snapshot->hero.points = 1;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "1 skill point");
    snapshot->tick = 8 * 60;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "blueprint: Kiln");
    snapshot->hero.slots[CINDER_SLOT_W].is_locked = false;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "short of wood");
    snapshot->wood = 5;
    snapshot->next_wave_in = 60;
    snapshot->call_reward = 2;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "Press N");
    free(description);
    free(snapshot);
}

static void advice_follows_what_matters_most(void **state) {
    (void)state;
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    Description *description = memory_new(1, description_size(2));
    description->definitions[1] =
        (DefinitionInfo){.name = "Spark", .upgrade = 1, .upgrade_price = 100};
    snapshot->hero.slots[CINDER_SLOT_E].skill = 1;
    snapshot->wave = 1;
    Aiming aiming = {0};
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text,
                    "Right click on a foe");
    snapshot->next_wave_in = 60;
    snapshot->gold = 99;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "next wave");
    snapshot->gold = 100;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text,
                    "Ctrl+E to upgrade Spark");
    aiming = (Aiming){.on = true, .slot = CINDER_SLOT_E, .targeting = CINDER_TARGET_POINT};
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text,
                    "Left click on the ground");
    snapshot->hero.revives_in = 61;
    assert_contains(advice_for(snapshot, description, &aiming, &keyboard).text, "in 2 s");
    free(description);
    free(snapshot);
}

static void only_a_wave_that_is_on_is_left_uncleared(void **state) {
    (void)state;
    static Snapshot snapshot = {.outcome = OUTCOME_DEFEAT, .foes_left = 5, .next_wave_in = 60};
    assert_int_equal(waves_cleared(&snapshot), 0);
    snapshot.wave = 3;
    assert_int_equal(waves_cleared(&snapshot), 3);
    snapshot.next_wave_in = 0;
    assert_int_equal(waves_cleared(&snapshot), 2);
}

static void the_weather_is_told_for_each_difficulty(void **state) {
    (void)state;
    Battlefield *field = memory_new(1, sizeof *field);
    field->width = field->height = 2;
    assert_string_equal(words_for_weather(field, CINDER_HARD).text, "");
    field->climate.sky = SKY_FOG;
    assert_string_equal(words_for_weather(field, CINDER_EASY).text,
                        "Fog cuts long ranges by up to 15%.");
    field->climate = (Climate){.wind = {0, -0.5f}, .nightfall = 8};
    field->ground[3] = CINDER_SLIPPERY;
    assert_string_equal(words_for_weather(field, CINDER_HARD).text,
                        "On ice you skid for 0.35 s as you stop or turn. "
                        "Wind speeds or slows walkers and shots by 14%. "
                        "From wave 8, night cuts ranges by up to 21%.");
    free(field);
}

/* Keys have no names until there is a keyboard. */
static int start_video(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    return SDL_Init(SDL_INIT_VIDEO);
}

static int stop_video(void **state) {
    (void)state;
    SDL_Quit();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sentence_starts_with_a_capital_in_any_alphabet_that_has_them),
        cmocka_unit_test(the_weather_is_told_for_each_difficulty),
        cmocka_unit_test(numbers_read_as_people_write_them),
        cmocka_unit_test(the_longest_translation_is_shown_whole),
        cmocka_unit_test(blanks_are_filled_in),
        cmocka_unit_test(a_plugins_text_is_only_text),
        cmocka_unit_test(terms_leave_out_what_a_skill_lacks),
        cmocka_unit_test(advice_follows_what_matters_most),
        cmocka_unit_test(tips_take_turns_and_a_seasoned_player_is_left_in_peace),
        cmocka_unit_test(only_a_wave_that_is_on_is_left_uncleared),
    };
    return cmocka_run_group_tests(tests, start_video, stop_video);
}

/* The acceptance cases about screens, the pointer and sound, each named after its row. Rows 3.6 and
 * 5.5, about toasts, are in front/book.c. */
#include "acceptance/visitor.h"
#include "base/random.h"
#include "front/audio/channels.h"
#include "front/audio/jukebox.h"
#include "scratch/scratch.h"

#define YARD SOURCE_DIR "/tests/front/yard/yard.tmj"
#define MARKET SOURCE_DIR "/tests/front/yard/market.tmj"

/* Places in the window. */
#define START_BUTTON ((Box){324, 167, 112, 18})
#define CODEX_BUTTON ((Box){324, 255, 112, 18})
#define BACK_BUTTON ((Box){10, 332, 90, 22})
#define ONWARD_BUTTON ((SDL_Point){560, 343})
#define DIFFICULTY(n) ((SDL_Point){470, 80 + 100 * (n)})
#define BANNER ((Box){250, 60, 140, 50})
#define HEALTH_GLOBE ((Box){163, 307, 40, 40})

#define FADE_FRAMES 4
#define PATIENCE 100 /* frames */

#define REPEAT_UNTIL(condition, step)                                                              \
    for (int tries = 0; !(condition); tries++) {                                                   \
        assert_true(tries < PATIENCE);                                                             \
        step;                                                                                      \
    }

static const Snapshot *now(void) {
    return match_snapshot(visit.game->match);
}

static const char *music(void) {
    return audio_jukebox(visit.game->ui.audio)->name;
}

/* A piece may have to wait for the device, which keeps real time, to fade out an older one. */
static void await_music(const char *piece) {
    REPEAT_UNTIL(text_equal(music(), piece), (SDL_Delay(20), show_frames(1)));
}

static bool is_red(SDL_Color colour) {
    return colour.r > 100 && colour.r > 2 * colour.g && colour.r > 2 * colour.b;
}

static bool is_gold(SDL_Color colour) {
    return colour.r > 200 && colour.g > 150 && colour.b < 150;
}

static void left_click(SDL_Point at) {
    click(SDL_BUTTON_LEFT, at);
}

static void open_title(const char *map) {
    visit_begin((MatchOptions){.map = map, .difficulty = CINDER_NORMAL});
    assert_string_equal(caption(), "");
}

static void open_battle(const char *hero, const char *map) {
    visit_begin((MatchOptions){.hero = hero, .map = map});
    show_frames(FADE_FRAMES);
}

static void case_1_1_start_opens_the_choice_of_hero(void **state) {
    (void)state;
    open_title(NULL);
    left_click(box_middle(START_BUTTON));
    assert_string_equal(caption(), "Choose your hero");
}

static void case_1_2_a_hero_and_a_map_lead_to_the_choice_of_difficulty(void **state) {
    (void)state;
    open_title(NULL);
    left_click(box_middle(START_BUTTON));
    press(SDLK_END);
    left_click(ONWARD_BUTTON);
    assert_string_equal(caption(), "Choose a map");
    left_click(ONWARD_BUTTON);
    assert_string_equal(caption(), "Choose the difficulty");
    assert_string_equal(visit.game->hero, "zealot");
    assert_string_equal(visit.game->map, "forest");
}

static void case_1_3_the_match_runs_at_the_chosen_difficulty(void **state) {
    float foes_health = 0;
    for (int difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        open_title(YARD);
        press(SDLK_RETURN);
        press(SDLK_END);
        press(SDLK_RETURN);
        left_click(DIFFICULTY(difficulty));
        left_click(ONWARD_BUTTON);
        REPEAT_UNTIL(text_equal(caption(), "Wave 1 of 3"), show_frames(1));
        assert_int_equal(match_setup(visit.game->match)->difficulty, difficulty);
        assert_true(now()->coming[0].health > foes_health);
        foes_health = now()->coming[0].health;
        visit_end(state);
    }
}

static int32_t pause_a_battle(void) {
    open_battle("polymath", MARKET);
    assert_true(now()->tick > 0);
    assert_int_equal(count_pixels(BANNER, is_gold), 0);
    press(SDLK_SPACE);
    return now()->tick;
}

static void case_1_4_space_shows_the_pause_and_stops_the_ticks(void **state) {
    (void)state;
    int32_t paused_at = pause_a_battle();
    show_frames(10);
    assert_string_equal(caption(), "Paused");
    assert_true(count_pixels(BANNER, is_gold) > 100);
    assert_int_equal(now()->tick, paused_at);
}

static void case_1_5_space_again_goes_on_from_the_same_tick(void **state) {
    (void)state;
    int32_t paused_at = pause_a_battle();
    show_frames(10);
    press(SDLK_SPACE);
    assert_int_equal(now()->tick, paused_at);
    show_frames(3);
    assert_in_range(now()->tick - paused_at, 2 * FRAME_TICKS, 3 * FRAME_TICKS);
    assert_string_equal(caption(), "Before wave 1 of 1");
    assert_int_equal(count_pixels(BANNER, is_gold), 0);
}

/* It takes the battle's place, and its first button starts the siege again. */
static void assert_ending(const char *name, const char *theme) {
    REPEAT_UNTIL(text_equal(caption(), name), show_frames(1));
    assert_true(count_pixels(HEALTH_GLOBE, is_red) > 500);
    REPEAT_UNTIL(count_pixels(HEALTH_GLOBE, is_red) < 100, show_frames(1));
    assert_string_equal(caption(), name);
    assert_string_equal(visit.painting, theme);
    await_music(theme);
    press(SDLK_RETURN);
    show_frames(1);
    assert_int_equal(now()->outcome, OUTCOME_RUNNING);
    assert_contains(caption(), "1 of 3");
}

static void case_1_6_the_trees_fall_brings_the_defeat_screen(void **state) {
    (void)state;
    open_battle("zealot", YARD);
    press(SDLK_x);
    REPEAT_UNTIL(now()->objective.health == 0, show_frames(1));
    assert_ending("Defeat", "defeat");
}

/* Once it is upgraded, the zealot's W strikes all that is in the yard. */
static void case_1_7_clearing_the_last_wave_brings_the_victory_screen(void **state) {
    (void)state;
    open_battle("zealot", YARD);
    press_with_control(SDLK_w);
    REPEAT_UNTIL(now()->outcome != OUTCOME_RUNNING, press(SDLK_w));
    assert_int_equal(now()->wave, 3);
    assert_ending("Victory", "victory");
}

static void right_click_on(CinderVec place) {
    const Camera *camera = &visit.battle->view.stage->camera;
    SDL_Point pixel = map_pixel(place);
    click(SDL_BUTTON_RIGHT, (SDL_Point){(pixel.x - camera->corner.x) * camera->zoom,
                                        (pixel.y - camera->corner.y) * camera->zoom});
}

static void assert_walks_to(CinderVec place) {
    right_click_on(place);
    REPEAT_UNTIL(cinder_distance(now()->hero.body.at, place) < 3, show_frames(1));
}

/* rules.c has these rows to the tick, by commands. */
static void cases_2_1_and_2_3_a_right_click_walks_and_s_stops(void **state) {
    (void)state;
    open_battle("polymath", MARKET);
    assert_walks_to(cinder_vec(160, 100));
    right_click_on(cinder_vec(400, 100));
    press(SDLK_s);
    CinderVec stopped_at = now()->hero.body.at;
    assert_in_range((int)stopped_at.x, 170, 350);
    show_frames(3);
    assert_true(cinder_distance(now()->hero.body.at, stopped_at) == 0);
}

static void either_shift_dashes_toward_the_pointer(void **state) {
    const SDL_Keycode shifts[] = {SDLK_LSHIFT, SDLK_RSHIFT};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        open_battle("polymath", MARKET);
        assert_walks_to(cinder_vec(160, 100));
        point_at((SDL_Point){DESIGN_WIDTH - 100, DESIGN_HEIGHT / 2});
        press(shifts[i]);
        show_frames(4);
        assert_in_range((int)now()->hero.body.at.x, 240, 265);
        visit_end(state);
    }
}

static void assert_lights_up(Box button) {
    Box face = box_inset(button, FRAME_WIDTH);
    show_frames(FADE_FRAMES);
    assert_in_range(count_pixels(face, is_red), 0, face.w * face.h / 50);
    point_at(box_middle(button));
    assert_in_range(count_pixels(face, is_red), face.w * face.h / 8, face.w * face.h);
}

/* One of a menu, and one that stands alone. */
static void case_5_1_a_button_lights_up_under_the_pointer(void **state) {
    (void)state;
    open_title(NULL);
    assert_lights_up(CODEX_BUTTON);
    left_click(box_middle(CODEX_BUTTON));
    assert_string_equal(caption(), "Codex");
    assert_lights_up(BACK_BUTTON);
    left_click(box_middle(BACK_BUTTON));
    assert_string_equal(caption(), "");
}

/* How well the opening of one of the game's sounds fits anywhere in a recording, from 0 to 1. */
static float likeness_to(const char *name, Excerpt recording) {
    Bank *bank = bank_new(SOURCE_DIR "/assets");
    Samples samples = bank_samples(bank, bank_named_sound(bank, NULL, name));
    Excerpt sound = between((Excerpt){samples.values, samples.count, 1}, 0, 0.02);
    float best = 0;
    for (Excerpt part = between(recording, 0, 0.02); recording.count-- > sound.count;
         part.values += part.stride) {
        if (sample_at(part, 0) != 0 || sample_at(part, sound.count / 2) != 0) {
            float sum = 0;
            for (size_t i = 0; i < sound.count; i++) {
                sum += sample_at(part, i) * sample_at(sound, i);
            }
            float most = (float)sound.count * loudness_of(part) * loudness_of(sound);
            best = most > 0 ? max_float(best, sum / most) : best;
        }
    }
    bank_free(bank);
    return best;
}

static void case_5_2_a_clicked_buttons_sound_is_in_the_mix(void **state) {
    (void)state;
    open_title(NULL);
    point_at(box_middle(START_BUTTON)); /* which has the focus already */
    assert_int_equal(Mix_Playing(-1), 0);
    left_click(box_middle(START_BUTTON));
    Excerpt heard = visit_recording();
    assert_true(peak_of(heard) > 0.05f);
    assert_true(likeness_to("click", heard) > 0.9f);
    assert_true(likeness_to("hover", heard) < 0.9f);
}

static void meet_a_boss(void) {
    open_battle("zealot", YARD);
    await_music("forest");
    match_command(visit.game->match, (Command){.kind = COMMAND_SPAWN,
                                               .name = "zealot/ogre",
                                               .amount = 1,
                                               .aim.point = {300, 40}});
    REPEAT_UNTIL(cinder_is_unit(now()->boss.unit), show_frames(1));
}

static void case_5_3_a_boss_brings_its_music(void **state) {
    (void)state;
    meet_a_boss();
    await_music("boss");
}

static void case_5_4_the_maps_music_returns_when_the_boss_dies(void **state) {
    (void)state;
    meet_a_boss();
    await_music("boss");
    press_with_control(SDLK_w);
    while (cinder_is_unit(now()->boss.unit)) {
        assert_string_equal(music(), "boss");
        assert_true(now()->tick < PATIENCE * FRAME_TICKS);
        press(SDLK_w);
    }
    await_music("forest");
}

/* The polymath's A takes 100 of its own 130 health. */
static void case_5_6_the_globe_shows_a_wound_in_the_next_frame(void **state) {
    (void)state;
    open_battle("polymath", MARKET);
    int full = count_pixels(HEALTH_GLOBE, is_red);
    press(SDLK_a);
    REPEAT_UNTIL(now()->hero.body.health < 130, show_frames(1));
    show_frames(1);
    assert_in_range(count_pixels(HEALTH_GLOBE, is_red), 1, full * 3 / 4);
}

static void hammer(Random *random) {
    static const char keys[] = "aqwerzxcvpsfnhbiktuyo12 \t\r\b\033";
    SDL_Point at = {(int)random_below(random, DESIGN_WIDTH),
                    (int)random_below(random, DESIGN_HEIGHT)};
    SDL_Keycode key = (unsigned char)keys[random_below(random, sizeof keys - 1)];
    uint32_t deed = random_below(random, 8);
    if (deed < 3) {
        click(deed ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT, at);
    } else if (deed == 3) {
        press_with_control(key);
    } else {
        press(key);
    }
    if (visit.battle->covered) {
        press(SDLK_ESCAPE); /* before a button there leaves the siege */
    }
}

static void assert_hero_obeys(void) {
    const Battle *battle = visit.battle;
    REPEAT_UNTIL(!battle->book.open && !battle->aiming.on && !battle->covered, press(SDLK_ESCAPE));
    REPEAT_UNTIL(!battle->paused, press(SDLK_SPACE));
    press(SDLK_s);
    show_frames(10);
    assert_walks_to(cinder_vec(now()->hero.body.at.x > 300 ? 200 : 380, 100));
}

static void case_6_5_the_hero_obeys_after_keys_and_clicks_are_hammered(void **state) {
    static const char *const heroes[] = {"archmage", "architect"};
    Random random = {65};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        visit_begin((MatchOptions){.hero = heroes[i], .map = MARKET, .endless = true});
        match_command(visit.game->match, (Command){.kind = COMMAND_GOLD, .amount = 5000});
        match_command(visit.game->match, (Command){.kind = COMMAND_LEVEL, .amount = 10});
        for (int blow = 0; blow < 60; blow++) {
            hammer(&random);
        }
        assert_hero_obeys();
        assert_int_equal(now()->outcome, OUTCOME_RUNNING);
        assert_int_equal(visit.battle->recoveries, 0);
        visit_end(state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        visit_test(case_1_1_start_opens_the_choice_of_hero),
        visit_test(case_1_2_a_hero_and_a_map_lead_to_the_choice_of_difficulty),
        visit_test(case_1_3_the_match_runs_at_the_chosen_difficulty),
        visit_test(case_1_4_space_shows_the_pause_and_stops_the_ticks),
        visit_test(case_1_5_space_again_goes_on_from_the_same_tick),
        visit_test(case_1_6_the_trees_fall_brings_the_defeat_screen),
        visit_test(case_1_7_clearing_the_last_wave_brings_the_victory_screen),
        visit_test(cases_2_1_and_2_3_a_right_click_walks_and_s_stops),
        visit_test(either_shift_dashes_toward_the_pointer),
        visit_test(case_5_1_a_button_lights_up_under_the_pointer),
        visit_test(case_5_2_a_clicked_buttons_sound_is_in_the_mix),
        visit_test(case_5_3_a_boss_brings_its_music),
        visit_test(case_5_4_the_maps_music_returns_when_the_boss_dies),
        visit_test(case_5_6_the_globe_shows_a_wound_in_the_next_frame),
        visit_test(case_6_5_the_hero_obeys_after_keys_and_clicks_are_hammered),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}

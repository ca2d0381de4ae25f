/* Whole sieges, with every bundled hero. */
#include "e2e/harness.h"

static void play_each_hero(const char *bot, const char *outcome) {
    Names heroes;
    Error error;
    assert_true(folder_list(SOURCE_DIR "/plugins/heroes", &heroes, &error));
    assert_true(heroes.count >= 3);
    for (uint32_t i = 0; i < heroes.count; i++) {
        const Run *run = cinder("sim", "--hero", heroes.items[i], "--difficulty", "easy", "--bot",
                                bot, "--json");
        print_message("%s", run->output.data);
        assert_string_equal(text_at(run->json, "outcome"), outcome);
        bool won = text_equal(outcome, "victory");
        assert_int_equal(number_at(run->json, "objective_health") > 0, won);
        assert_true(!won || number_at(run->json, "wave") == number_at(run->json, "waves"));

        /* A plugin's mistaken calls would be here. */
        assert_string_equal(contents_of("home/logs/match.log"), "");
    }
    names_free(&heroes);
}

static void the_expert_bot_wins_on_easy(void **state) {
    (void)state;
    play_each_hero("expert", "victory");
}

static void the_idle_bot_loses_on_easy(void **state) {
    (void)state;
    play_each_hero("idle", "defeat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(the_expert_bot_wins_on_easy),
        e2e_test(the_idle_bot_loses_on_easy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

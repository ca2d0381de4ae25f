/* Whole matches on the bundled map. They hold the balance that docs/balance.md describes, with
 * room to spare, and no plugin may make a mistake in any of them. */
#include "plugins/yard.h"

#include "content/map.h"

#define SEEDS 5
#define LONGEST_MATCH (15 * 60 * CINDER_TICKS_PER_SECOND)

static const char *const heroes[] = {"warrior", "archmage", "architect"};

/* For every hero, the bot wins between so many of its matches. */
static void assert_wins(Bot bot, CinderDifficulty difficulty, int fewest, int most) {
    Map map;
    Error error;
    assert_true(map_read(SOURCE_DIR "/assets/maps/forest/forest.tmj", &map, &error));
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        ArenaOptions options = yard_options(heroes[i]);
        options.battlefield = map.battlefield;
        options.bot = bot;
        options.difficulty = difficulty;
        int wins = 0;
        for (options.seed = 1; options.seed <= SEEDS; options.seed++) {
            arena_start(&options);
            arena_run(LONGEST_MATCH);
            assert_string_equal(arena_take_mistake(), "");
            assert_int_not_equal(arena.snapshot->outcome, OUTCOME_RUNNING);
            wins += arena.snapshot->outcome == OUTCOME_VICTORY;
        }
        print_message("%s won %d of %d\n", heroes[i], wins, SEEDS);
        assert_in_range(wins, fewest, most);
    }
    map_free(&map);
}

static void the_expert_bot_always_wins_on_easy(void **state) {
    (void)state;
    assert_wins(BOT_EXPERT, CINDER_EASY, SEEDS, SEEDS);
}

static void the_expert_bot_mostly_wins_on_normal(void **state) {
    (void)state;
    assert_wins(BOT_EXPERT, CINDER_NORMAL, SEEDS / 2 + 1, SEEDS);
}

static void the_novice_bot_mostly_wins_on_easy(void **state) {
    (void)state;
    assert_wins(BOT_NOVICE, CINDER_EASY, SEEDS / 2 + 1, SEEDS);
}

static void the_novice_bot_mostly_loses_on_hard(void **state) {
    (void)state;
    assert_wins(BOT_NOVICE, CINDER_HARD, 0, SEEDS / 2);
}

static void the_idle_bot_always_loses(void **state) {
    (void)state;
    assert_wins(BOT_IDLE, CINDER_EASY, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_expert_bot_always_wins_on_easy),
        arena_test(the_expert_bot_mostly_wins_on_normal),
        arena_test(the_novice_bot_mostly_wins_on_easy),
        arena_test(the_novice_bot_mostly_loses_on_hard),
        arena_test(the_idle_bot_always_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

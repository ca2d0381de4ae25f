/* Whole matches on the bundled maps. They hold the outline of docs/balance.md, with room to spare,
 * and no plugin may make a mistake in any of them. */
#include "plugins/yard.h"

#include "content/map.h"

#define LONGEST_MATCH (25 * 60 * CINDER_TICKS_PER_SECOND)
/* On Easy, which has the longest pauses and the slowest foes. */
#define LONGEST_CALM (20 * CINDER_TICKS_PER_SECOND)
#define LONGEST_LULL (42 * CINDER_TICKS_PER_SECOND)

typedef struct Pairing {
    const char *map, *boss, *hero, *category;
} Pairing;

/* Every map and every category is among them. */
static const Pairing sieges[] = {
    {"forest", "lich", "warrior", "warrior/long-sword"},
    {"forest", "lich", "archmage", "archmage/ice"},
    {"forest", "lich", "architect", "bastion/bastion"},
    {"marsh", "stalker", "archmage", "archmage/fire"},
    {"glacier", "rimehorn", "warrior", "warrior/axe"},
    {"shore", "tidemother", "architect", "wildwood/wildwood"},
    {"savanna", "gatelord", "archmage", "archmage/lightning"},
    {"savanna", "gatelord", "warrior", "warrior/rapier"},
};

static Outcome play(const Pairing *siege, Bot bot) {
    char path[1024];
    text_format(path, sizeof path, "%s/assets/maps/%s/%s.tmj", SOURCE_DIR, siege->map, siege->map);
    Map map;
    Error error;
    assert_true(map_read(path, &map, &error));
    arena_start(&(ArenaOptions){
        .plugins = {siege->hero, siege->boss, "undead", "armoury", "bastion", "wildwood"},
        .hero = siege->hero,
        .category = siege->category,
        .grows = true,
        .battlefield = map.battlefield,
        .difficulty = CINDER_EASY,
        .seed = 1,
        .bot = bot,
    });
    arena_run(LONGEST_MATCH);
    print_message("%s on the %s: wave %d\n", siege->category, siege->map, arena.snapshot->wave);
    assert_string_equal(arena_take_mistake(), "");
    map_free(&map);
    return arena.snapshot->outcome;
}

static void the_expert_bot_wins_on_easy_with_no_dead_stretch(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sieges); i++) {
        assert_int_equal(play(&sieges[i], BOT_EXPERT), OUTCOME_VICTORY);
        assert_in_range(arena.snapshot->conduct.longest_calm, 1, LONGEST_CALM);
        assert_in_range(arena.snapshot->conduct.longest_lull, 1, LONGEST_LULL);
    }
}

static void the_novice_bot_wins_the_forest_on_easy(void **state) {
    (void)state;
    for (size_t i = 0; text_equal(sieges[i].map, "forest"); i++) {
        assert_int_equal(play(&sieges[i], BOT_NOVICE), OUTCOME_VICTORY);
    }
}

static void the_idle_bot_loses_even_on_easy(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sieges); i++) {
        assert_int_equal(play(&sieges[i], BOT_IDLE), OUTCOME_DEFEAT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_expert_bot_wins_on_easy_with_no_dead_stretch),
        arena_test(the_novice_bot_wins_the_forest_on_easy),
        arena_test(the_idle_bot_loses_even_on_easy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A match's result depends on its seed and its commands, and on nothing else. */
#include "support/arena.h"

#include <fenv.h>

#include "content/map.h"
#include "world/wake.h"

#define TICKS 7000
#define WHOLE_MATCH 100000
#define MUTATIONS 600

static Map forest;

static const struct {
    const char *hero, *category;
} heroes[] = {
    {"warrior", "warrior/long-sword"},
    {"archmage", "archmage/ice"},
    {"architect", "bastion/bastion"},
};

static ArenaOptions options_for(size_t hero, Bot bot, uint64_t seed) {
    return (ArenaOptions){
        .plugins = {heroes[hero].hero, "bastion", "undead", "lich"},
        .hero = heroes[hero].hero,
        .category = heroes[hero].category,
        .battlefield = forest.battlefield,
        .difficulty = CINDER_NORMAL,
        .seed = seed,
        .bot = bot,
    };
}

static void start(size_t hero, Bot bot, uint64_t seed) {
    ArenaOptions options = options_for(hero, bot, seed);
    arena_start(&options);
}

static uint64_t hash_of_a_plain_run(size_t hero, uint64_t seed, int32_t ticks) {
    start(hero, BOT_EXPERT, seed);
    arena_run(ticks);
    assert_true(arena.snapshot->tally.kills > 20);
    return arena_hash();
}

static void another_seed_gives_another_match(void **state) {
    (void)state;
    assert_true(hash_of_a_plain_run(0, 1, TICKS) != hash_of_a_plain_run(0, 2, TICKS));
}

static void watching_aiming_and_the_size_of_batches_change_nothing(void **state) {
    (void)state;
    Random random = {5};
    for (size_t hero = 0; hero < COUNT_OF(heroes); hero++) {
        uint64_t expected = hash_of_a_plain_run(hero, 1, TICKS);
        start(hero, BOT_EXPERT, 1);
        while (arena.snapshot->tick < TICKS) {
            arena.watch = (Watch){.on = true, .bottom_right = {2000, 2000}, .aiming = true};
            arena.watch.slot = (CinderSlot)random_below(&random, CINDER_SLOT_COUNT);
            arena.watch.aim.point = cinder_vec(random_between(&random, 0, 1500), 500);
            arena_run(min_int((int32_t)random_below(&random, 20), TICKS - arena.snapshot->tick));
        }
        assert_true(arena_hash() == expected);
    }
}

/* Throws away all that is derived about units, which also wakes every one of them. */
static void forget_what_is_derived(World *world) {
    for (uint32_t index = world->pools[POOL_UNITS].end - 1; index > 0; index--) {
        Unit *unit = &world->units[index];
        if (is_in_use(unit->generation)) {
            grid_remove(unit_grid(world, unit), unit);
            grid_file(unit_grid(world, unit), unit, world->now.tick);
            unit->buffs_due_at = unit->chores_due_at = unit->refile_at = 0;
            wake_set_alarm(world, unit);
        }
    }
}

static void waking_every_unit_in_every_tick_changes_nothing(void **state) {
    (void)state;
    for (size_t hero = 0; hero < COUNT_OF(heroes); hero++) {
        uint64_t expected = hash_of_a_plain_run(hero, 3, WHOLE_MATCH);
        start(hero, BOT_EXPERT, 3);
        while (arena.snapshot->outcome == OUTCOME_RUNNING) {
            forget_what_is_derived(arena.world);
            arena_run(1);
        }
        assert_true(arena_hash() == expected);
    }
}

static void saving_and_loading_at_random_ticks_changes_nothing(void **state) {
    (void)state;
    Random random = {9};
    for (size_t hero = 0; hero < COUNT_OF(heroes); hero++) {
        uint64_t expected = hash_of_a_plain_run(hero, 3, WHOLE_MATCH);
        ArenaOptions options = options_for(hero, BOT_EXPERT, 3);
        arena_start(&options);
        while (arena.snapshot->outcome == OUTCOME_RUNNING) {
            arena_run((int32_t)random_below(&random, 400));
            uint64_t before = arena_hash();
            arena_swap(&options);
            assert_true(arena_hash() == before);
        }
        assert_true(arena_hash() == expected);
    }
}

/* Each is refused with a reason, or else plays on. */
static void a_damaged_checkpoint_never_crashes_the_worker(void **state) {
    (void)state;
    ArenaOptions options = options_for(2, BOT_EXPERT, 3);
    arena_start(&options);
    arena_run(TICKS);
    Bytes good = arena_save();
    good.data = memory_copy(good.data, good.size);
    Random random = {13};
    int refusals = 0;
    for (int round = 0; round < MUTATIONS; round++) {
        Bytes bad = {memory_copy(good.data, good.size),
                     good.size - (round % 20 == 0 ? random_below(&random, 3000) : 0)};
        for (int i = 0; i < 3; i++) {
            uint32_t place = random_below(&random, (uint32_t)bad.size);
            bad.data[place] = (char)(bad.data[place] ^ 1 << random_below(&random, 8));
        }
        Error error = {""};
        if (arena_try_resume(&options, bad, &error)) {
            arena_run(60);
            arena_take_mistake();
        } else {
            assert_contains(error.text, "the match's state");
            refusals++;
        }
        free(bad.data);
    }
    assert_in_range(refusals, MUTATIONS / 10, MUTATIONS - 1);
    free(good.data);
}

static void a_bot_s_commands_alone_replay_its_match(void **state) {
    (void)state;
    for (size_t hero = 0; hero < COUNT_OF(heroes); hero++) {
        LIST(Command) commands = {0};
        start(hero, BOT_EXPERT, 4);
        while (arena.snapshot->tick < TICKS) {
            arena_run(100);
            for (uint32_t i = 0; i < arena.report->reply_count; i++) {
                assert_string_equal(arena.report->replies[i].refusal, "");
                LIST_PUSH(commands, arena.report->replies[i].command);
            }
        }
        uint64_t expected = arena_hash();

        start(hero, BOT_NONE, 4);
        for (uint32_t i = 0; i < commands.count; i++) {
            arena_run(commands.items[i].tick - arena.snapshot->tick);
            arena_command(commands.items[i]);
        }
        arena_run(TICKS - arena.snapshot->tick);
        assert_true(arena_hash() == expected);
        free(commands.items);
    }
}

static void round_upward(CinderGame *game, CinderUnit unit) {
    (void)game;
    (void)unit;
    fesetround(FE_UPWARD);
}

static void the_gate_puts_the_rounding_mode_right(void **state) {
    (void)state;
    static const CinderUnitDef meddler = {CINDER_UNIT("meddler"), .on_spawn = round_upward};
    arena_start(&(ArenaOptions){.definitions = (const CinderDef *const[]){&meddler.def, NULL}});
    arena_spawn(&meddler, CINDER_ATTACKERS, cinder_vec(0, 0));
    volatile float one = 1;
    volatile float tiny = 1e-20f;
    assert_true(one + tiny == 1);
    fesetround(FE_TONEAREST);
}

static int read_forest(void **state) {
    (void)state;
    Error error;
    return map_read(SOURCE_DIR "/assets/maps/forest/forest.tmj", &forest, &error) ? 0 : -1;
}

static int free_forest(void **state) {
    (void)state;
    map_free(&forest);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(another_seed_gives_another_match),
        arena_test(watching_aiming_and_the_size_of_batches_change_nothing),
        arena_test(waking_every_unit_in_every_tick_changes_nothing),
        arena_test(saving_and_loading_at_random_ticks_changes_nothing),
        arena_test(a_damaged_checkpoint_never_crashes_the_worker),
        arena_test(a_bot_s_commands_alone_replay_its_match),
        arena_test(the_gate_puts_the_rounding_mode_right),
    };
    return cmocka_run_group_tests(tests, read_forest, free_forest);
}

/* The event emitter, timers, and plugins' state blocks. */
#include "support/arena.h"

#include "world/gate.h"

static CinderGame *game;
static char heard[256];
static int echoes;
static int32_t kept_at_end;

typedef struct Memory {
    int32_t count;
    float weights[3];
    CinderDefRef favourite;
} Memory;

static const CinderField memory_fields[] = {
    CINDER_FIELD(Memory, count, CINDER_FIELD_INT, 3),
    CINDER_FIELD(Memory, weights, CINDER_FIELD_FLOAT, 0.5),
    CINDER_FIELD(Memory, favourite, CINDER_FIELD_DEF, 0),
};
static const CinderStateDef memory = CINDER_STATE("memory", Memory, memory_fields);

static const CinderEventDef bell = {CINDER_EVENT("bell")};
static const CinderEventDef shout = {CINDER_EVENT("shout")};

static void note(char who, CinderGame *caller, const CinderEvent *event) {
    size_t used = strlen(heard);
    text_format(heard + used, sizeof heard - used, "%c%g@%d ", who, (double)event->amount,
                caller->match->tick(caller));
}

static void first_hears(CinderGame *caller, const CinderEvent *event) {
    note('a', caller, event);
}

static void second_hears(CinderGame *caller, const CinderEvent *event) {
    note('b', caller, event);
}

static void echo(CinderGame *caller, const CinderEvent *event) {
    echoes++;
    caller->events->emit(caller, &shout, event, 0);
}

static const CinderListenerDef first = {CINDER_LISTENER("first"), .event = "bell",
                                        .on_event = first_hears};
static const CinderListenerDef second = {CINDER_LISTENER("second"), .event = "test/bell",
                                         .on_event = second_hears};
static const CinderListenerDef echoing = {CINDER_LISTENER("echoing"), .event = "shout",
                                          .on_event = echo};
static const CinderListenerDef optional = {CINDER_LISTENER("optional"), .event = "absent/bell",
                                           .on_event = echo};

static const CinderBuffDef charm;

static void read_at_end(CinderGame *caller, const CinderBuff *buff) {
    const Memory *block = caller->state->of_buff(caller, &memory, buff->unit, &charm);
    kept_at_end = block->count;
}

static const CinderUnitDef hydra;

static void regrow_and_die(CinderGame *caller, CinderUnit unit) {
    caller->combat->kill(caller, caller->units->spawn(caller, &hydra, &(CinderSpawn){0}), unit);
}

static const CinderBuffDef charm = {CINDER_BUFF("charm"), .duration = 5, .on_end = read_at_end};
static const CinderUnitDef dummy = {CINDER_UNIT("dummy")};
static const CinderUnitDef hydra = {CINDER_UNIT("hydra"), .on_death = regrow_and_die};

static const CinderDef *const definitions[] = {&memory.def, &bell.def,    &shout.def,    &first.def,
                                               &second.def, &echoing.def, &optional.def, &charm.def,
                                               &dummy.def,  &hydra.def,   NULL};

static int start(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.definitions = definitions});
    heard[0] = '\0';
    echoes = 0;
    return 0;
}

static void ring(float amount, int32_t delay) {
    assert_true(game->events->emit(game, &bell, &(CinderEvent){.amount = amount}, delay));
}

static void events_are_queued_and_timers_fire_in_order_of_time_then_of_setting(void **state) {
    (void)state;
    ring(1, 300);
    ring(2, 2);
    ring(3, 300);
    ring(4, 0);
    assert_string_equal(heard, "");
    arena_run(400);
    assert_string_equal(heard, "a4@0 b4@0 a2@2 b2@2 a1@300 b1@300 a3@300 b3@300 ");
}

static void an_endless_chain_of_events_is_cut(void **state) {
    (void)state;
    game->events->emit(game, &shout, NULL, 0);
    arena_run(5);
    assert_int_equal(echoes, CINDER_MAX_EVENT_CHAIN);
    assert_contains(arena_take_mistake(), "chain of events");
}

static void an_endless_chain_of_deaths_is_cut_and_leaves_nothing_behind(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&hydra, CINDER_ATTACKERS, cinder_vec(0, 0));
    game->combat->kill(game, unit, unit);
    arena_run(1);
    const Pool *units = &arena.world->pools[POOL_UNITS];
    assert_int_equal(units->free_count, CINDER_MAX_EVENT_CHAIN + 1);
    assert_int_equal(units->free_count, units->end - 1);
    assert_contains(arena_take_mistake(), "chain of events");
}

static void a_block_starts_at_its_initial_values_is_hashed_and_goes_with_its_holder(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(0, 0));
    Memory *block = game->state->of_unit(game, &memory, unit);
    assert_int_equal(block->count, 3);
    assert_near(block->weights[2], 0.5, 0);
    assert_ptr_not_equal(game->state->of_match(game, &memory), block);

    uint64_t before = arena_hash();
    block->favourite = game->state->refer(game, &charm.def);
    assert_true(arena_hash() != before);
    assert_ptr_equal(game->state->resolve(game, block->favourite), &charm.def);

    block->count = 9;
    game->units->remove(game, unit);
    arena_run(1);
    assert_null(game->state->of_unit(game, &memory, unit));
    block = game->state->of_unit(game, &memory,
                                 arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(0, 0)));
    assert_int_equal(block->count, 3);
}

static void a_buff_s_block_can_still_be_read_as_it_ends(void **state) {
    (void)state;
    CinderUnit unit = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(0, 0));
    game->buffs->apply(game, unit, &charm, NULL);
    Memory *block = game->state->of_buff(game, &memory, unit, &charm);
    block->count = 42;
    arena_run(5);
    assert_int_equal(kept_at_end, 42);
    assert_null(game->state->of_buff(game, &memory, unit, &charm));
    assert_int_equal(arena.world->pools[POOL_HOLDINGS].free_count, 1);
}

static void the_log_takes_text_as_text_and_only_so_much(void **state) {
    (void)state;
    for (int i = 0; i < 1000; i++) {
        game->match->log(game, "%n\x1b");
    }
    int lines = 0;
    for (const char *line = arena.log; (line = strstr(line, "%n?")); line++) {
        lines++;
    }
    assert_int_equal(lines, MAX_LOG_LINES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, events_are_queued_and_timers_fire_in_order_of_time_then_of_setting),
        arena_test_from(start, an_endless_chain_of_events_is_cut),
        arena_test_from(start, an_endless_chain_of_deaths_is_cut_and_leaves_nothing_behind),
        arena_test_from(start,
                        a_block_starts_at_its_initial_values_is_hashed_and_goes_with_its_holder),
        arena_test_from(start, a_buff_s_block_can_still_be_read_as_it_ends),
        arena_test_from(start, the_log_takes_text_as_text_and_only_so_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

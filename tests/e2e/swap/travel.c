/* Resuming, scripts, rewinding and changing the hero. */
#include "e2e/swap/support.h"

#include "base/random.h"
#include "match/map_list.h"

#define TEN_SECONDS (10 * CINDER_TICKS_PER_SECOND)

static const MatchOptions EXPERT = {.hero = "archmage", .seed = 5, .bot = BOT_EXPERT};

static Match *resume(const Checkpoint *checkpoint, Bot bot) {
    Catalogue *catalogue = scan_installed();
    Map map;
    Error error = {""};
    assert_true(map_open(catalogue, NULL, &map, &error));
    Match *match = match_resume(catalogue, checkpoint, &map, &(MatchOptions){.bot = bot}, &error);
    catalogue_free(catalogue);
    assert_string_equal(match ? "" : error.text, "");
    return match;
}

static void the_journal_alone_leads_to_the_same_end(void **state) {
    (void)state;
    const int32_t last = 3000;
    Match *played = start(EXPERT);
    match_run_to(played, last);
    const Journal *journal = match_journal(played);
    assert_true(journal->checkpoints.count > 2);
    for (uint32_t i = 0; i < 3; i++) {
        const Checkpoint *from = &journal->checkpoints.items[i];
        Match *again = resume(from, i == 1 ? BOT_EXPERT : BOT_NONE);
        match_script(again, journal->commands.items + from->commands_before,
                     journal->commands.count - from->commands_before);
        match_run_to(again, last);
        assert_true(match_hash(again) == match_hash(played));
        Reply reply;
        assert_false(match_next_reply(again, &reply) || match_is_unranked(again));
        match_end(again);
    }
    match_end(played);
}

static void restoring_goes_to_a_checkpoint_or_changes_nothing(void **state) {
    (void)state;
    Catalogue *catalogue = scan_installed();
    Match *match = start(EXPERT);
    match_run_to(match, 1000);
    uint64_t early = match_hash(match);
    Checkpoint checkpoint;
    Error error;
    assert_true(match_checkpoint(match, &checkpoint, &error));
    match_run_to(match, 2000);
    uint64_t late = match_hash(match);
    uint32_t revision = match_revision(match);

    checkpoint.state.size /= 2;
    assert_false(match_restore(match, catalogue, &checkpoint, &error));
    assert_true(match_hash(match) == late);
    checkpoint_free(&checkpoint);

    assert_true(match_restore(match, catalogue, match_journal(match)->checkpoints.items, &error));
    match_run_to(match, 1000);
    assert_true(match_hash(match) == early);
    assert_int_equal(match_revision(match), revision);
    match_end(match);
    catalogue_free(catalogue);
}

static void wander(Match *match, int32_t last) {
    Random random = {1};
    const Snapshot *snapshot = match_snapshot(match);
    while (snapshot->tick < last) {
        CinderVec to = snapshot->hero.body.at;
        to.x += 100 * random_share(&random) - 50;
        match_command(match, (Command){.kind = COMMAND_MOVE, .aim.point = to});
        match_run_to(match, snapshot->tick + 50);
    }
}

static void a_rewind_plays_the_same_commands_again(void **state) {
    (void)state;
    const int32_t last = 2000;
    for (Bot bot = BOT_NONE; bot < BOT_COUNT; bot++) {
        Match *match = start((MatchOptions){.hero = "warrior", .bot = bot});
        wander(match, last);
        uint64_t hash = match_hash(match);
        uint32_t commands = match_journal(match)->commands.count;
        for (Reply reply; match_next_reply(match, &reply);) {
        }

        Error error;
        assert_true(match_rewind(match, TEN_SECONDS, &error));
        assert_int_equal(match_snapshot(match)->tick, last - TEN_SECONDS);
        assert_true(match_rewind(match, INT32_MAX, &error));
        assert_int_equal(match_snapshot(match)->tick, 0);
        match_run_to(match, last);
        assert_true(match_hash(match) == hash && match_is_unranked(match));
        assert_int_equal(match_journal(match)->commands.count, commands);
        Reply reply;
        assert_false(match_next_reply(match, &reply));
        match_end(match);
    }
}

static void a_rewind_plays_on_the_build_that_is_loaded_now(void **state) {
    (void)state;
    install_shifter(1);
    Match *match = start((MatchOptions){.hero = "shifter"});
    match_run_to(match, 2 * TEN_SECONDS);
    swap(match, install_shifter(2).text);
    Error error;
    assert_true(match_rewind(match, TEN_SECONDS, &error));
    assert_int_equal(match_snapshot(match)->tick, TEN_SECONDS);
    assert_int_equal(shifter_pace(match), 100);
    match_end(match);
}

static void assert_becomes(Match *match, const char *hero, const char *roster) {
    Catalogue *catalogue = scan_installed();
    Error error = {""};
    const Snapshot *snapshot = match_snapshot(match);
    int32_t tick = snapshot->tick;
    assert_string_equal(match_change_hero(match, catalogue, hero, NULL, &error) ? "" : error.text,
                        "");
    assert_int_equal(snapshot->tick, tick);
    assert_contains(match_description(match)->definitions[snapshot->hero.body.definition].id, hero);

    Error ids = {""};
    for (uint32_t i = 0; i < match_setup(match)->roster_count; i++) {
        error_set(&ids, "%s%s ", ids.text, match_setup(match)->roster[i].id);
    }
    assert_string_equal(ids.text, roster);
    assert_false(match_change_hero(match, catalogue, "nobody", NULL, &error));
    assert_contains(error.text, "nobody");
    catalogue_free(catalogue);

    uint64_t casts = snapshot->tally.casts;
    match_run_to(match, tick + 2 * TEN_SECONDS);
    assert_true(snapshot->outcome == OUTCOME_RUNNING && snapshot->tally.casts > casts);
}

static void the_hero_changes_in_mid_match(void **state) {
    (void)state;
    Match *match = start(EXPERT);
    match_run_to(match, 1000);
    assert_becomes(match, "architect", "architect armoury bastion lich undead ");
    assert_becomes(match, "warrior", "armoury lich undead warrior ");
    Error error;
    assert_true(match_is_unranked(match) && match_rewind(match, 5 * TEN_SECONDS, &error));
    assert_string_equal(match_setup(match)->hero, "warrior");
    match_end(match);
}

static void the_console_makes_a_match_unranked(void **state) {
    (void)state;
    Match *match = start(EXPERT);
    match_command(match, (Command){.kind = COMMAND_SPAWN, .amount = 1, .name = "no/body"});
    match_run_to(match, 10);
    assert_false(match_is_unranked(match));
    match_command(match, (Command){.kind = COMMAND_GOLD, .amount = 1});
    match_run_to(match, 20);
    assert_true(match_is_unranked(match));
    match_end(match);

    match = start(EXPERT);
    match_set_speed(match, 0);
    match_step(match);
    assert_true(match_snapshot(match)->tick == 1 && match_is_unranked(match));
    match_end(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(the_journal_alone_leads_to_the_same_end),
        e2e_test(restoring_goes_to_a_checkpoint_or_changes_nothing),
        e2e_test(a_rewind_plays_the_same_commands_again),
        e2e_test(a_rewind_plays_on_the_build_that_is_loaded_now),
        e2e_test(the_hero_changes_in_mid_match),
        e2e_test(the_console_makes_a_match_unranked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

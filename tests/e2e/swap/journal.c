/* A journal stays within bounds, and whole, however long a match goes on. */
#include "base/testing.h"

#include "match/journal.h"

#define TEN_HOURS (10 * 3600 * CINDER_TICKS_PER_SECOND)

/* One command and one mark lead up to each checkpoint but the first. */
static Journal journal_of(int32_t last_tick, int32_t change_period) {
    Journal journal = {0};
    for (int32_t tick = 0; tick <= last_tick; tick += CHECKPOINT_PERIOD) {
        if (tick > 0) {
            LIST_PUSH(journal.commands, (Command){.tick = tick});
            LIST_PUSH(journal.hashes, (HashMark){.tick = tick});
        }
        Checkpoint checkpoint = {.tick = tick, .commands_before = journal.commands.count};
        checkpoint.battlefield = tick == 0 ? memory_new(1, sizeof(Battlefield)) : NULL;
        text_copy(checkpoint.change, sizeof checkpoint.change, tick % change_period ? "" : "Swap");
        journal_add_checkpoint(&journal, checkpoint);
    }
    return journal;
}

static void assert_whole(const Journal *journal) {
    const Checkpoint *checkpoints = journal->checkpoints.items;
    assert_non_null(checkpoints[0].battlefield);
    assert_int_equal(journal->hashes.items[0].tick, checkpoints[0].tick + CHECKPOINT_PERIOD);
    for (uint32_t i = 1; i < journal->checkpoints.count; i++) {
        const Command *last_obeyed = &journal->commands.items[checkpoints[i].commands_before - 1];
        assert_int_equal(last_obeyed->tick, checkpoints[i].tick);
    }
}

static void old_checkpoints_thin_out_and_changes_stay(void **state) {
    (void)state;
    Journal journal = journal_of(TEN_HOURS, TEN_HOURS / 10);
    const Checkpoint *checkpoints = journal.checkpoints.items;
    uint32_t count = journal.checkpoints.count;
    assert_in_range(count, 20, 64);
    assert_int_equal(checkpoints[0].tick, 0);
    assert_int_equal(checkpoints[count - 3].tick, TEN_HOURS - 2 * CHECKPOINT_PERIOD);
    uint32_t changes = 0;
    for (uint32_t i = 1; i < count; i++) {
        changes += checkpoints[i].change[0] != '\0';
    }
    assert_int_equal(changes, 10);
    assert_whole(&journal);
    journal_free(&journal);
}

static void endless_changes_push_the_beginning_out(void **state) {
    (void)state;
    Journal journal = journal_of(TEN_HOURS / 10, 2 * CHECKPOINT_PERIOD);
    assert_in_range(journal.checkpoints.count, 100, 200);
    assert_true(journal.checkpoints.items[0].tick > 0);
    assert_whole(&journal);
    journal_free(&journal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(old_checkpoints_thin_out_and_changes_stay),
        cmocka_unit_test(endless_changes_push_the_beginning_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whatever a plugin does in a match, the game stands, and says who did it and where. */
#include "e2e/harness.h"

static const json_t *fault_from(Deed deed, const char *kind) {
    install_unruly("x", "", (Orders){.moment = ON_THINK, .deed = deed});
    const Run *run = cinder("sim", "--hero", "x", "--json");
    assert_int_equal(run->status, 0);
    assert_string_equal(text_at(run->json, "outcome"), "halted");
    const json_t *faults = json_object_get(run->json, "faults");
    assert_int_equal(json_array_size(faults), 1);
    const json_t *fault = json_array_get(faults, 0);
    assert_string_equal(text_at(fault, "kind"), kind);
    return fault;
}

static void assert_located(const json_t *fault, const char *cause) {
    assert_contains(text_at(fault, "summary"), cause);
    assert_string_equal(text_at(fault, "plugin"), "x");
    assert_string_equal(text_at(fault, "definition"), "x/body");
    assert_string_equal(text_at(fault, "callback"), "think");
    assert_int_equal(number_at(fault, "tick"), MISCHIEF_TICK);
}

static void a_crash_halts_the_match(void **state) {
    (void)state;
    assert_located(fault_from(DO_CRASH, "crash"), "Segmentation fault");
    assert_located(fault_from(DO_EXIT, "crash"), "exit status 3");
    assert_located(fault_from(DO_FAIL_ASSERTION, "crash"), "Aborted");
    assert_contains(contents_of("home/logs/match.log"), "Assertion");
}

static void an_endless_loop_halts_the_match(void **state) {
    (void)state;
    assert_located(fault_from(DO_SPIN, "hang"), "busy");
}

static void silence_halts_the_match(void **state) {
    (void)state;
    assert_located(fault_from(DO_FALL_SILENT, "hang"), "silent");
}

static void nonsense_halts_the_match(void **state) {
    (void)state;
    assert_contains(text_at(fault_from(DO_BABBLE, "crash"), "summary"), "broke its link");
    assert_located(fault_from(DO_ANSWER_EARLY, "crash"), "it sent a report with");
}

static void a_crash_before_the_first_tick_is_a_match_that_did_not_start(void **state) {
    (void)state;
    install_unruly("x", "", (Orders){.moment = ON_START, .deed = DO_CRASH});
    const Run *run = cinder("sim", "--hero", "x");
    assert_int_equal(run->status, 1);
    assert_contains(run->errors.data, "The plugin x crashed in \"start\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_crash_halts_the_match),
        e2e_test(an_endless_loop_halts_the_match),
        e2e_test(silence_halts_the_match),
        e2e_test(nonsense_halts_the_match),
        e2e_test(a_crash_before_the_first_tick_is_a_match_that_did_not_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

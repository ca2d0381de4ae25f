/* All that can fail a test from inside: assertions, refusals and mistakes. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "os/channel.h"
#include "os/last_words.h"
#include "tester/tester.h"
#include "world/world.h"

static struct {
    bool refusal;
    char why[REASON_SIZE];
    const char *mistakes; /* a part of their words, or NULL */
    bool has_had_mistake;
} allowed;

static _Noreturn void give_up(const char *file, int line, const char *format, va_list values)
    PRINTF_LIKE(3, 0);

static _Noreturn void give_up(const char *file, int line, const char *format, va_list values) {
    TestFailure *failure = &tester.trial->failure;
    text_copy(failure->place.file, sizeof failure->place.file, file);
    failure->place.line = line;
    text_vformat(failure->message.text, sizeof failure->message.text, format, values);
    last_words_say();
    channel_send(tester.channel, TRIAL_FAILED);
    _Exit(EXIT_FAILURE);
}

void fail_test(const char *format, ...) {
    va_list values;
    va_start(values, format);
    give_up("", 0, format, values);
}

void test_fail_at(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    give_up(file, line, format, values);
}

static _Noreturn void fail_comparison(const char *file, int line, const char *words,
                                      const char *advice) {
    const TestFailure *failure = &tester.trial->failure;
    test_fail_at(file, line, "%.400s is %s, expected %s%s", words, failure->actual,
                 failure->expected, advice);
}

/* Nothing holds of NaN. */
static bool holds(double actual, TestRelation relation, double first, double second) {
    switch (relation) {
    case TEST_ABOVE:
        return actual > first;
    case TEST_BELOW:
        return actual < first;
    case TEST_BETWEEN:
        return actual >= first && actual <= second;
    default:
        return actual == first || fabs(actual - first) <= second;
    }
}

static void describe_expected(TestRelation relation, double first, double second, int digits) {
    char *expected = tester.trial->failure.expected;
    size_t size = sizeof tester.trial->failure.expected;
    if (relation == TEST_ABOVE || relation == TEST_BELOW) {
        text_format(expected, size, "%s %.*g", relation == TEST_ABOVE ? "above" : "below", digits,
                    first);
    } else if (relation == TEST_BETWEEN) {
        text_format(expected, size, "%.*g to %.*g", digits, first, digits, second);
    } else if (second != 0) {
        text_format(expected, size, "%.*g (within %g)", digits, first, second);
    } else {
        text_format(expected, size, "%.*g", digits, first);
    }
}

void test_compare(const char *file, int line, const char *words, double actual,
                  TestRelation relation, double first, double second) {
    if (holds(actual, relation, first, second)) {
        return;
    }
    /* A float's own digits are easier to read, unless the two would look alike in them. */
    bool look_alike = fabs(actual - first) <= fabs(first) * 1e-6;
    int digits = look_alike ? DBL_DIG : FLT_DIG + 1;
    TestFailure *failure = &tester.trial->failure;
    describe_expected(relation, first, second, digits);
    text_format(failure->actual, sizeof failure->actual, "%.*g", digits, actual);
    bool is_rounding = look_alike && relation == TEST_WITHIN && actual != floor(actual);
    fail_comparison(file, line, words, is_rounding ? "; ASSERT_ABOUT allows for rounding" : "");
}

static void quote(char *buffer, size_t size, const char *text) {
    if (text) {
        text_format(buffer, size, "\"%s\"", text);
    } else {
        text_copy(buffer, size, "NULL");
    }
}

void test_compare_texts(const char *file, int line, const char *words, const char *actual,
                        const char *expected) {
    TestFailure *failure = &tester.trial->failure;
    if (actual && expected ? !text_equal(actual, expected) : actual != expected) {
        quote(failure->actual, sizeof failure->actual, actual);
        quote(failure->expected, sizeof failure->expected, expected);
        fail_comparison(file, line, words, "");
    }
}

void test_allow_refusal(void) {
    allowed.refusal = true;
    allowed.why[0] = '\0';
}

const char *test_take_refusal(void) {
    allowed.refusal = false;
    return allowed.why;
}

void judge_refusal(const char *refusal) {
    if (refusal[0] == '\0') {
        return;
    }
    if (!allowed.refusal) {
        fail_test("the command was refused: \"%s\"", refusal);
    }
    text_copy(allowed.why, sizeof allowed.why, refusal);
}

void test_allow_mistakes(const char *part) {
    allowed.mistakes = part ? part : "";
    allowed.has_had_mistake = false;
}

void test_require_mistake(const char *file, int line, const char *words) {
    if (!allowed.has_had_mistake) {
        test_fail_at(file, line, "%s made no mistaken call, expected one with \"%s\"", words,
                     allowed.mistakes);
    }
    allowed.mistakes = NULL;
}

void judge_mistakes(void) {
    const char *mistake = rig_take_mistake(&tester.rig);
    if (mistake[0] == '\0') {
        return;
    }
    if (!allowed.mistakes) {
        fail_test("a mistaken call: %s", mistake);
    }
    if (!strstr(mistake, allowed.mistakes)) {
        fail_test("a mistaken call, but not one with \"%s\": %s", allowed.mistakes, mistake);
    }
    allowed.has_had_mistake = true;
}

void hear_log_line(const char *line) {
    printf("%s\n", line);
    if (tester.rig.world) {
        /* A line that was dropped for being one too many might have been a mistake's. */
        tester.rig.world->gate.lines_logged = 0;
        judge_mistakes();
    }
}

/* An expression is worked out as it is read, since it is short and seldom needed. */
#include "base/plural.h"

#include <string.h>

#include "base/memory.h"

#define COUNTS_TRIED 200
#define BLANKS " \t"

/* A division by zero spoils only what depends on it, so that `n && 1 / n` is sound. */
typedef struct Value {
    uint64_t number;
    bool is_spoilt;
} Value;

typedef struct Reading {
    const char *at;
    uint64_t count;
    int depth;
    bool is_malformed;
} Reading;

typedef enum Operation {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    QUOTIENT,
    REMAINDER,
    NO_OPERATION
} Operation;

static const struct {
    const char *sign;
    int precedence;
} OPERATORS[NO_OPERATION] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4},  [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},      [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [QUOTIENT] = {"/", 6},
    [REMAINDER] = {"%", 6},
};

static bool take(Reading *reading, const char *sign) {
    reading->at += strspn(reading->at, BLANKS);
    bool is_there = text_starts_with(reading->at, sign);
    reading->at += is_there ? strlen(sign) : 0;
    return is_there;
}

static void expect(Reading *reading, const char *sign) {
    reading->is_malformed |= !take(reading, sign);
}

static uint64_t read_number(Reading *reading) {
    reading->at += strspn(reading->at, BLANKS);
    const char *start = reading->at;
    uint64_t number = 0;
    for (; *reading->at >= '0' && *reading->at <= '9'; reading->at++) {
        number = 10 * number + (uint64_t)(*reading->at - '0');
    }
    reading->is_malformed |= reading->at == start;
    return number;
}

static uint64_t calculate(Operation operation, uint64_t a, uint64_t b) {
    const uint64_t results[NO_OPERATION] = {
        [OR] = a || b,
        [AND] = a && b,
        [EQUAL] = a == b,
        [UNEQUAL] = a != b,
        [AT_MOST] = a <= b,
        [AT_LEAST] = a >= b,
        [LESS] = a < b,
        [MORE] = b < a,
        [PLUS] = a + b,
        [MINUS] = a - b,
        [TIMES] = a * b,
        [QUOTIENT] = b ? a / b : 0,
        [REMAINDER] = b ? a % b : 0,
    };
    return results[operation];
}

static Value combine(Operation operation, Value a, Value b) {
    bool ignores_second = (operation == OR && a.number) || (operation == AND && !a.number);
    bool divides_by_zero = (operation == QUOTIENT || operation == REMAINDER) && b.number == 0;
    return (Value){calculate(operation, a.number, b.number),
                   a.is_spoilt || (b.is_spoilt && !ignores_second) || divides_by_zero};
}

static Value read_choice(Reading *reading);

static Value read_operand(Reading *reading) {
    int negations = 0;
    while (take(reading, "!")) {
        negations++;
    }
    Value value = {reading->count, false};
    if (take(reading, "(")) {
        value = read_choice(reading);
        expect(reading, ")");
    } else if (!take(reading, "n")) {
        value.number = read_number(reading);
    }
    for (; negations > 0; negations--) {
        value.number = !value.number;
    }
    return value;
}

static Operation take_operation(Reading *reading, int least_precedence) {
    for (Operation operation = 0; operation < NO_OPERATION; operation++) {
        if (OPERATORS[operation].precedence >= least_precedence &&
            take(reading, OPERATORS[operation].sign)) {
            return operation;
        }
    }
    return NO_OPERATION;
}

static Value read_chain(Reading *reading, int least_precedence) {
    Value value = read_operand(reading);
    while (!reading->is_malformed) {
        Operation operation = take_operation(reading, least_precedence);
        if (operation == NO_OPERATION) {
            break;
        }
        value = combine(operation, value, read_chain(reading, OPERATORS[operation].precedence + 1));
    }
    return value;
}

static Value read_choice(Reading *reading) {
    if (reading->depth == MAX_PLURAL_NESTING) {
        reading->is_malformed = true;
        return (Value){0};
    }
    reading->depth++;
    Value value = read_chain(reading, 1);
    if (!reading->is_malformed && take(reading, "?")) {
        Value if_so = read_choice(reading);
        expect(reading, ":");
        Value if_not = read_choice(reading);
        if (!value.is_spoilt) {
            value = value.number ? if_so : if_not;
        }
    }
    reading->depth--;
    return value;
}

uint32_t plural_form(const PluralRule *rule, uint64_t count) {
    Value value = read_choice(&(Reading){.at = rule->expression, .count = count});
    return value.is_spoilt || value.number >= rule->forms ? rule->forms : (uint32_t)value.number;
}

bool plural_rule_read(const char *text, PluralRule *rule, Error *error) {
    if (strlen(text) > MAX_PLURAL_RULE) {
        return fail(error, "it is longer than %d bytes", MAX_PLURAL_RULE);
    }
    Reading reading = {.at = text};
    expect(&reading, "nplurals");
    expect(&reading, "=");
    uint64_t forms = read_number(&reading);
    expect(&reading, ";");
    expect(&reading, "plural");
    expect(&reading, "=");
    text_copy(rule->expression, sizeof rule->expression, reading.at);
    read_choice(&reading);
    if (reading.is_malformed || reading.at[strspn(reading.at, BLANKS ";")] != '\0') {
        return fail(error,
                    "expected a rule like \"nplurals=2; plural=(n != 1);\", nested at most %d deep",
                    MAX_PLURAL_NESTING);
    }
    if (forms < 1 || forms > MAX_PLURAL_FORMS) {
        return fail(error, "nplurals must be from 1 to %d", MAX_PLURAL_FORMS);
    }
    rule->forms = (uint32_t)forms;
    for (uint32_t count = 0; count <= COUNTS_TRIED; count++) {
        if (plural_form(rule, count) == rule->forms) {
            return fail(error, "for n = %u it divides by zero, or gives a form past the last",
                        count);
        }
    }
    return true;
}

/* The wire between `cinder test` and a tester, which runs one test of a plugin's and then ends.
 *
 * The tester is confined as a worker is, so it asks the game for the plugins and the map of each
 * match. The game trusts nothing that it reads here.
 */
#ifndef PROTOCOL_TRIAL_H
#define PROTOCOL_TRIAL_H

#include "protocol/exchange.h"

/* The id under which the tests' library takes part in a match. */
#define TESTS_ID "cinder-test"
#define MAX_TESTS 4096
#define TEST_NAME_SIZE 256
#define ONLY_LIST_TESTS (-1)

/* What a tester says. The first is one of the first two, and comes before any plugin's code loads.
 */
typedef enum TrialWord {
    TRIAL_CONFINED = 1,
    TRIAL_UNCONFINED,
    TRIAL_MUSTER, /* the game answers with an Answer */
    TRIAL_PASSED,
    TRIAL_FAILED /* see `failure`, and the stack note */
} TrialWord;

/* A place in the tests' source. */
typedef struct TestPlace {
    char file[1024];
    int32_t line; /* 0 if it is not known */
} TestPlace;

typedef struct TestInfo {
    char name[TEST_NAME_SIZE];
    TestPlace place;
} TestInfo;

/* What a match needs besides the plugin under test. It is answered in the exchange: the roster in
 * `setup`, with its libraries in `library_folder`, and any map in `battlefield`. */
typedef struct Muster {
    uint32_t count;
    char plugins[MAX_ROSTER][ID_SIZE];
    uint8_t wants_towers;   /* any tower set */
    char map[FULL_ID_SIZE]; /* or "" */
} Muster;

typedef struct TestFailure {
    TestPlace place;
    Error message;
    char expected[256], actual[256]; /* "" unless values were compared */
} TestFailure;

typedef struct Trial {
    /* From the game */
    RosterEntry subject; /* the plugin under test */
    int32_t test;        /* its place in `tests`, or ONLY_LIST_TESTS */

    /* From the tester */
    Muster muster;
    TestFailure failure;
    uint32_t test_count;
    TestInfo tests[MAX_TESTS]; /* when it only lists them */

    Exchange exchange;
} Trial;

#endif

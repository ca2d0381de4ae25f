/* What the files behind suite.h share. */
#ifndef TOOLS_TRIAL_PARTS_H
#define TOOLS_TRIAL_PARTS_H

#include "match/roster.h"
#include "os/process.h"
#include "tools/trial/suite.h"

struct Suite {
    SuiteOptions options;
    Catalogue *catalogue;
    const CatalogueEntry *subject;
    RosterFiles tests_library;
    Path libraries; /* a private folder beside that, which is all that a tester can read */
    LIST(TestInfo) tests;
};

/* One tester's life. */
typedef struct Attempt {
    const Suite *suite;
    Trial *trial;
    Process process;
    Handle channel;
    bool is_confined;
    Roster *roster; /* the latest that it was given, with the tests' library in it */
} Attempt;

/* muster.c */

/* Gives the tester a roster of the tests' library alone. */
bool muster_tests(Attempt *attempt, Error *error);
/* Answers the Muster that the tester has written. */
bool muster_match(Attempt *attempt, Error *error);

/* inquest.c: each fills in a report, once the tester has ended. `test` is NULL for a listing. */

void explain_failure(const Attempt *attempt, const TestInfo *test, TestReport *report);
void explain_fault(const Attempt *attempt, const TestInfo *test, const char *cause,
                   TestReport *report);
char *read_log_end(const char *path);

#endif

/* Runs a plugin's tests, each in a tester of its own. None of their code loads in this process. */
#ifndef TOOLS_TRIAL_SUITE_H
#define TOOLS_TRIAL_SUITE_H

#include "match/catalogue.h"
#include "protocol/trial.h"

typedef struct Suite Suite;

typedef struct SuiteOptions {
    const char *folder;  /* of the plugin, built */
    const char *library; /* of its tests */
    CatalogueOptions plugins;
    double timeout; /* seconds of processor time for each test */
} SuiteOptions;

typedef enum Result {
    RESULT_PASSED,
    RESULT_FAILED,
    RESULT_CRASHED,
    RESULT_HUNG
} Result;

/* All its text is printable, but for the log's line ends. */
typedef struct TestReport {
    Result result;
    TestFailure failure; /* unless it passed */
    int32_t called_from; /* the line of the test itself, if it failed inside a helper; or 0 */
    char *log;           /* the end of what it printed; release with free */
} TestReport;

/* Fails if the tests cannot be listed. */
Suite *suite_open(const Places *places, const SuiteOptions *options, Error *error);
void suite_close(Suite *suite);

const Manifest *suite_subject(const Suite *suite);
uint32_t suite_count(const Suite *suite);
const TestInfo *suite_test(const Suite *suite, uint32_t number);
/* Fails only if no tester can be started. */
bool suite_run(Suite *suite, uint32_t number, TestReport *report, Error *error);

#endif

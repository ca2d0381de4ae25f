/* cinder-tester: the process that runs one of a plugin's tests, or lists them. `cinder test` starts
 * it, and talks to it as protocol/trial.h says. */
#include <stdio.h>
#include <string.h>

#include "os/channel.h"
#include "os/confine.h"
#include "os/library.h"
#include "os/process.h"
#include "os/shared_memory.h"
#include "tester/tester.h"
#include "worker/witness.h"

typedef struct Enrolled {
    const char *name, *file;
    int line;
    void (*body)(void);
} Enrolled;

Tester tester;

static LIST(Enrolled) enrolled;

void test_enrol(const char *name, const char *file, int line, void (*body)(void)) {
    LIST_PUSH(enrolled, (Enrolled){name, file, line, body});
}

static int compare_places(const void *a, const void *b) {
    const Enrolled *first = a;
    const Enrolled *second = b;
    int order = strcmp(first->file, second->file);
    order = order != 0 ? order : first->line - second->line;
    return order != 0 ? order : strcmp(first->name, second->name);
}

static void load_tests(void) {
    Error error;
    if (!library_open(library_path(tester.trial->exchange.library_folder, TESTS_ID).text, &error)) {
        fail_test(
            "%s. A test can call <cinder/testing.h> and the C and C++ libraries; the plugin's "
            "own functions run only in a match",
            error.text);
    }
    if (enrolled.count > MAX_TESTS) {
        fail_test("there are more than %d tests", MAX_TESTS);
    }
    if (enrolled.count > 0) {
        qsort(enrolled.items, enrolled.count, sizeof *enrolled.items, compare_places);
    }
}

static void list_tests(Trial *trial) {
    trial->test_count = enrolled.count;
    for (uint32_t i = 0; i < enrolled.count; i++) {
        TestInfo *info = &trial->tests[i];
        text_copy(info->name, sizeof info->name, enrolled.items[i].name);
        text_copy(info->place.file, sizeof info->place.file, enrolled.items[i].file);
        info->place.line = enrolled.items[i].line;
    }
}

static void run_test(uint32_t number) {
    if (number >= enrolled.count) {
        fail_test("the tests are not those that were listed");
    }
    enrolled.items[number].body();
    if (tester.rig.session) {
        test_advance(0); /* events that the test's last calls raised may yet go wrong */
    }
}

static bool confine_if_possible(const Exchange *exchange) {
    Error ignored; /* the game decides what may be loaded without it */
    if (exchange->confinement == CONFINEMENT_OFF) {
        return false;
    }
    library_load_runtimes();
    return confine(exchange->library_folder, WORKER_MEMORY_LIMIT, &ignored);
}

int main(void) {
    Error error;
    Handle memory = process_given_handle(WORKER_EXCHANGE);
    Trial *trial = shared_memory_open(memory, sizeof *trial, &error);
    if (!trial) {
        fprintf(stderr, "cinder-tester: %s. Only the cinder that came with it can start it.\n",
                error.text);
        return EXIT_FAILURE;
    }
    handle_close(memory);
    process_become_child(WORKER_LOG_LIMIT);
    setvbuf(stdout, NULL, _IONBF, 0);
    witness_begin(&trial->exchange);

    tester.trial = trial;
    tester.channel = process_given_handle(WORKER_CHANNEL);
    tester.rig.trail = &trial->exchange.trail;
    tester.rig.report = &trial->exchange.report;
    tester.rig.log = hear_log_line;
    bool is_confined = confine_if_possible(&trial->exchange);
    if (!channel_send(tester.channel, is_confined ? TRIAL_CONFINED : TRIAL_UNCONFINED)) {
        return EXIT_FAILURE;
    }

    load_tests();
    if (trial->test == ONLY_LIST_TESTS) {
        list_tests(trial);
    } else {
        run_test((uint32_t)trial->test);
    }
    channel_send(tester.channel, TRIAL_PASSED);
    _Exit(EXIT_SUCCESS);
}

#include "match/worker.h"

#include <string.h>

#include "base/maths.h"
#include "match/fault_source.h"
#include "match/watchdog.h"
#include "os/channel.h"
#include "os/clock.h"
#include "os/folders.h"
#include "os/shared_memory.h"
#include "protocol/receive.h"

/* Seconds of CPU after which a worker has hung. */
#define CPU_TO_DESCRIBE 1.0
#define CPU_TO_START 5.0
#define CPU_FOR_A_TICK 1.0

/* The kernel holds a worker's writable memory to the limit. This is for all the rest as well. */
#define TOTAL_MEMORY_LIMIT (WORKER_MEMORY_LIMIT + WORKER_MEMORY_LIMIT / 4)

struct Worker {
    const Roster *roster;
    Process process;
    Handle channel;
    Exchange *exchange;
    Path libraries; /* the private folder, or "" once it is removed */
    Path locator;
    Watchdog watchdog;

    WorkerState state;
    Fault fault;
    Description *description;
    int32_t tick;    /* of the latest report */
    Advance advance; /* the latest request, out of the worker's reach */
    Report report;
};

/* A plugin can write any tick in the trail, but it buys no more time than was asked for. */
static int32_t tick_reached(const Worker *worker) {
    return clamp_int(worker->exchange->trail.tick, worker->tick,
                     worker->tick + worker->advance.ticks);
}

/* Ends the process and records why. `cause` is for when it has not died by itself. */
static void give_up(Worker *worker, bool hang, const char *cause) {
    fault_ask_worker(worker->process, worker->channel);
    Error death;
    process_end(worker->process, death.text, sizeof death.text);
    worker->state = WORKER_FAILED;
    worker->fault = (Fault){.hang = hang, .tick = tick_reached(worker)};
    fault_locate(&worker->fault, &worker->exchange->trail, &worker->roster->setup,
                 worker->description);
    fault_find_source(&worker->fault, &worker->exchange->stack_note, worker->roster,
                      worker->locator.text);
    fault_summarise(&worker->fault, death.text[0] ? death.text : cause,
                    worker->description != NULL);
}

static void reject(Worker *worker, Error *nonsense) {
    error_set(nonsense, "it sent %s", nonsense->text);
    give_up(worker, false, nonsense->text);
}

static void send_request(Worker *worker, Request request, double cpu_allowance) {
    worker->state = WORKER_BUSY;
    watchdog_reset(&worker->watchdog, cpu_allowance);
    /* If this fails, waiting for the answer finds out why. */
    channel_send(worker->channel, request);
}

/* Returns whether an answer came in time. */
static bool await_answer(Worker *worker, double seconds, uint32_t *answer) {
    double deadline = clock_seconds() + seconds;
    do {
        double left = fmax(deadline - clock_seconds(), 0);
        ChannelResult result =
            channel_receive(worker->channel, fmin(left, WATCHDOG_PERIOD), answer);
        if (result == CHANNEL_BROKEN) {
            give_up(worker, false, "it was killed, or broke its link with the game");
            return false;
        }
        Error cause;
        Verdict verdict = watchdog_look(&worker->watchdog, tick_reached(worker), &cause);
        if (verdict == VERDICT_BLOATED || (verdict == VERDICT_HUNG && result == CHANNEL_QUIET)) {
            give_up(worker, verdict == VERDICT_HUNG, cause.text);
            return false;
        }
        if (result == CHANNEL_MESSAGE) {
            worker->state = WORKER_IDLE;
            return true;
        }
    } while (clock_seconds() < deadline);
    return false;
}

static bool is_answer(Worker *worker, uint32_t answer, Answer expected) {
    if (answer != expected) {
        give_up(worker, false, "it sent an answer that means nothing");
    }
    return answer == expected;
}

static void remove_libraries(Worker *worker) {
    if (worker->libraries.text[0] != '\0') {
        private_folder_remove(worker->libraries.text);
        worker->libraries.text[0] = '\0';
    }
}

void worker_end(Worker *worker) {
    if (worker->state != WORKER_FAILED) {
        Error ignored;
        process_end(worker->process, ignored.text, sizeof ignored.text);
    }
    handle_close(worker->channel);
    shared_memory_release(worker->exchange, sizeof *worker->exchange);
    remove_libraries(worker);
    free(worker->description);
    free(worker);
}

static bool start_process(Worker *worker, const Places *places, const char *log_name,
                          Handle exchange, Error *error) {
    Error ignored; /* a match is worth playing without its log */
    folder_create(places->logs.text, &ignored);
    Path log = path_join(places->logs.text, log_name);
    ProcessOptions options = {
        .program = places->worker.text,
        .handles[WORKER_EXCHANGE] = exchange,
        .log = log.text,
        .keeps_environment = worker->roster->confinement == CONFINEMENT_OFF,
    };
    if (!channel_create(&worker->channel, &options.handles[WORKER_CHANNEL], error)) {
        return false;
    }
    bool started = process_start(&options, &worker->process, error);
    handle_close(options.handles[WORKER_CHANNEL]);
    if (!started) {
        handle_close(worker->channel);
    }
    return started;
}

/* A process that has loaded nothing yet. */
static Worker *launch(const Places *places, const Roster *roster, const char *log_name,
                      Error *error) {
    Handle memory = 0;
    Exchange *exchange = shared_memory_create(sizeof *exchange, &memory, error);
    if (!exchange) {
        return NULL;
    }
    Worker *worker = memory_new(1, sizeof *worker);
    worker->roster = roster;
    worker->exchange = exchange;
    worker->locator = places->locator;
    bool started = start_process(worker, places, log_name, memory, error);
    handle_close(memory);
    if (!started) {
        shared_memory_release(exchange, sizeof *exchange);
        free(worker);
        return NULL;
    }
    worker->watchdog = (Watchdog){
        .process = worker->process,
        .memory_limit = roster->confinement == CONFINEMENT_OFF ? UINT64_MAX : TOTAL_MEMORY_LIMIT,
        .cpu_allowance = CPU_TO_START,
    };
    return worker;
}

/* Makes the first request, which loads the roster, and takes the description that answers it. */
static bool load(Worker *worker, const Places *places, Request request, Error *error) {
    Exchange *exchange = worker->exchange;
    const Roster *roster = worker->roster;
    if (!roster_copy_libraries(roster, places, &worker->libraries, error)) {
        return false;
    }
    text_copy(exchange->library_folder, sizeof exchange->library_folder, worker->libraries.text);
    exchange->confinement = roster->confinement;
    exchange->setup = roster->setup;

    uint32_t answer = 0;
    if (await_answer(worker, INFINITY, &answer) && is_answer(worker, answer, ANSWER_READY)) {
        send_request(worker, request, request == REQUEST_START ? CPU_TO_START : CPU_TO_DESCRIBE);
        await_answer(worker, INFINITY, &answer);
    }
    if (worker->state == WORKER_IDLE && answer == ANSWER_REFUSED) {
        *error = exchange->refusal;
        text_make_printable(error->text, sizeof error->text);
        return false;
    }
    if (worker->state == WORKER_IDLE && is_answer(worker, answer, ANSWER_DONE)) {
        worker->description = receive_description(
            exchange_description(exchange), sizeof exchange->description, &roster->setup, error);
        if (worker->description) {
            return true;
        }
        reject(worker, error);
    }
    *error = worker->fault.summary;
    return false;
}

Description *worker_describe(const Places *places, const Roster *roster, Error *error) {
    char log_name[sizeof "plugin-.log" + ID_SIZE];
    text_format(log_name, sizeof log_name, "plugin-%s.log", roster->setup.roster[0].id);
    Worker *worker = launch(places, roster, log_name, error);
    if (!worker) {
        return NULL;
    }
    load(worker, places, REQUEST_DESCRIBE, error);
    Description *description = worker->description;
    worker->description = NULL;
    worker_end(worker);
    return description;
}

Worker *worker_start(const Places *places, const Roster *roster, const Battlefield *battlefield,
                     Error *error) {
    Worker *worker = launch(places, roster, "match.log", error);
    if (!worker) {
        return NULL;
    }
    size_t cells = (size_t)battlefield->width * (size_t)battlefield->height;
    memcpy(&worker->exchange->battlefield, battlefield, offsetof(Battlefield, ground) + cells);
    if (!load(worker, places, REQUEST_START, error)) {
        worker_end(worker);
        return NULL;
    }
    /* Now, so that a game that is killed leaves none behind; but debuggers read them. */
    if (roster->confinement != CONFINEMENT_OFF) {
        remove_libraries(worker);
    }
    return worker;
}

WorkerState worker_state(const Worker *worker) {
    return worker->state;
}

const Description *worker_description(const Worker *worker) {
    return worker->description;
}

const Fault *worker_fault(const Worker *worker) {
    return worker->state == WORKER_FAILED ? &worker->fault : NULL;
}

void worker_ask(Worker *worker, const Advance *advance) {
    worker->advance = *advance;
    worker->exchange->advance = *advance;
    send_request(worker, REQUEST_ADVANCE, CPU_FOR_A_TICK);
}

const Report *worker_wait(Worker *worker, double seconds) {
    uint32_t answer = 0;
    if (!await_answer(worker, seconds, &answer) || !is_answer(worker, answer, ANSWER_DONE)) {
        return NULL;
    }
    Expected expected = {&worker->roster->setup, worker->description, &worker->advance,
                         worker->tick};
    Error nonsense;
    if (!receive_report(&worker->exchange->report, &expected, &worker->report, &nonsense)) {
        reject(worker, &nonsense);
        return NULL;
    }
    worker->tick = worker->report.snapshot.tick;
    return &worker->report;
}

/* cinder-worker: the only process that runs plugins' code. The game starts it, and talks to it as
 * protocol/exchange.h says. */
#include <stdio.h>

#include "os/channel.h"
#include "os/clock.h"
#include "os/confine.h"
#include "os/library.h"
#include "os/pages.h"
#include "os/process.h"
#include "os/shared_memory.h"
#include "protocol/exchange.h"
#include "session/session.h"
#include "worker/loader.h"
#include "worker/witness.h"

typedef struct Worker {
    Exchange *exchange;
    SessionHost host;
    Session *session;
} Worker;

static void log_line(const char *line) {
    fprintf(stderr, "%s\n", line);
}

static bool confine_as_told(const Exchange *exchange, Error *error) {
    if (exchange->confinement == CONFINEMENT_OFF) {
        return true;
    }
    library_load_runtimes();
    if (confine(exchange->library_folder, WORKER_MEMORY_LIMIT, error)) {
        return true;
    }
    error_prefix(error, "plugins cannot be confined here, so only the bundled ones load");
    log_line(error->text);
    return exchange->confinement == CONFINEMENT_WHERE_POSSIBLE;
}

static bool begin(Worker *worker, Request request, Error *error) {
    Exchange *exchange = worker->exchange;
    const Setup *setup = &exchange->setup;
    const CinderPlugin *plugins[MAX_ROSTER] = {0};
    if (!confine_as_told(exchange, error) ||
        !load_roster(exchange->library_folder, setup, &exchange->trail, plugins, error)) {
        return false;
    }

    Description *description = exchange_description(exchange);
    if (request == REQUEST_DESCRIBE) {
        return session_describe_plugin(&worker->host, &setup->roster[0], plugins[0], description,
                                       error);
    }
    worker->session = session_start(&worker->host, setup, &exchange->battlefield, plugins, error);
    if (!worker->session) {
        return false;
    }
    session_describe(worker->session, description);
    return true;
}

static Answer answer_to(Worker *worker, Request request) {
    Exchange *exchange = worker->exchange;
    if (request == REQUEST_ADVANCE) {
        session_advance(worker->session, &exchange->advance, &exchange->report);
        return ANSWER_DONE;
    }
    return begin(worker, request, &exchange->refusal) ? ANSWER_DONE : ANSWER_REFUSED;
}

static void serve(Worker *worker, Handle channel) {
    /* If the game died before the worker was tied to it, this first message fails. */
    Answer answer = ANSWER_READY;
    while (channel_send(channel, answer)) {
        uint32_t request = 0;
        ChannelResult result = CHANNEL_QUIET;
        while (result == CHANNEL_QUIET) {
            result = channel_receive(channel, CHANNEL_FOR_EVER, &request);
        }
        if (result == CHANNEL_BROKEN) {
            return;
        }
        answer = answer_to(worker, (Request)request);
    }
}

int main(void) {
    Error error;
    Handle memory = process_given_handle(WORKER_EXCHANGE);
    Exchange *exchange = shared_memory_open(memory, sizeof *exchange, &error);
    if (!exchange) {
        fprintf(stderr, "cinder-worker: %s. Only the cinder that came with it can start it.\n",
                error.text);
        return EXIT_FAILURE;
    }
    handle_close(memory);
    process_become_child(WORKER_LOG_LIMIT);
    setvbuf(stdout, NULL, _IONBF, 0);
    witness_begin(exchange);

    Worker worker = {
        .exchange = exchange,
        .host = {&os_pages, &exchange->trail, clock_cpu_nanoseconds, log_line},
    };
    serve(&worker, process_given_handle(WORKER_CHANNEL));
    /* With nobody left to watch them, plugins' destructors do not get to run. */
    _Exit(EXIT_SUCCESS);
}

/* Playing a plugin in confined workers, to see what goes wrong.
 *
 *     trial.c     what all runs share, and the order of the trials
 *     run.c       one worker's match, and what it shows of the plugin
 *     restarts.c  the same match again, restarted from checkpoints
 *     drills.c    every skill at every kind of target, and every item
 *     sieges.c    whole matches: faults, cost and balance
 *     update.c    an older build's saves under this one
 */
#ifndef TOOLS_CHECK_TRIALS_TRIAL_H
#define TOOLS_CHECK_TRIALS_TRIAL_H

#include "match/practice.h"
#include "match/worker.h"
#include "tools/check/judges.h"

typedef struct Trial {
    const CheckOptions *options;
    const Catalogue *catalogue;
    const CatalogueEntry *plugin;
    const char *globals; /* the variables that it can write, in words; or "" */
    Judgement *judgement;

    LIST(uint64_t) marks; /* of what has been seen, so that each is told once */
    int32_t crashes, hangs;
    bool has_diverged, is_slow;
    int32_t skills, casts, restarts;
} Trial;

/* trial.c */

/* For a plugin that loads. */
void trials_hold(Trial *trial);

/* Whether this pair of texts is new to the trial, which then remembers it. */
bool trial_is_first(Trial *trial, const char *topic, const char *subject);
bool trial_has_seen(const Trial *trial, const char *topic, const char *subject);
/* Both are of a skill's full id. */
#define TOPIC_CAST "cast"
#define TOPIC_CAST_IN_SIEGE "cast in a siege"

/* `doing` is as in "casting x/y at a flyer". */
void trial_report_fault(Trial *trial, const char *doing, const Fault *fault);
/* False once there have been so many faults that more trials would only take time. */
bool trial_goes_on(const Trial *trial);

/* A practice siege that is on trial, ready for any number of workers. */
typedef struct Scenario {
    Roster *roster;
    Map map;
} Scenario;

/* These two report a failure in the trial's reasons, and then there is nothing to free. */
bool scenario_siege(Trial *trial, const CatalogueEntry *plugin, MatchOptions options,
                    Scenario *scenario);
/* The trial's own plugin on the field of protocol/drill.h, with no waves and no bot. */
bool scenario_drills(Trial *trial, Scenario *scenario);
void scenario_free(Scenario *scenario);

/* run.c */

/* One request to a worker, and where it led. */
typedef struct Step {
    Drill drill;
    int32_t ticks, ended_at;
    uint64_t hash;
    Bytes state; /* to restart from afterwards, if it is not NULL */
} Step;

typedef struct Run {
    Trial *trial;
    const Scenario *scenario;
    Worker *worker;
    Error doing; /* for the report of a fault */
    double cpu_allowance;
    bool is_rehearsal; /* it is watched, and its steps are kept for run_again */

    LIST(Step) steps;
    int32_t tick, batch;
    bool has_failed, is_over;
    double cpu_at_start, cpu_seconds; /* the second is since the first */
    char refusal[REMARK_SIZE];        /* of the latest drill, or "" */
} Run;

/* A worker that is busy loading the end of that step, or with NULL the very start. */
Worker *scenario_worker(const Trial *trial, const Scenario *scenario, const Step *step,
                        Error *error);

/* The caller fills in the first group of members, but for the worker. */
void run_start(Run *run);
void run_end(Run *run);
/* False once it has failed, is over or has used up its allowance. The rest then do nothing. */
bool run_goes_on(const Run *run);
bool run_was_cut_short(const Run *run);
/* For one that has not failed, and has taken a step. */
const Snapshot *run_snapshot(const Run *run);

/* Does the drill, and then runs so many ticks. */
void run_drill(Run *run, Drill drill, int32_t ticks);
void run_wait(Run *run, int32_t ticks);
/* Marks the present as a place where run_again restarts. */
void run_mark_restart(Run *run);

/* A batch of ticks in two halves, so that several runs can work at once. */
void run_ask(Run *run, int32_t most_ticks);
void run_take(Run *run);

/* What a rehearsal asks of its worker for that step. */
Advance step_advance(const Step *step);

/* restarts.c: plays a rehearsal again in fresh workers, and reports where it goes otherwise. */
void run_again(const Run *run);

/* drills.c */
void drill_everything(Trial *trial);

/* sieges.c */
void rehearse_sieges(Trial *trial);
void measure_sieges(Trial *trial);
void measure_maps(Trial *trial);

/* update.c: `old` holds the older build under the same id, or under another. */
void try_update(Trial *trial, const Catalogue *old, const CatalogueEntry *old_plugin);

#endif

/* How a match of `cinder sim` ended, and the ways to print that. */
#ifndef CLI_SIM_RESULT_H
#define CLI_SIM_RESULT_H

#include <jansson.h>

#include "match/match.h"

typedef struct SimResult {
    Setup setup;
    Outcome outcome;
    int32_t ticks, wave, wave_count, gold, hero_deaths;
    float objective_health, objective_max_health;
    Tally tally;
    uint64_t hash;
    Fault fault; /* if it halted */
} SimResult;

SimResult sim_result_of(Match *match);

json_t *sim_result_as_json(const SimResult *result);
void sim_result_print(const SimResult *result);
/* As one of many. */
void sim_result_print_line(const SimResult *result);

#endif

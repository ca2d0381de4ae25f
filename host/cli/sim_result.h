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
    Conduct conduct;
    uint64_t hash;
    int32_t level;
    json_t *faults, *swaps, *skills; /* arrays, as --json prints them */
} SimResult;

/* It takes over `swaps`, and writes the reports of the match's faults. */
SimResult sim_result_of(Match *match, const Places *places, json_t *swaps);
void sim_result_free(SimResult *result);

json_t *sim_result_as_json(const SimResult *result);
void sim_result_print(const SimResult *result);
/* As one of many. */
void sim_result_print_line(const SimResult *result);

/* From an array of results as JSON: the mean of one member. */
double sim_mean(const json_t *results, const char *key);
/* Likewise each skill's mean casts and damage, by its id. */
json_t *sim_mean_skills(const json_t *results);
void sim_print_mean_skills(json_t *means);

#endif

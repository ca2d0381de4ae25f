/* The --swap options of `cinder sim`. */
#ifndef CLI_SIM_SWAPS_H
#define CLI_SIM_SWAPS_H

#include <jansson.h>

#include "cli/arguments.h"
#include "match/match.h"

typedef struct Swap {
    int32_t tick;
    const char *folder;
} Swap;

typedef LIST(Swap) Swaps;

/* In order of tick, and within a tick as they were given. Release `items` with free. */
Swaps swaps_take(Arguments *arguments);

/* Plays up to each swap that comes by `last_tick`, and makes it. Returns how every one went. */
json_t *swaps_make(const Swaps *swaps, Match *match, int32_t last_tick);

#endif

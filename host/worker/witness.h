/* Noting where in the plugins' code the worker ends. */
#ifndef WORKER_WITNESS_H
#define WORKER_WITNESS_H

#include "protocol/exchange.h"

/* From now on, a crash, an exit or the game's asking fills in the exchange's StackNote. */
void witness_begin(Exchange *exchange);

#endif

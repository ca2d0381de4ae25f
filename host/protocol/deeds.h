/* The order in which what each skill has done is told. */
#ifndef PROTOCOL_DEEDS_H
#define PROTOCOL_DEEDS_H

#include "protocol/snapshot.h"

/* Puts the most damage first. Equals keep their order, so blank lines stay last. */
void deeds_rank(DeedView deeds[LEDGER_LINES]);

#endif

/* What can be done about a fault, for a match that stands at the tick before it. */
#ifndef MATCH_REMEDY_H
#define MATCH_REMEDY_H

#include "match/handover.h"

/* Gives the mildest that applies and has not been tried, and words it in the match's Recovery.
 * Returns false when there is none left. */
bool remedy_next(Match *match, Change *change);

#endif

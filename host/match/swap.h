/* New builds and new waves for a match that is under way. */
#ifndef MATCH_SWAP_H
#define MATCH_SWAP_H

#include "match/handover.h"

/* Reads and judges the plugin in `folder`, and writes its id, or "" if that cannot be read. */
bool swap_plan(const Match *match, const char *folder, char id[ID_SIZE], Change *change,
               Error *error);
/* Adopts such a change once it is ready, and says so in a notice. */
void swap_finish(Match *match, Handover *handover, const char *id);
void swap_report_failure(Match *match, const char *id, const Error *why);

/* Reads the match's map again. The change is empty if the waves are as they were. */
bool swap_plan_waves(const Match *match, Change *change, Error *error);

#endif

/* What a change to the installed plugins does to the others, the maps and the saved siege. */
#ifndef MATCH_CONSEQUENCES_H
#define MATCH_CONSEQUENCES_H

#include "content/findings.h"
#include "match/catalogue.h"

/* Adds a sentence for each. `id` is the plugin that was changed, of which it says nothing. */
void find_consequences(const Catalogue *before, const Catalogue *after, const char *id,
                       Findings *notes);

#endif

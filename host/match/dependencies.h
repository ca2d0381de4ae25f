/* Which plugins of a catalogue lack what they depend on. */
#ifndef MATCH_DEPENDENCIES_H
#define MATCH_DEPENDENCIES_H

#include "match/catalogue.h"

/* Refuses each that lies in a ring, and each whose dependency cannot be used. */
void refuse_unmet_dependencies(Catalogue *catalogue);

#endif

/* What the hero can grow into and buy. It comes from the roster, and is not state. In a match with
 * no hero it is all zeroes. */
#ifndef WORLD_PROSPECTS_H
#define WORLD_PROSPECTS_H

#include "world/definition.h"

typedef struct Gains {
    uint32_t count;
    StatValue items[CINDER_MAX_GAINS];
} Gains;

typedef struct Prospects {
    DefId hero_type;
    bool builds, mixes, starts_open;
    Gains per_point, per_level;
    uint32_t unit_flags; /* the game's own, for a unit with those gains */

    uint32_t page_count, ware_count, omen_count;
    DefId pages[CINDER_MAX_CATEGORIES]; /* the Skill Book's categories, or a single 0 */
    DefId wares[MAX_WARES];
    DefId omens[MAX_OMENS];
} Prospects;

#endif

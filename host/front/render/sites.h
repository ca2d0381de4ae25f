/* Which squares can be built on, as far as the player can see. The match has the last word. */
#ifndef FRONT_RENDER_SITES_H
#define FRONT_RENDER_SITES_H

#include "protocol/battlefield.h"
#include "protocol/description.h"
#include "protocol/snapshot.h"

#define MAX_OBSTACLES 256 /* in view; the squares of any more look open */

typedef struct Sites {
    const Battlefield *field;
    const DefinitionInfo *building;
    const UnitView *obstacles[MAX_OBSTACLES];
    int obstacle_count;
} Sites;

/* It lasts until the snapshot changes. */
Sites sites_survey(const Battlefield *field, const Snapshot *snapshot,
                   const DefinitionInfo *building);
/* Of the square under a point. */
bool sites_is_open(const Sites *sites, CinderVec at);
/* Where to aim the building: at `at`, or if it is on the grid or would overhang a closed square
 * from there, further into its own. */
CinderVec sites_fit(const Sites *sites, CinderVec at);

#endif

/* Taking a snapshot. It changes nothing in the match. */
#ifndef SESSION_VIEW_H
#define SESSION_VIEW_H

#include "protocol/advance.h"
#include "world/world.h"

/* Fills in all that the world knows, and leaves at zero what only the mode does. */
void view_world(World *world, const Watch *watch, Snapshot *snapshot);

#endif

/* Watches an author's folder, and runs `cinder build` in the background after each save. What the
 * build prints goes on to standard error. */
#ifndef WORKSHOP_REBUILDER_H
#define WORKSHOP_REBUILDER_H

#include "content/map.h"
#include "tools/builder/builder.h"
#include "workshop/diagnostics.h"

typedef struct Rebuilder Rebuilder;

/* `folder` is resolved. The first build is due at once. */
Rebuilder *rebuilder_new(const Places *places, const char *folder, Flavour flavour, Error *error);
/* Ends any build that is under way. Takes NULL too. */
void rebuilder_free(Rebuilder *rebuilder);

typedef struct Rebuilt {
    bool succeeded;
    Diagnostics diagnostics; /* the caller's */
    double saved_at;         /* by clock_seconds, of the latest save in it; 0 if there was none */
    bool changes_map;        /* in more than its waves, which a match loads by itself */
} Rebuilt;

/* It never waits. Returns whether a build of the files as they now are has just ended. */
bool rebuilder_update(Rebuilder *rebuilder, Rebuilt *rebuilt);
/* Whether a build is due or under way. */
bool rebuilder_is_busy(const Rebuilder *rebuilder);
/* Makes one due. */
void rebuilder_hurry(Rebuilder *rebuilder);
/* The map that is being played, if the folder is a plugin of maps; or else NULL. */
void rebuilder_follow_map(Rebuilder *rebuilder, const Map *map);

#endif

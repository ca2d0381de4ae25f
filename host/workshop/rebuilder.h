/* Watches an author's folder, and runs `cinder build` in the background after each save. What the
 * build prints goes on to standard error. */
#ifndef WORKSHOP_REBUILDER_H
#define WORKSHOP_REBUILDER_H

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
    bool changes_ground;     /* a file in maps/ has changed, other than the one that is spared */
} Rebuilt;

/* It never waits. Returns whether a build of the files as they now are has just ended. */
bool rebuilder_update(Rebuilder *rebuilder, Rebuilt *rebuilt);
/* Whether a build is due or under way. */
bool rebuilder_is_busy(const Rebuilder *rebuilder);
/* Makes one due. */
void rebuilder_hurry(Rebuilder *rebuilder);
/* Names a map's waves, which a match loads by itself. */
void rebuilder_spare(Rebuilder *rebuilder, const char *waves_file);

#endif

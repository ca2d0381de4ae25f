/* The whole state of a match as bytes, and back. The bytes carry their own declarations, so another
 * build, of the game or of a plugin, can read them: see docs/architecture.md for the format. */
#ifndef WORLD_CHECKPOINT_CHECKPOINT_H
#define WORLD_CHECKPOINT_CHECKPOINT_H

#include "base/migration.h"
#include "world/world.h"

#define CHECKPOINT_MAGIC 0x53444e43U /* "CNDS" */
#define CHECKPOINT_VERSION 1

/* A world, and what goes with it in a checkpoint. */
typedef struct Subject {
    World *world;
    const char *versions[MAX_ROSTER]; /* of the plugins */
    const Layout *mode_layout;        /* NULL for a mode with no state */
    void *mode_state;
} Subject;

/* Between ticks. Fails if there is no room, or the state is not sound. */
bool world_save(const Subject *subject, void *bytes, size_t room, size_t *size, Error *error);

/* Into a world that has only its ground and lanes. The bytes are not trusted. With the definitions
 * that they were saved under, it calls no plugin and changes nothing; otherwise what is gone ends,
 * and stats and slots follow what has changed. The hero's own unit is left for the mode to mend,
 * and the caller then settles the world. After a failure the world can only be destroyed. */
bool world_load(const Subject *subject, const void *bytes, size_t size, Migration *migration,
                Error *error);

/* Whether the state is safe to play on. A definition of 0, which is one that is gone, passes. */
bool world_check(const World *world, Error *error);

#endif

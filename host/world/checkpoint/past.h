/* The definitions that a checkpoint was saved under, and what has become of them. */
#ifndef WORLD_CHECKPOINT_PAST_H
#define WORLD_CHECKPOINT_PAST_H

#include "world/checkpoint/checkpoint.h"
#include "world/checkpoint/stream.h"

/* What of a definition lives on in the state, so that a change to it must be followed. */
typedef struct Traits {
    DefId skills[CINDER_SLOT_COUNT];       /* a unit's or a category's */
    DefId resources[CINDER_MAX_RESOURCES]; /* a unit's */
    DefId kept_buff;                       /* a passive's or a toggle's */
} Traits;

typedef struct OldDefinition {
    const char *plugin_id, *plugin_version, *id;
    CinderDefKind kind;
    DefId now;     /* 0 if it is gone */
    Traits traits; /* in today's numbers */
} OldDefinition;

typedef struct Past {
    LIST(OldDefinition) definitions; /* by their old numbers */
    const Traits **traits;           /* by today's numbers; never NULL, and zeroes for a new one */
    bool has_lost_a_skill;
    Migration *migration;
} Past;

Traits traits_of(const World *world, DefId id);

void past_write(const Subject *subject, Writer *writer);
/* Its texts point into the reader's bytes. Call past_destroy whether or not the reader fails. */
void past_read(Past *past, const World *world, Reader *reader, Migration *migration);
void past_destroy(Past *past);

/* Today's number for an old one, which may be anything. */
static inline DefId past_translate(const Past *past, DefId old) {
    return old < past->definitions.count ? past->definitions.items[old].now : 0;
}

void past_note(const Past *past, bool is_loss, const char *format, ...) PRINTF_LIKE(3, 4);

/* Works out what is derived, ends what is gone, and follows what has changed: see mend.c. */
void world_mend(const Subject *subject, const Past *past);

#endif

/* One match inside a worker: the world, its rules, its bot, and the tables that plugins call.
 * It knows nothing of processes or libraries, so tests can hold one too. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "base/error.h"
#include "base/migration.h"
#include "base/pages.h"
#include "base/remarks.h"
#include "base/trail.h"
#include "protocol/advance.h"
#include "protocol/battlefield.h"
#include "protocol/description.h"

typedef struct Session Session;

/* What a session needs from the process round it. */
typedef struct SessionHost {
    const Pages *pages;
    Trail *trail;
    uint64_t (*cpu_nanoseconds)(void);
    void (*log)(const char *line);
    Remarks *remarks; /* needed only for a match that is on trial */
} SessionHost;

/* Judges what one plugin's entry function returned, and describes it as a roster of one.
 * `description` has room for MAX_DEFINITIONS. */
bool session_describe_plugin(const SessionHost *host, const RosterEntry *entry,
                             const CinderPlugin *plugin, Description *description, Error *error);

/* `plugins` holds a table for each entry of the roster. All else is copied. */
Session *session_start(const SessionHost *host, const Setup *setup, const Battlefield *battlefield,
                       const CinderPlugin *const *plugins, Error *error);
/* The same, from a checkpoint, which is not trusted. The plugins may be other builds, the waves may
 * have changed, and `setup` may name another hero; the ground and the lanes must be the same. */
Session *session_resume(const SessionHost *host, const Setup *setup, const Battlefield *battlefield,
                        const CinderPlugin *const *plugins, const void *checkpoint, size_t size,
                        Migration *migration, Error *error);

/* Writes the whole state. Fails if there is no room, or a plugin has damaged the state. */
bool session_save(Session *session, void *checkpoint, size_t room, size_t *size, Error *error);

void session_end(Session *session);

/* For one that is on trial: remarks on how another of the same roster differs. */
void session_compare(const Session *session, const Session *other);

/* For tests, which look inside. */
struct World *session_world(Session *session);

/* `description` has room for MAX_DEFINITIONS. */
void session_describe(const Session *session, Description *description);

/* Writes the report's counts and as much of its arrays as they cover. */
void session_advance(Session *session, const Advance *advance, Report *report);

#endif

/* Turning the private copies of a roster's libraries into the tables that a session calls. */
#ifndef WORKER_LOADER_H
#define WORKER_LOADER_H

#include <cinder/plugin.h>

#include "base/error.h"
#include "base/trail.h"
#include "protocol/setup.h"

/* The first plugin code of the process runs in here, so confine it first. */
bool load_roster(const char *folder, const Setup *setup, Trail *trail,
                 const CinderPlugin *plugins[MAX_ROSTER], Error *error);
/* One of those, whose place in the roster is `place`. */
const CinderPlugin *load_plugin(const char *folder, const char *id, uint16_t place, Trail *trail,
                                Error *error);

#endif

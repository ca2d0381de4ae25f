/* Writes a new plugin from one of the SDK's templates. */
#ifndef TOOLS_SCAFFOLD_SCAFFOLD_H
#define TOOLS_SCAFFOLD_SCAFFOLD_H

#include "match/places.h"
#include "protocol/setup.h"

/* Whether a new plugin in the current folder may have this id. If not, the error offers another. */
bool scaffold_accepts(const Places *places, const char *id, Error *error);

/* Writes the folder ID into the current one: all of it, or on failure nothing. */
bool scaffold_write(const Places *places, PluginKind kind, const char *id, Error *error);

#endif

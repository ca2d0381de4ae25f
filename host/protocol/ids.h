/* Full ids: "plugin-id/definition-id". */
#ifndef PROTOCOL_IDS_H
#define PROTOCOL_IDS_H

#include "protocol/setup.h"

typedef struct PluginId {
    char text[FULL_ID_SIZE]; /* so that one too long is not cut down to another's */
} PluginId;

bool is_full_id(const char *name);
/* What comes before its slash, and what comes after. Each is all of a name that has none. */
PluginId plugin_of_id(const char *name);
const char *short_id(const char *name);

#endif

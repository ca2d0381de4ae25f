/* Which plugins the player has disabled, and which builds they trust. See docs/plugins.md. */
#ifndef MATCH_PLUGIN_CHOICES_H
#define MATCH_PLUGIN_CHOICES_H

#include <jansson.h>

#include "match/build_name.h"
#include "match/store/container.h"

typedef struct PluginChoices {
    json_t *file; /* with whatever else somebody has written in it */
    Soundness soundness;
    Error problem; /* for the player, unless it is sound */
} PluginChoices;

/* Cannot fail: what cannot be read disables nothing and trusts nothing. */
PluginChoices plugin_choices_read(const char *path);
void plugin_choices_free(PluginChoices *choices);

bool plugin_choices_disable(const PluginChoices *choices, const char *id);
/* "" if no build of it is trusted. */
BuildName plugin_choices_trusted(const PluginChoices *choices, const char *id);

void plugin_choices_set_disabled(PluginChoices *choices, const char *id, bool disabled);
/* NULL trusts no build. */
void plugin_choices_set_trusted(PluginChoices *choices, const char *id, const BuildName *build);

/* The caller holds the plugins' lock from before it read them. A damaged file is kept as `aside`,
 * which is otherwise "". One from a newer game is refused. */
bool plugin_choices_write(const PluginChoices *choices, const char *path, Path *aside,
                          Error *error);

#endif

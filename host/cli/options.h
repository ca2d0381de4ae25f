/* The options that several verbs share. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/arguments.h"
#include "match/match.h"

#define MAX_PLUGIN_OPTIONS 64

#define PLUGIN_OPTIONS_HELP                                                                        \
    "  --plugin DIR       also use the plugin in this folder; may be repeated\n"                   \
    "  --unconfined       run plugins with all your rights, for sanitizers and debuggers\n"

#define MATCH_OPTIONS_HELP                                                                         \
    "  --mode siege       the only mode\n"                                                         \
    "  --hero ID          default: the first in `cinder plugins list`\n"                           \
    "  --category ID      the hero's skills, or a builder's tower set; default: its first\n"       \
    "  --map ID|FILE      one of the game's maps, or a Tiled .tmj file; default: the first\n"      \
    "  --difficulty WORD  easy, normal or hard; default: normal\n"

typedef struct PluginFolders {
    const char *items[MAX_PLUGIN_OPTIONS];
} PluginFolders;

/* The result points into `folders`. */
CatalogueOptions take_plugin_options(Arguments *arguments, PluginFolders *folders);

/* Takes those of MATCH_OPTIONS_HELP, and --bot. Seeds are left to the verb. */
MatchOptions take_match_options(Arguments *arguments, Bot default_bot);

#endif

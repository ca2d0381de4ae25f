/* The options that several verbs share. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/verb.h"
#include "match/match.h"
#include "tools/builder/builder.h"

#define MAX_PLUGIN_OPTIONS 64

#define PLUGIN_OPTIONS_HELP                                                                        \
    "  --plugin DIR       also use the plugin in this folder; may be repeated\n"                   \
    "  --unconfined       run plugins with all your rights, for sanitizers and debuggers\n"

#define MATCH_OPTIONS_HELP                                                                         \
    "  --mode siege       the only mode\n"                                                         \
    "  --hero ID          default: the first in `cinder plugins list`\n"                           \
    "  --category ID      the hero's skills, or a builder's tower set; default: its first\n"       \
    "  --map ID|FILE      the game's, PLUGIN/MAP, or a Tiled .tmj file; default: the first\n"      \
    "  --difficulty WORD  easy, normal or hard; default: normal\n"                                 \
    "  --endless          the waves go on past the last, and grow\n"                               \
    "  --load FILE        go on from a saved match\n"                                              \
    "  --record FILE      write the match's replay when it stops\n"

typedef struct PluginFolders {
    const char *items[MAX_PLUGIN_OPTIONS];
} PluginFolders;

/* The result points into `folders`. */
CatalogueOptions take_plugin_options(Arguments *arguments, PluginFolders *folders);

/* Otherwise a match would be played without a plugin that was asked for, and nobody told. */
void warn_of_refused_plugins(const Catalogue *catalogue);
/* That also does this: a line for each --plugin whose sources have changed since its build. */
void warn_of_stale_builds(const CatalogueOptions *plugins);

/* Takes --sanitize, and the verb's own option for a debug build. */
Flavour take_flavour(Arguments *arguments, const char *debug_option);

typedef struct MatchRequest {
    MatchOptions options; /* whose seed is 0 unless it was given */
    bool difficulty_given, seed_given;
    const char *load, *record;
} MatchRequest;

/* Takes those of MATCH_OPTIONS_HELP, --seed and --bot. */
MatchRequest take_match_request(Arguments *arguments, Bot default_bot);

/* For when all options have been taken. It finds `places`. A save to load must be sound, and must
 * agree with each option that was given beside it. */
Status settle_match_request(const MatchRequest *request, Places *places,
                            const CatalogueOptions *plugins, Arguments *arguments, Error *error);

#endif

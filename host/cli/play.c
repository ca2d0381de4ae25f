#include "cli/options.h"
#include "cli/verb.h"
#include "front/front.h"

static const char HELP[] =
    "Usage: cinder [OPTION...]\n"
    "       cinder VERB [OPTION...]\n"
    "\n"
    "Gates of Cinder, a hero tower-defence game. With no verb, it opens the window.\n"
    "\n"
    "Any of these goes straight into a match:\n" MATCH_OPTIONS_HELP
    "  --seed N           default: a fresh one for each match\n"
    "  --bot WORD         watch the idle, novice or expert bot play\n"
    "\n"
    "Other options:\n" PLUGIN_OPTIONS_HELP
    "  --version          print the versions of the game and its plugin ABI\n";

static Status run(Arguments *arguments, Error *error) {
    PluginFolders folders;
    FrontOptions options = {.catalogue = take_plugin_options(arguments, &folders)};
    options.console = arguments_flag(arguments, "--console");
    options.skips_menus = arguments_left(arguments) > 0;
    options.match = take_match_options(arguments, BOT_NONE);
    options.match.pauses_on_faults = options.console;
    options.load = arguments_text(arguments, "--load");
    options.record = arguments_text(arguments, "--record");
    int64_t seed = arguments_number(arguments, "--seed", 0, INT64_MAX, -1);
    options.seed_given = seed >= 0;
    options.match.seed = options.seed_given ? (uint64_t)seed : 0;
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    bool played = places_find(&options.places, error) && front_run(&options, error);
    return played ? STATUS_DONE : STATUS_FAILED;
}

const Verb play_verb = {.name = "", .help = HELP, .run = run};

#include "cli/options.h"
#include "cli/verb.h"
#include "front/front.h"
#include "workshop/workshop.h"

static const char HELP[] =
    "Usage: cinder dev DIR [OPTION...]\n"
    "\n"
    "Builds the plugin in DIR and opens a practice match with it, which cannot be lost. Each time\n"
    "that you save a file in DIR, it is built again and swapped into the running match. Errors,\n"
    "faults and what the plugin prints show in the window and here. F5 starts the practice again.\n"
    "\n"
    "  --gdb              build without optimising, and open gdb in this terminal; unconfined\n"
    "  --sanitize         build with ASan and UBSan; unconfined\n"
    "\n"
    "The plugin's kind chooses the hero, the towers, the foes or the map. For the rest:\n" MATCH_OPTIONS_HELP
    "  --seed N           default: 0\n"
    "  --bot WORD         have the idle, novice or expert bot play\n" PLUGIN_OPTIONS_HELP;

static Status run(Arguments *arguments, Error *error) {
    PluginFolders folders;
    FrontOptions options = {.catalogue = take_plugin_options(arguments, &folders)};
    MatchRequest request = take_match_request(arguments, BOT_NONE);
    WorkshopOptions asked = {.flavour = take_flavour(arguments, "--gdb"),
                             .match = request.options,
                             .load = request.load};
    options.record = request.record;
    asked.folder = arguments_word(arguments);
    if (!asked.folder) {
        arguments_reject(arguments, "expected a plugin's folder");
    }
    if (!arguments_finish(arguments)) {
        return STATUS_USAGE;
    }
    Status status =
        settle_match_request(&request, &options.places, &options.catalogue, arguments, error);
    if (status != STATUS_DONE) {
        return status;
    }
    options.workshop = workshop_open(&asked, &options.places, &options.catalogue, error);
    if (!options.workshop) {
        return STATUS_FAILED;
    }
    bool done = front_run(&options, error);
    workshop_close(options.workshop);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Verb dev_verb = {"dev", "play a plugin, and swap it in on every save", HELP, run};

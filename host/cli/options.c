#include "cli/options.h"

#include "protocol/names.h"

CatalogueOptions take_plugin_options(Arguments *arguments, PluginFolders *folders) {
    CatalogueOptions options = {.folders = folders->items};
    for (const char *folder = NULL; (folder = arguments_next_text(arguments, "--plugin"));) {
        if (options.folder_count == MAX_PLUGIN_OPTIONS) {
            arguments_reject(arguments, "--plugin is given more than %d times", MAX_PLUGIN_OPTIONS);
            break;
        }
        folders->items[options.folder_count++] = folder;
    }
    options.unconfined = arguments_flag(arguments, "--unconfined");
    return options;
}

/* "none" is not offered: it is what leaving the option out means, where a person can play. */
static Bot take_bot(Arguments *arguments, Bot otherwise) {
    int index =
        arguments_choice(arguments, "--bot", bot_names + BOT_IDLE, BOT_COUNT - BOT_IDLE, -1);
    return index < 0 ? otherwise : (Bot)(BOT_IDLE + index);
}

MatchOptions take_match_options(Arguments *arguments, Bot default_bot) {
    static const char *const modes[] = {"siege"};
    arguments_choice(arguments, "--mode", modes, COUNT_OF(modes), 0);

    MatchOptions options = {0};
    options.hero = arguments_text(arguments, "--hero");
    options.category = arguments_text(arguments, "--category");
    options.map = arguments_text(arguments, "--map");
    options.difficulty = (CinderDifficulty)arguments_choice(
        arguments, "--difficulty", difficulty_names, CINDER_DIFFICULTY_COUNT, CINDER_NORMAL);
    options.bot = take_bot(arguments, default_bot);
    return options;
}

#include "front/scenes/claim.h"

static Choice ask_to_replace(Game *game) {
    Error saved;
    if (!autosave_describe(&game->options->places, game->catalogue, &saved)) {
        return CHOICE_REPLACE;
    }
    Words line = words_as_sentence(saved.text);
    Question question = {
        .heading = tr("A siege is already saved"),
        .paragraphs = {line.text, tr("Only one is kept. The new siege can take its place once the "
                                     "battle begins, or be played without saving. Continue, on the "
                                     "title screen, takes up the saved one.")},
        .buttons = {{tr("Title screen"), CHOICE_TITLE},
                    {tr("Replace it"), CHOICE_REPLACE},
                    {tr("Play without saving"), CHOICE_UNSAVED}},
        .escape = CHOICE_TITLE};
    return game_ask(game, &question);
}

Choice claim_ask(Game *game) {
    game->saving_mark = autosave_mark(&game->options->places);
    game->saving = ask_to_replace(game);
    return game->saving;
}

static Choice ask_to_go_unsaved(Game *game) {
    Question question = {
        .heading = tr("The game is open twice"),
        .paragraphs = {tr("Another copy of the game is playing a siege, and only one siege is "
                          "kept. This one can be played without saving. The stars that it earns "
                          "still count.")},
        .buttons = {{tr("Title screen"), CHOICE_TITLE},
                    {tr("Play without saving"), CHOICE_UNSAVED}},
        .escape = CHOICE_TITLE};
    return game_ask(game, &question);
}

Choice claim_for_siege(Game *game) {
    const Places *places = &game->options->places;
    if (game->origin == ORIGIN_AUTOSAVE) {
        return CHOICE_REPLACE; /* it was claimed before it was read */
    }
    if (game->origin == ORIGIN_FILE || match_setup(game->match)->bot != BOT_NONE ||
        game->saving == CHOICE_UNSAVED) {
        return CHOICE_UNSAVED;
    }
    if (!autosave_claim(places, &game->claim)) {
        game->saving = ask_to_go_unsaved(game);
    } else if (game->saving == CHOICE_NONE || game->saving_mark != autosave_mark(places)) {
        claim_ask(game); /* another copy may have saved since the player answered */
    }
    if (game->saving != CHOICE_REPLACE) {
        autosave_release(&game->claim);
    }
    return game->saving;
}

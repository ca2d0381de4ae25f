#include "front/scenes/claim.h"
#include "match/save.h"

#define MENU_WIDTH 112
#define MENU_HEIGHT 18
#define MENU_MIDDLE ((SDL_Point){380, 255}) /* under the painting's lettering */
#define SAVED_LINE_RISE 9

typedef struct Entry {
    const char *label;
    Scene scene;
} Entry;

static const Entry entries[] = {
    {TR_LATER("Continue"), SCENE_CONTINUE}, {TR_LATER("Start"), SCENE_HEROES},
    {TR_LATER("Intro"), SCENE_INTRO},       {TR_LATER("Tutorial"), SCENE_TUTORIAL},
    {TR_LATER("Plugins"), SCENE_PLUGINS},   {TR_LATER("Codex"), SCENE_CODEX},
    {TR_LATER("Settings"), SCENE_SETTINGS}, {TR_LATER("Credits"), SCENE_CREDITS},
    {TR_LATER("Quit"), SCENE_QUIT}};

/* Before the player has spent any time on choosing. */
static Scene start_over_saved(Game *game) {
    Choice choice = claim_ask(game);
    return choice == CHOICE_REPLACE || choice == CHOICE_UNSAVED ? SCENE_HEROES : SCENE_TITLE;
}

Scene title_scene(Game *game) {
    Error saved;
    bool continues = autosave_describe(&game->options->places, game->catalogue, &saved);
    const Entry *offered = entries + !continues;
    int count = (int)COUNT_OF(entries) - !continues;
    int focus = 0;
    for (int i = 0; i < count; i++) {
        focus = offered[i].scene == game->last_page ? i : focus;
    }
    Ui *ui = &game->ui;
    game->saving = CHOICE_NONE;
    game_set_backdrop(game, "title");
    while (game_next_bare_frame(game, "")) {
        const char *labels[COUNT_OF(entries)];
        for (int i = 0; i < count; i++) {
            labels[i] = tr(offered[i].label);
        }
        SDL_Point middle = game_point(game, MENU_MIDDLE);
        Box first = box_round(middle, ui_menu_width(ui, MENU_WIDTH, labels, count),
                              count * (MENU_HEIGHT + BUTTON_GAP));
        first.h = MENU_HEIGHT;
        if (continues) {
            Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_SKY, .width = DESIGN_WIDTH / 2};
            ui_ribbon(ui, middle.x, first.y - SAVED_LINE_RISE, pen,
                      words_as_sentence(saved.text).text);
        }
        int chosen = ui_menu(ui, first, labels, count, &focus);
        if (chosen >= 0) {
            Scene scene = offered[chosen].scene;
            bool is_play = scene == SCENE_CONTINUE || scene == SCENE_HEROES;
            game->last_page = is_play ? SCENE_TITLE : scene;
            bool asks = scene == SCENE_HEROES && continues && game->options->match.bot == BOT_NONE;
            return asks ? start_over_saved(game) : scene;
        }
    }
    return SCENE_QUIT;
}

Scene continue_scene(Game *game) {
    if (!autosave_claim(&game->options->places, &game->claim)) {
        game_explain(game, tr("The siege cannot be continued"),
                     tr("Another copy of the game is playing it."));
        return SCENE_TITLE;
    }
    MatchOptions options = game_match_options(game);
    options.bot = BOT_NONE;
    Error warning;
    Error error;
    game_show_progress(game, 0.15f, tr("Reading the save"));
    game_rescan(game);
    Match *match = autosave_load(game->catalogue, &options, &warning, &error);
    if (!match) {
        autosave_release(&game->claim);
        game_explain(game, tr("The siege cannot be continued"), error.text);
        return SCENE_TITLE;
    }
    game_adopt_match(game, match, ORIGIN_AUTOSAVE);
    if (warning.text[0]) {
        game_explain(game, tr("About this save"), warning.text);
    }
    return SCENE_SIEGE;
}

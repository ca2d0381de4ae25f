#include "front/scenes/game.h"
#include "match/save.h"

#define MENU_WIDTH 130
#define MENU_FROM_MIDDLE 150 /* to the right, clear of the backdrop's tree */
#define NAME_SIZE 36
#define NAME_Y (-74) /* these three from the middle of the screen */
#define MOTTO_Y (-42)
#define MENU_Y (-14)
#define SAVED_LINE_DROP 10

Scene title_scene(Game *game) {
    static const char *const labels[] = {"Continue", "Start", "Plugins", "Quit"};
    static const Scene scenes[] = {SCENE_CONTINUE, SCENE_HEROES, SCENE_PLUGINS, SCENE_QUIT};
    Error saved;
    bool continues = autosave_describe(&game->options->places, &saved);
    int skipped = continues ? 0 : 1;
    int count = (int)COUNT_OF(labels) - skipped;
    Ui *ui = &game->ui;
    int focus = 0;
    while (game_next_menu_frame(game, "")) {
        SDL_Point middle = {ui->size.x / 2 + MENU_FROM_MIDDLE, ui->size.y / 2};
        Pen pen = {FACE_HEADING, NAME_SIZE, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, 0, 0};
        ui_text(ui, middle.x, middle.y + NAME_Y, pen, GAME_TITLE);
        ui_text(ui, middle.x, middle.y + MOTTO_Y, (Pen){.size = TEXT_LARGE, .align = ALIGN_CENTRE},
                "The dead march on the Corona Tree. Hold the road.");

        Box first = {middle.x - MENU_WIDTH / 2, middle.y + MENU_Y, MENU_WIDTH, BUTTON_HEIGHT + 2};
        if (continues) {
            ui_ribbon(ui, middle.x, first.y, (Pen){.colour = COLOUR_SKY},
                      words_as_sentence(saved.text).text);
            first.y += SAVED_LINE_DROP;
        }
        int chosen = ui_menu(ui, first, labels + skipped, count, &focus);
        if (chosen >= 0) {
            return scenes[chosen + skipped];
        }
    }
    return SCENE_QUIT;
}

Scene continue_scene(Game *game) {
    MatchOptions options = game_match_options(game);
    options.bot = BOT_NONE;
    Error warning;
    Error error;
    game_rescan(game);
    Match *match = autosave_load(game->catalogue, &options, &warning, &error);
    if (!match) {
        game_explain(game, "The siege cannot be continued", error.text);
        return SCENE_TITLE;
    }
    game_adopt_match(game, match, ORIGIN_AUTOSAVE);
    if (warning.text[0]) {
        game_explain(game, "About this save", warning.text);
    }
    return SCENE_SIEGE;
}

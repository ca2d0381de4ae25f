#include "front/front.h"

#include "front/scenes/battle.h"
#include "front/scenes/dialogs.h"
#include "front/scenes/game.h"
#include "os/clock.h"

static bool start_ui(Ui *ui, const Screen *screen, const Places *places, Error *error) {
    *ui = (Ui){.renderer = screen->renderer,
               .type = type_new(screen->renderer, places->assets.text, error),
               .input.pointer = {-1, -1}};
    ui_begin(ui);
    return ui->type;
}

static void play(Game *game, Scene scene) {
    static Scene (*const scenes[SCENE_QUIT])(Game *) = {[SCENE_TITLE] = title_scene,
                                                        [SCENE_PLUGINS] = plugins_scene,
                                                        [SCENE_HEROES] = heroes_scene,
                                                        [SCENE_DIFFICULTY] = difficulty_scene,
                                                        [SCENE_SIEGE] = siege_scene};
    backdrop_init(&game->backdrop, game->screen.renderer, &game->options->places);
    game->started_at = game->frame_at = clock_seconds();
    while (scene != SCENE_QUIT && !game->quitting) {
        scene = scenes[scene](game);
    }
    backdrop_free(&game->backdrop);
}

/* A match that the command line asks for and cannot have is that command's failure. */
static bool start_asked_match(Game *game, Error *error) {
    const MatchOptions *asked = &game->options->match;
    text_copy(game->hero, sizeof game->hero, asked->hero);
    text_copy(game->category, sizeof game->category, asked->category);
    game_rescan(game);
    return game_start_match(game, *asked, error);
}

bool front_run(const FrontOptions *options, Error *error) {
    Game game = {.options = options, .difficulty = options->match.difficulty};
    if (!screen_open_window(&game.screen, error)) {
        return false;
    }
    bool ready = start_ui(&game.ui, &game.screen, &options->places, error) &&
                 (!options->skips_menus || start_asked_match(&game, error));
    if (ready) {
        play(&game, game.match ? SCENE_SIEGE : SCENE_TITLE);
    }
    if (game.catalogue) {
        catalogue_free(game.catalogue);
    }
    if (game.ui.type) {
        type_free(game.ui.type);
    }
    screen_close(&game.screen);
    return ready;
}

static void draw_still(Ui *ui, const Places *places, Match *match) {
    Battle *battle = battle_new(ui, places->assets.text, match);
    battle_watch(battle, ui, 0);
    match_run_to(match, match_snapshot(match)->tick);
    battle_listen(battle, ui);
    battle_draw(battle, ui);
    if (match_snapshot(match)->outcome != OUTCOME_RUNNING) {
        int focus = 0;
        ending_dialog(ui, match, &focus);
    }
    battle_free(battle);
}

bool front_screenshot(const Places *places, Match *match, const char *path, Error *error) {
    Screen screen;
    if (!screen_open_picture(&screen, error)) {
        return false;
    }
    Ui ui;
    bool done = start_ui(&ui, &screen, places, error);
    if (done) {
        draw_still(&ui, places, match);
        done = screen_save_picture(&screen, path, error);
        type_free(ui.type);
    }
    screen_close(&screen);
    return done;
}

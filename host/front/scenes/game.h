/* What the scenes share. Each scene is a function that draws frames until the player leaves it, and
 * returns where to. */
#ifndef FRONT_SCENES_GAME_H
#define FRONT_SCENES_GAME_H

#include "front/front.h"
#include "front/render/screen.h"
#include "front/scenes/backdrop.h"
#include "front/ui/widgets.h"

typedef enum Scene {
    SCENE_TITLE,
    SCENE_PLUGINS,
    SCENE_HEROES,
    SCENE_DIFFICULTY,
    SCENE_SIEGE,
    SCENE_QUIT
} Scene;

typedef struct Game {
    const FrontOptions *options;
    Screen screen;
    Ui ui;
    Backdrop backdrop;
    Catalogue *catalogue; /* as last scanned */

    /* The player's choices; "" for the default. */
    char hero[ID_SIZE];
    char category[FULL_ID_SIZE];
    CinderDifficulty difficulty;
    Match *match; /* one that has been started and awaits its scene */

    double started_at, frame_at;
    float frame_seconds; /* since the frame before */
    bool quitting;
} Game;

Scene title_scene(Game *game);
Scene plugins_scene(Game *game);
Scene heroes_scene(Game *game);
Scene difficulty_scene(Game *game);
Scene siege_scene(Game *game);

/* Shows what was drawn, waits for the next frame and reads the input. False once the window has
 * been closed. */
bool game_next_frame(Game *game);
/* The same at a gentler rate, and it draws the backdrop and any heading. */
bool game_next_menu_frame(Game *game, const char *heading);
/* Draws the button that every menu has, and returns whether it or its key was pressed. */
bool game_wants_back(Game *game);
/* A panel that fills a menu between its heading and that button. */
Box game_page(const Game *game);

void game_rescan(Game *game);
/* Starts `match`, with a fresh seed unless one was given. */
bool game_start_match(Game *game, MatchOptions options, Error *error);

#endif

/* What the scenes share. Each scene is a function that draws frames until the player leaves it, and
 * returns where to. */
#ifndef FRONT_SCENES_GAME_H
#define FRONT_SCENES_GAME_H

#include "front/console/console.h"
#include "front/front.h"
#include "front/painting/painting.h"
#include "front/render/screen.h"
#include "front/scenes/dialogs.h"
#include "front/scenes/menu.h"
#include "front/scenes/pacer.h"
#include "front/scenes/porter.h"
#include "front/scenes/steward.h"
#include "front/scenes/transition.h"
#include "front/ui/pointer.h"
#include "front/ui/workbench.h"
#include "match/campaign.h"
#include "match/save.h"

typedef enum Scene {
    SCENE_TITLE,
    SCENE_WELCOME,
    SCENE_TUTORIAL,
    SCENE_INTRO,
    SCENE_CODEX,
    SCENE_PLUGINS,
    SCENE_SETTINGS,
    SCENE_CREDITS,
    SCENE_HEROES,
    SCENE_MAPS,
    SCENE_DIFFICULTY,
    SCENE_STORY,
    SCENE_EPILOGUE,
    SCENE_CONTINUE,
    SCENE_SIEGE,
    SCENE_QUIT
} Scene;

typedef enum Origin {
    ORIGIN_NEW,
    ORIGIN_AUTOSAVE,
    ORIGIN_FILE
} Origin;

typedef struct Backdrop {
    char name[ID_SIZE];
    Painting *painting;
} Backdrop;

typedef struct Tutorial Tutorial;

typedef struct Game {
    const FrontOptions *options;
    Screen screen;
    Settings settings; /* what `ui` points at: a change here applies, and is stored */
    Steward steward;
    bool shows_settings;
    bool captures; /* the next press is to be bound, and does nothing else */
    Ui ui;
    Pointer pointer;
    PointerShape pointer_shape; /* for this frame */
    Transition transition;
    LIST(Backdrop) backdrops; /* all that have been shown, so that none is baked twice */
    Painting *backdrop;
    Catalogue *catalogue; /* as last scanned */
    Porter *porter;
    bool shows_tidings; /* the scene does, and so the porter need not */
    Campaign campaign;
    Progress progress;
    bool warned_of_progress; /* that its file cannot be used */

    /* The player's choices; "" for the default. */
    char hero[ID_SIZE];
    char category[FULL_ID_SIZE];
    const char *map;           /* as MatchOptions has it */
    char map_id[FULL_ID_SIZE]; /* what that points at, once the player has chosen */
    CinderDifficulty difficulty;
    bool endless;
    Match *match;  /* one that has been started and awaits its scene */
    Origin origin; /* of that */
    Choice saving; /* what was said of the saved siege, for the next; CHOICE_NONE if nothing yet */
    uint64_t saving_mark; /* of the save that it was said of */
    AutosaveClaim claim;
    Map rematch; /* a save's own map, kept for playing it again; or else zeroed */
    Console *console;
    Tutorial *tutorial; /* while `match` is its */
    Workbench workbench;
    Match *next_practice; /* that is to replace the one being played */
    Scene last_page; /* that the title led to, if it leads straight back; or else SCENE_TITLE */

    Pacer pacer;
    uint64_t outlook; /* a hash of what wakes the window when it changes */
    double frame_at;
    float frame_seconds; /* since the frame before */
    bool quitting;
    Error failure; /* what went wrong as the game quit, too late to be shown; "" if nothing did */
} Game;

Scene title_scene(Game *game);
Scene welcome_scene(Game *game);
Scene tutorial_scene(Game *game);
Scene intro_scene(Game *game);
Scene codex_scene(Game *game);
Scene plugins_scene(Game *game);
Scene settings_scene(Game *game);
Scene credits_scene(Game *game);
Scene heroes_scene(Game *game);
Scene maps_scene(Game *game);
Scene difficulty_scene(Game *game);
Scene story_scene(Game *game);
Scene epilogue_scene(Game *game);
Scene continue_scene(Game *game);
Scene siege_scene(Game *game);
/* Its battle alone, for a match that has been started. Returns where the player goes from there. */
Choice siege_besiege(Game *game, bool autosaves);
/* Plays a workshop's matches until the author leaves. */
void practice_scene(Game *game);
/* Shows a replay until the player leaves it. False if the file is refused. */
bool replay_scene(Game *game, const char *path, Error *error);

/* Shows what was drawn, waits for the next frame and reads the input. If nothing has happened for a
 * while, it waits until something does. False once the window has been closed. */
bool game_next_frame(Game *game, Pace pace);
/* Puts off the rest that it comes to, as input does. */
void game_stir(Game *game);
/* The same for a menu, and it draws the backdrop. */
bool game_next_bare_frame(Game *game, const char *caption);
/* It lasts as long as the game. */
Painting *game_painting(Game *game, const char *name);
void game_set_backdrop(Game *game, const char *painting);
/* Has what was last drawn fade into what is drawn next. */
void game_fade(Game *game);
/* Shows a question over the backdrop until it is answered; CHOICE_QUIT if the game quits first. */
Choice game_ask(Game *game, const Question *question);
/* The same for something that only has to be read. */
void game_explain(Game *game, const char *heading, const char *text);

/* False if the command line has named a map that is not the campaign's. */
bool game_chooses_maps(const Game *game);
void game_choose_map(Game *game, const char *id);

void game_rescan(Game *game);
/* What the command line asks of every match. */
MatchOptions game_match_options(const Game *game);
/* Takes a match that was loaded, and makes what it was started with the player's choices. */
void game_adopt_match(Game *game, Match *match, Origin origin);
/* Starts `match`, with a fresh seed unless one was given. */
bool game_start_match(Game *game, MatchOptions options, Error *error);

#endif

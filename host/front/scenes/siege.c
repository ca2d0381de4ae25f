#include "front/scenes/battle.h"
#include "front/scenes/dialogs.h"
#include "front/scenes/game.h"

#define ENDING_DELAY                                                                               \
    1.5f /* seconds in which the last blow is seen, and a late click is harmless                   \
          */
#define NOTICE_WIDTH 420
#define NOTICE_PADDING 14

static Scene explain_failure(Game *game, Error *error) {
    Ui *ui = &game->ui;
    text_make_printable(error->text, sizeof error->text);
    while (game_next_menu_frame(game, "The match cannot start") && !game_wants_back(game)) {
        Pen pen = {.width = NOTICE_WIDTH - 2 * NOTICE_PADDING};
        int height = ui_paragraph_height(ui, pen, error->text) + 2 * NOTICE_PADDING;
        Box box = ui_centred(ui, NOTICE_WIDTH, height);
        ui_panel(ui, box);
        ui_paragraph(ui, box.x + NOTICE_PADDING, box.y + NOTICE_PADDING, pen, error->text);
    }
    return SCENE_HEROES;
}

static Words caption_of(const Battle *battle) {
    const Snapshot *snapshot = battle->view.snapshot;
    if (snapshot->outcome != OUTCOME_RUNNING) {
        return words("%s", ending_name(snapshot->outcome));
    }
    if (battle->paused || battle->covered) {
        return words("Paused");
    }
    return words("%s %d of %d", snapshot->next_wave_in > 0 ? "Before wave" : "Wave",
                 snapshot->wave + (snapshot->next_wave_in > 0), snapshot->wave_count);
}

/* What is under a dialog is drawn as though nobody were there. */
static void draw_unattended(Battle *battle, Ui *ui) {
    Ui absent = *ui;
    absent.input = (Input){.pointer = {-1, -1}};
    absent.pointer = absent.input.pointer;
    battle_draw(battle, &absent);
}

static Choice fight(Game *game, Battle *battle) {
    Ui *ui = &game->ui;
    int focus = 0;
    float over_for = 0;
    Choice choice = CHOICE_NONE;
    while (choice == CHOICE_NONE && game_next_frame(game)) {
        float seconds = game->frame_seconds;
        battle_run(battle, ui, seconds);
        battle_watch(battle, ui, seconds);
        screen_set_caption(&game->screen, caption_of(battle).text);
        if (battle->view.snapshot->outcome != OUTCOME_RUNNING) {
            draw_unattended(battle, ui);
            over_for += seconds;
            choice = over_for > ENDING_DELAY ? ending_dialog(ui, battle->match, &focus) : choice;
        } else if (battle->covered) {
            draw_unattended(battle, ui);
            choice = help_dialog(ui, &focus);
        } else {
            battle_obey(battle, ui, battle_draw(battle, ui), seconds);
        }
        if (choice == CHOICE_RESUME) {
            battle->covered = battle->paused = false;
            choice = CHOICE_NONE;
            focus = 0;
        }
    }
    return choice;
}

Scene siege_scene(Game *game) {
    MatchOptions options = game->options->match;
    options.hero = game->hero[0] ? game->hero : NULL;
    options.category = game->category[0] ? game->category : NULL;
    options.difficulty = game->difficulty;
    Error error;
    if (!game->match && !game_start_match(game, options, &error)) {
        return explain_failure(game, &error);
    }
    Battle *battle = battle_new(&game->ui, game->options->places.assets.text, game->match);
    ground_bake_ahead(battle->view.stage->ground);
    Choice choice = fight(game, battle);
    battle_free(battle);
    match_end(game->match);
    game->match = NULL;
    switch (choice) {
    case CHOICE_AGAIN:
        return SCENE_SIEGE;
    case CHOICE_HEROES:
        return SCENE_HEROES;
    case CHOICE_TITLE:
        return SCENE_TITLE;
    default:
        return SCENE_QUIT;
    }
}

#include "front/scenes/practice.h"

#include <string.h>

#define MARGIN 2
#define PROBLEMS_TOP 44 /* under the advice */
#define PROBLEMS_WIDTH 300
#define PROBLEMS_HEIGHT 160
#define LOG_WIDTH 270
#define LOG_HEIGHT 90
#define LOG_FOOT 84 /* over the skills and the buffs */
#define BUTTON_WIDTH 90
#define WAITING_INSET 20

static void show_line(Game *game, Colour colour, const char *line) {
    workbench_log(&game->workbench, game->ui.seconds, colour, line);
    console_note(game->console, colour, line);
}

/* Listens in on the front end's warnings, which tell of art and sound that it cannot use. */
typedef struct Tap {
    Game *game;
    SDL_LogOutputFunction write;
    void *context;
} Tap;

static void overhear(void *context, int category, SDL_LogPriority priority, const char *message) {
    const Tap *tap = context;
    tap->write(tap->context, category, priority, message);
    if (category == SDL_LOG_CATEGORY_APPLICATION && priority == SDL_LOG_PRIORITY_WARN) {
        show_line(tap->game, COLOUR_AMBER, message);
    }
}

static void attend(Game *game, Match *match) {
    Workshop *workshop = game->options->workshop;
    if (input_did(&game->ui.input, ACTION_START_AGAIN)) {
        workshop_start_again(workshop);
    }
    workshop_update(workshop, match);
    Error line;
    while (workshop_next_line(workshop, &line)) {
        bool is_mistake = strstr(line.text, ": mistake: ") != NULL;
        show_line(game, is_mistake ? COLOUR_AMBER : COLOUR_PARCHMENT, line.text);
    }
    game->quitting |= workshop_status(workshop)->is_over;
}

void practice_run(Game *game, Battle *battle) {
    game->ui.input.lost_focus = false; /* the author is in the editor, and watching */
    attend(game, battle->match);
    battle_run(battle, &game->ui, game->frame_seconds);
    Notice notice;
    while (workshop_next_notice(game->options->workshop, battle->match, battle_is_paused(battle),
                                &notice)) {
        battle_tell_notice(battle, &game->ui, &notice);
    }
}

static Choice draw_remedies(const Match *match, Ui *ui, Box row) {
    Box retry = box_take_right(
        &row, ui_action_button_width(ui, row.h, BUTTON_WIDTH, tr("Try again"), ACTION_ACCEPT));
    if (ui_action_button(ui, retry, tr("Try again"), ACTION_ACCEPT)) {
        return CHOICE_RETRY;
    }
    box_take_right(&row, BUTTON_GAP);
    Box off = box_take_right(
        &row, ui_action_button_width(ui, row.h, BUTTON_WIDTH, tr("Switch it off"), ACTION_REMOVE));
    return match_can_switch_off(match) &&
                   ui_action_button(ui, off, tr("Switch it off"), ACTION_REMOVE)
               ? CHOICE_SWITCH_OFF
               : CHOICE_NONE;
}

static Choice draw_workbench(Game *game, const Battle *battle, Ui *ui) {
    const WorkshopStatus *status = workshop_status(game->options->workshop);
    const Fault *fault = match_fault(battle->match);
    Box log = {MARGIN, ui->size.y - LOG_FOOT - LOG_HEIGHT, LOG_WIDTH, LOG_HEIGHT};
    if (!battle->book.open) {
        workbench_draw_status(status, ui, &log);
        workbench_draw_log(&game->workbench, ui, log,
                           fault || battle->paused || status->is_stopped);
    }

    int right = ui->size.x - (battle->inspector.open ? INSPECTOR_WIDTH : 0) - MARGIN;
    Box room = {right - PROBLEMS_WIDTH, PROBLEMS_TOP, PROBLEMS_WIDTH, PROBLEMS_HEIGHT};
    room.y += workbench_draw_problems(status, fault, ui, room) + BUTTON_GAP;
    return fault ? draw_remedies(battle->match, ui, box_take_top(&room, BUTTON_HEIGHT))
                 : CHOICE_NONE;
}

Choice practice_draw(Game *game, const Battle *battle, Ui *ui, Choice choice) {
    if (choice == CHOICE_AGAIN) {
        workshop_start_again(game->options->workshop);
        return CHOICE_RESUME;
    }
    if (choice == CHOICE_NONE && !battle->console->open && !battle->covered) {
        choice = draw_workbench(game, battle, ui);
    }
    if (choice == CHOICE_NONE && !game->next_practice) {
        game->next_practice = workshop_take_match(game->options->workshop);
    }
    return game->next_practice ? CHOICE_AGAIN : choice;
}

static void draw_waiting(Game *game, const WorkshopStatus *status) {
    Ui *ui = &game->ui;
    Box page = game_page(game);
    game_heading(game, page,
                 status->is_building ? tr("Building") : tr("Save a fix, and the practice begins"));
    Box room = box_inset(page, WAITING_INSET);
    workbench_draw_status(status, ui, &room);
    workbench_draw_log(&game->workbench, ui, room, true);
    workbench_draw_problems(status, NULL, ui, room);
}

static Match *await_match(Game *game) {
    Workshop *workshop = game->options->workshop;
    const WorkshopStatus *status = workshop_status(workshop);
    Match *match = NULL;
    game_set_backdrop(game, "vale");
    while (!match &&
           game_next_bare_frame(game, status->is_building ? tr("Building") : tr("Waiting"))) {
        attend(game, NULL);
        draw_waiting(game, status);
        match = workshop_take_match(workshop);
    }
    return match;
}

void practice_scene(Game *game) {
    Tap tap = {.game = game};
    SDL_LogGetOutputFunction(&tap.write, &tap.context);
    SDL_LogSetOutputFunction(overhear, &tap);
    game->next_practice = await_match(game);
    while (game->next_practice) {
        game->match = game->next_practice;
        game->next_practice = NULL;
        game->workbench = (Workbench){0};
        siege_besiege(game, false);
        match_end(game->match);
        game->match = NULL;
    }
    SDL_LogSetOutputFunction(tap.write, tap.context);
}

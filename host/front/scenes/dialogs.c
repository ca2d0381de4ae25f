#include "front/scenes/dialogs.h"

#include "front/input/keys.h"
#include "front/ui/widgets.h"
#include "front/ui/wording.h"
#include "protocol/names.h"

#define DIMMING 0.5f
#define PADDING 12
#define ROW_HEIGHT 13
#define HEADING_HEIGHT 30
#define MENU_WIDTH 132
#define HELP_WIDTH 520
#define HELP_KEYS_WIDTH 96
#define ENDING_WIDTH 400
#define ENDING_HEIGHT 212
#define ENDING_NAMES_WIDTH 96

typedef struct Row {
    const char *name, *value;
} Row;

/* Returns the room under its heading. */
static Box open_dialog(Ui *ui, Box box, const char *heading, Colour colour) {
    fill_rect(ui->renderer, (SDL_Rect){0, 0, ui->screen.x, ui->screen.y},
              (Ink){COLOUR_BLACK, DIMMING});
    Box inside = box_inset(ui_panel(ui, box), PADDING);
    ui_text(ui, box_middle(inside).x, inside.y + PADDING / 2 + 2,
            (Pen){FACE_HEADING, TEXT_BANNER - 4, colour, ALIGN_CENTRE, inside.w, 0}, heading);
    return (Box){inside.x, inside.y + HEADING_HEIGHT, inside.w, inside.h - HEADING_HEIGHT};
}

static void draw_rows(const Ui *ui, Box box, int names_width, const Row *rows, int count) {
    for (int i = 0; i < count; i++) {
        int y = box.y + i * ROW_HEIGHT + ROW_HEIGHT / 2;
        ui_text(ui, box.x + names_width - PADDING, y,
                (Pen){.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_RIGHT, .width = names_width},
                rows[i].name);
        ui_text(ui, box.x + names_width, y, (Pen){.width = box.w - names_width}, rows[i].value);
    }
}

/* Takes its room from the right of `box`. */
static Choice draw_menu(Ui *ui, Box *box, const char *const *labels, const Choice *choices,
                        int count, int *focus) {
    Box first = {box->x + box->w - MENU_WIDTH, box->y, MENU_WIDTH, BUTTON_HEIGHT};
    box->w -= MENU_WIDTH + PADDING;
    int chosen = ui_menu(ui, first, labels, count, focus);
    return chosen >= 0 ? choices[chosen] : CHOICE_NONE;
}

Choice help_dialog(Ui *ui, int *focus) {
    static const Row controls[] = {
        {"Right click", "Walk there, or attack that foe; hold to steer"},
        {"A  Q  W  E  R", "Use a skill; left click confirms the aim"},
        {"Z  X  C  V", "Give a hero's own commands, if it has any"},
        {"Right click, Esc", "Cancel the aim"},
        {"Ctrl + skill's key", "Buy its upgrade; P is the passive's key"},
        {"S", "Stop"},
        {"Space", "Pause"},
        {"F", "Change the game's speed"},
        {"Arrows, minimap", "Look round the map"},
        {"H", "Look at your hero again"},
        {"Wheel", "Zoom"},
        {"F11", "Fill the screen"}};
    static const char *const labels[] = {"Resume", "Start again", "Give up", "Quit the game"};
    static const Choice choices[] = {CHOICE_RESUME, CHOICE_AGAIN, CHOICE_TITLE, CHOICE_QUIT};
    const int rows = COUNT_OF(controls);
    int height = (rows + 2) * ROW_HEIGHT + HEADING_HEIGHT + 2 * (PADDING + FRAME_WIDTH);
    Box box = open_dialog(ui, ui_centred(ui, HELP_WIDTH, height), "Paused", COLOUR_LIGHT_GOLD);
    ui_text(ui, box_middle(box).x, box.y + box.h - ROW_HEIGHT / 2,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE},
            "Clear every wave before the Tree's health runs out. Leaving loses this siege.");
    Choice choice = draw_menu(ui, &box, labels, choices, COUNT_OF(labels), focus);
    draw_rows(ui, box, HELP_KEYS_WIDTH, controls, rows);
    return input_pressed(&ui->input, KEY_BACK) ? CHOICE_RESUME : choice;
}

const char *ending_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"", "Victory", "Defeat",
                                                     "The match has halted"};
    return names[outcome];
}

static void draw_summary(const Ui *ui, Box box, const Match *match) {
    const Snapshot *snapshot = match_snapshot(match);
    const Setup *setup = match_setup(match);
    const DefinitionInfo *definitions = match_description(match)->definitions;
    int32_t cleared = snapshot->wave - (snapshot->outcome == OUTCOME_DEFEAT && snapshot->foes_left);
    Words hero = words("%s%s", definitions[snapshot->hero.body.definition].name,
                       setup->bot == BOT_NONE ? "" : " (a bot)");
    Words difficulty = words_as_sentence(difficulty_names[setup->difficulty]);
    Words waves = words("%d of %d", cleared, snapshot->wave_count);
    Words time = words_for_clock(snapshot->tick);
    Words health = words_for_share(snapshot->objective.health, snapshot->objective.max_health);
    Words kills = words_for_number((double)snapshot->tally.kills);
    Words leaks = words_for_number((double)snapshot->tally.leaks);
    Words deaths = words_for_number(snapshot->hero_deaths);
    Words seed = words("%llu", (unsigned long long)setup->seed);
    const Row rows[] = {{"Hero", hero.text},
                        {"Difficulty", difficulty.text},
                        {"Waves cleared", waves.text},
                        {"Time", time.text},
                        {definitions[snapshot->objective.definition].name, health.text},
                        {"Foes slain", kills.text},
                        {"Foes let through", leaks.text},
                        {"Times fallen", deaths.text},
                        {"Seed", seed.text}};
    draw_rows(ui, box, ENDING_NAMES_WIDTH, rows, COUNT_OF(rows));
}

Choice ending_dialog(Ui *ui, const Match *match, int *focus) {
    static const char *const labels[] = {"Play again", "Choose a hero", "Title screen"};
    static const Choice choices[] = {CHOICE_AGAIN, CHOICE_HEROES, CHOICE_TITLE};
    static const char *const verdicts[OUTCOME_COUNT] = {
        "", "The last of the dead is down, and the Tree still shines.",
        "The Tree has gone dark, and the road is theirs.",
        "Something went wrong, and it cannot go on."};
    Outcome outcome = match_snapshot(match)->outcome;
    Box box = open_dialog(ui, ui_centred(ui, ENDING_WIDTH, ENDING_HEIGHT), ending_name(outcome),
                          outcome == OUTCOME_VICTORY ? COLOUR_LIGHT_GOLD : COLOUR_DANGER);
    ui_text(ui, box_middle(box).x, box.y + ROW_HEIGHT / 3,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE}, verdicts[outcome]);
    box.y += 2 * ROW_HEIGHT;
    Choice choice = draw_menu(ui, &box, labels, choices, COUNT_OF(labels), focus);
    const Fault *fault = match_fault(match);
    if (fault) {
        ui_paragraph(ui, box.x, box.y, (Pen){.width = box.w}, fault->summary.text);
    } else {
        draw_summary(ui, box, match);
    }
    return input_pressed(&ui->input, KEY_BACK) ? CHOICE_TITLE : choice;
}

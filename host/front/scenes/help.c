#include "front/scenes/help.h"

#include "front/ui/legend.h"
#include "front/ui/sliders.h"
#include "front/ui/wording.h"

#define MOST_WIDTH 680
#define MARGIN 4
#define MENU_WIDTH 170
#define VOLUME_HEIGHT 16
#define GOAL_HEIGHT 50

enum {
    FIRST_VOLUME = 3,
    PAST_VOLUMES = FIRST_VOLUME + VOLUME_COUNT,
    ENTRIES = PAST_VOLUMES + 2
};

/* Returns the entry that was chosen, or -1. A volume has no label. */
static int draw_menu(Help *help, Ui *ui, Settings *settings, const Button entries[ENTRIES],
                     Box *column) {
    Box boxes[ENTRIES];
    for (int i = 0; i < ENTRIES; i++) {
        boxes[i] = box_take_top(column, entries[i].label ? BUTTON_HEIGHT : VOLUME_HEIGHT);
        box_take_top(column, entries[i].label || i == PAST_VOLUMES - 1 ? BUTTON_GAP : 0);
    }
    int step = input_step(&ui->input, ACTION_UP, ACTION_DOWN);
    int chosen = help->dragging ? -1 : ui_choose(ui, boxes, ENTRIES, step, &help->focus);
    Ui absent = ui_unattended(ui);
    for (int i = 0; i < ENTRIES; i++) {
        if (entries[i].label) {
            ui_button(&absent, boxes[i], entries[i].label, i == help->focus);
        }
    }
    Box volumes = boxes[FIRST_VOLUME];
    volumes.h *= VOLUME_COUNT;
    bool is_on_button = entries[help->focus].label;
    volumes_draw(ui, volumes, settings, is_on_button ? -1 : help->focus - FIRST_VOLUME,
                 &help->dragging);
    if (is_on_button) {
        ui_focus(ui, boxes[help->focus]);
    }
    return chosen;
}

Choice help_dialog(Help *help, Ui *ui, Settings *settings, const char *objective, bool saved) {
    const Button entries[ENTRIES] = {
        {tr("Resume"), CHOICE_RESUME},
        {tr("Start again"), CHOICE_AGAIN},
        {tr("Settings"), CHOICE_SETTINGS},
        [PAST_VOLUMES] = {saved ? tr("Save and leave") : tr("Leave"), CHOICE_TITLE},
        {saved ? tr("Save and quit") : tr("Quit the game"), CHOICE_QUIT}};
    int width = MENU_WIDTH;
    for (int i = 0; i < ENTRIES; i++) {
        width = ui_button_width(ui, BUTTON_HEIGHT, width, entries[i].label ? entries[i].label : "");
    }
    Box box = panel_open(ui, min_int(ui->size.x - 2 * MARGIN, MOST_WIDTH), legend_height(1),
                         tr("Paused"), COLOUR_LIGHT_GOLD);
    Box column = box_take_right(&box, width);
    box_take_right(&box, PANEL_PADDING);
    legend_draw(ui, box, 1);
    /* Translators: the name of the Corona Tree. */
    Words goal = words(tr("Clear every wave before the %s falls."), objective);
    Pen pen = {.size = TEXT_LARGE, .colour = COLOUR_SKY, .align = ALIGN_CENTRE};
    ui_prose(ui, box_take_top(&column, GOAL_HEIGHT), pen, goal.text);
    int chosen = draw_menu(help, ui, settings, entries, &column);
    ui_prose(ui, column, (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE},
             saved ? tr("The siege is saved at each wave, and when you leave.")
                   : tr("This siege is not being saved."));
    if (input_did(&ui->input, ACTION_BACK) || input_did(&ui->input, ACTION_MENU)) {
        audio_play(ui->audio, "back");
        return CHOICE_RESUME;
    }
    return chosen >= 0 ? entries[chosen].choice : CHOICE_NONE;
}

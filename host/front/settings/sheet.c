#include "front/settings/sheet.h"

#include "front/scenes/panel.h"

#define WIDEST_SHEET 720
#define TALLEST_SHEET 400
#define MARGIN 4
#define TAB_GAP 2
#define PANE_WIDTH 176
#define PANE_PADDING 7
#define PARAGRAPH_GAP 5
#define LEAST_BUTTON 90

static const char *const tab_names[TAB_COUNT] = {TR_LATER("General"), TR_LATER("Display"),
                                                 /* Translators: settings for eyesight. */
                                                 TR_LATER("Sight"), TR_LATER("Sound"),
                                                 TR_LATER("Controls")};

Box sheet_card(const Ui *ui, Box box) {
    Box inside = ui_socket(ui, box, COLOUR_DARK_GOLD);
    ui_fill(ui, inside, colour_mix(COLOUR_BLACK, COLOUR_NIGHT, 0.5f));
    return box_inset(box, PANE_PADDING);
}

void sheet_say(const Ui *ui, Box *room, Colour colour, const char *text) {
    Pen pen = {.colour = colour, .width = room->w};
    box_take_top(room, ui_paragraph(ui, room->x, room->y, pen, text) + PARAGRAPH_GAP);
}

void sheet_explain(const Ui *ui, Box *pane, const char *heading, const char *text) {
    Pen pen = {FACE_HEADING, TEXT_LARGE, COLOUR_LIGHT_GOLD, ALIGN_CENTRE, pane->w, 0};
    box_take_top(pane, ui_paragraph(ui, box_middle(*pane).x, pane->y, pen, heading));
    ui_rule(ui, box_middle(box_take_top(pane, RULE_HEIGHT + 2 * MARGIN)), pane->w);
    sheet_say(ui, pane, COLOUR_PARCHMENT, text);
}

void sheet_hint(const Ui *ui, Box *pane, Action action, const char *text) {
    int cap = ui_action_cap_width(ui, action);
    Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = pane->w - cap - MARGIN};
    int height = ui_paragraph_height(ui, pen, text);
    Box line = box_take_bottom(pane, max_int(height, CAP_HEIGHT) + TAB_GAP);
    ui_action_cap(ui, line.x + cap / 2, box_middle(line).y, action);
    ui_paragraph(ui, line.x + cap + MARGIN, box_middle(line).y - height / 2, pen, text);
}

bool sheet_is_pointed(const SettingsSheet *sheet, Ui *ui, Box box) {
    const Input *input = &ui->input;
    return ui_hovered(ui, box) && !sheet->dragging && !sheet->scroll.dragging &&
           (input->pointer_moved || input->left_click || input->right_click);
}

void sheet_go_to_row(SettingsSheet *sheet, const Ui *ui, int row) {
    if (row != sheet->row) {
        sheet->row = row;
        sheet->dragging = false;
        audio_play(ui->audio, "hover");
    }
}

static void draw_tabs(SettingsSheet *sheet, Ui *ui, Box head) {
    int step = input_step(&ui->input, ACTION_PREVIOUS_TAB, ACTION_NEXT_TAB);
    int wanted = ((int)sheet->tab + step + TAB_COUNT) % TAB_COUNT;
    Box cap = box_take_left(&head, ui_action_cap_width(ui, ACTION_PREVIOUS_TAB) + MARGIN);
    ui_action_cap(ui, box_middle(cap).x, box_middle(cap).y, ACTION_PREVIOUS_TAB);
    cap = box_take_right(&head, ui_action_cap_width(ui, ACTION_NEXT_TAB) + MARGIN);
    ui_action_cap(ui, box_middle(cap).x, box_middle(cap).y, ACTION_NEXT_TAB);
    for (int i = 0; i < TAB_COUNT; i++) {
        Box tab = box_take_left(&head, head.w / (TAB_COUNT - i));
        tab.w -= TAB_GAP;
        wanted = ui_button(ui, tab, tr(tab_names[i]), i == (int)sheet->tab) ? i : wanted;
        if (i == (int)sheet->tab) {
            ui_rule(ui, (SDL_Point){box_middle(tab).x, tab.y + tab.h + TAB_GAP}, tab.w - tab.h);
        }
    }
    if (wanted != (int)sheet->tab) {
        sheet->tab = (SettingsTab)wanted;
        sheet->row = 0;
        sheet->scroll = (Scroll){0};
        audio_play(ui->audio, "page");
    }
}

/* Returns whether the player stays. */
static bool draw_foot(SettingsSheet *sheet, Ui *ui, Box foot) {
    const char *back = tr("Back");
    const char *reset = tr("Reset this page");
    Box left =
        box_take_left(&foot, ui_action_button_width(ui, foot.h, LEAST_BUTTON, back, ACTION_BACK));
    Box right = box_take_right(
        &foot, ui_action_button_width(ui, foot.h, LEAST_BUTTON, reset, ACTION_EXTRA));
    bool is_unsaved = sheet->unsaved->text[0];
    Pen pen = {.size = TEXT_SMALL,
               .colour = is_unsaved ? ui_colour(ui, MEANING_CAUTION) : COLOUR_FADED,
               .align = ALIGN_CENTRE,
               .width = foot.w - 2 * MARGIN};
    ui_text(ui, box_middle(foot).x, box_middle(foot).y, pen,
            is_unsaved ? tr("Your settings cannot be saved") : tr("Changes apply at once"));
    if (ui_action_button(ui, right, reset, ACTION_EXTRA)) {
        sheet->asks_to_reset = true;
        sheet->answer = 0;
    }
    return !ui_action_button(ui, left, back, ACTION_BACK);
}

static void reset_tab(SettingsSheet *sheet) {
    for (int i = 0; i < setting_count; i++) {
        if (setting_table[i].tab == sheet->tab) {
            setting_reset(&setting_table[i], sheet->settings);
        }
    }
    if (sheet->tab == TAB_CONTROLS) {
        sheet->settings->bindings = settings_defaults()->bindings;
    }
}

static void ask_to_reset(SettingsSheet *sheet, Ui *ui) {
    Question question = {
        .heading = tr("Reset this page"),
        .paragraphs = {sheet->tab == TAB_CONTROLS
                           ? tr("Every key and button, in every mode, goes back to its default.")
                           : tr("Every setting on this page goes back to its default.")},
        .buttons = {{tr("Cancel"), CHOICE_RESUME}, {tr("Reset"), CHOICE_REPLACE}},
        .escape = CHOICE_RESUME};
    Choice choice = question_dialog(ui, &question, &sheet->answer);
    sheet->asks_to_reset = choice == CHOICE_NONE;
    if (choice == CHOICE_REPLACE) {
        reset_tab(sheet);
    }
}

static bool draw_book(SettingsSheet *sheet, Ui *ui) {
    Box whole = ui_centred(ui, min_int(ui->size.x - 2 * MARGIN, WIDEST_SHEET),
                           min_int(ui->size.y - 2 * MARGIN, TALLEST_SHEET));
    Box page = box_inset(ui_panel(ui, whole), SHEET_PADDING - 1);
    sheet->dragging &= ui->input.left_held;
    draw_tabs(sheet, ui, box_take_top(&page, BUTTON_HEIGHT));
    box_take_top(&page, SHEET_PADDING + TAB_GAP);
    bool stays = draw_foot(sheet, ui, box_take_bottom(&page, BUTTON_HEIGHT));
    box_take_bottom(&page, SHEET_PADDING);
    Box pane = sheet_card(ui, box_take_right(&page, PANE_WIDTH));
    box_take_right(&page, SHEET_PADDING);
    if (sheet->tab == TAB_CONTROLS) {
        controls_tab_draw(sheet, ui, page, pane);
    } else {
        previews_draw(sheet, ui, rows_draw(sheet, ui, page, pane));
    }
    return stays;
}

bool sheet_draw(SettingsSheet *sheet, Ui *ui) {
    if (!sheet->asks_to_reset && sheet->rebinding.stage == REBINDING_NONE) {
        return draw_book(sheet, ui);
    }
    Ui absent = ui_unattended(ui);
    draw_book(sheet, &absent);
    if (sheet->asks_to_reset) {
        ask_to_reset(sheet, ui);
    } else {
        Ui loose = ui_excusing(ui, EXCUSE_VERBATIM); /* keys have names of their own */
        rebinding_draw(&sheet->rebinding, &sheet->settings->bindings, &loose);
    }
    return true;
}

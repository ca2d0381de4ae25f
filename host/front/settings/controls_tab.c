/* The grid of a mode's actions and their controls. Its first row chooses the mode. */
#include "front/settings/sheet.h"

#define MODE_HEIGHT 17
#define HEAD_HEIGHT 16
#define ROW_HEIGHT 19
#define CELL_WIDTH 84
#define CELL_GAP 3
#define MARK_WIDTH 9
#define ROWS_A_PAGE 10

typedef struct Grid {
    Action actions[FIRST_FIXED_ACTION];
    int count;
} Grid;

static Grid grid_of(InputMode mode) {
    Grid grid = {0};
    for (Action action = FIRST_BOUND_ACTION; action < FIRST_FIXED_ACTION; action++) {
        if (action_is_in_mode(action, mode)) {
            grid.actions[grid.count++] = action;
        }
    }
    return grid;
}

static void draw_modes(SettingsSheet *sheet, Ui *ui, Box row) {
    Rebinding *rebinding = &sheet->rebinding;
    if (sheet_is_pointed(sheet, ui, row)) {
        sheet_go_to_row(sheet, ui, 0);
    }
    int wanted = (int)rebinding->mode;
    if (sheet->row == 0) {
        int step = input_step(&ui->input, ACTION_LEFT, ACTION_RIGHT) +
                   input_did(&ui->input, ACTION_ACCEPT);
        wanted = (wanted + step + INPUT_MODE_COUNT) % INPUT_MODE_COUNT;
    }
    for (int mode = 0; mode < INPUT_MODE_COUNT; mode++) {
        Box box = box_take_left(&row, row.w / (INPUT_MODE_COUNT - mode));
        box.w -= CELL_GAP;
        bool is_shown = mode == (int)rebinding->mode;
        wanted = ui_button(ui, box, input_mode_name((InputMode)mode), is_shown) ? mode : wanted;
        if (is_shown) {
            SDL_Point mark = {box.x + MODE_HEIGHT / 2, box_middle(box).y};
            ui_plate(ui, box_round(mark, RULE_HEIGHT, RULE_HEIGHT), paint_jewel, COLOUR_LIGHT_GOLD);
        }
        if (is_shown && sheet->row == 0) {
            ui_focus(ui, box);
        }
    }
    rebinding->mode = (InputMode)wanted;
}

static Box cell_of(Box row, BindingColumn column) {
    int from_right = BINDING_COLUMN_COUNT - (int)column;
    return (Box){row.x + row.w - from_right * (CELL_WIDTH + CELL_GAP), row.y + 1, CELL_WIDTH,
                 row.h - CELL_GAP};
}

static void draw_head(const Ui *ui, Box row) {
    const char *const names[BINDING_COLUMN_COUNT] = {tr("Key or mouse"), tr("Or else"),
                                                     tr("Gamepad")};
    Pen pen = {
        .size = TEXT_SMALL, .colour = COLOUR_FADED, .align = ALIGN_CENTRE, .width = CELL_WIDTH};
    for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
        ui_text(ui, box_middle(cell_of(row, column)).x, box_middle(row).y + 1, pen, names[column]);
    }
}

static void draw_cell(const SettingsSheet *sheet, const Ui *ui, Box cell, Action action,
                      BindingColumn column, bool has_focus) {
    const Bindings *bindings = &sheet->settings->bindings;
    InputMode mode = sheet->rebinding.mode;
    Control control = bindings->controls[mode][action][column];
    bool clashes = bindings_conflict(bindings, mode, action, column) != ACTION_NONE;
    Colour rim = control ? COLOUR_DARK_GOLD : COLOUR_DARK_IRON;
    Box inside = ui_socket(ui, cell, clashes ? ui_colour(ui, MEANING_BAD) : rim);
    Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .align = ALIGN_CENTRE};
    Ui loose = ui_excusing(ui, EXCUSE_VERBATIM);
    if (clashes) {
        Box mark = box_take_left(&inside, MARK_WIDTH);
        pen.colour = ui_colour(ui, MEANING_BAD);
        ui_fill(ui, mark, colour_shade(pen.colour, 0.4f));
        ui_text(&loose, box_middle(mark).x, box_middle(mark).y,
                (Pen){.colour = COLOUR_WHITE, .align = ALIGN_CENTRE}, "!");
    }
    pen.width = inside.w;
    if (control) {
        Words label = control_label(control, ui->input.pad_kind);
        bool fits = ui_text_width(ui, (Pen){.size = TEXT_LEAST}, label.text) <= inside.w;
        ui_text(&loose, box_middle(inside).x, box_middle(inside).y, pen,
                fits ? label.text : control_cap(control, ui->input.pad_kind).text);
    }
    if (has_focus) {
        ui_focus(ui, cell);
    }
}

static void draw_row(const SettingsSheet *sheet, const Ui *ui, Box row, Action action, int place) {
    bool has_focus = place == sheet->row;
    if (has_focus || place % 2) {
        ui_fill(ui, (Box){row.x, row.y, row.w, row.h - 1},
                has_focus ? COLOUR_DARK_IRON : COLOUR_NIGHT);
    }
    Pen pen = {.colour = has_focus ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               .width = cell_of(row, 0).x - row.x - 2 * CELL_GAP};
    ui_text(ui, row.x + CELL_GAP, box_middle(row).y, pen, action_name(action));
    for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
        draw_cell(sheet, ui, cell_of(row, column), action, column,
                  has_focus && column == sheet->rebinding.column);
    }
}

static void move_by_keys(SettingsSheet *sheet, const Ui *ui, int count, int window_height) {
    const Input *input = &ui->input;
    int row = (sheet->row + input_step(input, ACTION_UP, ACTION_DOWN) + count + 1) % (count + 1);
    row += input_step(input, ACTION_PAGE_UP, ACTION_PAGE_DOWN) * ROWS_A_PAGE;
    row = clamp_int(row + input_step(input, ACTION_HOME, ACTION_END) * count, 0, count);
    if (row != sheet->row) {
        sheet_go_to_row(sheet, ui, row);
        scroll_reveal(&sheet->scroll, max_int(row - 1, 0) * ROW_HEIGHT, ROW_HEIGHT, window_height);
    }
    if (row > 0) {
        int column = (int)sheet->rebinding.column + input_step(input, ACTION_LEFT, ACTION_RIGHT);
        sheet->rebinding.column = (BindingColumn)clamp_int(column, 0, BINDING_COLUMN_COUNT - 1);
    }
}

/* Returns whether the pointer is on one of its cells. */
static bool move_by_pointer(SettingsSheet *sheet, Ui *ui, Box row, int place) {
    for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
        if (sheet_is_pointed(sheet, ui, cell_of(row, column))) {
            sheet_go_to_row(sheet, ui, place);
            sheet->rebinding.column = column;
            return true;
        }
    }
    return false;
}

static void act_on_cell(SettingsSheet *sheet, const Ui *ui, Action action, bool is_pointed) {
    Rebinding *rebinding = &sheet->rebinding;
    const Input *input = &ui->input;
    if (input_did(input, ACTION_ACCEPT) || (is_pointed && input->left_click)) {
        rebinding->stage = REBINDING_WAITS;
        rebinding->action = action;
        rebinding->began_at = ui->seconds;
        audio_play(ui->audio, "click");
    } else if (input_did(input, ACTION_REMOVE) || (is_pointed && input->right_click)) {
        sheet->settings->bindings.controls[rebinding->mode][action][rebinding->column] =
            CONTROL_NONE;
        audio_play(ui->audio, "back");
    }
}

static int count_clashing(const SettingsSheet *sheet, const Grid *grid) {
    int count = 0;
    for (int i = 0; i < grid->count; i++) {
        bool clashes = false;
        for (BindingColumn column = 0; column < BINDING_COLUMN_COUNT; column++) {
            clashes |= bindings_conflict(&sheet->settings->bindings, sheet->rebinding.mode,
                                         grid->actions[i], column) != ACTION_NONE;
        }
        count += clashes;
    }
    return count;
}

static void explain_cell(const SettingsSheet *sheet, const Ui *ui, Action action, Box *pane) {
    const Rebinding *rebinding = &sheet->rebinding;
    const Bindings *bindings = &sheet->settings->bindings;
    PadKind pad = ui->input.pad_kind;
    Control usual = bindings_control(NULL, rebinding->mode, action, rebinding->column);
    Words about = usual ? words(tr("The default is %s."), control_label(usual, pad).text)
                        : words("%s", tr("By default there is nothing here."));
    Ui loose = ui_excusing(ui, EXCUSE_VERBATIM); /* keys have names of their own */
    sheet_explain(&loose, pane, action_name(action), about.text);
    Action other = bindings_conflict(bindings, rebinding->mode, action, rebinding->column);
    if (other != ACTION_NONE) {
        Control control = bindings->controls[rebinding->mode][action][rebinding->column];
        sheet_say(&loose, pane, ui_colour(ui, MEANING_BAD),
                  words(tr("%s is also bound to “%s”. Change or clear one of the two."),
                        control_label(control, pad).text, action_name(other))
                      .text);
    }
    sheet_hint(ui, pane, ACTION_REMOVE,
               ui->input.uses_pad ? tr("Clear") : tr("Clear (or right-click)"));
    sheet_hint(ui, pane, ACTION_ACCEPT, tr("Change"));
}

static void explain(const SettingsSheet *sheet, const Ui *ui, const Grid *grid, Box pane) {
    if (sheet->row > 0) {
        explain_cell(sheet, ui, grid->actions[sheet->row - 1], &pane);
    } else {
        sheet_explain(ui, &pane, input_mode_name(sheet->rebinding.mode),
                      tr("Each mode has its own controls. Those that work the menus, and the one "
                         "that pauses, cannot be changed."));
    }
    int clashing = count_clashing(sheet, grid);
    if (clashing > 0) {
        sheet_say(ui, &pane, ui_colour(ui, MEANING_CAUTION),
                  words(tr_count("%d action shares a control, and is marked with “!”.",
                                 "%d actions share controls, and are marked with “!”.", clashing),
                        clashing)
                      .text);
    }
}

void controls_tab_draw(SettingsSheet *sheet, Ui *ui, Box page, Box pane) {
    Box modes = box_take_top(&page, MODE_HEIGHT);
    Box head = box_take_top(&page, HEAD_HEIGHT);
    draw_modes(sheet, ui, modes);
    Grid grid = grid_of(sheet->rebinding.mode);
    sheet->scroll.content_height = grid.count * ROW_HEIGHT;
    move_by_keys(sheet, ui, grid.count, page.h);
    Box list = ui_scroll_begin(ui, &sheet->scroll, page);
    bool is_pointed = false;
    for (int i = 0; i < grid.count; i++) {
        Box row = box_take_top(&list, ROW_HEIGHT);
        if (SDL_HasIntersection(&row, &page)) {
            is_pointed |= ui_hovered(ui, page) && move_by_pointer(sheet, ui, row, i + 1);
            draw_row(sheet, ui, row, grid.actions[i], i + 1);
        }
    }
    ui_unclip(ui);
    head.w = list.w;
    draw_head(ui, head);
    if (sheet->row > 0) {
        act_on_cell(sheet, ui, grid.actions[sheet->row - 1], is_pointed);
    }
    explain(sheet, ui, &grid, pane);
}

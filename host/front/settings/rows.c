/* The rows of the table's settings. */
#include "front/settings/sheet.h"
#include "front/ui/sliders.h"

#define ROW_HEIGHT 28
#define ROW_GAP 3
#define CONTROL_WIDTH 204
#define ARROW_BUTTON 16
#define PIP_WIDTH 7
#define PIP_HEIGHT 2
#define MOST_PIPS 16
#define LEVER_WIDTH 30
#define LEVER_HEIGHT 13
#define MAX_ROWS 8

/* 0 is the system's, and -1 one that is not on offer. */
static int language_place(const SettingsSheet *sheet) {
    for (uint32_t i = 0; i < sheet->languages.count; i++) {
        if (text_equal(sheet->languages.items[i].code, sheet->settings->language)) {
            return (int)i + 1;
        }
    }
    return sheet->settings->language[0] ? -1 : 0;
}

static void step_language(SettingsSheet *sheet, int step) {
    int count = (int)sheet->languages.count + 1;
    int place = (max_int(language_place(sheet), 0) + step + count) % count;
    text_copy(sheet->settings->language, sizeof sheet->settings->language,
              place > 0 ? sheet->languages.items[place - 1].code : SYSTEM_LANGUAGE);
}

static Words language_label(const SettingsSheet *sheet) {
    int place = language_place(sheet);
    if (place == 0) {
        return words("%s", tr("The system's"));
    }
    return words("%s",
                 place > 0 ? sheet->languages.items[place - 1].name : sheet->settings->language);
}

static Words value_label(const Ui *ui, const Setting *setting, int value) {
    const SettingOption *option = setting_option(setting, value);
    if (option && option->label) {
        return words("%s", tr(option->label));
    }
    if (setting->kind == SETTING_SIZE) {
        return words(tr("%d × %d"), WIDTH_OF_SIZE(value), HEIGHT_OF_SIZE(value));
    }
    if (setting->kind == SETTING_RATE) {
        return words(tr("%d fps"), value);
    }
    return ui_scale_fits(ui, value) ? words(tr("%d%%"), value)
                                    : words(tr("%d%% (too large)"), value);
}

/* Returns the step that the pointer asks for. */
static int draw_stepper(Ui *ui, Box box, Pen pen, const char *label, int place, int count) {
    box = box_round(box_middle(box), box.w, ARROW_BUTTON);
    int step = -ui_arrow_button(ui, box_take_left(&box, ARROW_BUTTON), ARROW_WAYS / 2);
    step += ui_arrow_button(ui, box_take_right(&box, ARROW_BUTTON), 0);
    pen.align = ALIGN_CENTRE;
    pen.width = box.w - 2 * ROW_GAP;
    ui_text(ui, box_middle(box).x, box_middle(box).y - PIP_HEIGHT, pen, label);
    Box pips = {box_middle(box).x - count * PIP_WIDTH / 2, box.y + box.h - 1, 0, PIP_HEIGHT};
    for (int i = 0; i < count && count <= MOST_PIPS; i++) {
        Box pip = box_take_left(&pips, PIP_WIDTH);
        pip.w -= PIP_HEIGHT;
        ui_fill(ui, pip, i == place ? COLOUR_LIGHT_GOLD : COLOUR_IRON);
    }
    return step + ui_clicked(ui, box);
}

static void draw_lever(const Ui *ui, Box box, Pen pen, bool is_on, const char *label) {
    Box lever = box_round(box_middle(box_take_left(&box, LEVER_WIDTH)), LEVER_WIDTH, LEVER_HEIGHT);
    Box hollow = ui_socket(ui, lever, is_on ? COLOUR_GOLD : COLOUR_IRON);
    ui_fill(ui, hollow, is_on ? COLOUR_DARK_GOLD : COLOUR_BLACK);
    Box knob = is_on ? box_take_right(&lever, LEVER_HEIGHT) : box_take_left(&lever, LEVER_HEIGHT);
    ui_plate(ui, knob, paint_jewel, is_on ? COLOUR_LIGHT_GOLD : COLOUR_LIGHT_IRON);
    pen.width = box.w - SHEET_PADDING;
    ui_text(ui, box.x + SHEET_PADDING, box_middle(box).y, pen, label);
}

static void slide(SettingsSheet *sheet, Ui *ui, const Setting *setting, Box box, bool has_focus) {
    int before = setting_get(setting, sheet->settings);
    int value = ui_slider(ui, box, before, has_focus, &sheet->dragging);
    setting_set(setting, sheet->settings, value);
    if (value == before) {
        return;
    }
    if (setting->tab != TAB_SOUND) {
        sheet->shaken_at = ui->seconds;
    } else if (setting->offset != offsetof(Settings, music_volume)) {
        volume_demonstrate(ui);
    }
}

/* Returns the step that the pointer asks for. */
static int draw_value(const SettingsSheet *sheet, Ui *ui, const Setting *setting, Box box,
                      Pen pen) {
    if (setting->kind == SETTING_LANGUAGE) {
        Ui loose = ui_excusing(ui, EXCUSE_UNBOUNDED);
        return draw_stepper(&loose, box, pen, language_label(sheet).text, language_place(sheet),
                            (int)sheet->languages.count + 1);
    }
    int value = setting_get(setting, sheet->settings);
    Words label = value_label(ui, setting, value);
    if (setting->kind == SETTING_SWITCH) {
        draw_lever(ui, box, pen, value, label.text);
        return 0;
    }
    const SettingOption *option = setting_option(setting, value);
    return draw_stepper(ui, box, pen, label.text, option ? (int)(option - setting->options) : -1,
                        setting->option_count);
}

static void change(SettingsSheet *sheet, const Ui *ui, const Setting *setting, int step) {
    if (setting->kind == SETTING_LANGUAGE) {
        step_language(sheet, step);
    } else {
        int value = setting_get(setting, sheet->settings);
        setting_set(setting, sheet->settings, setting_step(setting, value, step));
    }
    audio_play(ui->audio, "click");
}

static void draw_row(SettingsSheet *sheet, Ui *ui, const Setting *setting, Box row,
                     bool has_focus) {
    ui_fill(ui, ui_socket(ui, row, has_focus ? COLOUR_GOLD : COLOUR_IRON),
            has_focus ? COLOUR_DARK_IRON : COLOUR_NIGHT);
    Box name = {row.x + SHEET_PADDING + SOCKET_WIDTH, row.y,
                row.w - 2 * SHEET_PADDING - SOCKET_WIDTH, row.h};
    Box control = box_take_right(&name, CONTROL_WIDTH);
    Pen pen = {.size = TEXT_LARGE,
               .colour = has_focus ? COLOUR_LIGHT_GOLD : COLOUR_PARCHMENT,
               .width = name.w - SHEET_PADDING};
    ui_text(ui, name.x, box_middle(name).y, pen, tr(setting->name));
    if (setting->kind == SETTING_SHARE) {
        slide(sheet, ui, setting, control, has_focus);
        return;
    }
    pen.size = TEXT_NORMAL;
    int step = draw_value(sheet, ui, setting, control, pen);
    step += setting->kind == SETTING_SWITCH && ui_clicked(ui, row);
    /* Without repeats, or a key that is held would have the window flicker. */
    if (has_focus && !step) {
        step = input_did(&ui->input, ACTION_RIGHT) + input_did(&ui->input, ACTION_ACCEPT) -
               input_did(&ui->input, ACTION_LEFT);
    }
    if (step) {
        change(sheet, ui, setting, step);
    }
}

static const char *caution_for(const SettingsSheet *sheet, const Ui *ui, const Setting *setting) {
    int scale = sheet->settings->ui_scale;
    if (setting->kind == SETTING_SCALE && scale != UI_SCALE_FIT && !ui_scale_fits(ui, scale)) {
        return tr("That is too large for this window, so the interface is made to fit.");
    }
    for (uint32_t i = 0; setting->kind == SETTING_LANGUAGE && i < sheet->languages.count; i++) {
        const LanguageOffer *offer = &sheet->languages.items[i];
        if (offer->is_model_written && text_equal(offer->code, language_code())) {
            return tr("Translated by a language model");
        }
    }
    return NULL;
}

static void explain(const SettingsSheet *sheet, const Ui *ui, const Setting *setting, Box pane) {
    sheet_explain(ui, &pane, tr(setting->name), tr(setting->about));
    const char *caution = caution_for(sheet, ui, setting);
    if (caution) {
        sheet_say(ui, &pane, ui_colour(ui, MEANING_CAUTION), caution);
    }
    sheet_hint(ui, &pane, ACTION_REMOVE, tr("Back to its default"));
}

Box rows_draw(SettingsSheet *sheet, Ui *ui, Box page, Box pane) {
    const Setting *settings[MAX_ROWS] = {0};
    Box rows[MAX_ROWS] = {{0}};
    int count = 0;
    for (int i = 0; i < setting_count && count < MAX_ROWS; i++) {
        if (setting_table[i].tab == sheet->tab) {
            rows[count] = box_take_top(&page, ROW_HEIGHT);
            box_take_top(&page, ROW_GAP);
            settings[count++] = &setting_table[i];
        }
    }
    if (count == 0) {
        return page;
    }
    int wanted = (sheet->row + input_step(&ui->input, ACTION_UP, ACTION_DOWN) + count) % count;
    for (int i = 0; i < count; i++) {
        wanted = sheet_is_pointed(sheet, ui, rows[i]) ? i : wanted;
    }
    sheet_go_to_row(sheet, ui, wanted);
    if (input_did(&ui->input, ACTION_REMOVE)) {
        setting_reset(settings[wanted], sheet->settings);
        audio_play(ui->audio, "back");
    }
    for (int i = 0; i < count; i++) {
        draw_row(sheet, ui, settings[i], rows[i], i == wanted);
    }
    ui_focus(ui, rows[wanted]);
    explain(sheet, ui, settings[wanted], pane);
    return page;
}

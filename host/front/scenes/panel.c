#include "front/scenes/panel.h"

#include "front/input/keys.h"
#include "front/ui/wording.h"

#define DIMMING 0.5f
#define HEADING_HEIGHT 36
#define NAMES_WIDTH 96
#define QUESTION_WIDTH 500
#define PARAGRAPH_GAP 6

Box panel_open(Ui *ui, int width, int height, const char *heading, Colour colour) {
    fill_rect(ui->renderer, (SDL_Rect){0, 0, ui->screen.x, ui->screen.y},
              (Ink){COLOUR_BLACK, DIMMING});
    ui_layer(ui);
    Box box = ui_centred(ui, width, height + HEADING_HEIGHT + 2 * PANEL_BORDER);
    Box inside = box_inset(ui_panel(ui, box), PANEL_PADDING);
    ui_text(ui, box_middle(inside).x, inside.y + PANEL_PADDING / 2,
            (Pen){FACE_HEADING, TEXT_BANNER - 4, colour, ALIGN_CENTRE, inside.w, 0}, heading);
    ui_rule(ui, (SDL_Point){box_middle(inside).x, inside.y + HEADING_HEIGHT - PANEL_PADDING},
            inside.w);
    return (Box){inside.x, inside.y + HEADING_HEIGHT, inside.w, height};
}

void panel_rows(const Ui *ui, Box box, const Row *rows, int count) {
    for (int i = 0; i < count; i++) {
        int y = box.y + i * PANEL_ROW_HEIGHT + PANEL_ROW_HEIGHT / 2;
        ui_text(ui, box.x + NAMES_WIDTH - PANEL_PADDING, y,
                (Pen){.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_RIGHT, .width = NAMES_WIDTH},
                rows[i].name);
        ui_text(ui, box.x + NAMES_WIDTH, y, (Pen){.width = box.w - NAMES_WIDTH}, rows[i].value);
    }
}

typedef struct Menu {
    int count;
    const char *labels[MAX_BUTTONS];
    Choice choices[MAX_BUTTONS];
} Menu;

static Menu menu_of(const Button buttons[MAX_BUTTONS]) {
    Menu menu = {0};
    for (int i = 0; i < MAX_BUTTONS; i++) {
        if (buttons[i].label) {
            menu.labels[menu.count] = buttons[i].label;
            menu.choices[menu.count++] = buttons[i].choice;
        }
    }
    return menu;
}

Choice panel_menu(Ui *ui, Box *box, const Button buttons[MAX_BUTTONS], Choice escape, int *focus) {
    Menu menu = menu_of(buttons);
    Box first = {box->x + box->w - PANEL_MENU_WIDTH, box->y, PANEL_MENU_WIDTH, BUTTON_HEIGHT};
    box->w -= PANEL_MENU_WIDTH + PANEL_PADDING;
    int chosen = ui_menu(ui, first, menu.labels, menu.count, focus);
    if (input_pressed(&ui->input, KEY_BACK)) {
        audio_play(ui->audio, "back");
        return escape;
    }
    return chosen >= 0 ? menu.choices[chosen] : CHOICE_NONE;
}

/* Returns their height. With no `at`, it only measures. */
static int set_paragraphs(const Ui *ui, const Question *question, const SDL_Point *at) {
    Pen pen = {.size = TEXT_NORMAL + 1,
               .width = QUESTION_WIDTH - 2 * PANEL_BORDER - PANEL_MENU_WIDTH - 2 * PANEL_PADDING};
    int height = 0;
    for (int i = 0; i < MAX_PARAGRAPHS; i++) {
        Words text = words("%s", question->paragraphs[i] ? question->paragraphs[i] : "");
        text_make_printable(text.text, sizeof text.text);
        if (at) {
            ui_paragraph(ui, at->x, at->y + height, pen, text.text);
        }
        height += text.text[0] ? ui_paragraph_height(ui, pen, text.text) + PARAGRAPH_GAP : 0;
        pen.colour = COLOUR_FADED;
    }
    return height - PARAGRAPH_GAP;
}

Choice question_dialog(Ui *ui, const Question *question, int *focus) {
    int menu_height = menu_of(question->buttons).count * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP;
    Box box =
        panel_open(ui, QUESTION_WIDTH, max_int(set_paragraphs(ui, question, NULL), menu_height),
                   question->heading, question->alarming ? COLOUR_DANGER : COLOUR_LIGHT_GOLD);
    set_paragraphs(ui, question, &(SDL_Point){box.x, box.y});
    return panel_menu(ui, &box, question->buttons, question->escape, focus);
}

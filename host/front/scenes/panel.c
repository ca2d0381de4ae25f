#include "front/scenes/panel.h"

#include "front/ui/wording.h"

#define DIMMING 0.5f
#define HEADING_HEIGHT 36
#define QUESTION_WIDTH 500
#define WIDEST_QUESTION 630
#define LARGEST_WORDS (TEXT_NORMAL + 1)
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
    Pen names = {.colour = COLOUR_LIGHT_GOLD, .align = ALIGN_RIGHT};
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widest = max_int(widest, ui_text_width(ui, names, rows[i].name));
    }
    names.width = min_int(widest, box.w / 2);
    box_take_left(&box, names.width + PANEL_PADDING);
    for (int i = 0; i < count; i++) {
        int y = box.y + i * PANEL_ROW_HEIGHT + PANEL_ROW_HEIGHT / 2;
        ui_text(ui, box.x - PANEL_PADDING, y, names, rows[i].name);
        ui_text(ui, box.x, y, (Pen){.width = box.w}, rows[i].value);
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

int panel_menu_width(const Ui *ui, const Button buttons[MAX_BUTTONS]) {
    Menu menu = menu_of(buttons);
    return ui_menu_width(ui, PANEL_MENU_WIDTH, menu.labels, menu.count);
}

Choice panel_menu(Ui *ui, Box *box, const Button buttons[MAX_BUTTONS], Choice escape, int *focus) {
    Menu menu = menu_of(buttons);
    Box first = box_take_right(box, panel_menu_width(ui, buttons));
    first.h = BUTTON_HEIGHT;
    box_take_right(box, PANEL_PADDING);
    int chosen = ui_menu(ui, first, menu.labels, menu.count, focus);
    if (input_did(&ui->input, ACTION_BACK)) {
        audio_play(ui->audio, "back");
        return escape;
    }
    return chosen >= 0 ? menu.choices[chosen] : CHOICE_NONE;
}

/* Returns their height. With no `at`, it only measures. */
static int set_paragraphs(const Ui *ui, const Question *question, Pen pen, const SDL_Point *at) {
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
    int margins = 2 * (PANEL_BORDER + PANEL_PADDING) + panel_menu_width(ui, question->buttons);
    int tallest = ui->size.y - HEADING_HEIGHT - 2 * PANEL_BORDER;
    Pen pen = {.size = LARGEST_WORDS, .width = QUESTION_WIDTH - margins};
    if (set_paragraphs(ui, question, pen, NULL) > tallest / 2) {
        pen.width = WIDEST_QUESTION - margins;
    }
    while (pen.size > TEXT_LEAST && set_paragraphs(ui, question, pen, NULL) > tallest) {
        pen.size--;
    }
    int menu_height = menu_of(question->buttons).count * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP;
    int height = max_int(set_paragraphs(ui, question, pen, NULL), menu_height);
    Colour colour = question->alarming ? ui_colour(ui, MEANING_HARM) : COLOUR_LIGHT_GOLD;
    Box box = panel_open(ui, pen.width + margins, height, question->heading, colour);
    set_paragraphs(ui, question, pen, &(SDL_Point){box.x, box.y});
    return panel_menu(ui, &box, question->buttons, question->escape, focus);
}

#include "front/console/console.h"

#define PADDING 4
#define PROMPT_HEIGHT 14
#define MARK_WIDTH 9
#define LEAD_WIDTH 100
#define PAGE_REMARKS 5
#define BLINKS_A_SECOND 1.2f

static ConsoleLine *add_remark(Console *console, Colour colour, const char *text) {
    ConsoleLine *remark = &console->remarks[console->said++ % KEPT_REMARKS];
    *remark = (ConsoleLine){.words = words("%s", text), .colour = colour};
    text_make_printable(remark->words.text, sizeof remark->words.text);
    console->scrolled = 0;
    return remark;
}

void console_say(Console *console, Colour colour, const char *text) {
    add_remark(console, colour, text);
}

void console_note(Console *console, Colour colour, const char *text) {
    int scrolled = console->scrolled;
    console_say(console, colour, text);
    console->scrolled = scrolled > 0 && console->open ? scrolled + 1 : 0;
}

void console_say_help(Console *console) {
    for (int kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        ConsoleLine *remark = add_remark(console, COLOUR_PARCHMENT, tr(order_helps[kind].meaning));
        text_format(remark->lead, sizeof remark->lead, "%s %s", order_names[kind],
                    order_helps[kind].arguments);
    }
}

void console_set_open(Console *console, bool open) {
    console->open = open;
    if (open) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

static void complete(Console *console, const Vocabulary *vocabulary) {
    char begun[LINE_SIZE];
    Error choices;
    text_copy(begun, sizeof begun, console->prompt.before);
    order_complete(begun, vocabulary, &choices);
    console->prompt.before[0] = '\0';
    prompt_insert(&console->prompt, begun);
    if (choices.text[0]) {
        console_say(console, COLOUR_SKY, choices.text);
    }
}

bool console_read(Console *console, const Input *input, const Vocabulary *vocabulary,
                  Order *order) {
    prompt_edit(&console->prompt, input);
    if (input_did(input, ACTION_NEXT_TAB)) {
        complete(console, vocabulary);
    }
    char line[LINE_SIZE];
    if (!input_did(input, ACTION_ACCEPT) || !prompt_enter(&console->prompt, line)) {
        return false;
    }
    console_say(console, COLOUR_FADED, words("> %s", line).text);
    Error error;
    bool understood = order_parse(line, vocabulary, order, &error);
    if (!understood) {
        console_say(console, COLOUR_BAD, error.text);
    }
    return understood;
}

/* Upwards from the latest, for as long as there is room. */
static void draw_remarks(Console *console, Ui *ui, Box box) {
    int kept = (int)SDL_min(console->said, KEPT_REMARKS);
    int turn = input_step(&ui->input, ACTION_PAGE_DOWN, ACTION_PAGE_UP) * PAGE_REMARKS +
               (ui_hovered(ui, box) ? ui->input.wheel : 0);
    console->scrolled = clamp_int(console->scrolled + turn, 0, max_int(kept - 1, 0));
    ui_clip_scrolling(ui, box);
    int y = box.y + box.h;
    for (int back = console->scrolled; back < kept && y > box.y; back++) {
        const ConsoleLine *remark =
            &console->remarks[(console->said - 1 - (uint32_t)back) % KEPT_REMARKS];
        int indent = remark->lead[0] ? LEAD_WIDTH : 0;
        Pen pen = {.size = TEXT_SMALL, .colour = remark->colour, .width = box.w - indent};
        y -= ui_paragraph_height(ui, pen, remark->words.text);
        ui_paragraph(ui, box.x + indent, y, pen, remark->words.text);
        pen.colour = COLOUR_LIGHT_GOLD;
        ui_paragraph(ui, box.x, y, pen, remark->lead);
    }
    ui_unclip(ui);
}

static void draw_prompt(const Prompt *prompt, const Ui *ui, Box box) {
    Box inside = ui_socket(ui, box, COLOUR_IRON);
    int y = box_middle(inside).y;
    ui_text(ui, inside.x + 2, y, (Pen){.colour = COLOUR_LIGHT_GOLD}, ">");
    Box room = {inside.x + MARK_WIDTH, inside.y, inside.w - MARK_WIDTH, inside.h};
    ui_clip(ui, room);
    /* A line too long for the box slides left, to keep its caret in sight. */
    int caret = room.x + min_int(ui_text_width(ui, (Pen){0}, prompt->before), room.w - MARK_WIDTH);
    ui_text(ui, caret, y, (Pen){.align = ALIGN_RIGHT}, prompt->before);
    ui_text(ui, caret, y, (Pen){0}, prompt->after);
    if (!prompt->before[0] && !prompt->after[0]) {
        ui_text(
            ui, caret + 2, y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_LIGHT_IRON, .width = room.w - MARK_WIDTH},
            tr("Type help. Changing the match makes it unranked. Esc closes."));
    }
    if (fraction(ui->seconds * BLINKS_A_SECOND) < 0.5f) {
        ui_fill(ui, (Box){max_int(caret - 1, room.x), room.y + 1, 1, room.h - 2},
                COLOUR_LIGHT_GOLD);
    }
    ui_unclip(ui);
}

void console_draw(Console *console, Ui *ui, Box box) {
    ui_layer(ui);
    Box inside = ui_panel(ui, box);
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM | EXCUSE_UNBOUNDED);
    inside.h -= PROMPT_HEIGHT;
    draw_remarks(console, &verbatim,
                 (Box){inside.x + PADDING, inside.y, inside.w - 2 * PADDING, inside.h - 2});
    draw_prompt(&console->prompt, &verbatim,
                (Box){inside.x, inside.y + inside.h, inside.w, PROMPT_HEIGHT});
}

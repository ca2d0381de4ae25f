#include "front/ui/workbench.h"

#include <string.h>

#define PADDING 4
#define STRIPE 2
#define LINE_HEIGHT 11
#define QUOTE_INDENT 8
#define OPACITY 0.88f
#define LOG_OPACITY 0.7f
#define LOG_SECONDS 10.0f

void workbench_log(Workbench *workbench, float now, Colour colour, const char *line) {
    LogLine *lines = workbench->lines;
    memmove(lines + 1, lines, (SHOWN_LOG_LINES - 1) * sizeof *lines);
    lines[0] = (LogLine){words("%s", line), now, colour};
}

void workbench_draw_log(const Workbench *workbench, const Ui *ui, Box room, bool stands_still) {
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM);
    for (int i = 0; i < SHOWN_LOG_LINES; i++) {
        const LogLine *line = &workbench->lines[i];
        float fade = stands_still ? 0 : max_float(ui->seconds - line->said_at - LOG_SECONDS, 0);
        Pen pen = {.size = TEXT_SMALL,
                   .colour = line->colour,
                   .width = room.w - 2 * PADDING,
                   .fade = fade};
        if (!line->words.text[0] || fade >= 1) {
            return;
        }
        int height = ui_paragraph_height(ui, pen, line->words.text);
        if (i > 0 && height > room.h) {
            return;
        }
        Box card = box_take_bottom(&room, height);
        card.w = ui_paragraph_width(ui, pen, line->words.text) + 2 * PADDING;
        ui_shade(ui, card, LOG_OPACITY * (1 - fade));
        ui_paragraph(&verbatim, card.x + PADDING, card.y, pen, line->words.text);
    }
}

static Words state_of(const WorkshopStatus *status) {
    if (status->is_stopped) {
        return words("%s", tr("Stopped"));
    }
    if (status->is_building) {
        return words(tr("Building %s"), status->name);
    }
    return words(tr("Watching %s"), status->name);
}

static const char *footing_of(const WorkshopStatus *status) {
    switch (status->flavour) {
    case FLAVOUR_DEBUG:
        return status->is_debugged ? tr("In gdb, unconfined") : tr("Unconfined. Type run in gdb");
    case FLAVOUR_SANITIZED:
        return tr("Sanitized, unconfined");
    default:
        return status->is_unconfined ? tr("Unconfined") : "";
    }
}

void workbench_draw_status(const WorkshopStatus *status, const Ui *ui, Box *room) {
    Words line = words_joined(state_of(status).text, footing_of(status));
    line = words_joined(
        line.text, /* Translators: a key. */
        words(tr("%s starts again"), input_label(&ui->input, ACTION_START_AGAIN).text).text);
    text_make_printable(line.text, sizeof line.text);
    bool is_waiting = status->is_building || status->is_stopped;
    Pen pen = {.size = TEXT_SMALL, .colour = is_waiting ? COLOUR_LIGHT_GOLD : COLOUR_FADED};
    ui_layer(ui);
    Box card = box_take_bottom(room, LINE_HEIGHT);
    card.w = ui_text_width(ui, pen, line.text) + 2 * PADDING;
    ui_shade(ui, card, OPACITY);
    ui_text(ui, card.x + PADDING, box_middle(card).y, pen, line.text);
}

/* Problems are cards, one under another. */
typedef struct Stack {
    const Ui *ui;
    Box room;
    int top;
} Stack;

/* Returns the room inside it, which is empty if it does not fit. The first always does. */
static Box add_card(Stack *stack, Colour colour, int height) {
    if (stack->room.y > stack->top && height + PADDING + LINE_HEIGHT > stack->room.h) {
        return (Box){0};
    }
    Box card = box_take_top(&stack->room, height + PADDING);
    ui_shade(stack->ui, card, OPACITY);
    ui_fill(stack->ui, box_take_left(&card, STRIPE), colour);
    return (Box){card.x + PADDING, card.y + PADDING / 2, card.w - 2 * PADDING, height};
}

/* A heading, then a paragraph, and then room for a line more if it is wanted, which it returns. */
static Box add_words(Stack *stack, Colour colour, const char *heading, const char *text, int more) {
    const Ui *ui = stack->ui;
    Pen pen = {.width = stack->room.w - STRIPE - 2 * PADDING};
    int heading_height = heading[0] ? LINE_HEIGHT : 0;
    int text_height = ui_paragraph_height(ui, pen, text);
    Box inside = add_card(stack, colour, heading_height + text_height + more);
    if (inside.w > 0) {
        ui_text(ui, inside.x, inside.y + LINE_HEIGHT / 2,
                (Pen){.colour = colour, .width = pen.width}, heading);
        ui_paragraph(ui, inside.x, inside.y + heading_height, pen, text);
    }
    return box_take_bottom(&inside, more);
}

static void draw_quote(const Diagnostic *diagnostic, const Ui *ui, Box box, Colour colour) {
    box_take_left(&box, QUOTE_INDENT);
    Pen pen = {.colour = COLOUR_SKY};
    const char *quote = diagnostic->quote;
    int start = ui_text_width(ui, pen, words("%.*s", (int)diagnostic->mark_start, quote).text);
    int end = ui_text_width(ui, pen, words("%.*s", (int)diagnostic->mark_end, quote).text);
    /* A long line slides left, to keep what is marked in sight. */
    int x = box.x - clamp_int(end + PADDING - box.w, 0, start);
    ui_clip(ui, box);
    ui_fill(ui, (Box){x + start - 1, box.y + box.h - 1, max_int(end - start, PADDING), 1}, colour);
    ui_text(ui, x, box.y + box.h / 2 - 1, pen, quote);
    ui_unclip(ui);
}

static bool add_diagnostic(Stack *stack, const Diagnostic *diagnostic) {
    Colour colour = diagnostic->is_error ? ui_colour(stack->ui, MEANING_BAD) : COLOUR_LIGHT_GOLD;
    Words heading = words("%s", diagnostic->is_error ? tr("Error") : tr("Warning"));
    if (diagnostic->line > 0) {
        heading =
            words(diagnostic->is_error ? tr("Error in %s, line %d") : tr("Warning in %s, line %d"),
                  diagnostic->file, diagnostic->line);
    }
    Box quote = add_words(stack, colour, heading.text, diagnostic->message.text,
                          diagnostic->quote[0] ? LINE_HEIGHT + 1 : 0);
    if (quote.w > 0 && quote.h > 0) {
        draw_quote(diagnostic, stack->ui, quote, colour);
    }
    return quote.w > 0;
}

static void add_diagnostics(Stack *stack, const Diagnostics *build, uint32_t first, uint32_t end) {
    while (first < end && add_diagnostic(stack, &build->items[first])) {
        first++;
    }
    if (first < end && stack->room.h >= LINE_HEIGHT) {
        Box card = box_take_top(&stack->room, LINE_HEIGHT);
        uint32_t left = end - first;
        ui_shade(stack->ui, card, OPACITY);
        ui_text(stack->ui, card.x + STRIPE + PADDING, box_middle(card).y,
                (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED},
                words(build->items[first].is_error
                          ? tr_count("%u more error in the terminal",
                                     "%u more errors in the terminal", left)
                          : tr_count("%u more warning in the terminal",
                                     "%u more warnings in the terminal", left),
                      left)
                    .text);
    }
}

int workbench_draw_problems(const WorkshopStatus *status, const Fault *fault, const Ui *ui,
                            Box room) {
    ui_layer(ui);
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM | EXCUSE_UNBOUNDED);
    Stack stack = {&verbatim, room, room.y};
    uint32_t errors = diagnostics_count_errors(&status->build);
    add_diagnostics(&stack, &status->build, 0, errors);
    bool is_refused = errors == 0 && status->refusal.text[0];
    if (is_refused) {
        add_words(&stack, ui_colour(ui, MEANING_BAD), tr("This build is not playing"),
                  status->refusal.text, 0);
    }
    if (fault) {
        Words summary = words("%s", fault->summary.text);
        text_make_printable(summary.text, sizeof summary.text);
        add_words(&stack, ui_colour(ui, MEANING_HARM),
                  tr("The match has halted. Save a fix, and it goes on"), summary.text, 0);
    }
    if ((fault || is_refused) && status->finding.text[0]) {
        add_words(&stack, ui_colour(ui, MEANING_HARM),
                  tr("The sanitizer's report is in the terminal"), status->finding.text, 0);
    }
    add_diagnostics(&stack, &status->build, errors, status->build.count);
    return stack.room.y - room.y;
}

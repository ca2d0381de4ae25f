#include "front/ui/toasts.h"

#include <string.h>

#include "front/ui/lane.h"
#include "front/ui/widgets.h"

#define TOAST_SECONDS 2.0f
#define FADE_SECONDS 0.4f

#define NEWS_SECONDS 4.0f
#define LETTERS_A_SECOND 18.0f
#define NEWS_PADDING 5
#define NEWS_GAP 3
#define NEWS_OPACITY 0.82f

static float fade_of(const Toast *toast, const Ui *ui) {
    return toast->words.text[0] ? max_float((ui->seconds - toast->fades_at) / FADE_SECONDS, 0) : 1;
}

static bool have_one_colour(const Toast *a, const Toast *b) {
    return a->colour == b->colour;
}

static bool say_the_same(const Toast *a, const Toast *b) {
    return text_equal(a->words.text, b->words.text);
}

static void add(Toasts *toasts, Toast toast, bool (*replaces)(const Toast *, const Toast *)) {
    int replaced = 0;
    while (replaced < MAX_TOASTS - 1 && !replaces(&toast, &toasts->items[replaced])) {
        replaced++;
    }
    for (int i = replaced; i > 0; i--) {
        toasts->items[i] = toasts->items[i - 1];
    }
    toasts->items[0] = toast;
}

void toasts_add(Toasts *toasts, float now, Colour colour, const char *text) {
    add(toasts, (Toast){words_as_sentence(text), colour, now + TOAST_SECONDS}, have_one_colour);
}

void toasts_add_news(Toasts *toasts, float now, Colour colour, const char *text) {
    Toast toast = {words("%s", text), colour, now + NEWS_SECONDS};
    text_make_printable(toast.words.text, sizeof toast.words.text);
    toast.fades_at += (float)strlen(toast.words.text) / LETTERS_A_SECOND;
    add(toasts, toast, say_the_same);
}

void toasts_draw(const Toasts *toasts, const Ui *ui, Box lane) {
    for (int i = 0; i < MAX_TOASTS; i++) {
        const Toast *toast = &toasts->items[i];
        float fade = fade_of(toast, ui);
        if (fade < 1) {
            Pen pen = {.size = TEXT_LARGE, .colour = toast->colour, .fade = fade};
            int height = lane_text_height(ui, lane, pen, toast->words.text);
            lane_say(ui, box_take_bottom(&lane, height), pen, toast->words.text);
        }
    }
}

void toasts_draw_newest(const Toasts *toasts, const Ui *ui, Box box) {
    const Toast *toast = &toasts->items[0];
    Pen pen = {.size = TEXT_LARGE,
               .colour = toast->colour,
               .align = ALIGN_CENTRE,
               .width = box.w,
               .fade = fade_of(toast, ui)};
    if (pen.fade < 1) {
        ui_layer(ui);
        ui_shade(ui, box, 1 - pen.fade);
        box_take_top(&box, max_int(box.h - ui_paragraph_height(ui, pen, toast->words.text), 0) / 2);
        ui_prose(ui, box, pen, toast->words.text);
    }
}

void toasts_draw_news(const Toasts *toasts, const Ui *ui, Box room) {
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM);
    ui_layer(ui);
    int y = room.y;
    for (int i = 0; i < MAX_TOASTS; i++) {
        const Toast *toast = &toasts->items[i];
        Pen pen = {.width = room.w - 3 * NEWS_PADDING, .fade = fade_of(toast, ui)};
        if (pen.fade >= 1) {
            continue;
        }
        Box card = {room.x, y, ui_paragraph_width(ui, pen, toast->words.text) + 3 * NEWS_PADDING,
                    ui_paragraph_height(ui, pen, toast->words.text) + NEWS_PADDING};
        if (y > room.y && y + card.h > room.y + room.h) {
            return;
        }
        ui_shade(ui, card, NEWS_OPACITY * (1 - pen.fade));
        fill_rect(ui->renderer, ui_to_pixels(ui, (Box){card.x, y, 2, card.h}),
                  (Ink){toast->colour, 1 - pen.fade});
        ui_paragraph(&verbatim, card.x + NEWS_PADDING + 2, y + NEWS_PADDING / 2, pen,
                     toast->words.text);
        y += card.h + NEWS_GAP;
    }
}

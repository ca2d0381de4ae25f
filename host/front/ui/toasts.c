#include "front/ui/toasts.h"

#include "front/ui/widgets.h"

#define TOAST_SECONDS 2.0f
#define FADE_SECONDS 0.4f
#define TOAST_PITCH 17

void toasts_add(Toasts *toasts, float now, Colour colour, const char *text) {
    Toast toast = {words_as_sentence(text), colour, now + TOAST_SECONDS};
    int replaced = 0;
    while (replaced < MAX_TOASTS - 1 &&
           !text_equal(toasts->items[replaced].words.text, toast.words.text)) {
        replaced++;
    }
    for (int i = replaced; i > 0; i--) {
        toasts->items[i] = toasts->items[i - 1];
    }
    toasts->items[0] = toast;
}

void toasts_draw(const Toasts *toasts, const Ui *ui, int y) {
    for (int i = 0; i < MAX_TOASTS; i++) {
        const Toast *toast = &toasts->items[i];
        float fade = max_float((ui->seconds - toast->fades_at) / FADE_SECONDS, 0);
        if (toast->words.text[0] && fade < 1) {
            Pen pen = {.size = TEXT_LARGE, .colour = toast->colour, .fade = fade};
            ui_ribbon(ui, ui->size.x / 2, y - i * TOAST_PITCH, pen, toast->words.text);
        }
    }
}

#include "front/ui/banner.h"

#include "front/ui/chrome.h"

#define SECONDS 2.8f
#define UNFURL_SECONDS 0.25f
#define FADE_SECONDS 0.6f
#define WIDTH 301
#define TITLE_SIZE 20
#define TITLE_HEIGHT 27
#define DETAIL_WIDTH 176 /* which keeps clear of the panels at the sides */
#define DETAIL_RISE 4
#define DETAIL_MARGIN 5
#define OPACITY 175

static void draw(const Banner *banner, const Ui *ui, int top, float unfurled, float fade) {
    Pen small = {FACE_BODY, TEXT_NORMAL, COLOUR_PARCHMENT, ALIGN_CENTRE, DETAIL_WIDTH, fade};
    int height = TITLE_HEIGHT;
    if (banner->detail.text[0]) {
        height += ui_paragraph_height(ui, small, banner->detail.text) + DETAIL_MARGIN - DETAIL_RISE;
    }
    Box box = {(ui->size.x - WIDTH) / 2, top, WIDTH, height};
    int x = box_middle(box).x;
    ui_clip(ui, box_round(box_middle(box), (int)(WIDTH * unfurled) + 1, height + 2 * RULE_HEIGHT));
    ui_plate_faded(ui, box, paint_band, OPACITY, fade);
    for (int y = box.y; y <= box.y + height; y += height) {
        ui_plate_faded(ui, box_round((SDL_Point){x, y}, WIDTH, RULE_HEIGHT), paint_rule,
                       banner->colour, fade);
    }
    /* In the headings' face, a 1 reads as a letter. */
    Pen pen = {FACE_BODY, TITLE_SIZE, banner->colour, ALIGN_CENTRE, WIDTH, fade};
    ui_text(ui, x, box.y + TITLE_HEIGHT / 2, pen, banner->title.text);
    ui_paragraph(ui, x, box.y + TITLE_HEIGHT - DETAIL_RISE, small, banner->detail.text);
    ui_unclip(ui);
}

void banner_draw(const Banner *banner, const Ui *ui, int top) {
    float age = ui->seconds - banner->raised_at;
    if (banner->title.text[0] && age < SECONDS) {
        draw(banner, ui, top, min_float(age / UNFURL_SECONDS, 1),
             max_float(1 - (SECONDS - age) / FADE_SECONDS, 0));
    }
}

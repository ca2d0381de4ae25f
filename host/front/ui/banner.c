#include "front/ui/banner.h"

#include "front/ui/chrome.h"
#include "front/ui/lane.h"

#define SECONDS 2.8f
#define UNFURL_SECONDS 0.25f
#define FADE_SECONDS 0.6f
#define WIDTH 301
#define TITLE_SIZE 20
#define TITLE_HEIGHT 27
#define DETAIL_WIDTH 220
#define DETAIL_RISE 4
#define DETAIL_MARGIN 5
#define OPACITY 175

static int draw(const Banner *banner, const Ui *ui, Box lane, float unfurled, float fade) {
    int width = min_int(WIDTH, (lane.w - 1) | 1);
    Ui moving = ui_excusing(ui, unfurled < 1 ? EXCUSE_MOVING : 0);
    ui = &moving;
    Pen small = {
        FACE_BODY, TEXT_NORMAL, COLOUR_PARCHMENT, ALIGN_CENTRE, min_int(DETAIL_WIDTH, width), fade};
    int height = TITLE_HEIGHT;
    if (banner->detail.text[0]) {
        height += ui_paragraph_height(ui, small, banner->detail.text) + DETAIL_MARGIN - DETAIL_RISE;
    }
    Box box = {lane_middle(ui, lane, width) - width / 2, lane.y, width, height};
    int x = box_middle(box).x;
    ui_clip(ui, box_round(box_middle(box), (int)((float)width * unfurled) + 1,
                          height + 2 * RULE_HEIGHT));
    ui_plate_faded(ui, box, paint_band, OPACITY, fade);
    for (int y = box.y; y <= box.y + height; y += height) {
        ui_plate_faded(ui, box_round((SDL_Point){x, y}, width, RULE_HEIGHT), paint_rule,
                       banner->colour, fade);
    }
    /* In the headings' face, a 1 reads as a letter. */
    Pen pen = {FACE_BODY, TITLE_SIZE, banner->colour, ALIGN_CENTRE, width, fade};
    ui_text(ui, x, box.y + TITLE_HEIGHT / 2, pen, banner->title.text);
    ui_paragraph(ui, x, box.y + TITLE_HEIGHT - DETAIL_RISE, small, banner->detail.text);
    ui_unclip(ui);
    return height + RULE_HEIGHT;
}

int banner_draw(const Banner *banner, const Ui *ui, Box lane) {
    float age = ui->seconds - banner->raised_at;
    if (!banner->title.text[0] || age >= SECONDS) {
        return 0;
    }
    return draw(banner, ui, lane, min_float(age / UNFURL_SECONDS, 1),
                max_float(1 - (SECONDS - age) / FADE_SECONDS, 0));
}

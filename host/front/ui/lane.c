#include "front/ui/lane.h"

#include "front/ui/widgets.h"

#define GAP 3
#define PADDING 3
#define FADED_ENDS 48
#define BAND_STEP 8 /* a band's width is rounded to this, so that few need to be kept */
#define OPACITY 190

Box lane_beside(Box lane, Box obstacle) {
    if (!SDL_HasIntersection(&lane, &obstacle)) {
        return lane;
    }
    int left = obstacle.x - GAP - lane.x;
    int right = lane.x + lane.w - (obstacle.x + obstacle.w + GAP);
    return left > right ? box_take_left(&lane, left) : box_take_right(&lane, right);
}

int lane_middle(const Ui *ui, Box lane, int width) {
    int half = min_int(width, lane.w) / 2;
    return clamp_int(ui->size.x / 2, lane.x + half, lane.x + lane.w - half);
}

static Pen pen_in(Box lane, Pen pen) {
    pen.align = ALIGN_CENTRE;
    pen.width = lane.w;
    return pen;
}

int lane_text_height(const Ui *ui, Box lane, Pen pen, const char *text) {
    return *text ? ui_paragraph_height(ui, pen_in(lane, pen), text) + PADDING : 0;
}

int lane_say(const Ui *ui, Box lane, Pen pen, const char *text) {
    int height = lane_text_height(ui, lane, pen, text);
    if (height > 0) {
        pen = pen_in(lane, pen);
        int width = ui_paragraph_width(ui, pen, text);
        SDL_Point middle = {lane_middle(ui, lane, width), lane.y + height / 2};
        Box band = box_round(middle, (width + FADED_ENDS) / BAND_STEP * BAND_STEP, height);
        ui_plate_faded(ui, band, paint_band, OPACITY, pen.fade);
        ui_paragraph(ui, middle.x, lane.y + PADDING / 2, pen, text);
    }
    return height;
}

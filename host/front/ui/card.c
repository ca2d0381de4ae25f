#include "front/ui/card.h"

#include "front/ui/widgets.h"

#define CARD_WIDTH 380
#define CARD_DROP 44 /* under a battle's top bar, and a menu's heading */
#define CARD_PADDING 6
#define TALLEST_DETAILS 70

void ui_card(const Ui *real, Colour colour, const char *heading, const char *details) {
    Ui ui = ui_unattended(real);
    int border = FRAME_WIDTH + CARD_PADDING;
    Pen title = {FACE_BODY, TEXT_LARGE, colour, ALIGN_CENTRE, CARD_WIDTH - 2 * border, 0};
    Pen body = {.align = ALIGN_CENTRE, .width = title.width};
    int width = *details ? title.width : ui_text_width(&ui, title, heading) + 2 * CARD_PADDING;
    int height = *details ? min_int(ui_paragraph_height(&ui, body, details), TALLEST_DETAILS) : 0;
    int line = TEXT_LARGE + (*details ? CARD_PADDING : 0);
    Box card = {(ui.size.x - width) / 2 - border, CARD_DROP, width + 2 * border,
                line + height + 2 * border};
    ui_layer(&ui);
    Box inside = box_inset(ui_panel(&ui, card), CARD_PADDING);
    ui_text(&ui, box_middle(inside).x, box_take_top(&inside, line).y + TEXT_LARGE / 2, title,
            heading);
    if (*details) {
        ui_prose(&ui, inside, body, details);
    }
}

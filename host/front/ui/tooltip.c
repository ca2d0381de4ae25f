#include "front/ui/tooltip.h"

#include "front/ui/widgets.h"

#define TEXT_WIDTH 232
#define PADDING (FRAME_WIDTH + 5)
#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define ICON_ROOM (ICON_FRAME + 6)
#define LINE_GAP 3
#define SUBJECT_GAP 3

void tooltip_start(Tooltip *tooltip, Box subject, const char *title) {
    tooltip->subject = subject;
    tooltip->icon = NULL;
    tooltip->count = 0;
    tooltip_add(tooltip, COLOUR_LIGHT_GOLD, title);
    tooltip->lines[0].pen.face = FACE_HEADING;
    tooltip->lines[0].pen.size = TEXT_LARGE + 1;
}

void tooltip_add(Tooltip *tooltip, Colour colour, const char *text) {
    if (*text && tooltip->count < MAX_TOOLTIP_LINES) {
        tooltip->lines[tooltip->count].pen =
            (Pen){.size = TEXT_SMALL, .colour = colour, .width = TEXT_WIDTH};
        tooltip->lines[tooltip->count++].words = words("%s", text);
    }
}

void tooltip_add_skill(Tooltip *tooltip, const SkillFigures *figures) {
    tooltip_add(tooltip, COLOUR_SKY, words_for_terms(figures).text);
    tooltip_add(tooltip, COLOUR_PARCHMENT, words_for_effect(figures).text);
}

void tooltip_show(Tooltip *tooltip, Ui *ui) {
    if (tooltip->count == 0) {
        return;
    }
    Box box = {.h = 2 * PADDING - LINE_GAP};
    for (int i = 0; i < tooltip->count; i++) {
        const char *text = tooltip->lines[i].words.text;
        box.h += ui_paragraph_height(ui, tooltip->lines[i].pen, text) + LINE_GAP;
        box.w = max_int(box.w, ui_paragraph_width(ui, tooltip->lines[i].pen, text) + 2 * PADDING);
    }
    int indent = tooltip->icon ? ICON_ROOM : 0;
    box.w += indent;
    box.h = max_int(box.h, tooltip->icon ? ICON_FRAME + 2 * PADDING : 0);
    Box subject = tooltip->subject;
    int above = subject.y - SUBJECT_GAP - box.h;
    int below = min_int(subject.y + subject.h + SUBJECT_GAP, ui->size.y - box.h);
    box.x = clamp_int(box_middle(subject).x - box.w / 2, 0, ui->size.x - box.w);
    box.y = max_int(above >= 0 ? above : below, 0);
    ui_layer(ui);
    ui_panel(ui, box);
    if (tooltip->icon) {
        Box frame = {box.x + PADDING, box.y + PADDING, ICON_FRAME, ICON_FRAME};
        ui_icon(ui, tooltip->icon, ui_socket(ui, frame, COLOUR_GOLD), false);
    }
    int y = box.y + PADDING - 1;
    for (int i = 0; i < tooltip->count; i++) {
        y += LINE_GAP + ui_paragraph(ui, box.x + PADDING + indent, y, tooltip->lines[i].pen,
                                     tooltip->lines[i].words.text);
    }
    tooltip->count = 0;
}

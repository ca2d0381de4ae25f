#include "front/ui/tooltip.h"

#include "front/ui/widgets.h"

#define TEXT_WIDTH 232
#define WIDENING 48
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
        tooltip->lines[tooltip->count].pen = (Pen){.size = TEXT_SMALL, .colour = colour};
        tooltip->lines[tooltip->count++].words = words("%s", text);
    }
}

void tooltip_add_skill(Tooltip *tooltip, const SkillFigures *figures) {
    tooltip_add(tooltip, COLOUR_SKY, words_for_terms(figures).text);
    tooltip_add(tooltip, COLOUR_PARCHMENT, words_for_effect(figures).text);
}

/* Also sets its pens to that width. */
static Box size_at(Tooltip *tooltip, const Ui *ui, int width) {
    Box box = {.h = 2 * PADDING - LINE_GAP};
    for (int i = 0; i < tooltip->count; i++) {
        Pen *pen = &tooltip->lines[i].pen;
        const char *text = tooltip->lines[i].words.text;
        pen->width = width;
        box.h += ui_paragraph_height(ui, *pen, text) + LINE_GAP;
        box.w = max_int(box.w, ui_paragraph_width(ui, *pen, text) + 2 * PADDING);
    }
    box.w += tooltip->icon ? ICON_ROOM : 0;
    box.h = max_int(box.h, tooltip->icon ? ICON_FRAME + 2 * PADDING : 0);
    return box;
}

/* Above its subject, or else below it, or else beside it. */
static Box place(const Ui *ui, Box box, Box subject) {
    Box near = box_inset(subject, -SUBJECT_GAP);
    box = box_round(box_middle(subject), box.w, box.h);
    if (near.y >= box.h) {
        box.y = near.y - box.h;
    } else if (near.y + near.h + box.h <= ui->size.y) {
        box.y = near.y + near.h;
    } else {
        box.x = box_middle(subject).x > ui->size.x / 2 ? near.x - box.w : near.x + near.w;
    }
    box.x = max_int(min_int(box.x, ui->size.x - box.w), 0);
    box.y = max_int(min_int(box.y, ui->size.y - box.h), 0);
    return box;
}

void tooltip_show(Tooltip *tooltip, Ui *ui) {
    if (tooltip->count == 0) {
        return;
    }
    int indent = tooltip->icon ? ICON_ROOM : 0;
    int widest = ui->size.x - 2 * PADDING - indent;
    Box box = size_at(tooltip, ui, TEXT_WIDTH);
    for (int width = TEXT_WIDTH + WIDENING; box.h > ui->size.y && width < widest;
         width += WIDENING) {
        box = size_at(tooltip, ui, width);
    }
    box = place(ui, box, tooltip->subject);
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

#include "front/ui/inspector.h"

#include "front/ui/wording.h"

#define PADDING 4
#define HEAD_HEIGHT 16
#define CLOSE_WIDTH 34
#define ROW_HEIGHT 10
#define NAME_WIDTH 84

void inspector_point(Inspector *inspector, CinderUnit pointed, bool clicked) {
    if (!inspector->open) {
        return;
    }
    if (clicked) {
        inspector->pinned = cinder_is_unit(pointed);
    }
    if (cinder_is_unit(pointed) && (clicked || !inspector->pinned)) {
        inspector->unit = pointed;
    }
}

static bool is_cut_short(const Ui *ui, const FieldView *field, int width) {
    Pen pen = {.size = TEXT_SMALL};
    return field->value[0] && (ui_text_width(ui, pen, field->name) > NAME_WIDTH - 2 * PADDING ||
                               ui_text_width(ui, pen, field->value) > width - NAME_WIDTH);
}

static void draw_field(const Ui *ui, const FieldView *field, Box row) {
    int y = box_middle(row).y;
    Pen pen = {.size = TEXT_SMALL, .colour = COLOUR_LIGHT_GOLD, .width = row.w - 2 * PADDING};
    if (!field->value[0]) {
        ui_fill(ui, row, COLOUR_DARK_IRON);
        ui_text(ui, row.x + PADDING, y, pen, field->name);
        return;
    }
    pen = (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = NAME_WIDTH - 2 * PADDING};
    ui_text(ui, row.x + PADDING, y, pen, field->name);
    pen = (Pen){.size = TEXT_SMALL, .width = row.w - NAME_WIDTH};
    ui_text(ui, row.x + NAME_WIDTH, y, pen, field->value);
}

/* Returns the field under the pointer if its row is too narrow for it, or else NULL. */
static const FieldView *draw_fields(Inspector *inspector, Ui *ui, const Snapshot *snapshot,
                                    Box window) {
    const FieldView *pointed = NULL;
    inspector->scroll.content_height = (int)snapshot->field_count * ROW_HEIGHT;
    Box room = ui_scroll_begin(ui, &inspector->scroll, window);
    for (uint32_t i = 0; i < snapshot->field_count; i++) {
        Box row = {room.x, room.y + (int)i * ROW_HEIGHT, room.w, ROW_HEIGHT};
        Box seen;
        if (SDL_IntersectRect(&row, &window, &seen)) {
            draw_field(ui, &snapshot->fields[i], row);
            if (ui_hovered(ui, seen) && is_cut_short(ui, &snapshot->fields[i], row.w)) {
                pointed = &snapshot->fields[i];
            }
        }
    }
    ui_unclip(ui);
    return pointed;
}

void inspector_draw(Inspector *inspector, Ui *ui, const Snapshot *snapshot, Box box) {
    ui_layer(ui);
    Box inside = ui_panel(ui, box);
    Box head = {inside.x, inside.y, inside.w, HEAD_HEIGHT};
    Box close = box_take_right(&head, ui_button_width(ui, HEAD_HEIGHT, CLOSE_WIDTH, tr("Close")));
    ui_text(ui, inside.x + PADDING, box_middle(close).y,
            (Pen){.size = TEXT_SMALL, .colour = COLOUR_FADED, .width = head.w - PADDING},
            words(inspector->pinned ? tr("Tick %d, pinned") : tr("Tick %d. Click a unit to pin it"),
                  snapshot->tick)
                .text);
    Box window = {inside.x, inside.y + HEAD_HEIGHT, inside.w, inside.h - HEAD_HEIGHT};
    Ui verbatim = ui_excusing(ui, EXCUSE_VERBATIM | EXCUSE_UNBOUNDED);
    const FieldView *pointed = draw_fields(inspector, &verbatim, snapshot, window);
    if (snapshot->field_count == 0) {
        ui_text(ui, box_middle(window).x, box_middle(window).y,
                (Pen){.align = ALIGN_CENTRE, .width = window.w},
                cinder_is_unit(inspector->unit) ? tr("That unit is gone. Click another.")
                                                : tr("Point at any unit."));
    }
    if (pointed) {
        ui_ribbon(&verbatim, box_middle(box).x, box.y + box.h + PADDING, (Pen){.size = TEXT_SMALL},
                  words("%s   %s", pointed->name, pointed->value).text);
    }
    if (ui_button(ui, close, tr("Close"), false)) {
        *inspector = (Inspector){0};
    }
}

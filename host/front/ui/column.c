#include "front/ui/column.h"

#define FACT_GAP 6
#define PAGE_OVERLAP 24

void column_add(const Ui *ui, Box *column, int usual, Pen pen, const char *text) {
    pen.width = column->w - COLUMN_MARGIN;
    pen.size = pen.size ? pen.size : TEXT_NORMAL;
    if (usual > 0 && pen.size > TEXT_SMALL && ui_paragraph_height(ui, pen, text) > usual) {
        pen.size--;
    }
    int x = column->x + column->w * (int)pen.align / ALIGN_RIGHT;
    box_take_top(column, max_int(ui_paragraph(ui, x, column->y, pen, text), usual));
}

Ui column_scroll_begin(Ui *ui, Scroll *scroll, Box window, Box *column) {
    scroll->offset +=
        input_step(&ui->input, ACTION_PAGE_UP, ACTION_PAGE_DOWN) * (window.h - PAGE_OVERLAP);
    *column = ui_scroll_begin(ui, scroll, window);
    Ui within = *ui;
    if (!SDL_PointInRect(&ui->pointer, &window) || scroll->dragging) {
        within.pointer = (SDL_Point){INT16_MIN, INT16_MIN};
    }
    return within;
}

void column_scroll_end(const Ui *ui, Scroll *scroll, Box window, Box column) {
    scroll->content_height = column.y + scroll->offset - window.y;
    ui_unclip(ui);
}

static int fact_width(const Ui *ui, int size, const Fact *fact) {
    return FACT_GAP + max_int(ui_text_width(ui, (Pen){.size = TEXT_SMALL}, fact->name),
                              ui_text_width(ui, (Pen){.size = size}, fact->value.text));
}

int facts_width(const Ui *ui, int size, const Fact *facts, int count) {
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += fact_width(ui, size, &facts[i]);
    }
    return width;
}

void facts_draw(const Ui *ui, Box row, int size, Colour colour, const Fact *facts, int count) {
    int needed = facts_width(ui, size, facts, count);
    int room = row.w;
    for (int i = 0; i < count; i++) {
        int width = fact_width(ui, size, &facts[i]);
        width = needed > room ? width * room / needed : width + (room - needed) / count;
        Box cell = box_take_left(&row, width);
        ui_figure(ui, box_round(box_middle(cell), cell.w - 2, cell.h), size, colour,
                  facts[i].value.text, facts[i].name);
    }
}

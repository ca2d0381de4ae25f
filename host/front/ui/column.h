/* Words that take as much room as they need, in whatever language. */
#ifndef FRONT_UI_COLUMN_H
#define FRONT_UI_COLUMN_H

#include "front/ui/widgets.h"
#include "front/ui/wording.h"

#define COLUMN_MARGIN 2 /* that a paragraph leaves for its letters' outline */

/* Takes a paragraph's room from the top of `column`: `usual` at the least. One that needs more is
 * set a size smaller first. */
void column_add(const Ui *ui, Box *column, int usual, Pen pen, const char *text);

/* Begins a scroll that the page keys move. The copy sees the pointer only within the window. */
Ui column_scroll_begin(Ui *ui, Scroll *scroll, Box window, Box *column);
/* `column` is what is left under the last thing in it. */
void column_scroll_end(const Ui *ui, Scroll *scroll, Box window, Box column);

static inline bool scroll_overflows(const Scroll *scroll, Box window) {
    return scroll->content_height > window.h;
}

typedef struct Fact {
    const char *name;
    Words value;
} Fact;

/* What a row of them needs, with values of that size. */
int facts_width(const Ui *ui, int size, const Fact *facts, int count);
/* Side by side. Each has what it needs, and an equal share of the rest. */
void facts_draw(const Ui *ui, Box row, int size, Colour colour, const Fact *facts, int count);

#endif

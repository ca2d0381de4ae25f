/* A card of words about whatever is under the pointer. It is filled while a frame is drawn, and
 * shown last, over everything else. */
#ifndef FRONT_UI_TOOLTIP_H
#define FRONT_UI_TOOLTIP_H

#include "front/ui/ui.h"
#include "front/ui/wording.h"

#define MAX_TOOLTIP_LINES 18

typedef struct Tooltip {
    Box subject;
    Look *icon; /* may be set after tooltip_start */
    int count;  /* 0 shows nothing */
    struct {
        Pen pen;
        Words words;
    } lines[MAX_TOOLTIP_LINES];
} Tooltip;

void tooltip_start(Tooltip *tooltip, Box subject, const char *title);
/* Leaves out an empty line. */
void tooltip_add(Tooltip *tooltip, Colour colour, const char *text);
void tooltip_add_skill(Tooltip *tooltip, const SkillFigures *figures);
/* Empties it, too. */
void tooltip_show(Tooltip *tooltip, Ui *ui);

#endif

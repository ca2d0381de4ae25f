/* What `cinder dev` draws over a practice: how the build stands, what is wrong, and the log. */
#ifndef FRONT_UI_WORKBENCH_H
#define FRONT_UI_WORKBENCH_H

#include "front/ui/ui.h"
#include "front/ui/wording.h"
#include "workshop/workshop.h"

#define SHOWN_LOG_LINES 6

typedef struct LogLine {
    Words words;
    float said_at;
    Colour colour;
} LogLine;

/* Empty when zeroed. */
typedef struct Workbench {
    LogLine lines[SHOWN_LOG_LINES]; /* newest first */
} Workbench;

void workbench_log(Workbench *workbench, float now, Colour colour, const char *line);

/* Upwards from the foot of `room`. While the match `stands_still`, no line fades. */
void workbench_draw_log(const Workbench *workbench, const Ui *ui, Box room, bool stands_still);
/* One line, which it takes from the foot of `room`. */
void workbench_draw_status(const WorkshopStatus *status, const Ui *ui, Box *room);
/* Downwards from the top of `room`, as far as they need and fit. `fault` may be NULL. Returns the
 * height that they took, which is 0 if nothing is wrong. */
int workbench_draw_problems(const WorkshopStatus *status, const Fault *fault, const Ui *ui,
                            Box room);

#endif

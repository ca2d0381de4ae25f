/* A focus that the arrow keys, the pad and the pointer move among whatever was drawn in the last
 * frame. It is a place, so it stays put when what is there changes. */
#ifndef FRONT_BOOK_FOCUS_H
#define FRONT_BOOK_FOCUS_H

#include "front/ui/ui.h"

#define MAX_SPOTS 96

/* Zero starts on the first spot that is drawn. */
typedef struct Focus {
    SDL_Point at;
    int count;
    Box spots[MAX_SPOTS];
} Focus;

typedef struct Attention {
    bool focused;
    bool chosen; /* by a click or by accepting */
} Attention;

/* Follows the frame's input. Call it before the frame's spots. */
void focus_begin(Focus *focus, const Ui *ui);
/* Puts it there, unless it is somewhere already. */
void focus_start_at(Focus *focus, SDL_Point at);
Attention focus_spot(Focus *focus, Ui *ui, Box box);
/* Marks the spot that has it, over all that has been drawn. */
void focus_draw(const Focus *focus, const Ui *ui);

#endif

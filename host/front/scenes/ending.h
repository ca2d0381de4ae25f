/* The screen that ends a siege: a painting, the hero, and the summary. */
#ifndef FRONT_SCENES_ENDING_H
#define FRONT_SCENES_ENDING_H

#include "front/painting/painting.h"
#include "front/scenes/panel.h"
#include "front/scenes/showpiece.h"
#include "match/progress.h"

/* What a siege means for the campaign. Zeroed, it is no part of it. */
typedef struct Sequel {
    bool is_kept;       /* the map's scores are */
    Score former;       /* the best, before this siege */
    const char *onward; /* the label of the button that goes on; NULL for none */
} Sequel;

typedef struct Ending {
    Painting *painting; /* NULL until it is opened */
    Showpiece hero;
    Art *icons;
    Scroll deeds;
    Sequel sequel;
    int stars_shown;
    float opened_at;
    int focus;
} Ending;

/* For a match that was won or lost. */
Ending ending_open(const Ui *ui, const Places *places, const Match *match, Sequel sequel);
/* Takes one that is not open too. */
void ending_close(Ending *ending);
Choice ending_draw(Ending *ending, Ui *ui, const Match *match);

#endif

/* What is behind the menus: the first map, at peace. */
#ifndef FRONT_SCENES_BACKDROP_H
#define FRONT_SCENES_BACKDROP_H

#include "front/render/stage.h"
#include "front/ui/ui.h"
#include "match/places.h"

typedef struct Backdrop {
    Art *art;
    Map map;
    Stage *stage; /* NULL if the map could not be read */
} Backdrop;

void backdrop_init(Backdrop *backdrop, SDL_Renderer *renderer, const Places *places);
void backdrop_free(Backdrop *backdrop);
void backdrop_draw(Backdrop *backdrop, const Ui *ui);

#endif

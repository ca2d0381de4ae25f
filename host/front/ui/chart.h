/* A whole map in small, with its woods and buildings. */
#ifndef FRONT_UI_CHART_H
#define FRONT_UI_CHART_H

#include "front/ui/ui.h"

typedef struct Chart {
    SDL_Texture *picture; /* at the screen's resolution */
    SDL_Point pixels;
    CinderVec extent; /* of the map */
    Box box;          /* where it was last drawn */
} Chart;

/* As large as fits in `room`, in its middle. A zeroed chart is ready for this. */
void chart_draw(Chart *chart, const Ui *ui, const Stage *stage, CinderVec objective, Box room);
void chart_free(Chart *chart);

/* From the world to the interface, and back. */
SDL_Point chart_point(const Chart *chart, CinderVec at);
CinderVec chart_place(const Chart *chart, SDL_Point point);
void chart_pin(const Chart *chart, const Ui *ui, CinderVec at, int side, Colour colour);

#endif

/* What every menu has: a page over the backdrop, a heading above it and a foot below. */
#ifndef FRONT_SCENES_MENU_H
#define FRONT_SCENES_MENU_H

#include "front/ui/hints.h"

typedef struct Game Game;

/* Where a point of the backdrop is. */
SDL_Point game_point(const Game *game, SDL_Point painted);
/* The room between a menu's heading and its foot. */
Box game_page(const Game *game);
/* The same, but as large as the backdrop, for a menu that stands round what is painted there. */
Box game_wide_page(const Game *game);
/* Draws a heading over a page, or over part of one. */
void game_heading(const Game *game, Box under, const char *heading);

/* A button with no label is left out. */
typedef struct Foot {
    const char *onward; /* for ACTION_ACCEPT */
    const char *extra;  /* for ACTION_EXTRA */
    Hint hints[MAX_HINTS];
} Foot;

/* Draws it under a page, with the button back that every menu has. Returns the action of the button
 * that was pressed or the hint that was clicked, or ACTION_NONE. */
Action game_draw_foot(Game *game, Box page, const Foot *foot);

/* -1 for back, 1 for onward, or else 0. */
static inline int way_of(Action action) {
    return (action == ACTION_ACCEPT) - (action == ACTION_BACK);
}

/* Shows at once how far some work has come, from 0 to 1. It reads no input. */
void game_show_progress(Game *game, float share, const char *work);

#endif

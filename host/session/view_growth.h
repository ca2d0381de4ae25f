/* The snapshot's account of what the hero has earned, and can spend on. No plugin is called. */
#ifndef SESSION_VIEW_GROWTH_H
#define SESSION_VIEW_GROWTH_H

#include "protocol/snapshot.h"
#include "world/unit.h"

void view_growth(World *world, const Unit *hero, HeroView *view);
void view_book(World *world, const Unit *hero, BookView *book);

/* view_stats.c */
void view_stats(const World *world, const Unit *hero, BookView *book);

#endif

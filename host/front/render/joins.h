/* The pieces that join units on the grid to their neighbours, so that a row of them is a wall. */
#ifndef FRONT_RENDER_JOINS_H
#define FRONT_RENDER_JOINS_H

#include "front/render/actors.h"

/* Queues them, for the actors that are shown in this frame. */
void joins_stage(const Actors *actors, Stage *stage);

#endif

/* The part of linking that judges what an `items` plugin offers. */
#ifndef WORLD_LINK_WARES_H
#define WORLD_LINK_WARES_H

#include "world/judge.h"

void link_item(Judge *judge, ItemType *type);
void link_omen(Judge *judge, OmenType *type);

#endif

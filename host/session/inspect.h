/* The inspector: one unit's declared fields as text. */
#ifndef SESSION_INSPECT_H
#define SESSION_INSPECT_H

#include "protocol/snapshot.h"
#include "world/world.h"

/* Lists the unit's own fields, its state blocks, its orders and its buffs, as far as they fit. */
void inspect_unit(const World *world, const Unit *unit, Snapshot *snapshot);

/* One value of that type, in words. */
void inspect_value(const World *world, FieldType type, const void *bytes, char *text, size_t size);

#endif

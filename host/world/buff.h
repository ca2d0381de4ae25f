/* Buffs on units. */
#ifndef WORLD_BUFF_H
#define WORLD_BUFF_H

#include "world/unit.h"

/* Only for a loop that calls no plugin, and ends no buff. Otherwise use a BuffRoll. */
#define FOR_EACH_BUFF(buff, world, unit)                                                           \
    for (Buff * (buff) = &(world)->buffs[(unit)->buffs]; (buff) != (world)->buffs;                 \
         (buff) = &(world)->buffs[(buff)->next])

static inline const BuffType *buff_type(const World *world, const Buff *buff) {
    return &world->definitions[buff->type].buff;
}

/* NULL if the unit has no such buff. */
static inline Buff *buff_find(const World *world, const Unit *unit, DefId type) {
    FOR_EACH_BUFF(buff, world, unit) {
        if (buff->type == type) {
            return buff;
        }
    }
    return NULL;
}

/* The buffs that a unit had at one moment, to go through while callbacks change them. */
typedef struct BuffRoll {
    uint32_t count, next;
    struct {
        uint32_t row, generation;
    } entries[CINDER_MAX_BUFFS];
} BuffRoll;

void buff_roll_take(BuffRoll *roll, const World *world, const Unit *unit);
/* The next that has not ended meanwhile, or NULL. */
Buff *buff_roll_next(BuffRoll *roll, const World *world);

/* In place of a duration: it lasts until it is ended, whatever its definition says. */
#define ENDLESS (-1)

/* Returns false for a dead unit, or if there is no room. */
bool buff_apply(World *world, Unit *unit, DefId type, const CinderBuffOptions *options);
void buff_end(World *world, Unit *unit, Buff *buff);
/* Returns whether the unit had it. */
bool buff_remove(World *world, Unit *unit, DefId type);

CinderBuff buff_view(const World *world, const Unit *unit, const Buff *buff);

/* Pulses and ends those that are due. */
void buffs_tick(World *world, Unit *unit);
/* Spares those that have any of the flags in `spared`. */
void buffs_end_all(World *world, Unit *unit, uint32_t spared);

#endif

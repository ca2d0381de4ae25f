/* Finding units. No result depends on the grid's order, or on whether the grid was used. */
#ifndef WORLD_QUERY_H
#define WORLD_QUERY_H

#include "world/unit.h"

/* The ABI's CinderQuery, resolved. It finds the untargetable unless `without_flags` says not. */
typedef struct Query {
    CinderShape shape;
    CinderVec at, to;
    float radius;
    uint32_t teams; /* 0 finds nobody */
    uint32_t with_flags, without_flags;

    CinderUnit owner;
    DefId type, buff;
    const char *tag;
    const CinderUnit *except;
    uint32_t except_count;
} Query;

/* In order of index, in scratch memory. Empty, as a mistake, if that has run out. */
CinderUnitList query_all(World *world, const Query *query);

/* NULL if there is none. */
Unit *query_best(World *world, const Query *query, CinderPriority priority);

/* How far it has to go: along its lane, or else straight to the objective. */
float query_distance_left(const World *world, const Unit *unit);

#endif

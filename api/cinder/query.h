/* Finding units. A shape finds the living, targetable units whose bodies touch it. */
#ifndef CINDER_QUERY_H
#define CINDER_QUERY_H

#include "unit.h"

typedef enum CinderShape {
    CINDER_CIRCLE,    /* within `radius` of `at` */
    CINDER_STRIP,     /* within `radius` of the line from `at` to `to` */
    CINDER_EVERYWHERE /* the whole map */
} CinderShape;

#define CINDER_MAX_EXCEPT 256

/* Each filter that is left at zero lets every unit through. */
typedef struct CinderQuery {
    CinderShape shape;
    CinderVec at, to;
    float radius;

    uint32_t teams;
    CinderUnit owner;
    const CinderUnitDef *def;
    const CinderBuffDef *buff;
    const char *tag;
    uint32_t with_flags;    /* all of these */
    uint32_t without_flags; /* none of these */
    bool untargetable_too;  /* towers, for one, are untargetable */
    const CinderUnit *except;
    uint32_t except_count;
} CinderQuery;

/* In order of handle index. The game owns the array, which lasts until the callback returns. */
typedef struct CinderUnitList {
    const CinderUnit *units;
    uint32_t count;
} CinderUnitList;

typedef struct CinderQueryApi {
    uint32_t size;

    CinderUnitList (*all)(CinderGame *game, const CinderQuery *query);
    /* The best match, or no unit. Nearness is measured from `at`. */
    CinderUnit (*best)(CinderGame *game, const CinderQuery *query, CinderPriority priority);
} CinderQueryApi;

#endif

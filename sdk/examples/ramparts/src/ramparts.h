/* The definitions of the Ramparts, and what all of its buildings have in common. */
#ifndef RAMPARTS_H
#define RAMPARTS_H

#include <cinder/cinder.h>

/* From the middle of a cell, this touches whatever stands in the eight round it, and no more. */
#define NEXT_DOOR 40

#define BUILDING (CINDER_STRUCTURE | CINDER_ON_GRID | CINDER_UNTARGETABLE)

/* A body under half a cell wide lets two stand side by side. */
#define PIECE(id, title)                                                                           \
    CINDER_UNIT(id), .name = (title), .look = (id), .icon = "icon-" id, .radius = 15

#define BUILDS(id, building)                                                                       \
    CINDER_SKILL(id), .summons = &(building), .look = "dust", .targeting = CINDER_TARGET_SITE,     \
                      .range = 200

/* walls.c */
extern const CinderSkillDef build_palisade;
extern const CinderUnitDef palisade, stone_wall;

/* towers.c */
extern const CinderSkillDef build_lookout, build_mortar, build_brazier;
extern const CinderUnitDef brazier, beacon;

/* bonuses.c */
extern const CinderBuffDef covered, rallied, buttressed;
extern const CinderListenerDef on_building, on_improving, on_selling, on_falling;

#endif

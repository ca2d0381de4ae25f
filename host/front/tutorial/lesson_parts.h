/* The lessons, for their table. */
#ifndef FRONT_TUTORIAL_LESSON_PARTS_H
#define FRONT_TUTORIAL_LESSON_PARTS_H

#include "front/tutorial/survey.h"

#define TASK_DONE ((Task){.ask = ASK_DONE})
#define NO_TASK ((Task){.ask = ASK_NOTHING})

/* A command at a unit, with a ring round it. `unit` may be NULL. */
Task task_at(Ask ask, CommandKind kind, const UnitView *unit);
/* To attack the nearest foe, with so many sent on from that far up the road. */
Task task_of_fighting(const Situation *now, Ask ask, Role role, int32_t count, float distance);
/* One who gets through at once. */
Needs needs_leak(const Situation *now);

/* fighting.c */
Task teach_goal(const Situation *now);
Task teach_walking(const Situation *now);
Task teach_attacking(const Situation *now);
Task teach_building(const Situation *now);
Task teach_skill(const Situation *now);
Task teach_cooldown(const Situation *now);
Task teach_aiming(const Situation *now);
Task teach_dodging(const Situation *now);
Task teach_dashing(const Situation *now);

/* spending.c */
Task teach_improving(const Situation *now);
Task teach_opening(const Situation *now);
Task teach_training(const Situation *now);
Task teach_upgrading(const Situation *now);
Task teach_buying(const Situation *now);
Task teach_drinking(const Situation *now);
Task teach_felling(const Situation *now);
Task teach_repairing(const Situation *now);

#endif

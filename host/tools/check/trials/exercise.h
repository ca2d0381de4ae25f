/* How each of a plugin's skills is brought to be cast. */
#ifndef TOOLS_CHECK_TRIALS_EXERCISE_H
#define TOOLS_CHECK_TRIALS_EXERCISE_H

#include "tools/check/trials/trial.h"

typedef struct Exercise {
    Drill drill;     /* at its most natural target; DRILL_NONE for what is not to be cast */
    bool is_own;     /* or else it is of the hero's tower set, and only leads to others */
    bool is_offered; /* the hero, the boss or a minion of the horde has it from the start */
    bool is_listed;  /* some unit or category has it */
    uint16_t base;   /* the skill that it is an upgrade of, or itself */

    /* What is learnt on the way. */
    uint16_t lead;   /* a skill that brings its holder about, or that it needs; or 0 */
    bool needs_lead; /* each time, even while somebody holds it */
    bool needs_corpses;
    bool was_cast, has_failed;
    char refusal[REASON_SIZE];
} Exercise;

/* One for each definition of a match's description. Release them with free. */
Exercise *exercises_plan(const Description *description, uint16_t plugin, PluginKind kind,
                         uint16_t hero_unit);

/* Whether anybody in view has the skill, or the one that it is an upgrade of. */
bool exercise_is_held(const Exercise *exercise, const Description *description,
                      const Snapshot *snapshot);

#endif

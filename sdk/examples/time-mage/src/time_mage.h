#ifndef TIME_MAGE_H
#define TIME_MAGE_H

#include <cinder/cinder.h>

#define SECONDS CINDER_TICKS_PER_SECOND

/* past.c */
extern const CinderStateDef past_state;
extern const CinderListenerDef on_spawn;
extern const CinderSkillDef long_memory, rewind_foe, second_chance;

/* sand.c */
#define SAND "sand"
#define SAND_FLOW "sand-flow"
extern const CinderStatDef sand, sand_flow;
extern const CinderSkillDef second_hand, amber_hour, stop_the_clock;

#endif

/* A siege's omens: which are offered, taking one, and what comes of a dare. */
#ifndef MODES_OMENS_H
#define MODES_OMENS_H

#include "modes/siege.h"

/* The player's choice for the coming wave. Returns why not, or NULL. */
const char *omens_take(Siege *siege, const Command *command);

/* As a wave starts: the omen that was taken for it begins to run. */
void omens_start_wave(Siege *siege);
/* Ends those whose waves are gone, and rewards the dares among them. */
void omens_judge(Siege *siege, bool is_wave_still_coming);
/* Ends them all with no prize, and refunds the one that is taken. */
void omens_call_off(World *world);

/* Gives the living hero the boons that it has won. */
void omens_dress(World *world, Unit *hero);
/* The skill points that dares have given. */
int32_t omens_points_won(const World *world);

/* Each is its part of the siege's function of the same name. */
void omens_resume(Siege *siege, Unit *hero);
void omens_view(const Siege *siege, OmensView *view);

#endif

/* A siege's waves: when each comes, whom it sends and how strong, and calling one early. */
#ifndef MODES_WAVES_H
#define MODES_WAVES_H

#include "modes/siege.h"

/* What a wave's units are given. */
extern const CinderBuffDef wave_toughness, wave_haste;

/* Each is its part of the siege's function of the same name. */
bool waves_set_up(Siege *siege, bool endless, Error *error);
void waves_start(Siege *siege);
void waves_resume(Siege *siege);
void waves_step(Siege *siege);
void waves_view(const Siege *siege, Snapshot *snapshot);

/* False in the calm before each. */
bool wave_is_on(const Siege *siege);
/* Whether the next comes only when it is called. */
bool wave_waits(const Siege *siege);

/* Has that wave, from 1, start in the next tick. */
void waves_call(Siege *siege, int32_t wave);

/* The player's call for the next wave, which pays gold. Returns why not, or NULL. */
const char *waves_call_early(Siege *siege);
/* Makes a siege that is won endless. Returns why not, or NULL. */
const char *waves_fight_on(Siege *siege);

#endif

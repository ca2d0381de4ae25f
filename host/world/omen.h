/* Which foes lie under an omen. The mode says which omens run, and judges them. */
#ifndef WORLD_OMEN_H
#define WORLD_OMEN_H

#include "world/unit.h"

/* On each foe of a wave that has an omen. Its magnitude is the wave's number. */
extern const CinderBuffDef omen_mark;

/* For an attacker that has just appeared. It is of its owner's wave, or with none the latest. */
void omen_befall(World *world, Unit *foe);
/* For one that is about to leak. */
void omen_note_leak(World *world, const Unit *foe);
/* Whether any that count for a wave with an omen still live. */
bool omen_has_foes(const World *world, int32_t wave);

/* How many of the dares that have been won give this buff as their boon, each time counted. */
int32_t omen_boon_strength(const World *world, DefId buff);

#endif

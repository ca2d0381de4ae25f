/* Marks on the ground that answer the player: the aim, the target and the latest click. */
#ifndef FRONT_RENDER_MARKS_H
#define FRONT_RENDER_MARKS_H

#include "front/render/actors.h"
#include "front/render/ranges.h"

void mark_hero(const Stage *stage, const Actor *hero);
/* A foe's ring is broken, with teeth; anyone else's is whole. */
void mark_actor(const Stage *stage, const Actor *actor, Colour colour);
/* `age` is in seconds since the click. */
void mark_destination(const Stage *stage, CinderVec at, float age);
/* `target` is whom the aim is on, or NULL. */
void mark_aim(const View *view, const Watch *watch, const Actor *target);
/* Over the sprites: a cross on the ghost of a building that would be refused. */
void mark_refusal(const View *view, const Watch *watch);
/* A ring round each source of the selected building's buffs. */
void mark_boons(const View *view, const Actors *actors, const Actor *selected);
/* A building that is ordered and not yet begun. */
void mark_plan(const View *view, uint16_t building, CinderVec at);

#endif

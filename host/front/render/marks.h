/* Marks on the ground that answer the player: the aim, the target and the latest click. */
#ifndef FRONT_RENDER_MARKS_H
#define FRONT_RENDER_MARKS_H

#include "front/render/actors.h"

void mark_hero(const Stage *stage, const Actor *hero);
void mark_actor(const Stage *stage, const Actor *actor, Colour colour);
/* `age` is in seconds since the click. */
void mark_destination(const Stage *stage, CinderVec at, float age);
/* `target` is whom the aim is on, or NULL. */
void mark_aim(const View *view, const Watch *watch, const Actor *target);
/* The ring of a unit's longest reach. */
void mark_reach(const View *view, uint16_t definition, CinderVec at);
/* A ring round each source of the selected building's buffs. */
void mark_boons(const View *view, const Actors *actors, const Actor *selected);
/* A building that is ordered and not yet begun. */
void mark_plan(const View *view, uint16_t building, CinderVec at);

#endif

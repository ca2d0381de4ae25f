/* What a command does to the hero. */
#ifndef MODES_COMMANDS_H
#define MODES_COMMANDS_H

#include "protocol/command.h"
#include "world/world.h"

/* Returns why it is refused, or NULL. The caller settles the world afterwards. */
const char *command_obey(World *world, const Command *command);

/* What COMMAND_CAST would be told: at any aim, and at this one. Neither changes the match. */
const char *command_slot_refusal(World *world, const Unit *hero, CinderSlot slot);
const char *command_cast_refusal(World *world, const Unit *hero, CinderSlot slot, CinderAim aim);

/* The definition of that kind that the command names, or 0. */
DefId command_named(const World *world, const Command *command, CinderDefKind kind);

#endif

/* Bots play the hero by ordinary commands. They keep no memory and change nothing: what one does
 * depends only on the match's state, its seed and the hints in the skills' definitions. */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "protocol/command.h"
#include "protocol/setup.h"
#include "world/world.h"

/* Returns whether it wants to give a command before the next tick. */
bool bot_decide(World *world, Bot bot, uint64_t seed, Command *command);

#endif

/* The developer's commands. */
#ifndef MODES_CONSOLE_H
#define MODES_CONSOLE_H

#include "modes/siege.h"

static inline bool is_console_command(const Command *command) {
    return command->kind >= COMMAND_SPAWN && command->kind < COMMAND_KIND_COUNT;
}

/* Returns why it is refused, or NULL. `siege` may be NULL. The caller settles the world. */
const char *console_obey(World *world, Siege *siege, const Command *command);

#endif

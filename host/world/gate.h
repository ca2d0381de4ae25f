/* The gate, which every call into a plugin passes. It notes where the worker is for the supervisor,
 * bounds the nesting, gives back the call's scratch memory, and puts the floating-point mode right.
 */
#ifndef WORLD_GATE_H
#define WORLD_GATE_H

#include "world/world.h"

/* Lines in one second of a match. The rest are dropped. */
#define MAX_LOG_LINES 20

/* Returns what to hand the plugin, or NULL if the call must be skipped. */
CinderGame *gate_enter(World *world, uint16_t plugin, DefId definition, Callback callback);
void gate_leave(World *world);

/* Calls `function(game, ...)` for a definition, if it has that callback. */
#define GATE_CALL(world, definition, callback, function, ...)                                      \
    do {                                                                                           \
        if (function) {                                                                            \
            CinderGame *game_ = gate_enter((world), (world)->definitions[definition].plugin,       \
                                           (definition), (callback));                              \
            if (game_) {                                                                           \
                (function)(game_, __VA_ARGS__);                                                    \
                gate_leave(world);                                                                 \
            }                                                                                      \
        }                                                                                          \
    } while (0)

/* A library built with fast maths changes the mode as it loads. */
void gate_restore_float_mode(void);

/* Both say which plugin, definition and callback is running. */
void gate_log(World *world, const char *text);
void gate_mistake(World *world, const char *format, ...) PRINTF_LIKE(2, 3);

#endif

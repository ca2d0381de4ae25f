/* The calls into plugins that are under way. It lies in memory that the supervisor shares, so that
 * when a worker dies or hangs, the supervisor can say where. */
#ifndef BASE_TRAIL_H
#define BASE_TRAIL_H

#include <cinder/combat.h>

typedef enum Callback {
    CALLBACK_LOAD, /* dlopen, and so constructors */
    CALLBACK_ENTRY,
    CALLBACK_DEFINITIONS, /* the game is reading the plugin's tables */
    CALLBACK_START,
    CALLBACK_SPAWN,
    CALLBACK_DEATH,
    CALLBACK_THINK,
    CALLBACK_INCOMING,
    CALLBACK_REFUSE,
    CALLBACK_CAST,
    CALLBACK_CHANNEL,
    CALLBACK_FINISH,
    CALLBACK_PULSE,
    CALLBACK_HIT,
    CALLBACK_END,
    CALLBACK_EVENT,
    CALLBACK_MIGRATE,
    CALLBACK_COUNT
} Callback;

typedef struct TrailFrame {
    uint16_t plugin;     /* its place in the roster */
    uint16_t definition; /* 0 for none */
    uint32_t callback;
} TrailFrame;

typedef struct Trail {
    volatile int32_t tick;
    volatile uint32_t depth;
    volatile TrailFrame frames[CINDER_MAX_NESTING];
} Trail;

/* "unknown" for a number that is no Callback. */
const char *callback_name(uint32_t callback);

#endif

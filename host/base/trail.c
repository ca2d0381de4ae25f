#include "base/trail.h"

const char *callback_name(uint32_t callback) {
    static const char *const names[CALLBACK_COUNT] = {
        [CALLBACK_LOAD] = "load",
        [CALLBACK_ENTRY] = "entry",
        [CALLBACK_DEFINITIONS] = "definitions",
        [CALLBACK_START] = "start",
        [CALLBACK_SPAWN] = "spawn",
        [CALLBACK_DEATH] = "death",
        [CALLBACK_THINK] = "think",
        [CALLBACK_INCOMING] = "incoming",
        [CALLBACK_REFUSE] = "refuse",
        [CALLBACK_CAST] = "cast",
        [CALLBACK_CHANNEL] = "channel",
        [CALLBACK_FINISH] = "finish",
        [CALLBACK_PULSE] = "pulse",
        [CALLBACK_HIT] = "hit",
        [CALLBACK_END] = "end",
        [CALLBACK_EVENT] = "event",
        [CALLBACK_MIGRATE] = "migrate",
    };
    return callback < CALLBACK_COUNT ? names[callback] : "unknown";
}

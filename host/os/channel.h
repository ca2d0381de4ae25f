/* One-word messages between two processes. Sending never blocks. */
#ifndef OS_CHANNEL_H
#define OS_CHANNEL_H

#include <stdint.h>

#include "base/error.h"
#include "os/handle.h"

typedef enum ChannelResult {
    CHANNEL_MESSAGE,
    CHANNEL_QUIET,
    CHANNEL_BROKEN /* the other end has gone, or sent something that is not one word */
} ChannelResult;

#define CHANNEL_FOR_EVER (-1.0)

bool channel_create(Handle *ours, Handle *theirs, Error *error);
bool channel_send(Handle channel, uint32_t message);
/* Waits at most `seconds`, and may return CHANNEL_QUIET sooner. */
ChannelResult channel_receive(Handle channel, double seconds, uint32_t *message);

#endif

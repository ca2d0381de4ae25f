#include "os/channel.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

bool channel_create(Handle *ours, Handle *theirs, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return fail(error, "cannot make a channel: %s", strerror(errno));
    }
    *ours = ends[0];
    *theirs = ends[1];
    return true;
}

bool channel_send(Handle channel, uint32_t message) {
    return send(channel, &message, sizeof message, MSG_DONTWAIT | MSG_NOSIGNAL) == sizeof message;
}

ChannelResult channel_receive(Handle channel, double seconds, uint32_t *message) {
    /* MSG_TRUNC gives the true length of a message that is too long. */
    int flags = MSG_TRUNC;
    if (seconds >= 0) {
        struct timespec timeout = {.tv_sec = (time_t)seconds};
        timeout.tv_nsec = (long)((seconds - (double)timeout.tv_sec) * 1e9);
        ppoll(&(struct pollfd){.fd = channel, .events = POLLIN}, 1, &timeout, NULL);
        flags |= MSG_DONTWAIT;
    }
    ssize_t length = recv(channel, message, sizeof *message, flags);
    if (length < 0 && (errno == EAGAIN || errno == EINTR)) {
        return CHANNEL_QUIET;
    }
    return length == sizeof *message ? CHANNEL_MESSAGE : CHANNEL_BROKEN;
}

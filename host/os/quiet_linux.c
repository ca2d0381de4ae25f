#include "os/quiet.h"

#include <fcntl.h>
#include <unistd.h>

Handle quiet_begin(void) {
    Handle kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    Handle nowhere = kept >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return kept;
}

void quiet_end(Handle kept) {
    if (kept >= 0) {
        dup2(kept, STDERR_FILENO);
        close(kept);
    }
}

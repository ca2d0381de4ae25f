#include "os/handle.h"

#include <unistd.h>

void handle_close(Handle handle) {
    close(handle);
}

#include "os/cause.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"

/* libc's own translations follow the desktop's locale, and not the game's setting. */
const char *system_cause(int number) {
    switch (number) {
    case EACCES:
        return tr("Permission denied");
    case EROFS:
        return tr("Read-only file system");
    case ENOSPC:
        return tr("No space left on device");
    case ENOENT:
        return tr("No such file or directory");
    case ENOTDIR:
        return tr("Not a directory");
    default:
        return strerror(number);
    }
}

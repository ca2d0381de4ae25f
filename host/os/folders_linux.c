#include "os/folders.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

_Static_assert(sizeof(Path) >= PATH_MAX, "realpath writes up to PATH_MAX bytes");

static bool resolve(const char *path, Path *resolved, Error *error) {
    return realpath(path, resolved->text) || fail(error, "%s: %s", path, strerror(errno));
}

bool program_folder(Path *folder, Error *error) {
    Path program;
    if (!resolve("/proc/self/exe", &program, error)) {
        return false;
    }
    *folder = path_folder(program.text);
    return true;
}

/* The XDG specification says to ignore a relative one. */
static const char *absolute_path_in(const char *variable) {
    const char *path = getenv(variable);
    return path && path[0] == '/' ? path : NULL;
}

bool user_folder(UserFolder kind, Path *folder, Error *error) {
    static const struct {
        const char *variable, *under_home;
    } kinds[] = {
        [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    const char *chosen = absolute_path_in(kinds[kind].variable);
    const char *home = absolute_path_in("HOME");
    if (!chosen && !home) {
        return fail(error, "HOME is not set");
    }
    *folder = path_join(home, chosen ? chosen : kinds[kind].under_home);
    return true;
}

Path temporary_folder(void) {
    const char *chosen = absolute_path_in("TMPDIR");
    return path_join("", chosen ? chosen : "/tmp");
}

bool private_folder_create(const char *parent, Path *folder, Error *error) {
    Path absolute;
    if (!folder_create(parent, error) || !resolve(parent, &absolute, error)) {
        return false;
    }
    Path pattern = path_join(absolute.text, "cinder-XXXXXX");
    if (!mkdtemp(pattern.text)) {
        return fail(error, "%s: %s", parent, strerror(errno));
    }
    *folder = pattern;
    return true;
}

void private_folder_remove(const char *folder) {
    Names names;
    Error ignored;
    if (folder_list(folder, &names, &ignored)) {
        for (uint32_t i = 0; i < names.count; i++) {
            unlink(path_join(folder, names.items[i]).text);
        }
        names_free(&names);
    }
    rmdir(folder);
}

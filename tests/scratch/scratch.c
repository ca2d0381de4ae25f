#include "scratch/scratch.h"

#include <ftw.h>
#include <stdio.h>

static Path root;

int scratch_setup(void **state) {
    (void)state;
    root = path_join(P_tmpdir, "cinder-test-XXXXXX");
    return mkdtemp(root.text) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int scratch_teardown(void **state) {
    (void)state;
    enum {
        OPEN_FOLDERS = 16
    };
    return nftw(root.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name) {
    return path_join(root.text, name);
}

Path scratch_write(const char *name, const char *text) {
    Path path = scratch_path(name);
    Error error;
    assert_true(folder_create(path_folder(path.text).text, &error));
    assert_true(file_write(path.text, text, strlen(text), &error));
    return path;
}

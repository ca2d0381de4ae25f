/* Being told that files have changed, without looking at them. */
#ifndef OS_WATCHER_H
#define OS_WATCHER_H

#include "os/files.h"

#define MAX_WATCHED_DEPTH 8 /* of folders within folders */

typedef struct Watcher Watcher;

/* Whether to watch a folder that lies within a watched one. */
typedef bool (*FolderTest)(const char *folder, const void *context);

/* `enters` is NULL to watch no folder within another. */
Watcher *watcher_new(FolderTest enters, const void *context, Error *error);
/* Takes NULL too. */
void watcher_free(Watcher *watcher);

/* Watches what is in a folder, but for hidden names. The folder may come, go and be replaced. */
bool watcher_add(Watcher *watcher, const char *folder, uint32_t tag, Error *error);
/* Stops watching every folder with this tag. */
void watcher_drop(Watcher *watcher, uint32_t tag);

typedef struct FileChange {
    uint32_t tag;
    Path path;      /* that was written to, made, moved or deleted */
    bool is_folder; /* and then anything in it may have changed */
} FileChange;

/* Never waits. One save usually gives several changes. */
bool watcher_next(Watcher *watcher, FileChange *change);

#endif

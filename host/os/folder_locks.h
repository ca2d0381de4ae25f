/* Folders that several running games share. A lock ends with its process, however that ends. */
#ifndef OS_FOLDER_LOCKS_H
#define OS_FOLDER_LOCKS_H

#include "os/files.h"
#include "os/handle.h"

/* Waits until nobody else has locked or held the folder. */
bool folder_lock(const char *path, Handle *lock, Error *error);
/* The same without waiting. */
bool folder_try_lock(const char *path, Handle *lock);
/* Ends a lock or a hold. */
void folder_release(Handle lock);

/* Keeps a folder in use, beside any number of others. Until it is released, `lasting` leads this
 * process to that folder wherever it is moved, and whatever takes its name. */
bool folder_hold(const char *path, Handle *hold, Path *lasting);
bool folder_is_held(const char *path);

/* Gives `from` the name `to` in one step. What had that name, if anything, takes the other. It
 * waits until all that `from` holds is on the disk. */
bool folder_put_in_place(const char *from, const char *to, Error *error);

#endif

/* A file in sounds/, with what it borrows from the file that it is "like", and so on. */
#ifndef CONTENT_LIKENESS_H
#define CONTENT_LIKENESS_H

#include "content/patch.h"

#define MAX_LIKENESSES 4

/* Fills the occasions that `set`, read from `path`, leaves out. A likeness lies beside the file
 * that names it and inside `folder`, or else among the game's `assets`. After a failure, the set
 * still has all that was found. */
bool patches_borrow(PatchSet *set, const char *path, const char *folder, const char *assets,
                    Error *error);

#endif

/* Words that the game keeps as data, in pages/ among its assets. */
#ifndef FRONT_SCENES_PAGES_H
#define FRONT_SCENES_PAGES_H

#include "base/error.h"
#include "base/memory.h"

#define MAX_PAGE_PARAGRAPHS 6

typedef struct Page {
    const char *heading;
    const char *painting; /* or "" */
    const char *paragraphs[MAX_PAGE_PARAGRAPHS];
    int paragraph_count;
} Page;

typedef struct Pages {
    LIST(Page) list;     /* at least one */
    struct json_t *file; /* which owns their text */
} Pages;

/* On failure there is nothing to free. */
bool pages_read(const char *assets_folder, const char *name, Pages *pages, Error *error);
void pages_free(Pages *pages);

#endif

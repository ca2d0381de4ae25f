/* The reference, as Markdown. */
#ifndef TOOLS_REFERENCE_PAGE_H
#define TOOLS_REFERENCE_PAGE_H

#include <stdio.h>

#include "tools/reference/pieces.h"

typedef struct Header {
    const char *name;
    Pieces pieces; /* the first has the header's opening comment */
} Header;

void page_write(FILE *page, const Header *headers, size_t count);

#endif

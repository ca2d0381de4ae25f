/* A header, cut into its declarations and the comments that go with each. */
#ifndef TOOLS_REFERENCE_PIECES_H
#define TOOLS_REFERENCE_PIECES_H

#include <stdbool.h>

#include "base/memory.h"

typedef struct Piece Piece;

typedef struct Pieces {
    Piece *items;
    uint32_t count, capacity;
} Pieces;

/* No text is NULL. */
struct Piece {
    char *comment;  /* above it, line by line, without the comment's marks */
    char *code;     /* on one line, without its body or last mark; "" for a comment alone */
    char *remark;   /* the comment after it */
    Pieces members; /* of a struct or an enum */
};

Pieces pieces_read(const char *header);
void pieces_free(Pieces *pieces);

#endif

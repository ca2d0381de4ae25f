/* What a match that is on trial has to say of its plugins, in words for their authors. */
#ifndef BASE_REMARKS_H
#define BASE_REMARKS_H

#include <stdint.h>

#include "base/text.h"

#define MAX_REMARKS 32
#define REMARK_SIZE 400

/* Ends the mistake of naming a definition that the game was never told of. */
#define UNLISTED_ADVICE "list it in `definitions`"

typedef enum RemarkKind {
    REMARK_MISTAKE,    /* a call that the game refused */
    REMARK_REFUSAL,    /* why a drill could not be done */
    REMARK_UNDECLARED, /* bytes of a state block that no field covers */
    REMARK_DIFFERENCE  /* between two states */
} RemarkKind;

typedef struct Remark {
    uint16_t kind;
    uint16_t plugin; /* its place in the roster, or GAME_PLUGIN */
    char text[REMARK_SIZE];
} Remark;

typedef struct Remarks {
    uint32_t count;
    Remark items[MAX_REMARKS];
} Remarks;

/* Drops one that has been made already, or for which there is no room. */
void remarks_add(Remarks *remarks, RemarkKind kind, uint16_t plugin, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif

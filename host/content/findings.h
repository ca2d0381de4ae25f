/* All that is wrong with a file that is well formed, for its author to read. */
#ifndef CONTENT_FINDINGS_H
#define CONTENT_FINDINGS_H

#include "base/error.h"
#include "base/memory.h"

#define MAX_FINDINGS 100

/* Empty when zeroed. The texts are printable, and no two are the same. */
typedef struct Findings {
    LIST(Error) list;
    bool has_more; /* past MAX_FINDINGS */
} Findings;

typedef struct Verdict {
    Findings reasons;  /* why the game cannot use the file */
    Findings warnings; /* what the game does otherwise than the author may expect */
} Verdict;

void findings_add(Findings *findings, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether there is no reason. Otherwise the error is the first. */
bool verdict_allows(const Verdict *verdict, Error *error);
void verdict_free(Verdict *verdict);

#endif

/* Holding a catalogue against a template, and bringing it up to date. */
#ifndef TOOLS_WORDS_MERGE_H
#define TOOLS_WORDS_MERGE_H

#include "content/findings.h"
#include "tools/words/template.h"

typedef struct Coverage {
    uint32_t translated; /* of the template's texts, and fit to use */
    uint32_t stale;      /* entries for other texts, obsolete ones too */
    Error first_lack;    /* the English of the first that is not translated */
    Error first_stale;
} Coverage;

/* `flaws` gains each translation that is written and yet is not used. */
Coverage coverage_of(const PoFile *file, const Template *template, Findings *flaws);

/* The text of a catalogue for `code`, or of a template for "". It keeps the header, comments and
 * translations of `old`, which may be all zeroes; those that are no longer wanted come last, as
 * obsolete. Release it with free. */
char *merged_catalogue(const PoFile *old, const Template *template, const char *code);

#endif

/* A gettext catalogue, read as the .po file that translators edit. */
#ifndef CONTENT_PO_H
#define CONTENT_PO_H

#include "base/phrasebook.h"
#include "os/files.h"

#define MAX_PO_BYTES (4 << 20)
#define MAX_PO_ENTRIES 20000
#define MAX_PO_TEXT 8192 /* bytes in one text */

typedef struct PoEntry {
    Translation translation;
    char *comments; /* the translator's own, in whole lines; or NULL */
    char *notes;    /* likewise, the "#." and "#:" lines, which are for the translator */
    bool is_fuzzy, is_obsolete;
    uint32_t line;
} PoEntry;

typedef struct PoFile {
    PoEntry header;        /* all zeroes if it has none */
    PluralRule rule;       /* of no forms if the header gives none */
    LIST(PoEntry) entries; /* in the file's order */
} PoFile;

/* An error names the file, the line and the cause, and leaves nothing to free. */
bool po_read(const char *path, PoFile *file, Error *error);
void po_free(PoFile *file);
void po_entry_free(PoEntry *entry);

/* Its entries in order of phrase, each in use before any obsolete namesake. Release with free. */
const PoEntry **po_sorted(const PoFile *file);

typedef struct PoField {
    char text[MAX_PLURAL_RULE + 2];
} PoField;

/* The value of a line of the header, such as "Language"; or "". */
PoField po_field(const PoFile *file, const char *name);

#endif

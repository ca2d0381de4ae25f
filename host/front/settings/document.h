/* The settings' file as lines, each read by itself, so that no damage reaches past its own line. */
#ifndef FRONT_SETTINGS_DOCUMENT_H
#define FRONT_SETTINGS_DOCUMENT_H

#include "front/settings/entries.h"
#include "os/files.h"

#define SETTINGS_VERSION 1
#define VERSION_KEY "version"

/* A file that has the first of these and not the second has been cut short. */
#define OPENING_LINE "# The settings of Gates of Cinder."
#define CLOSING_LINE "# The end of the settings."

typedef enum LineKind {
    LINE_REMARK, /* or blank */
    LINE_VERSION,
    LINE_SOUND,
    LINE_OVERRULED, /* sound, but a later one gives its entry another value */
    LINE_GARBLED,
    LINE_UNKNOWN,
    LINE_BAD_VALUE,
    LINE_CUT
} LineKind;

typedef struct DocumentLine {
    const char *text;
    LineKind kind;
    const FileEntry *entry; /* or NULL */
    const char *remark;     /* that follows a sound value; or NULL */
} DocumentLine;

typedef struct Document {
    char *text;
    FileEntries entries;
    LIST(DocumentLine) lines;
    uint32_t *counting; /* for each entry, the number of the line that counts; or 0 */
    Settings settings;  /* the defaults, but for what was read */
    const char *line_ending;
    int version; /* 0 if it gives none */
    bool has_opening, is_cut_short;
} Document;

Document document_read(const Bytes *bytes);
void document_free(Document *document);

#endif

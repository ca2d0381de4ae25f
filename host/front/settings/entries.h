/* What the settings' file has a line for, each setting and each binding, and how values are spelt
 * there. */
#ifndef FRONT_SETTINGS_ENTRIES_H
#define FRONT_SETTINGS_ENTRIES_H

#include "base/memory.h"
#include "front/settings/table.h"

#define ENTRY_KEY_SIZE 64

typedef struct FileEntry {
    char key[ENTRY_KEY_SIZE];
    const Setting *setting; /* or NULL for a binding, which the rest name */
    InputMode mode;
    Action action;
    BindingColumn column;
} FileEntry;

typedef LIST(FileEntry) FileEntries;

/* In the order of a new file. Free its items. */
FileEntries entries_list(void);

Words entry_spell(const FileEntry *entry, const Settings *settings);
/* In any letter case. False, changing nothing, if it is no value of that entry. */
bool entry_read(const FileEntry *entry, const char *text, Settings *settings);
/* The values that a setting takes, in no language: "fit, 75%-200%". */
Words entry_values(const FileEntry *entry);

/* Makes a name or a word as the file has them: in lower case, with hyphens between its parts. */
void entry_tidy(char *word);

#endif

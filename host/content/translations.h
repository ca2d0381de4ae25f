/* The catalogues in a locale folder, and which of their translations may be used. */
#ifndef CONTENT_TRANSLATIONS_H
#define CONTENT_TRANSLATIONS_H

#include "base/language.h"
#include "content/po.h"

#define LOCALE_FOLDER "locale"
#define MAX_LANGUAGES 256 /* in one folder */

/* Lines of a catalogue's header. */
#define PO_LANGUAGE_NAME "X-Language-Name"
#define PO_WRITER "X-Written-By" /* "model", if no person has gone over it */
#define PO_PLUGIN "X-Cinder-Plugin"

typedef struct LanguageCode {
    char text[LANGUAGE_CODE_SIZE];
} LanguageCode;

/* "pt_BR", from that or "pt-br.po" or "pt_BR.UTF-8"; "" if it starts with no code. */
LanguageCode language_code_in(const char *text);
/* "pt" from "pt_BR". */
LanguageCode language_without_region(const char *code);

typedef struct LocaleFile {
    LanguageCode code;
    char name[LANGUAGE_CODE_SIZE];
} LocaleFile;

typedef LIST(LocaleFile) LocaleFiles;

/* The code of a file called CODE.po, in any letter case; or "". */
LanguageCode locale_file_code(const char *name);
/* One for each language. The folder need not exist. Free the items. */
LocaleFiles locale_files(const char *folder);
/* False if it has none for the language, which leaves in `path` where one would go. */
bool locale_find(const char *folder, const char *code, Path *path);

/* Only the game's texts are ever given to printf. */
typedef enum Speaker {
    SPOKEN_BY_GAME,
    SPOKEN_BY_PLUGIN
} Speaker;

typedef enum Fitness {
    FIT,
    UNTRANSLATED, /* empty, fuzzy or obsolete */
    UNFIT
} Fitness;

/* For one that is unfit, the error says why, with its line. */
Fitness entry_fitness(const PoFile *file, const PoEntry *entry, Speaker speaker, Error *error);

/* Of the entries that are fit. It takes over `fallback`. */
Phrasebook *phrasebook_of(const PoFile *file, Speaker speaker, Phrasebook *fallback);

#endif

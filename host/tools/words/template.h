/* All the texts that there are to translate, of a plugin or of the game. */
#ifndef TOOLS_WORDS_TEMPLATE_H
#define TOOLS_WORDS_TEMPLATE_H

#include "content/translations.h"
#include "match/catalogue.h"

typedef struct Wanted {
    Translation translation; /* with no forms */
    char *notes;             /* lines for the translator */
    size_t room;             /* the bytes that a translation must fit in */
} Wanted;

typedef struct Template {
    char plugin[ID_SIZE]; /* "" for the game's */
    LIST(Wanted) texts;
} Template;

/* A text that is there already gains the note, and an empty one is left out. */
void template_add(Template *template, const char *text, size_t room, const char *note);
/* Its name, and what it says of itself. */
bool template_add_map(Template *template, const char *path, Error *error);
void template_free(Template *template);
Speaker template_speaker(const Template *template);

/* Each of these leaves something to free, even if it fails. */

/* The entries of a .pot or .po file. */
bool template_read(const char *path, Template *template, Error *error);
/* `plugin` is one that loads. Its refusals are looked for in `folder`/src. */
bool template_of_plugin(const CatalogueEntry *plugin, const char *folder, Template *template,
                        Error *error);

/* marks.c: adds each text that a source file has in CINDER_WORDS. */
bool template_add_marked(Template *template, const char *path, Error *error);

#endif

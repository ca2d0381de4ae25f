/* What the Codex says of one topic. */
#ifndef FRONT_CODEX_ARTICLE_H
#define FRONT_CODEX_ARTICLE_H

#include "front/codex/contents.h"
#include "front/render/colour.h"
#include "front/ui/wording.h"

typedef struct Fact {
    const char *name;
    Words value;
} Fact;

typedef struct Note {
    Colour colour;
    Words words;
} Note;

/* A skill, its upgrade, or a form that a tower can take. */
typedef struct Passage {
    const DefinitionInfo *subject;
    const char *icon;
    const char *key;       /* that casts it, or NULL */
    const char *animation; /* that shows it, or NULL */
    bool is_upgrade;
    Words terms, effect, changes;
} Passage;

typedef struct Article {
    const DefinitionInfo *model; /* the unit that stands for it; NULL if only its icon does */
    LIST(Fact) facts;
    LIST(Note) notes;
    LIST(Passage) passages;
} Article;

Article article_on(const Topic *topic);
void article_free(Article *article);

/* What sort of thing it is, in a few words. */
Words words_for_role(const Topic *topic);

#endif

/* What the Codex says of one topic. */
#ifndef FRONT_CODEX_ARTICLE_H
#define FRONT_CODEX_ARTICLE_H

#include "front/codex/contents.h"
#include "front/ui/column.h"

/* A figure beside the highest that any of the subject's fellows has. */
typedef struct Measure {
    const char *name;
    Colour colour;
    float value, highest;
} Measure;

typedef struct Note {
    Colour colour;
    Words words;
} Note;

/* A skill or its upgrade; or another topic, which it leads to. */
typedef struct Passage {
    const DefinitionInfo *subject;
    const char *icon;
    Action action;         /* that casts it, or ACTION_NONE */
    const char *animation; /* that shows it, or NULL */
    bool is_upgrade;
    bool is_link; /* the Codex finds that out */
    Words terms, effect, changes;
} Passage;

typedef struct Article {
    const DefinitionInfo *model; /* the unit that stands for it; NULL if only its icon does */
    ColourVision palette;
    LIST(Fact) facts;
    LIST(Note) notes;
    LIST(Measure) measures;
    LIST(Passage) passages;
} Article;

Article article_on(const Topic *topic, ColourVision palette);
void article_free(Article *article);

/* What sort of thing it is, in a few words. */
Words words_for_role(const Topic *topic);

#endif

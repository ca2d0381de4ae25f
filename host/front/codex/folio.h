/* An article laid open: its subject in a lit niche, with its figures beneath and its words beside.
 */
#ifndef FRONT_CODEX_FOLIO_H
#define FRONT_CODEX_FOLIO_H

#include "front/codex/article.h"
#include "front/scenes/showpiece.h"
#include "front/ui/widgets.h"

typedef struct Folio {
    Topic topic;
    Article article;
    Showpiece figure; /* whose art holds the article's icons too; zeroed for no folio */
    Scroll scroll;
    bool overflows;
    const Passage *pointed;
    const Passage *focus; /* of the keys or the pad; NULL while they are on the list */
    uint32_t acts;        /* that the figure has done of its own accord */
} Folio;

Folio folio_new(const Ui *ui, const Places *places, const Topic *topic);
void folio_free(Folio *folio);
/* `accepts` brings the focus to its passages, or chooses the one that has it. Returns the subject
 * of a passage that was chosen or clicked, or NULL. */
const DefinitionInfo *folio_draw(Folio *folio, Ui *ui, Box box, bool accepts);

#endif

/* The Codex: all that is installed, in a tab for each kind of plugin and one for omens. */
#ifndef FRONT_CODEX_CODEX_H
#define FRONT_CODEX_CODEX_H

#include "front/codex/folio.h"
#include "front/ui/hints.h"
#include "front/ui/pick_list.h"

#define CODEX_TABS (PLUGIN_KINDS_WITH_CODE + 1)

typedef struct Volume {
    Topics topics;
    PickList list;
} Volume;

typedef struct Codex {
    const Catalogue *catalogue;
    Volume volumes[CODEX_TABS]; /* in the order of their tabs */
    int open;
    Art *icons; /* of the open volume's list */
    Folio folio;
    Action hinted; /* set it to that of a hint that was clicked, for the next frame */
} Codex;

/* The catalogue must outlast it. */
Codex codex_new(const Ui *ui, const Catalogue *catalogue);
void codex_free(Codex *codex);
int codex_list_width(Box page);
/* Draws it and acts on the frame's input. Its tabs stand above `page`, to the right of its list.
 * It takes ACTION_BACK for itself when that only leads back to the list. */
void codex_draw(Codex *codex, Ui *ui, Box page);
void codex_hints(const Codex *codex, Hint hints[MAX_HINTS]);

#endif

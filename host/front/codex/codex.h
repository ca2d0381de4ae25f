/* The Codex: all that is installed, in a tab for each kind of plugin and one for omens. */
#ifndef FRONT_CODEX_CODEX_H
#define FRONT_CODEX_CODEX_H

#include "front/codex/folio.h"

#define CODEX_LIST_WIDTH 152
#define CODEX_TABS (PLUGIN_KINDS_WITH_CODE + 1)

typedef struct Volume {
    Topics topics;
    int chosen;
    Scroll scroll;
} Volume;

typedef struct Codex {
    const Catalogue *catalogue;
    Volume volumes[CODEX_TABS]; /* in the order of their tabs */
    int open;
    Art *icons; /* of the open volume's list */
    Folio folio;
} Codex;

/* The catalogue must outlast it. */
Codex codex_new(const Ui *ui, const Catalogue *catalogue);
void codex_free(Codex *codex);
/* Draws it and acts on the frame's input. Its tabs stand above `page`, to the right of its list. */
void codex_draw(Codex *codex, Ui *ui, Box page);

#endif

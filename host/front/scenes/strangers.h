/* The menus make room for all of the game's own words, but a stranger's may be of any length. */
#ifndef FRONT_SCENES_STRANGERS_H
#define FRONT_SCENES_STRANGERS_H

#include "front/ui/ui.h"
#include "match/catalogue.h"

/* A copy for drawing a plugin's words. NULL is the game itself. */
static inline Ui ui_quoting(const Ui *ui, const CatalogueEntry *plugin) {
    return plugin && plugin->origin != FROM_THE_GAME ? ui_excusing(ui, EXCUSE_UNBOUNDED) : *ui;
}

#endif

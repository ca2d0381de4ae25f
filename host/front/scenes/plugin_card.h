/* How the Plugins screen shows one plugin. */
#ifndef FRONT_SCENES_PLUGIN_CARD_H
#define FRONT_SCENES_PLUGIN_CARD_H

#include "front/scenes/porter.h"
#include "front/ui/widgets.h"

#define PLUGIN_ROW_HEIGHT (ICON_SIDE + 2 * SOCKET_WIDTH + 2)

/* Enough of its hash to tell it from another. */
Words words_for_build(const CatalogueEntry *plugin);

void plugin_row_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box row);
/* Its picture, name and facts. Returns the room that is left under them. */
Box plugin_card_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box box);
/* Why it cannot be used, or else what it is and brings. Returns their height. */
int plugin_words_draw(const Ui *ui, Art *art, const CatalogueEntry *plugin, Box room);

#endif

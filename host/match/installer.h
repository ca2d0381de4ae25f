/* The orders that change the folder of installed plugins. */
#ifndef MATCH_INSTALLER_H
#define MATCH_INSTALLER_H

#include "match/plugin_orders.h"
#include "match/plugin_shelf.h"

/* Both fill in all of `news` but its catalogue. */
bool install_plugin(const Shelf *shelf, const Catalogue *catalogue, const char *path,
                    PluginNews *news, Error *error);
bool remove_plugin(const Shelf *shelf, const CatalogueEntry *plugin, PluginNews *news,
                   Error *error);

#endif

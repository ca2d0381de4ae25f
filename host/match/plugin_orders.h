/* What a player does to their plugins, from the command line and the window alike. Each order is
 * carried out whole or not at all, and orders from several games take turns. */
#ifndef MATCH_PLUGIN_ORDERS_H
#define MATCH_PLUGIN_ORDERS_H

#include "content/findings.h"
#include "match/catalogue.h"

typedef enum PluginAction {
    PLUGIN_INSTALL,
    PLUGIN_REMOVE,
    PLUGIN_ENABLE,
    PLUGIN_DISABLE,
    PLUGIN_TRUST,
    PLUGIN_UNTRUST,
    PLUGIN_ACTION_COUNT
} PluginAction;

extern const char *const plugin_action_names[PLUGIN_ACTION_COUNT];

typedef struct PluginOrder {
    PluginAction action;
    char id[ID_SIZE]; /* for all but installing */
    /* What to install: a package or a folder. For the others it may be "", or else the folder of
     * the plugin that is meant, where several have the id. */
    Path path;
    BuildName shown; /* if not "", the only build to trust */
} PluginOrder;

typedef struct PluginNews {
    char id[ID_SIZE];
    Error summary;        /* a sentence on what was done */
    Findings notes;       /* and one for each thing that follows */
    Catalogue *catalogue; /* as it is afterwards */
} PluginNews;

/* It may take seconds, and may be called on any thread. After a failure nothing has changed, and
 * there is nothing to free. */
bool plugin_order_carry_out(const Places *places, const CatalogueOptions *options,
                            const PluginOrder *order, PluginNews *news, Error *error);
void plugin_news_free(PluginNews *news);

#endif

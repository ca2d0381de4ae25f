/* Carries out the player's orders for plugins, one at a time and on a thread of its own, so that
 * the window draws and a match plays meanwhile. */
#ifndef FRONT_SCENES_PORTER_H
#define FRONT_SCENES_PORTER_H

#include "front/ui/ui.h"
#include "front/ui/wording.h"
#include "match/plugin_orders.h"

/* What came of an order, or of several that were given together. */
typedef struct Tidings {
    Words heading; /* "" if there are none */
    Words details;
    Colour colour;
    char id[ID_SIZE]; /* of the last plugin that was changed, or "" */
    float told_at;
} Tidings;

typedef struct Porter Porter;

/* Both must outlast it. */
Porter *porter_new(const Places *places, const CatalogueOptions *options);
/* Waits for the order that is under way, and drops the rest. */
void porter_free(Porter *porter);

void porter_order(Porter *porter, const PluginOrder *order);
/* For a file or folder that was dropped on the window, or chosen. */
void porter_install(Porter *porter, const char *path);
/* Once a frame. It never waits. */
void porter_step(Porter *porter, const Ui *ui);

/* What it is doing, or "". */
Words porter_work(const Porter *porter);
const Tidings *porter_tidings(const Porter *porter);
/* For when the player has read them. */
void porter_forget_tidings(Porter *porter);

/* Whether the plugins have changed since the catalogue was last taken. */
bool porter_has_changed_plugins(const Porter *porter);
/* The plugins as the last order left them, or NULL. */
Catalogue *porter_take_catalogue(Porter *porter);
/* Copies the id of a hero that has been installed since this was last asked, if there is one. */
bool porter_take_new_hero(Porter *porter, char id[ID_SIZE]);

/* Its work or its latest tidings, on a card over the top of whatever is there. */
void porter_draw(const Porter *porter, const Ui *ui);

#endif

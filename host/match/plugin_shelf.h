/* The folder of installed plugins, which any number of games may use at once. Whatever is on its
 * way in or out lies in one hidden folder there, and is swept away by the next game that looks. */
#ifndef MATCH_PLUGIN_SHELF_H
#define MATCH_PLUGIN_SHELF_H

#include "match/places.h"
#include "os/handle.h"

/* The right to change the installed plugins and the player's choices of them. */
typedef struct Shelf {
    Path folder;
    Path work; /* the hidden folder */
    Handle lock;
} Shelf;

/* Waits for its turn. */
bool shelf_open(const Places *places, Shelf *shelf, Error *error);
/* Sweeps, and lets the next have a turn. */
void shelf_close(const Shelf *shelf);
/* A name in the hidden folder that nothing has. */
bool shelf_spare_name(const Shelf *shelf, Path *path, Error *error);

/* Removes what killed games have left, and old versions that no match plays any longer. It does
 * not wait for a turn. */
void shelf_sweep(const Places *places);

/* An installed plugin's folder, which a match keeps as it found it through updates and removal. */
typedef struct HeldPlugin {
    Path folder;
    Path lasting;
    Handle hold;
} HeldPlugin;

typedef LIST(HeldPlugin) HeldPlugins;

/* Does nothing for a folder that is held already, or is not an installed plugin's. */
void held_plugins_add(HeldPlugins *held, const Places *places, const char *folder);
/* Where to read that folder's files. */
const char *held_plugins_path(const HeldPlugins *held, const char *folder);
/* The same for a file in any of them. */
Path held_plugins_file(const HeldPlugins *held, const Path *file);
void held_plugins_release(HeldPlugins *held, const Places *places);

#endif

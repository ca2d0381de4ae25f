/* What the menu knows of each map: the campaign's, and then the plugins' from a new page. */
#ifndef FRONT_SCENES_ATLAS_H
#define FRONT_SCENES_ATLAS_H

#include "front/scenes/game.h"
#include "front/ui/wording.h"

#define SITES_ON_A_PAGE MAX_LEGS

typedef struct Site {
    char id[FULL_ID_SIZE];
    int page;
    const CatalogueEntry *plugin; /* NULL for one of the campaign's, whose index is its leg */

    bool is_surveyed; /* and then the rest is known */
    Words name, about;
    const char *painting;
    const char *sky; /* NULL if the map cannot be read */
    Words weather;   /* what that does; or why it cannot */
    Error lack;      /* of a plugin that it needs; or "" */
    uint32_t waves;
    const CatalogueEntry *boss; /* may be NULL */
} Site;

typedef LIST(Site) Sites; /* release `items` with free */

Sites atlas_list(const Game *game);
/* A map is read only when it is first asked for, since there may be thousands. */
const Site *atlas_site(const Game *game, Sites *sites, int index);
/* -1 if there is none. `id` may be NULL. */
int atlas_find(const Sites *sites, const char *id);

#endif

/* The plugins of one match, judged: their definitions, and what each offers. */
#ifndef SESSION_ROSTER_H
#define SESSION_ROSTER_H

#include "base/trail.h"
#include "protocol/description.h"
#include "world/prospects.h"
#include "world/registry.h"

typedef struct Roster {
    uint16_t count;
    RosterEntry entries[MAX_ROSTER];
    CinderPlugin tables[MAX_ROSTER]; /* copies, with what an older ABI lacked at zero */
    Offer offers[MAX_ROSTER];
    Prospects prospects[MAX_ROSTER]; /* a hero's gains, and the wares of a plugin of items */
    bool is_offered[MAX_DEFINITIONS];
    Registry *registry;
} Roster;

/* `extras` is NULL, or more definitions of the game's own. In a roster of more than one, an error
 * names the plugin. Call roster_destroy either way. */
bool roster_load(Roster *roster, const RosterEntry *entries, const CinderPlugin *const *plugins,
                 uint32_t count, const CinderDef *const *extras, Trail *trail, Error *error);
void roster_destroy(Roster *roster);

/* For the hero at that place, starting with that category, which may be 0. */
bool roster_prospects(const Roster *roster, uint32_t place, DefId category, Prospects *prospects,
                      Error *error);

void roster_describe(const Roster *roster, Description *description);

#endif

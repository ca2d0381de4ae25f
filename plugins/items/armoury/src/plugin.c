/* The shop's stock: weapons, armour and trinkets in three tiers, and potions. */
#include "armoury.h"

#define WARE(symbol) &(symbol),
#define DEFINITIONS(symbol) &(symbol).def, &symbol##_worn.def,

static const CinderItemDef *const wares[] = {&healing_draught, &sunward_elixir,
                                             EACH_PIECE(WARE) NULL};

static const CinderItems items = {sizeof items, .wares = wares};

static const CinderDef *const definitions[] = {
    /* weapons.c */
    &urged.def, &spotted.def, &rimed.def, &cinder_burst.def, &thirst_state.def, &charge_state.def,
    &weapon_hit.def, &weapon_swing.def, &weapon_kill.def,
    /* armour.c */
    &shored.def, &ward.def, &sheltered.def, &ashes.def, &reborn.def,
    /* trinkets.c */
    &surveyed.def, &frenzy.def, &rallied.def, &trinket_death.def,
    /* potions.c */
    &healing_draught.def, &sunward_elixir.def, &sunward.def,
    /* All three */
    EACH_PIECE(DEFINITIONS) NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .items = &items};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* The shop's stock: weapons, armour and trinkets in three tiers, and potions; and the siege's
 * omens. */
#include "omens.h"

#define WARE(symbol) &(symbol),
#define DEFINITIONS(symbol) &(symbol).def, &symbol##_worn.def,

static const CinderItemDef *const wares[] = {&healing_draught, &sunward_elixir,
                                             EACH_PIECE(WARE) NULL};

static const CinderOmenDef *const omens[] = {
    /* dares.c */
    &wild_hunt, &iron_tide, &trolls_moon, &ashen_veil, &pyre_march, &giants_dawn, &blood_frenzy,
    &glass_shell, &unbowed, &grave_pact,
    /* wards.c */
    &mire, &rust, &famine, &witchlight, &hush, NULL};

static const CinderItems items = {sizeof items, .wares = wares, .omens = omens};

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
    /* dares.c */
    &spurred.def, &last_stand.def, &pyre.def, &shell_state.def,
    /* boons.c */
    &paced.def, &sundered.def, &kindled.def, &condemned.def, &unblooded.def, &daunted.def,
    &kindling_burst.def, &tithe_due.def,
    /* Equipment */
    EACH_PIECE(DEFINITIONS) NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .items = &items};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* Rion Steelgear, a hero who builds. He leaves Q, W, E and R for the chosen tower set to fill. */
#include "architect.h"

static const CinderUnitDef architect = {
    CINDER_UNIT("architect"),
    .name = "Rion Steelgear",
    .description = "An engineer who lets masonry do the fighting. He builds towers from mana and "
                   "wood, and keeps a hammer for whatever gets past them.",
    .look = "architect",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 320,
    .speed = 2,
    .radius = 15,
    .armour = 8,
    .stats = {{CINDER_HEALTH_REGEN, 5}, {CINDER_MANA, 200}, {CINDER_MANA_REGEN, 0.5f}},
    .resources = {{CINDER_MANA, .starts_at = 1}},
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &hammer,
            [CINDER_SLOT_PASSIVE] = &salvage,
            [CINDER_SLOT_COMMAND_1] = &demolish,
            [CINDER_SLOT_COMMAND_2] = &tune_up,
        },
    .on_think = scrounge,
    .think_period = CINDER_TICKS_PER_SECOND,
};

static const CinderHero hero = {sizeof hero, .unit = &architect, .builds = true};

static const CinderDef *const definitions[] = {
    &architect.def,
    /* hammer.c */
    &hammer.def, &sledgehammer.def, &shockwave.def,
    /* salvage.c */
    &salvage.def, &thrift.def, &salvaging.def, &thrifty.def, &salvage_listener.def,
    /* commands.c */
    &demolish.def, &collapse.def, &tune_up.def, &tuned.def,
    /* poverty.c */
    &poverty.def, &gleaned.def, &windfall.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* The undead: three minions that walk their lane, each a danger to a hero who comes too close. */
#include "undead.h"

static const CinderUnitDef *const minions[] = {&zombie, &boomer, &necromancer, NULL};

static const CinderHorde horde = {sizeof horde, .minions = minions};

static const CinderDef *const definitions[] = {
    &zombie.def,    &poison_pool.def, &sickened.def, &boomer.def,
    &explosion.def, &necromancer.def, &dread.def,    NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                    .horde = &horde};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

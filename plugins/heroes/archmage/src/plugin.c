/* Lyra'Gotha, a ranged hero who slows the horde and kills it by the dozen. */
#include "archmage.h"

static const CinderUnitDef archmage = {
    CINDER_UNIT("archmage"),
    .name = "Lyra'Gotha",
    .description = "A frail scholar with winter at her call. She keeps her distance, and the "
                   "horde seldom gets to close it.",
    .look = "archmage",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 220,
    .speed = 1.9f,
    .radius = 15,
    .armour = 2,
    .stats =
        {
            {CINDER_STRENGTH, 3},
            {CINDER_INTELLIGENCE, 4},
            {CINDER_HEALTH_REGEN, 4},
            {CINDER_MANA, 220},
            {CINDER_MANA_REGEN, 3.8f},
        },
    .conversions =
        {
            {CINDER_STRENGTH, CINDER_HEALTH, 20},
            {CINDER_STRENGTH, CINDER_ATTACK, 1},
            {CINDER_INTELLIGENCE, CINDER_POWER, 0.02f},
            {CINDER_INTELLIGENCE, CINDER_MANA, 30},
            {CINDER_INTELLIGENCE, CINDER_MANA_REGEN, 0.05f},
        },
    .resources = {{CINDER_MANA, .starts_at = 1}},
};

static const CinderCategoryDef ice = {
    CINDER_CATEGORY("ice"),
    .name = "Ice",
    .description = "Slow them until they bunch up, then bring down the storm.",
    .icon = "icon-ice",
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &ice_pick,
            [CINDER_SLOT_Q] = &storm_blast,
            [CINDER_SLOT_W] = &frost_shield,
            [CINDER_SLOT_E] = &chakra,
            [CINDER_SLOT_R] = &blizzard,
            [CINDER_SLOT_PASSIVE] = &mana_drain,
        },
};

static const CinderCategoryDef *const categories[] = {&ice, NULL};

static const CinderHero hero = {sizeof hero, .unit = &archmage, .categories = categories};

static const CinderDef *const definitions[] = {
    &archmage.def, &ice.def,
    /* cold.c */
    &numbed.def, &chilled.def, &frozen.def,
    /* ice_pick.c */
    &ice_pick.def, &ice_lance.def, &icicle.def, &lance.def,
    /* storm_blast.c */
    &storm_blast.def, &great_storm.def, &storm.def, &wide_storm.def,
    /* frost_shield.c */
    &frost_shield.def, &hungry_frost.def, &frost_aura.def, &hungry_aura.def, &frost_armour.def,
    /* blizzard.c */
    &blizzard.def, &endless_winter.def, &snowfall.def,
    /* mana.c */
    &chakra.def, &deep_chakra.def, &mana_drain.def, &soul_drain.def, &draining.def,
    &soul_draining.def, &drain_listener.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

#include "time_mage.h"

static const CinderUnitDef time_mage = {
    CINDER_UNIT("time-mage"),
    .name = "Tycho Tock",
    .description = "A clockmaker who lost this siege once, and did not care for it. He steals "
                   "seconds from the horde, and spends them on sending it back.",
    .look = "time-mage",
    .icon = "portrait",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 260,
    .speed = 2,
    .radius = 15,
    .armour = 2,
    .stats = {{CINDER_HEALTH_REGEN, 4}},
    .resources = {{SAND, .starts_at = 0.5f}},
    .skills =
        {
            [CINDER_SLOT_ATTACK] = &second_hand,
            [CINDER_SLOT_Q] = &rewind_foe,
            [CINDER_SLOT_W] = &amber_hour,
            [CINDER_SLOT_E] = &second_chance,
            [CINDER_SLOT_R] = &stop_the_clock,
            [CINDER_SLOT_PASSIVE] = &long_memory,
        },
};

/* Skill points can raise a stat of his own like any other. */
static const CinderHero hero = {
    sizeof hero,
    .unit = &time_mage,
    .per_point = {{CINDER_POWER, 0.08f}, {CINDER_ATTACK, 4}, {CINDER_HEALTH, 40}, {SAND_FLOW, 1}},
    .per_level = {{CINDER_HEALTH, 12}, {CINDER_ATTACK, 2.5f}, {CINDER_POWER, 0.05f}, {SAND, 2}},
};

/* What only code or a name uses. The game finds all the rest by following pointers from `hero`. */
static const CinderDef *const definitions[] = {
    &sand.def, &sand_flow.def, &past_state.def, &on_spawn.def, NULL,
};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* The Tidemother, a drowned witch in two phases, and how she decides. She never turns aside. */
#include "tidemother.h"

#define STORMS_BELOW 0.5f /* of her health */

static void think(CinderGame *game, CinderUnit self) {
    static const CinderSlot favourites[] = {SLOT_WAVE, SLOT_TENTACLES, SLOT_WHIRLPOOL};
    CinderScene scene;
    if (!cinder_take_stock(game, self, SIGHT, &scene) || !scene.has_prey) {
        return;
    }
    for (size_t i = 0; i < sizeof favourites / sizeof *favourites; i++) {
        if (cinder_cast_at(game, self, favourites[i], scene.prey)) {
            return;
        }
    }
}

static void think_or_storm(CinderGame *game, CinderUnit self) {
    if (cinder_next_phase(game, self, STORMS_BELOW, &storm_tidemother, "storm-break")) {
        game->buffs->apply(game, self, &tempest, NULL);
    } else {
        think(game, self);
    }
}

#define RESISTANCES                                                                                \
    {CINDER_RESIST_PHYSICAL, 0.12f}, {CINDER_RESIST_FIRE, 0.66f}, {CINDER_RESIST_ICE, -0.33f},     \
        {CINDER_RESIST_LIGHTNING, 0.2f}, {                                                         \
        CINDER_RESIST_POISON, 0.36f                                                                \
    }

#define TIDEMOTHER                                                                                 \
    .tags = "undead", .flags = CINDER_BOSS, .health = 10500, .stats = {RESISTANCES},               \
    .speed = 0.65f, .radius = 34, .leak_damage = 1000, .think_period = 10, .bounty = 400,          \
    .xp = 500, .wood = 25, .on_incoming = shelter

const CinderUnitDef tidemother = {
    CINDER_UNIT("tidemother"),
    TIDEMOTHER,
    .name = "The Tidemother",
    .description =
        "She came back with the sea, which quenches fire and poison but fears ice. While any of her tentacles lives, she takes 30% less damage.",
    .look = "tidemother",
    .icon = "portrait",
    .skills =
        {
            [SLOT_BRINE] = &brine,
            [SLOT_WAVE] = &breaker,
            [SLOT_WHIRLPOOL] = &whirlpool,
            [SLOT_TENTACLES] = &tentacles,
        },
    .on_think = think_or_storm,
};

/* She keeps the skills that this does not list. */
const CinderUnitDef storm_tidemother = {
    CINDER_UNIT("storm-tidemother"),
    TIDEMOTHER,
    .name = "The Tidemother, Storm-crowned",
    .description = "The whole sea comes in with her now, and the lightning follows her prey.",
    .look = "storm-tidemother",
    .icon = "storm-portrait",
    .skills = {[SLOT_WAVE] = &spring_tide},
    .on_think = think,
};

static const CinderBoss boss = {sizeof boss, .unit = &tidemother};

static const CinderDef *const definitions[] = {
    &tidemother.def, &storm_tidemother.def,
    /* water.c */
    &brine_jet.def, &brine.def, &current.def, &great_wave.def, &tide_wave.def, &breaker.def,
    &spring_tide.def, &maelstrom.def, &whirlpool.def, &thunderbolt.def, &tempest.def,
    /* tentacles.c */
    &whip.def, &lash.def, &tentacle.def, &tentacles.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

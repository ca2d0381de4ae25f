/* The Colossus: his body, and how he decides. */
#include "colossus.h"

#define QUAKE_FROM 120

static void think(CinderGame *game, CinderUnit self) {
    CinderScene scene;
    if (!cinder_take_stock(game, self, SIGHT, &scene) || !scene.has_prey) {
        return;
    }
    /* A slot that is empty or recharging refuses, so he needs no list of what he has left. */
    if (cinder_cast_at(game, self, SLOT_UPHEAVAL, scene.prey) ||
        cinder_cast_at(game, self, SLOT_RIFT, scene.prey)) {
        return;
    }
    if (cinder_distance(scene.at, scene.prey) < QUAKE_FROM) {
        cinder_cast_at(game, self, SLOT_QUAKE, scene.at);
    }
}

/* He owns his arms and all the ground that he has changed. The ground is as it was once they go. */
static void crumble(CinderGame *game, CinderUnit self) {
    CinderQuery his = {.shape = CINDER_EVERYWHERE, .owner = self, .untargetable_too = true};
    CinderUnitList owned = game->query->all(game, &his);
    for (uint32_t i = 0; i < owned.count; i++) {
        game->combat->kill(game, owned.units[i], self);
    }
}

static const CinderSkillDef stamp = {
    CINDER_SKILL("stamp"),
    .name = "Stamp",
    .description = "Treads on what is in his way, for {damage} damage.",
    .icon = "stock-icon-boot",
    .look = "blow",
    .targeting = CINDER_TARGET_FOE,
    .range = 60,
    .cooldown = 2 * SECOND,
    .windup = 36,
    .recovery = 24,
    .damage = 40,
};

const CinderUnitDef colossus = {
    CINDER_UNIT("colossus"),
    .name = "The Colossus",
    .description = "A mountain that was told to walk. Each arm gives him 20 armour, and one way to "
                   "break the land. Break them first, and then keep clear of his feet.",
    .look = "colossus",
    .icon = "portrait",
    .flags = CINDER_BOSS,
    .health = 4000,
    .speed = 0.5f,
    .radius = 28,
    .leak_damage = 1000,
    .bounty = 400,
    .xp = 500,
    .wood = 25,
    .skills = {[CINDER_SLOT_ATTACK] = &stamp, [SLOT_UPHEAVAL] = &upheaval, [SLOT_RIFT] = &rift},
    .on_spawn = grow_arms,
    .on_think = think,
    .think_period = 10,
    .on_death = crumble,
};

/* These are used only by callbacks, so no pointer leads the game to them. */
static const CinderDef *const definitions[] = {
    &maul.def,    &furnace.def, &guarded.def, &in_proportion.def, &reeling.def,
    &unbound.def, &quake.def,   &crag.def,    &lava.def,          NULL};

static const CinderBoss boss = {sizeof boss, .unit = &colossus};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

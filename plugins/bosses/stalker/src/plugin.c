/* The Stalker, a boss in two phases that hunts unseen, and how it decides. */
#include "stalker.h"

#define BLOOMS_BELOW 0.5f /* of its health */
#define PROWLS_FOR 150    /* ticks under the veil before it will spring */
#define MOST_GIVEN_UP 80  /* ground, for an ambush: so it cannot be lured away for ever */
#define AT_THE_GOAL 300   /* within this it always may, as it is soon back */

static void prowl(CinderGame *game, const CinderScene *scene) {
    bool is_worth_it = cinder_ground_gained(scene, scene->prey) > -MOST_GIVEN_UP ||
                       cinder_distance(scene->prey, scene->goal) < AT_THE_GOAL;
    if (is_worth_it && cinder_distance(scene->at, scene->prey) <= AMBUSH_RANGE &&
        veiled_for(game, scene->self) >= PROWLS_FOR) {
        cinder_cast_at(game, scene->self, SLOT_AMBUSH, scene->prey);
    }
}

static bool fight(CinderGame *game, const CinderScene *scene) {
    bool is_close = cinder_distance(scene->at, scene->prey) < SCYTHE_REACH + SCYTHE_RADIUS;
    CinderVec ahead = cinder_toward(scene->at, scene->prey, SCYTHE_REACH);
    return (is_close && cinder_cast_at(game, scene->self, SLOT_SCYTHE, ahead)) ||
           cinder_cast_at(game, scene->self, SLOT_QUILLS, scene->prey) ||
           cinder_cast_at(game, scene->self, SLOT_PUFFBALLS, scene->prey) ||
           cinder_cast_at(game, scene->self, SLOT_VANISH, scene->at);
}

static void think(CinderGame *game, CinderUnit self) {
    CinderScene scene;
    if (!cinder_take_stock(game, self, SIGHT, &scene) || !scene.has_prey) {
        return;
    }
    if (game->buffs->has(game, self, &veiled)) {
        prowl(game, &scene);
    } else {
        fight(game, &scene);
    }
}

static void think_or_bloom(CinderGame *game, CinderUnit self) {
    if (!cinder_next_phase(game, self, BLOOMS_BELOW, &blooming_stalker, "blooming")) {
        think(game, self);
    }
}

#define RESISTANCES                                                                                \
    {CINDER_RESIST_PHYSICAL, 0.15f}, {CINDER_RESIST_FIRE, 0.48f}, {CINDER_RESIST_ICE, 0.1f},       \
        {CINDER_RESIST_LIGHTNING, 0.47f}, {                                                        \
        CINDER_RESIST_POISON, 0.05f                                                                \
    }

#define STALKER                                                                                    \
    .tags = "undead", .flags = CINDER_BOSS, .health = 8300, .stats = {RESISTANCES}, .radius = 32,  \
    .leak_damage = 1000, .think_period = 10, .bounty = 350, .xp = 450, .wood = 25

const CinderUnitDef stalker = {
    CINDER_UNIT("stalker"),
    STALKER,
    .name = "The Stalker",
    .description =
        "A sodden thing that resists fire and lightning. It fades to a shimmer, which cannot be aimed at; but any wound tears the veil, and leaves it exposed.",
    .look = "stalker",
    .icon = "portrait",
    .speed = 0.75f,
    .skills =
        {
            [SLOT_BLIGHT] = &blight,
            [SLOT_SCYTHE] = &scythe,
            [SLOT_PUFFBALLS] = &puffballs,
            [SLOT_VANISH] = &vanish,
            [SLOT_AMBUSH] = &ambush,
        },
    .on_think = think_or_bloom,
};

/* It keeps the skills that it does not list. */
const CinderUnitDef blooming_stalker = {
    CINDER_UNIT("blooming-stalker"),
    STALKER,
    .name = "The Stalker in Bloom",
    .description = "Its caps have opened. It shoots quills, and scatters puffballs as it springs.",
    .look = "blooming-stalker",
    .icon = "blooming-portrait",
    .speed = 0.9f,
    .skills = {[SLOT_AMBUSH] = &blooming_ambush, [SLOT_QUILLS] = &quills},
    .on_think = think,
};

static const CinderBoss boss = {sizeof boss, .unit = &stalker};

static const CinderDef *const definitions[] = {
    &stalker.def, &blooming_stalker.def,
    /* veil.c */
    &veiled.def, &exposed.def, &vanish.def, &fangs.def, &ambush.def, &blooming_ambush.def,
    /* attacks.c */
    &slash.def, &scythe.def, &spores.def, &puffball.def, &puffballs.def, &quill.def, &quills.def,
    &spittle.def, &blight.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

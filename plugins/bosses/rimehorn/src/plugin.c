/* Rimehorn, a dead mammoth in two phases, and how it decides. */
#include "rimehorn.h"

#define SHATTERS_BELOW 0.5f /* of its health */
#define WALL_RANGE 230      /* so that a charge reaches the wall behind its prey */

/* It walls in prey that is close, whichever way that lies, since the wall will stop its charge. An
 * open charge gives up ground only after a turn at the objective, so it cannot be lured for ever.
 */
static bool run_down(CinderGame *game, const CinderScene *scene) {
    CinderVec end = cinder_toward(scene->at, scene->prey, CHARGE_RANGE);
    float gap = cinder_distance(scene->at, scene->prey);
    if (gap > CHARGE_RANGE || game->skills->cooldown(game, scene->self, SLOT_CHARGE) > 0) {
        return false;
    }
    bool is_worth_it = cinder_ground_gained(scene, end) > 0 ||
                       game->buffs->get(game, scene->self, &sated).stacks == GORES_TO_SATE;
    float wall_range = is_worth_it ? WALL_RANGE : STOMP_RADIUS;
    return (gap < wall_range && cinder_cast_at(game, scene->self, SLOT_WALL, scene->prey)) ||
           (is_worth_it && cinder_cast_at(game, scene->self, SLOT_CHARGE, end));
}

static void think(CinderGame *game, CinderUnit self) {
    CinderScene scene;
    if (!cinder_take_stock(game, self, SIGHT, &scene) || !scene.has_prey ||
        run_down(game, &scene)) {
        return;
    }
    bool is_close = cinder_distance(scene.at, scene.prey) < STOMP_RADIUS;
    if (!is_close || !cinder_cast_at(game, self, SLOT_STOMP, scene.at)) {
        cinder_cast_at(game, self, SLOT_ICEFALL, scene.prey);
    }
}

static void think_or_shatter(CinderGame *game, CinderUnit self) {
    if (!cinder_next_phase(game, self, SHATTERS_BELOW, &shattered_rimehorn, "shattering")) {
        think(game, self);
    }
}

#define RESISTANCES                                                                                \
    {CINDER_RESIST_PHYSICAL, 0.15f}, {CINDER_RESIST_FIRE, 0.28f}, {CINDER_RESIST_ICE, -0.2f}, {    \
        CINDER_RESIST_POISON, 0.54f                                                                \
    }

#define RIMEHORN                                                                                   \
    .tags = "undead", .flags = CINDER_BOSS, .health = 7600, .radius = BODY_RADIUS,                 \
    .leak_damage = 1000, .think_period = 10, .bounty = 400, .xp = 500, .wood = 25

const CinderUnitDef rimehorn = {
    CINDER_UNIT("rimehorn"),
    RIMEHORN,
    .name = "Rimehorn",
    .description =
        "The glacier gave back what it had kept, in ice that resists fire and poison. Let it charge into its own wall, and it is dazed.",
    .look = "rimehorn",
    .icon = "portrait",
    .speed = 0.65f,
    .armour = 15,
    .stats = {RESISTANCES},
    .skills =
        {
            [SLOT_GORE] = &gore,
            [SLOT_CHARGE] = &charge,
            [SLOT_ICEFALL] = &icefall,
            [SLOT_STOMP] = &stomp,
            [SLOT_WALL] = &ice_wall,
        },
    .on_think = think_or_shatter,
};

/* It keeps the skills that it does not list. */
const CinderUnitDef shattered_rimehorn = {
    CINDER_UNIT("shattered-rimehorn"),
    RIMEHORN,
    .name = "Rimehorn, Shattered",
    .description = "Its armour is gone, and with it its weight. Its stomp brings down the ice.",
    .look = "shattered-rimehorn",
    .icon = "shattered-portrait",
    .speed = 0.9f,
    .stats = {RESISTANCES, {CINDER_HASTE, 1.25f}},
    .skills = {[SLOT_STOMP] = &avalanche},
    .on_think = think,
};

static const CinderBoss boss = {sizeof boss, .unit = &rimehorn};

static const CinderDef *const definitions[] = {&rimehorn.def, &shattered_rimehorn.def,
                                               /* charge.c */
                                               &gore.def, &sated.def, &trampled.def, &dazed.def,
                                               &charge.def, &quake.def, &stomp.def, &avalanche.def,
                                               /* ice.c */
                                               &icicle.def, &echo.def, &icefall.def, &pillar.def,
                                               &ice_wall.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

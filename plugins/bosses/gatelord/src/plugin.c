/* The Gatelord, the last boss, in three phases, and how he decides. He never turns aside. */
#include "gatelord.h"

#define BLAZES_BELOW (2 / 3.0f) /* of his health */
#define ECLIPSED_BELOW (1 / 3.0f)

/* A slot that his phase has not filled yet refuses. */
static bool fight(CinderGame *game, const CinderScene *scene) {
    CinderUnit self = scene->self;
    float gap = cinder_distance(scene->at, scene->prey);
    CinderVec sword_point = cinder_toward(scene->at, scene->prey, CLEAVE_RANGE);
    return (gap < 2 * NIGHTFALL_RADIUS && cinder_cast_at(game, self, SLOT_NIGHTFALL, scene->at)) ||
           cinder_cast_at(game, self, SLOT_FIREWHEEL, scene->prey) ||
           (gap < CLEAVE_RANGE && cinder_cast_at(game, self, SLOT_CLEAVE, sword_point)) ||
           cinder_cast_at(game, self, SLOT_CINDERFALL, scene->prey) ||
           cinder_cast_at(game, self, SLOT_RIFT, scene->goal);
}

static void think(CinderGame *game, CinderUnit self) {
    CinderScene scene;
    if (cinder_take_stock(game, self, SIGHT, &scene) && scene.has_prey) {
        fight(game, &scene);
    }
}

static void think_or_blaze(CinderGame *game, CinderUnit self) {
    if (!cinder_next_phase(game, self, BLAZES_BELOW, &blazing_gatelord, "kindling")) {
        think(game, self);
    }
}

static void think_or_eclipse(CinderGame *game, CinderUnit self) {
    if (!cinder_next_phase(game, self, ECLIPSED_BELOW, &eclipsed_gatelord, "eclipsing")) {
        think(game, self);
        return;
    }
    game->skills->equip(game, self, SLOT_RIFT, NULL);
    game->skills->equip(game, self, SLOT_CINDERFALL, NULL);
    game->buffs->apply(game, self, &eclipse, NULL);
}

#define RESISTANCES                                                                                \
    {CINDER_RESIST_PHYSICAL, 0.13f}, {CINDER_RESIST_FIRE, 0.44f}, {CINDER_RESIST_ICE, 0.3f},       \
        {CINDER_RESIST_LIGHTNING, 0.86f}, {                                                        \
        CINDER_RESIST_POISON, 0.8f                                                                 \
    }

#define GATELORD                                                                                   \
    .tags = "undead", .flags = CINDER_BOSS, .health = 12000, .stats = {RESISTANCES}, .radius = 36, \
    .leak_damage = 1000, .think_period = 10, .bounty = 500, .xp = 600, .wood = 25

const CinderUnitDef gatelord = {
    CINDER_UNIT("gatelord"),
    GATELORD,
    .name = "The Gatelord",
    .description =
        "The king who opened the Gates, and now carries one on his back. He resists every element, but hardly steel. What comes through his rifts runs for the Tree.",
    .look = "gatelord",
    .icon = "portrait",
    .speed = 0.55f,
    .armour = 4,
    .skills =
        {
            [SLOT_BRAND] = &brand,
            [SLOT_CLEAVE] = &cleave,
            [SLOT_CINDERFALL] = &cinderfall,
            [SLOT_RIFT] = &open_rift,
        },
    .on_think = think_or_blaze,
};

/* Each phase keeps the skills that it does not list. */
const CinderUnitDef blazing_gatelord = {
    CINDER_UNIT("blazing-gatelord"),
    GATELORD,
    .name = "The Gatelord, Ablaze",
    .description = "His armour runs like wax, and the fire gets out.",
    .look = "blazing-gatelord",
    .icon = "blazing-portrait",
    .speed = 0.65f,
    .skills = {[SLOT_FIREWHEEL] = &firewheel},
    .on_think = think_or_eclipse,
};

const CinderUnitDef eclipsed_gatelord = {
    CINDER_UNIT("eclipsed-gatelord"),
    GATELORD,
    .name = "The Gatelord, Eclipsed",
    .description =
        "He has become the Gate. The Tree withers wherever he stands, until one of them falls.",
    .look = "eclipsed-gatelord",
    .icon = "eclipsed-portrait",
    .speed = 0.75f,
    .skills = {[SLOT_CLEAVE] = &sunder, [SLOT_NIGHTFALL] = &nightfall},
    .on_think = think,
};

static const CinderBoss boss = {sizeof boss, .unit = &gatelord};

static const CinderDef *const definitions[] = {
    &gatelord.def, &blazing_gatelord.def, &eclipsed_gatelord.def,
    /* fire.c */
    &firebrand.def, &brand.def, &fissure.def, &spoke.def, &cleave.def, &sunder.def, &firewheel.def,
    &embers.def, &meteor.def, &cinderfall.def,
    /* gate.c */
    &flare.def, &imp.def, &rift.def, &open_rift.def, &dusk.def, &midnight.def, &nightfall.def,
    &eclipse.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

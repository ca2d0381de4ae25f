/* The siege workload: walkers on every lane, towers between the lanes, and missiles whose blast
 * damages and slows. A walker that dies or leaves is replaced at once, somewhere random. */
#include <cinder/cinder.h>

#define PIXELS_A_WALKER 32 /* the field is a square with this much squared for each */
#define WALKERS_A_TOWER 50
#define LANE_GAP 128
#define BODY 8
#define PERIOD 30

static const CinderUnitDef walker;

static float random_up_to(CinderGame *game, float limit) {
    return game->maths->random(game) * limit;
}

static void add_walker(CinderGame *game) {
    uint32_t lane = game->maths->random_below(game, (uint32_t)game->motion->lane_count(game));
    float progress = random_up_to(game, game->motion->lane_length(game, (int32_t)lane));
    CinderSpawn there = {.at = {progress, ((float)lane + 0.5f) * LANE_GAP}};
    CinderUnit unit = game->units->spawn(game, &walker, &there);
    game->motion->put_on_lane(game, unit, (int32_t)lane, progress);
}

static void replace(CinderGame *game, const CinderEvent *event) {
    (void)event;
    add_walker(game);
}

static const CinderListenerDef on_death = {CINDER_LISTENER("replace-the-dead"),
                                           .event = CINDER_ON_DEATH, .on_event = replace};
static const CinderListenerDef on_leak = {CINDER_LISTENER("replace-the-gone"),
                                          .event = CINDER_ON_LEAK, .on_event = replace};

static const CinderUnitDef walker = {CINDER_UNIT("walker"), .health = 100, .speed = 1,
                                     .radius = BODY};

static const CinderBuffDef slowed = {
    CINDER_BUFF("slowed"),
    .duration = 120,
    .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 0.5f}},
};

/* The workload measures 40 and 160 to a walker's centre, and the game to the edge of its body. */
static const CinderEffectDef missile = {
    CINDER_EFFECT("missile"),
    .delivery = CINDER_MISSILE,
    .speed = 8,
    .radius = 40 - BODY,
    .damage = 20,
    .buff = &slowed,
};

static const CinderSkillDef shoot = {
    CINDER_SKILL("shoot"), .targeting = CINDER_TARGET_FOE, .range = 160 - BODY, .cooldown = PERIOD,
    .effect = &missile,
};

static const CinderUnitDef tower = {
    CINDER_UNIT("tower"),
    .flags = CINDER_AUTO_ATTACKS | CINDER_STRUCTURE | CINDER_UNTARGETABLE,
    .skills = {[CINDER_SLOT_ATTACK] = &shoot},
};

static void add_tower(CinderGame *game, int32_t number, float side) {
    uint32_t gaps = (uint32_t)game->motion->lane_count(game) - 1;
    float x = random_up_to(game, side);
    float y = (float)(1 + game->maths->random_below(game, gaps)) * LANE_GAP;
    CinderUnit unit =
        game->units->spawn(game, &tower, &(CinderSpawn){.at = {x, y}, .team = CINDER_DEFENDERS});
    game->skills->set_cooldown(game, unit, CINDER_SLOT_ATTACK, 1 + number % PERIOD);
}

static void fill_the_field(CinderGame *game) {
    float side = game->motion->lane_length(game, 0);
    double across = (double)side / PIXELS_A_WALKER;
    int32_t walkers = (int32_t)(across * across + 0.5);
    for (int32_t i = 0; i < walkers; i++) {
        add_walker(game);
    }
    for (int32_t i = 0; i < walkers / WALKERS_A_TOWER; i++) {
        add_tower(game, i, side);
    }
}

static const CinderUnitDef *const minions[] = {&walker, NULL};
static const CinderHorde horde = {sizeof horde, minions};

static const CinderDef *const definitions[] = {
    &walker.def, &slowed.def,   &missile.def, &shoot.def,
    &tower.def,  &on_death.def, &on_leak.def, NULL,
};

static const CinderPlugin plugin = {
    CINDER_PLUGIN_HEAD,
    .definitions = definitions,
    .horde = &horde,
    .on_start = fill_the_field,
};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

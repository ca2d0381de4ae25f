/* My Boss. While `cinder dev .` runs, change anything here and save: the match plays on with it.
 *
 * Times are in ticks, 60 to a second, and distances in pixels. A field left out takes its default.
 * Looks and icons that start with "stock-" come with the game; the others are in art/.
 */
#include <cinder/boss.h>
#include <cinder/cinder.h>

/* The attack, for the objective. */

static const CinderSkillDef chop = {
    CINDER_SKILL("chop"),
    .name = "Chop",
    .description = "Hacks at what it came to destroy, for {damage} damage.",
    .icon = "stock-icon-axe",
    .look = "stock-slash",
    .targeting = CINDER_TARGET_FOE,
    .range = 70,
    .cooldown = 150,
    .windup = 30,
    .damage = 25,
};

/* A stomp. A fair blow marks the ground for long enough to walk clear. */

#define STOMP_RADIUS 110

static const CinderEffectDef quake = {
    CINDER_EFFECT("quake"), .impact_look = "stock-earth-burst", .delivery = CINDER_AREA,
    .radius = STOMP_RADIUS, .misses = CINDER_STRUCTURE, /* towers and the objective */
};

static const CinderSkillDef stomp = {
    CINDER_SKILL("stomp"),
    .name = "Stomp",
    .description = "Deals {damage} damage to everyone within {radius}.",
    .icon = "stock-icon-rock",
    .animation = "attack",
    .cooldown = 360,
    .windup = 75,
    .warns = true,
    .damage = 80,
    .effect = &quake, /* with no on_cast, the game starts this */
};

/* Meteors, in a row across its prey. */

#define SIGHT 320
#define METEORS 3

static const CinderEffectDef meteor = {
    CINDER_EFFECT("meteor"),
    .look = "meteor",
    .impact_look = "stock-fire-burst",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 55,
    .delay = 70,
    .misses = CINDER_STRUCTURE,
    .damage_type = CINDER_FIRE,
};

static void call_meteors(CinderGame *game, const CinderCast *cast) {
    for (int32_t i = 0; i < METEORS; i++) {
        float aside = (float)(2 * i - (METEORS - 1)) * meteor.radius;
        CinderVec at = cinder_add(cast->point, cinder_across(cast->origin, cast->point, aside));
        CinderLaunch launch = {.owner = cast->caster, .at = at, .damage = cast->damage};
        game->effects->start(game, &meteor, &launch);
    }
}

static const CinderSkillDef rain = {
    CINDER_SKILL("rain"),
    .name = "Rain of Fire",
    .description = "Three meteors fall in a row, for {damage} damage each.",
    .icon = "stock-icon-meteor",
    .targeting = CINDER_TARGET_POINT,
    .range = SIGHT + 40,
    .cooldown = 420,
    .windup = 30,
    .damage = 60,
    .on_cast = call_meteors,
};

/* Its mind. It walks its lane by itself, and is asked what else to do. */

#define RAGES_BELOW 0.5f

static const CinderBuffDef rage = {
    CINDER_BUFF("rage"),
    .name = "Enraged",
    .description = "Walks 30% faster, and its skills recharge 50% faster.",
    .icon = "stock-icon-flame",
    .look = "stock-empower",
    .tint = 0xffb090,
    .modifiers = {{CINDER_SPEED, CINDER_PERCENT, 0.3f}, {CINDER_HASTE, CINDER_ADD, 0.5f}},
};

static void think(CinderGame *game, CinderUnit self) {
    CinderScene scene;
    if (!cinder_take_stock(game, self, SIGHT, &scene)) {
        return; /* it is casting */
    }
    if (cinder_health_share(game, self) < RAGES_BELOW && !game->buffs->has(game, self, &rage)) {
        game->buffs->apply(game, self, &rage, NULL);
        game->looks->play(game, "rage", scene.at);
    }
    if (scene.has_prey) {
        bool is_close = cinder_distance(scene.at, scene.prey) < STOMP_RADIUS;
        /* A skill that is not ready is refused, which does no harm. */
        cinder_cast_at(game, self, is_close ? CINDER_SLOT_Q : CINDER_SLOT_W, scene.prey);
    }
}

static const CinderUnitDef unit = {
    CINDER_UNIT("boss"), /* so a waves file calls it my-boss/boss */
    .name = "My Boss",
    .description = "A warlord who stamps on the near and burns the far. Wounds only anger him.",
    .look = "boss",
    .icon = "portrait",
    .flags = CINDER_BOSS,
    .health = 7000,
    .speed = 0.7f,
    .radius = 30,
    .armour = 4,
    .bounty = 300,
    .leak_damage = 1000,
    .skills = {[CINDER_SLOT_ATTACK] = &chop, [CINDER_SLOT_Q] = &stomp, [CINDER_SLOT_W] = &rain},
    .on_think = think,
    .think_period = 10,
};

/* List here what only a callback uses. The game finds the rest from the boss. */
static const CinderDef *const definitions[] = {&meteor.def, &rage.def, NULL};

static const CinderBoss boss = {.size = sizeof boss, .unit = &unit};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .boss = &boss};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

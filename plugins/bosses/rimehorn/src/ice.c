/* Ice from above, and ice from below. */
#include "rimehorn.h"

#define RING_COUNT 7
#define RING_RADIUS 190
#define WALL_BEHIND 100 /* its prey */
#define WALL_WING 3     /* pillars to each side of the middle one */
#define PILLAR_RADIUS 20
#define PILLAR_GAP 30

const CinderEffectDef icicle = {
    CINDER_EFFECT("icicle"),
    .look = "icicle",
    .impact_look = "splinters",
    .delivery = CINDER_AREA,
    .flags = CINDER_EFFECT_WARNS,
    .radius = 42,
    .delay = 90,
    .misses = CINDER_STRUCTURE,
    .damage = 55,
    .damage_type = CINDER_ICE,
};

static void drop_on_prey(CinderGame *game, const CinderBuff *buff) {
    CinderScene scene = cinder_survey(game, buff->unit, SIGHT);
    if (scene.has_prey) {
        game->effects->start(game, &icicle, &(CinderLaunch){.owner = buff->unit, .at = scene.prey});
    }
}

const CinderBuffDef echo = {CINDER_BUFF("echo"), .name = "Echo", .flags = CINDER_BUFF_UNLISTED,
                            .duration = 160,     .period = 40,   .on_pulse = drop_on_prey};

const CinderSkillDef icefall = {
    CINDER_SKILL("icefall"),
    .name = "Icefall",
    .description =
        "Its trumpeting brings down four icicles, each where its prey then stands: 55 damage.",
    .icon = "icon-icefall",
    .look = "trumpet",
    .cooldown = 780,
    .windup = 60,
    .recovery = 30,
    .buff = &echo,
};

void stomp_down_ice(CinderGame *game, const CinderCast *cast) {
    game->skills->deliver(game, cast);
    CinderVec first = cinder_add(cast->point, cinder_vec(RING_RADIUS, 0));
    for (int i = 0; i < RING_COUNT; i++) {
        CinderVec at =
            cinder_swing(game, cast->point, first, 2 * CINDER_PI * (float)i / RING_COUNT);
        game->effects->start(game, &icicle, &(CinderLaunch){.owner = cast->caster, .at = at});
    }
}

const CinderUnitDef pillar = {
    CINDER_UNIT("pillar"),
    .name = "Wall of ice",
    .description = "Bars the way for 7 seconds.",
    .look = "pillar",
    .icon = "icon-pillar",
    .flags = CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNCOUNTED | CINDER_INVULNERABLE,
    .health = 1,
    .radius = PILLAR_RADIUS,
    .lifetime = 420,
};

static bool is_on_map(CinderGame *game, CinderVec at) {
    CinderVec extent = game->terrain->extent(game);
    return at.x >= 0 && at.y >= 0 && at.x < extent.x && at.y < extent.y;
}

/* None rises under anybody, who would be shut inside it. */
static void raise_wall(CinderGame *game, const CinderCast *cast) {
    float distance = cinder_distance(cast->origin, cast->point) + WALL_BEHIND;
    CinderVec middle = cinder_toward(cast->origin, cast->point, distance);
    for (int place = -WALL_WING; place <= WALL_WING; place++) {
        CinderVec at =
            cinder_add(middle, cinder_across(cast->origin, middle, (float)place * PILLAR_GAP));
        CinderQuery in_the_way = {.at = at,
                                  .radius = PILLAR_RADIUS,
                                  .teams = CINDER_DEFENDERS | CINDER_ATTACKERS,
                                  .untargetable_too = true};
        if (is_on_map(game, at) && game->query->all(game, &in_the_way).count == 0) {
            game->units->spawn(game, &pillar, &(CinderSpawn){.at = at, .team = CINDER_NEUTRAL});
        }
    }
    cinder_cast_at(game, cast->caster, SLOT_CHARGE,
                   cinder_toward(cast->origin, middle, CHARGE_RANGE));
}

const CinderSkillDef ice_wall = {
    CINDER_SKILL("ice-wall"),
    .name = "Wall of Ice",
    .description = "Raises a wall behind its prey for {duration}, and then charges.",
    .icon = "icon-wall",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .duration = 420,
    .cooldown = 1500,
    .windup = 50,
    .on_cast = raise_wall,
};

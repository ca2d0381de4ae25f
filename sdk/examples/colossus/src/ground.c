/* How he reshapes the map. Each changed cell is a unit: it gives the change a look, and takes the
 * change with it when it goes. */
#include "colossus.h"

#define RIDGE_RADIUS 88 /* from his prey */
#define RIDGE_WING 5    /* steps to each side */
#define RIDGE_STEP 0.3f /* radians */
#define RIFT_START 64
#define RIFT_STEPS 8

#define LAND                                                                                       \
    (CINDER_STRUCTURE | CINDER_ON_GRID | CINDER_UNTARGETABLE | CINDER_INVULNERABLE |               \
     CINDER_UNCOUNTED)

const CinderUnitDef crag = {
    CINDER_UNIT("crag"),
    .name = "Crag",
    .look = "crag",
    .icon = "stock-icon-rock",
    .flags = LAND | CINDER_BARRIER,
    .radius = 15,
    .lifetime = 40 * SECOND,
};

static void sink_ground(CinderGame *game, CinderUnit self) {
    game->terrain->change(game, self, game->units->position(game, self), 0, CINDER_GROUND_FLAGS);
}

const CinderUnitDef lava = {
    CINDER_UNIT("lava"),
    .name = "Lava",
    .look = "lava",
    .icon = "stock-icon-flame",
    .flags = LAND | CINDER_FLAT,
    .radius = 15,
    .lifetime = 40 * SECOND,
    .on_spawn = sink_ground,
};

static bool hero_can_reach(CinderGame *game, CinderUnit unit) {
    CinderUnit hero = game->match->hero(game);
    return game->units->alive(game, hero) &&
           game->terrain->reachable(game, game->units->position(game, hero),
                                    game->units->position(game, unit));
}

/* Not under anybody, and not where it would part the hero from him. */
static void reshape(CinderGame *game, const CinderHit *hit, const CinderUnitDef *land) {
    CinderQuery in_the_way = {.at = hit->at, .radius = land->radius, .untargetable_too = true};
    if (!game->units->alive(game, hit->owner) || game->query->all(game, &in_the_way).count > 0) {
        return;
    }
    bool could_reach = hero_can_reach(game, hit->owner);
    CinderSpawn spawn = {.at = hit->at, .owner = hit->owner, .team = CINDER_NEUTRAL};
    CinderUnit piece = game->units->spawn(game, land, &spawn);
    if (could_reach && !hero_can_reach(game, hit->owner)) {
        /* At once, since the next cell may be judged in this same tick. */
        game->terrain->restore(game, piece);
        game->units->remove(game, piece);
    }
}

static void raise_crag(CinderGame *game, const CinderHit *hit) {
    reshape(game, hit, &crag);
}

static void open_lava(CinderGame *game, const CinderHit *hit) {
    reshape(game, hit, &lava);
}

#define ERUPTS                                                                                     \
    .delivery = CINDER_AREA, .flags = CINDER_EFFECT_WARNS, .radius = 18, .delay = 70,              \
    .misses = CINDER_STRUCTURE

static const CinderEffectDef heave = {CINDER_EFFECT("heave"), ERUPTS, .impact_look = "blow",
                                      .on_pulse = raise_crag};
static const CinderEffectDef melt = {CINDER_EFFECT("melt"), ERUPTS, .impact_look = "spatter",
                                     .damage_type = CINDER_FIRE, .on_pulse = open_lava};

/* Starts the skill's effect in the cell under a point, unless that is the `last` one again. */
static void mark_cell(CinderGame *game, const CinderCast *cast, CinderVec point, CinderVec *last) {
    CinderVec cell = cinder_cell_middle(point);
    if (cinder_distance(cell, *last) > 0 && game->terrain->ground(game, cell) & CINDER_WALKABLE) {
        CinderLaunch launch = {.owner = cast->caster, .at = cell, .damage = cast->damage};
        game->effects->start(game, cast->skill->effect, &launch);
    }
    *last = cell;
}

/* Half a ring behind his prey, so that the way out is toward him. */
static void mark_ridge(CinderGame *game, const CinderCast *cast) {
    CinderVec behind = cinder_toward(cast->point, cast->origin, -RIDGE_RADIUS);
    CinderVec last = cast->origin;
    for (int step = -RIDGE_WING; step <= RIDGE_WING; step++) {
        CinderVec point = cinder_swing(game, cast->point, behind, (float)step * RIDGE_STEP);
        mark_cell(game, cast, point, &last);
    }
}

static void mark_rift(CinderGame *game, const CinderCast *cast) {
    CinderVec last = cast->origin;
    for (int step = 0; step < RIFT_STEPS; step++) {
        float distance = (float)(RIFT_START + step * CINDER_CELL_SIZE);
        mark_cell(game, cast, cinder_toward(cast->origin, cast->point, distance), &last);
    }
}

const CinderSkillDef upheaval = {
    CINDER_SKILL("upheaval"),
    .name = "Upheaval",
    .description = "While he has the Maul: raises a ridge behind his prey, for {damage} damage.",
    .icon = "stock-icon-rock",
    .targeting = CINDER_TARGET_POINT,
    .range = SIGHT,
    .cooldown = 15 * SECOND,
    .windup = 60,
    .recovery = 40,
    .damage = 40,
    .effect = &heave,
    .on_cast = mark_ridge,
};

const CinderSkillDef rift = {
    CINDER_SKILL("rift"),
    .name = "Rift",
    .description =
        "While he has the Furnace: melts a line of cells, for {damage} fire damage each.",
    .icon = "stock-icon-flame",
    .targeting = CINDER_TARGET_DIRECTION,
    .range = SIGHT,
    .cooldown = 12 * SECOND,
    .windup = 60,
    .recovery = 40,
    .damage = 35,
    .effect = &melt,
    .on_cast = mark_rift,
};

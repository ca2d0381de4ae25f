/* Things to aim at. They hit back a little, so that hooks on incoming blows are tried too. */
#include "session/drill/drill.h"

#include "world/combat.h"
#include "world/motion.h"
#include "world/order.h"

#define CROWD 3
#define ELBOW_ROOM 30.0f
#define NEAR_GAP 30.0f
#define FAR_GAP 120.0f

static const CinderSkillDef prod = {
    CINDER_SKILL("dummy-prod"),
    .targeting = CINDER_TARGET_FOE,
    .range = 200,
    .cooldown = 45,
    .damage = 2,
};

#define DUMMY .name = "Dummy", .health = 400, .radius = 14, .bounty = 5, .skills = {&prod}
#define WALKER DUMMY, .speed = 0.2f

static const CinderUnitDef plain = {CINDER_UNIT("dummy"), WALKER, .flags = CINDER_AUTO_ATTACKS};
static const CinderUnitDef flyer = {CINDER_UNIT("dummy-flyer"), WALKER, .flags = CINDER_FLIES};
static const CinderUnitDef boss = {CINDER_UNIT("dummy-boss"), WALKER, .flags = CINDER_BOSS};
static const CinderUnitDef tower = {CINDER_UNIT("dummy-tower"), DUMMY, .tags = "tower",
                                    .flags = CINDER_STRUCTURE};

const CinderDef *const drill_definitions[] = {&prod.def, &plain.def, &flyer.def,
                                              &boss.def, &tower.def, NULL};

static bool is_dummy(const World *world, const Unit *unit) {
    const CinderDef *origin = world->definitions[unit->type].origin;
    for (const CinderDef *const *def = drill_definitions; *def; def++) {
        if (origin == *def) {
            return !unit_is_dead(unit);
        }
    }
    return false;
}

void dummies_kill(World *world) {
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        Unit *unit = &world->units[row];
        if (is_dummy(world, unit)) {
            combat_kill(world, unit,
                        unit->team == CINDER_ATTACKERS ? world->now.hero : (CinderUnit){0, 0});
        }
    }
}

static void clear_dummies(World *world) {
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        if (is_dummy(world, &world->units[row])) {
            unit_leave(world, &world->units[row]);
        }
    }
}

/* One that stands already is used again, so that it keeps what earlier casts have put on it. */
static Unit *find_dummy(const World *world, const Birth *birth, int32_t number) {
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        Unit *unit = &world->units[row];
        if (unit->type == birth->type && unit->team == birth->team && !unit_is_dead(unit) &&
            cinder_same_unit(unit->owner, birth->owner) && number-- == 0) {
            return unit;
        }
    }
    return NULL;
}

static void put(World *world, Unit *unit, CinderVec at) {
    motion_place(world, unit, at);
    if (unit->flags & UNIT_ON_LANE) {
        motion_follow_lane(world, unit);
    }
}

static CinderUnit stand(World *world, const CinderUnitDef *def, Birth birth, int32_t number) {
    birth.type = registry_find_any(world->registry, def);
    birth.at = terrain_clamp(&world->terrain, birth.at);
    birth.walks_lane = birth.team == CINDER_ATTACKERS && def->speed > 0;
    Unit *unit = find_dummy(world, &birth, number);
    unit = unit ? unit : unit_spawn(world, &birth);
    if (unit && !unit_is_dead(unit)) {
        put(world, unit, birth.at);
        unit->health = unit->max_health * 0.75f; /* or there would be nobody to heal */
    }
    return unit_handle(world, unit);
}

static CinderUnit find_summons(World *world, const Unit *caster, CinderVec at) {
    CinderUnit owner = unit_handle(world, caster);
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        const Unit *unit = &world->units[row];
        if (cinder_same_unit(unit->owner, owner) && !unit_is_dead(unit) && !is_dummy(world, unit)) {
            return unit_handle(world, unit);
        }
    }
    return stand(world, &plain, (Birth){.at = at, .team = caster->team, .owner = owner}, 0);
}

/* Returns the one in front. */
static CinderUnit stand_crowd(World *world, uint32_t team, CinderVec mark) {
    CinderUnit first = {0, 0};
    for (int32_t i = CROWD - 1; i >= 0; i--) {
        CinderVec at = cinder_add(mark, cinder_vec(ELBOW_ROOM * (float)i, 0));
        first = stand(world, &plain, (Birth){.at = at, .team = team}, i);
    }
    return first;
}

static CinderUnit stand_target(World *world, const Unit *caster, CinderVec mark,
                               DrillTarget target) {
    uint32_t foes = caster->team == CINDER_ATTACKERS ? CINDER_DEFENDERS : CINDER_ATTACKERS;
    CinderUnit first = stand_crowd(world, foes, mark);
    Birth foe = {.at = mark, .team = foes};
    switch (target) {
    case AT_FLYER:
        return stand(world, &flyer, foe, 0);
    case AT_BOSS:
        return stand(world, &boss, foe, 0);
    case AT_STRUCTURE:
        return stand(world, &tower, foe, 0);
    case AT_TOUCHING_FOE:
        foe.at = unit_position(world, caster);
        return stand(world, &plain, foe, 0);
    case AT_ALLY:
        return stand(world, &plain, (Birth){.at = mark, .team = caster->team}, 0);
    case AT_SUMMONS:
        return find_summons(world, caster, mark);
    case AT_SELF:
        return unit_handle(world, caster);
    default:
        return first;
    }
}

/* Where the caster stands, so that a step to the east is the target. */
static CinderVec station(const World *world, DrillTarget target) {
    if (target == AT_BLOCKED_GROUND) {
        return cell_centre((Cell){DRILL_ROCK_COLUMN - 1, DRILL_ROCK_ROW + DRILL_ROCK_SIDE / 2});
    }
    if (target == AT_OFF_THE_MAP) {
        return cell_centre((Cell){world->terrain.width - 1, DRILL_ROCK_ROW});
    }
    return cell_centre((Cell){DRILL_ROCK_COLUMN, DRILL_ROW});
}

CinderAim dummies_stage(World *world, Unit *caster, float range, DrillTarget target) {
    if (!(caster->flags & CINDER_STRUCTURE) && caster->gait != GAIT_CARRIED) {
        put(world, caster, station(world, target));
    }
    float gap = clamp_float(range * 0.8f, NEAR_GAP, FAR_GAP);
    CinderAim aim = {.point = cinder_add(unit_position(world, caster), cinder_vec(gap, 0))};
    Unit *hero = unit_find_living(world, world->now.hero);
    if (target >= AT_BARE_GROUND) {
        clear_dummies(world);
    } else {
        aim.target = stand_target(world, caster, aim.point, target);
    }
    /* Attackers' skills often look for the hero, whatever they are aimed at. */
    if (hero && caster->team == CINDER_ATTACKERS && target < AT_BARE_GROUND) {
        put(world, hero, terrain_clamp(&world->terrain, aim.point));
        aim.target = target == AT_FOE ? world->now.hero : aim.target;
    }
    const Unit *victim = unit_find(world, aim.target);
    aim.point = victim ? unit_position(world, victim) : aim.point;
    bool has_no_length = target == AT_TOUCHING_FOE || target == AT_SELF;
    aim.end = cinder_add(aim.point, cinder_vec(has_no_length ? 0 : FAR_GAP, 0));
    return aim;
}

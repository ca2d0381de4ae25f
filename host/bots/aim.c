#include "bots/aim.h"

#include "bots/estate.h"
#include "world/order.h"
#include "world/slot.h"
#include "world/weather.h"

/* What a skill with no radius of its own is taken to reach. */
#define UNKNOWN_SELF_RADIUS 350.0f
#define UNKNOWN_POINT_RADIUS 40.0f

#define MAX_AIMS 24
#define LONGEST_LEAD 60.0f /* ticks; a lane may turn */
#define SUMMONS_LEAD 90.0f /* ticks; so that foes walk into its reach, and not out of it */
#define CARRIED_TICKS 120  /* an aura that lasts this long can be walked into a crowd */
#define CARRIED_REACH 0.8f /* of the attack's range */

#define BOSS_WORTH 5
#define WORTH_A_DETONATION 4
#define WORTH_A_LONG_COOLDOWN 5
#define WORTH_A_SACRIFICE 14
#define GOLD_FOR_A_FOE 30   /* of improvements that are given up */
#define NEAR_THE_END 200.0f /* such a foe is worth one more */

int32_t worth_of(const BotView *view, Query foes) {
    World *world = view->world;
    CinderUnitList list = query_all(world, &foes);
    int32_t worth = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const Unit *foe = unit_find(world, list.units[i]);
        worth += foe->flags & CINDER_BOSS ? BOSS_WORTH : 1;
        worth += query_distance_left(world, foe) < NEAR_THE_END;
    }
    return worth;
}

static bool disarms(const BotView *view, const SkillType *skill) {
    return needs_no_aim(skill->def.targeting) &&
           view->world->definitions[skill->buff].buff.def.grants & CINDER_DISARMED;
}

static int32_t worth_wanted(const BotView *view, const SkillType *skill) {
    if (!view->is_expert || skill->def.targeting == CINDER_TARGET_FOE) {
        return 1;
    }
    if (skill->def.hint == CINDER_HINT_CONSUME) {
        return WORTH_A_DETONATION;
    }
    bool is_dear = skill->def.cooldown >= LONG_COOLDOWN || disarms(view, skill);
    return is_dear ? WORTH_A_LONG_COOLDOWN : WORTH_A_CAST;
}

/* All zeroes for a skill with none. */
static const CinderEffectDef *effect_of(const BotView *view, const SkillType *skill) {
    return &view->world->definitions[skill->effect].effect.def;
}

const CinderEffectDef *carried_aura(const BotView *view, DefId id) {
    const CinderEffectDef *effect = effect_of(view, skill_type(view->world, id));
    return effect->delivery == CINDER_AURA && effect->duration >= CARRIED_TICKS ? effect : NULL;
}

static float ticks_to_land(const BotView *view, const SkillType *skill, CinderVec at) {
    const CinderEffectDef *effect = effect_of(view, skill);
    float ticks = (float)(skill->def.windup + skill->def.channel + effect->delay);
    if (skill->summons) {
        return ticks + SUMMONS_LEAD;
    }
    if (effect->speed > 0 && skill->def.targeting != CINDER_TARGET_VECTOR) {
        ticks += min_float(cinder_distance(view->at, at) / effect->speed, LONGEST_LEAD);
    }
    return ticks;
}

/* Where a foe will be when the skill lands. A vector points back at those who follow it. */
static CinderAim aim_at(const BotView *view, const SkillType *skill, const Unit *foe, float range) {
    const World *world = view->world;
    CinderVec at = unit_position(world, foe);
    CinderVec velocity = unit_velocity(foe);
    float lead = view->is_expert ? ticks_to_land(view, skill, at) : 0;
    CinderVec point = cinder_add(at, cinder_scale(velocity, lead));
    if (cinder_distance(view->at, point) > range) {
        point = cinder_toward(view->at, point, max_float(range - 1, 0));
    }
    CinderVec way = cinder_length(velocity) > 0 ? cinder_direction(velocity, cinder_vec(0, 0))
                                                : cinder_direction(view->at, point);
    float length = max_float(effect_of(view, skill)->distance, 1);
    return (CinderAim){.target = unit_handle(world, foe),
                       .point = point,
                       .end = cinder_add(point, cinder_scale(way, length))};
}

/* Those whom the skill would reach, if it were aimed at a foe that stands at `at`. */
static Query ground_covered(const BotView *view, DefId id, CinderVec at, const CinderAim *aim) {
    const SkillType *skill = skill_type(view->world, id);
    float radius = skill_radius(view->world->definitions, id);
    Query covered = foes_near(view, at, radius > 0 ? radius : UNKNOWN_POINT_RADIUS);
    if (skill->def.targeting == CINDER_TARGET_DIRECTION) {
        covered.shape = CINDER_STRIP;
        covered.at = view->at;
        covered.to = cinder_toward(view->at, at, skill->def.range);
    } else if (skill->def.targeting == CINDER_TARGET_VECTOR) {
        covered.shape = CINDER_STRIP;
        covered.to = aim->end;
    }
    return covered;
}

static Query reached_without_aim(const BotView *view, DefId id) {
    const SkillType *skill = skill_type(view->world, id);
    float radius = skill_radius(view->world->definitions, id);
    Query reached = foes_near(view, view->at, radius > 0 ? radius : UNKNOWN_SELF_RADIUS);
    if (skill->def.hint == CINDER_HINT_CONSUME) {
        reached.shape = CINDER_EVERYWHERE;
        reached.buff = skill->buff;
    } else if (view->is_expert && carried_aura(view, id)) {
        reached.radius = max_float(radius, CARRIED_REACH * view->attack_range);
    }
    return reached;
}

/* A harmful skill that is aimed at a building is taken to cost the building. */
static bool aim_to_sacrifice(const BotView *view, DefId id, CinderAim *aim) {
    World *world = view->world;
    CinderUnitList estate = estate_of(view);
    int32_t best = WORTH_A_SACRIFICE - 1;
    for (uint32_t i = 0; view->is_expert && i < estate.count; i++) {
        const Unit *building = unit_find(world, estate.units[i]);
        CinderVec at = unit_position(world, building);
        Query caught = foes_near(view, at, skill_radius(world->definitions, id));
        int32_t worth =
            worth_of(view, caught) - world->actors[building->actor].gold_spent / GOLD_FOR_A_FOE;
        if (worth > best && cinder_distance(view->at, at) <= skill_type(world, id)->def.range) {
            best = worth;
            *aim = (CinderAim){.target = estate.units[i], .point = at, .end = at};
        }
    }
    return best >= WORTH_A_SACRIFICE;
}

bool aim_to_harm(const BotView *view, DefId id, CinderAim *aim) {
    World *world = view->world;
    const SkillType *skill = skill_type(world, id);
    int32_t best = worth_wanted(view, skill) - 1;
    if (skill->def.targeting == CINDER_TARGET_OWNED) {
        return aim_to_sacrifice(view, id, aim);
    }
    if (needs_no_aim(skill->def.targeting)) {
        return worth_of(view, reached_without_aim(view, id)) > best;
    }

    Query reach = foes_near(view, view->at, weather_range(world, view->hero, skill->def.range));
    reach.buff = skill->def.hint == CINDER_HINT_CONSUME ? skill->buff : 0;
    CinderUnitList foes = query_all(world, &reach);
    bool has_aim = false;
    for (uint32_t i = 0; i < foes.count; i += foes.count / MAX_AIMS + 1) {
        const Unit *foe = unit_find(world, foes.units[i]);
        if (!is_within_leash(view, foe)) {
            continue;
        }
        CinderAim tried = aim_at(view, skill, foe, reach.radius);
        int32_t worth = worth_of(view, ground_covered(view, id, unit_position(world, foe), &tried));
        if (worth > best) {
            best = worth;
            has_aim = true;
            *aim = tried;
        }
    }
    return has_aim;
}

#include "world/aim.h"

#include "base/footing.h"
#include "base/language.h"
#include "world/gate.h"
#include "world/query.h"
#include "world/stat.h"
#include "world/weather.h"

CinderAim aim_settle(const World *world, const Unit *caster, DefId skill, CinderAim aim) {
    const CinderSkillDef *def = &skill_type(world, skill)->def;
    CinderVec origin = unit_position(world, caster);
    float range = weather_range(world, caster, def->range);
    CinderAim settled = {.point = aim.point};
    if (needs_no_aim(def->targeting)) {
        settled.point = origin;
    } else if (is_aimed_at_unit(def->targeting)) {
        const Unit *target = unit_find(world, aim.target);
        settled.target = aim.target;
        settled.point = target ? unit_position(world, target) : aim.point;
    } else if (def->targeting != CINDER_TARGET_DIRECTION) {
        settled.point = terrain_clamp(&world->terrain, aim.point);
        if (def->targeting == CINDER_TARGET_SITE &&
            world->definitions[skill_type(world, skill)->summons].unit.flags & CINDER_ON_GRID) {
            settled.point = cinder_cell_middle(settled.point);
        }
    } else if (range > 0 && cinder_distance(origin, aim.point) > range) {
        settled.point = cinder_toward(origin, aim.point, range);
    }
    settled.end = def->targeting == CINDER_TARGET_VECTOR ? aim.end : settled.point;
    return settled;
}

float aim_shortfall(const World *world, const Unit *caster, DefId skill, const CinderAim *aim) {
    const CinderSkillDef *def = &skill_type(world, skill)->def;
    if (needs_no_aim(def->targeting) || def->targeting == CINDER_TARGET_DIRECTION) {
        return 0;
    }
    const Unit *target = unit_find(world, aim->target);
    float distance = cinder_distance(unit_position(world, caster), aim->point);
    return distance - (target ? target->radius : 0) - weather_range(world, caster, def->range);
}

const char *aim_foe_refusal(const Unit *caster, const Unit *target) {
    if (!target || !(target->team & cinder_foes_of(caster->team))) {
        return TR_LATER("Aim at an enemy");
    }
    return unit_is_beyond_aim(target) || target->flags & CINDER_INVISIBLE
               ? TR_LATER("That cannot be targeted")
               : NULL;
}

static const char *site_refusal(World *world, DefId type, CinderVec at) {
    float radius = stat_when_bare(world->definitions, type, STAT_RADIUS);
    uint32_t footing = footing_wanted(world->definitions[type].unit.flags);
    CinderVec corner = {radius * SITE_FOOTING, radius * SITE_FOOTING};
    Cell first = cell_under(cinder_sub(at, corner));
    Cell last = cell_under(cinder_add(at, corner));
    for (Cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            uint32_t ground = terrain_ground(&world->terrain, cell);
            if (terrain_is_barred(&world->terrain, cell)) {
                return TR_LATER("Something already stands there");
            }
            if (!(ground & footing)) {
                return TR_LATER("Cannot build on that ground");
            }
        }
    }
    Query structures = {
        .at = at, .radius = radius, .teams = CINDER_ANY_TEAM, .with_flags = CINDER_STRUCTURE};
    return query_best(world, &structures, CINDER_NEAREST)
               ? TR_LATER("Something already stands there")
               : NULL;
}

const char *aim_target_refusal(World *world, const Unit *caster, const SkillType *skill,
                               const CinderAim *aim) {
    const Unit *target = unit_find_living(world, aim->target);
    switch (skill->def.targeting) {
    case CINDER_TARGET_FOE:
        return aim_foe_refusal(caster, target);
    case CINDER_TARGET_ALLY:
        return target && target->team == caster->team && !(target->flags & CINDER_UNTARGETABLE)
                   ? NULL
                   : TR_LATER("Aim at an ally");
    case CINDER_TARGET_OWNED:
        return target && unit_find(world, target->owner) == caster
                   ? NULL
                   : TR_LATER("Aim at something of your own");
    case CINDER_TARGET_SITE:
        return site_refusal(world, skill->summons, aim->point);
    default:
        return NULL;
    }
}

CinderCast aim_describe(const World *world, const Unit *caster, CinderSlot slot, DefId skill,
                        const CinderAim *aim, float damage) {
    return (CinderCast){
        .caster = unit_handle(world, caster),
        .skill = (const CinderSkillDef *)world->definitions[skill].origin,
        .slot = slot,
        .foes = cinder_foes_of(caster->team),
        .origin = unit_position(world, caster),
        .target = aim->target,
        .point = aim->point,
        .end = aim->end,
        .damage = damage,
        .radius = skill_radius(world->definitions, skill),
        .duration = skill_duration(world->definitions, skill),
        .range = weather_range(world, caster, skill_type(world, skill)->def.range),
    };
}

static const char *plugin_refusal(World *world, const Unit *caster, CinderSlot slot, DefId skill,
                                  const CinderAim *aim) {
    CinderGame *game = gate_enter(world, world->definitions[skill].plugin, skill, CALLBACK_REFUSE);
    if (!game) {
        return TR_LATER("Too much is happening at once");
    }
    CinderCast cast =
        aim_describe(world, caster, slot, skill, aim, slot_damage(world, caster, slot, skill));
    world->gate.read_only = true;
    const char *reason = skill_type(world, skill)->def.refuse(game, &cast);
    world->gate.read_only = false;
    if (reason) {
        reason = *reason ? refusal(world, (Grounds){GROUNDS_PLUGIN, skill, 0}, reason)
                         : TR_LATER("Not now");
    }
    gate_leave(world);
    return reason;
}

const char *aim_refusal(World *world, const Unit *caster, CinderSlot slot, CinderAim aim) {
    const char *reason = slot_refusal(world, caster, slot);
    if (reason) {
        return reason;
    }
    DefId id = slot_skill(world, caster, slot);
    const SkillType *skill = skill_type(world, id);
    aim = aim_settle(world, caster, id, aim);
    reason = aim_target_refusal(world, caster, skill, &aim);
    return reason || !skill->def.refuse ? reason : plugin_refusal(world, caster, slot, id, &aim);
}

const char *aim_any_refusal(World *world, const Unit *caster, CinderSlot slot) {
    const char *reason = slot_refusal(world, caster, slot);
    DefId id = slot_skill(world, caster, slot);
    const CinderSkillDef *def = &skill_type(world, id)->def;
    if (reason || !def->refuse || !def->refuses_any_aim) {
        return reason;
    }
    CinderVec here = unit_position(world, caster);
    return plugin_refusal(world, caster, slot, id, &(CinderAim){.point = here, .end = here});
}

/* How each delivery moves, and whom it reaches. */
#include "world/effect.h"

#include "world/query.h"
#include "world/weather.h"

static Query victims_of(const World *world, const Effect *effect) {
    const CinderEffectDef *def = &effect_type(world, effect)->def;
    return (Query){
        .at = effect->at,
        .radius = effect->radius,
        .teams = def->flags & CINDER_EFFECT_ALLIES ? effect->team : cinder_foes_of(effect->team),
        .without_flags = def->misses | CINDER_UNTARGETABLE,
    };
}

/* Notes a victim, and says whether it is new. Victims come in order of index, as the list is, so
 * `*link` only moves forward. */
static bool is_first_hit(World *world, uint32_t **link, CinderUnit unit) {
    while (**link && world->victims[**link].unit.index < unit.index) {
        *link = &world->victims[**link].next;
    }
    if (!**link || world->victims[**link].unit.index != unit.index) {
        uint32_t row = pool_add(&world->pools[POOL_VICTIMS]);
        if (!row) {
            return false;
        }
        world->victims[row].next = **link;
        **link = row;
    }
    Victim *victim = &world->victims[**link];
    bool is_new = !cinder_same_unit(victim->unit, unit);
    victim->unit = unit;
    return is_new;
}

static void strike_all(World *world, Effect *effect, const Query *query, bool once_each) {
    size_t top = world->scratch.top;
    CinderUnitList list = query_all(world, query);
    for (uint32_t i = 0; i < list.count; i++) {
        __builtin_prefetch(&world->buffs[world->units[list.units[i].index].buffs]);
    }
    uint32_t *link = &effect->victims;
    for (uint32_t i = 0; i < list.count && !effect->ended; i++) {
        Unit *victim = &world->units[list.units[i].index];
        if (!unit_is_dead(victim) && (!once_each || is_first_hit(world, &link, list.units[i]))) {
            effect_strike(world, effect, victim);
        }
    }
    world->scratch.top = top;
}

static void cue_effect(World *world, CueKind kind, const Effect *effect) {
    Cue *cue = world_cue(world, kind);
    if (cue) {
        cue->definition = effect->type;
        cue->at = effect->at;
        cue->amount = effect->radius;
    }
}

static Unit *target_of(const World *world, const Effect *effect) {
    Unit *target = unit_find_living(world, effect->target);
    uint32_t misses = effect_type(world, effect)->def.misses;
    return target && !(target->flags & misses) && !unit_is_beyond_aim(target) ? target : NULL;
}

static void step_missile(World *world, Effect *effect, const CinderEffectDef *def) {
    Unit *target = target_of(world, effect);
    if (!target) {
        effect_end(world, effect);
        return;
    }
    CinderVec offset = cinder_sub(unit_position(world, target), effect->at);
    float distance = cinder_length(offset);
    float speed = def->speed * weather_tailwind(world, effect->at, unit_position(world, target));
    if (distance > speed + target->radius) {
        effect->velocity = cinder_scale(offset, speed / distance);
        effect->at = cinder_add(effect->at, effect->velocity);
        return;
    }

    effect->at = unit_position(world, target);
    cue_effect(world, CUE_IMPACT, effect);
    if (effect->radius > 0) {
        Query blast = victims_of(world, effect);
        strike_all(world, effect, &blast, false);
    } else {
        effect_strike(world, effect, target);
    }
    effect_end(world, effect);
}

/* Moves it by one tick's worth of what is left of its way. */
static void drift(Effect *effect) {
    float speed = cinder_length(effect->velocity);
    if (speed > 0) {
        float step = min_float(speed, effect->distance_left);
        effect->at = cinder_add(effect->at, cinder_scale(effect->velocity, step / speed));
        effect->distance_left -= step;
    }
}

static bool has_run_its_way(const Effect *effect) {
    return effect->distance_left <= 0;
}

/* The body that a sweep touches first, and in `distance` how far along that happens. */
static Unit *first_in_way(World *world, const Query *swept, float *distance) {
    size_t top = world->scratch.top;
    CinderUnitList list = query_all(world, swept);
    CinderVec way = cinder_direction(swept->at, swept->to);
    Unit *first = NULL;
    for (uint32_t i = 0; i < list.count; i++) {
        Unit *unit = &world->units[list.units[i].index];
        CinderVec offset = cinder_sub(unit_position(world, unit), swept->at);
        float reach = unit->radius + swept->radius;
        float aside = offset.x * way.y - offset.y * way.x;
        float touch = cinder_dot(offset, way) - sqrtf(max_float(reach * reach - aside * aside, 0));
        if (!first || touch < *distance) {
            first = unit;
            *distance = touch;
        }
    }
    world->scratch.top = top;
    return first;
}

static void step_projectile(World *world, Effect *effect, const CinderEffectDef *def) {
    Query swept = victims_of(world, effect);
    drift(effect);
    swept.shape = CINDER_STRIP;
    swept.to = effect->at;

    Unit *victim = NULL;
    float distance = 0;
    if (def->flags & CINDER_EFFECT_PIERCES) {
        strike_all(world, effect, &swept, true);
    } else if ((victim = first_in_way(world, &swept, &distance))) {
        effect->at = cinder_toward(swept.at, swept.to, max_float(distance, 0));
        cue_effect(world, CUE_IMPACT, effect);
        effect_strike(world, effect, victim);
    }
    if (victim || has_run_its_way(effect)) {
        effect_end(world, effect);
    }
}

static void pulse(World *world, Effect *effect, const CinderEffectDef *def) {
    effect->pulses_at = ticks_from_now(world, max_int(def->period, 1));
    if (def->delivery == CINDER_BEAM) {
        effect_strike(world, effect, target_of(world, effect));
    } else {
        Query circle = victims_of(world, effect);
        cue_effect(world, CUE_PULSE, effect);
        strike_all(world, effect, &circle, def->flags & CINDER_EFFECT_ONCE);
    }
    if (!effect->ended) {
        effect_tell(world, effect, CALLBACK_PULSE, def->on_pulse);
    }
}

/* Keeps an aura or a beam with its unit. Returns false if there is nothing left to hold it. */
static bool follow_units(const World *world, Effect *effect, const CinderEffectDef *def) {
    bool is_beam = def->delivery == CINDER_BEAM;
    const Unit *bearer = unit_find_living(world, is_beam ? effect->owner : effect_bearer(effect));
    if (!bearer) {
        return false;
    }
    effect->at = unit_position(world, bearer);
    effect->velocity = unit_velocity(bearer);
    if (!is_beam) {
        return true;
    }
    const Unit *target = target_of(world, effect);
    return target && (def->distance == 0 || unit_gap(world, target, effect->at) <= def->distance);
}

static void step_pulsing(World *world, Effect *effect, const CinderEffectDef *def) {
    if (def->delivery == CINDER_AREA) {
        drift(effect);
    }
    if (effect->pulses_at <= world->now.tick) {
        pulse(world, effect, def);
    }
    if (effect->ends_at <= world->now.tick ||
        (def->delivery == CINDER_AREA && has_run_its_way(effect))) {
        effect_end(world, effect);
    }
}

static void step(World *world, Effect *effect) {
    const CinderEffectDef *def = &effect_type(world, effect)->def;
    bool is_held = def->delivery == CINDER_AURA || def->delivery == CINDER_BEAM;
    if (is_held && !follow_units(world, effect, def)) {
        effect_end(world, effect);
    } else if (world->now.tick < effect->starts_at + def->delay) {
        return;
    } else if (def->delivery == CINDER_MISSILE) {
        step_missile(world, effect, def);
    } else if (def->delivery == CINDER_PROJECTILE) {
        step_projectile(world, effect, def);
    } else {
        step_pulsing(world, effect, def);
    }
}

void effects_step(World *world) {
    world->now.effects_ran_at = world->now.tick;
    for (uint32_t row = 1, end = world->pools[POOL_EFFECTS].end; row < end; row++) {
        Effect *effect = &world->effects[row];
        if (is_in_use(effect->generation) && !effect->ended) {
            world->credit = effect->credit;
            step(world, effect);
        }
    }
    world->credit = 0;
}

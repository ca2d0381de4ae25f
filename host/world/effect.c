/* An effect's start and end, and what it does to a victim. */
#include "world/effect.h"

#include "world/block.h"
#include "world/buff.h"
#include "world/combat.h"
#include "world/gate.h"

/* So far that taking a step from it leaves it as it was. */
#define NO_END 1e11f

static void set_flight(Effect *effect, const CinderEffectDef *def, CinderVec toward) {
    effect->velocity = cinder_scale(cinder_direction(effect->at, toward), def->speed);
    if (def->distance > 0) {
        effect->distance_left = def->distance;
    } else {
        effect->distance_left =
            def->delivery == CINDER_PROJECTILE ? cinder_distance(effect->at, toward) : NO_END;
    }
}

/* Not the attackers', which must go where their warnings say. */
static void blow_aside(const World *world, Effect *effect, const CinderEffectDef *def) {
    if (effect->team == CINDER_DEFENDERS) {
        CinderVec drift = weather_shot_drift(&world->weather, def->speed);
        effect->velocity = cinder_add(effect->velocity, drift);
    }
}

static void set_pulses(Effect *effect, const CinderEffectDef *def) {
    int32_t begins_at = effect->starts_at + def->delay;
    bool travels = def->delivery == CINDER_AREA && def->speed > 0 && def->distance > 0;
    bool is_open_ended = def->flags & CINDER_EFFECT_ENDLESS || (def->duration == 0 && travels);
    effect->ends_at = is_open_ended ? NEVER : begins_at + def->duration;
    effect->pulses_at =
        effect->ends_at == begins_at ? begins_at : begins_at + max_int(def->period, 1);
}

static void start_from(const World *world, Effect *effect, CinderUnit handle) {
    const Unit *unit = unit_find(world, handle);
    if (unit) {
        effect->at = unit_position(world, unit);
    }
}

Effect *effect_start(World *world, DefId type, const CinderLaunch *launch) {
    if (world->definitions[type].is_switched_off) {
        return NULL;
    }
    uint32_t row = pool_add(&world->pools[POOL_EFFECTS]);
    if (!row) {
        gate_mistake(world, "the match already has %d effects", MAX_EFFECTS);
        return NULL;
    }
    const CinderEffectDef *def = &world->definitions[type].effect.def;
    Effect *effect = &world->effects[row];
    effect->type = type;
    effect->credit = world->credit;
    effect->team = (uint8_t)launch->team;
    effect->owner = launch->owner;
    effect->target = launch->target;
    effect->at = launch->at;
    effect->radius = def->radius;
    effect->damage = launch->damage != 0 ? launch->damage : def->damage;
    effect->starts_at = world->now.effects_ran_at + 1;

    if (def->delivery == CINDER_AURA) {
        start_from(world, effect, effect_bearer(effect));
    } else if (def->delivery == CINDER_BEAM) {
        start_from(world, effect, effect->owner);
    } else if (def->delivery != CINDER_MISSILE) {
        set_flight(effect, def, launch->toward);
        blow_aside(world, effect, def);
    }
    if (def->delivery != CINDER_MISSILE && def->delivery != CINDER_PROJECTILE) {
        set_pulses(effect, def);
    }
    return effect;
}

static CinderHit hit_of(const World *world, const Effect *effect) {
    return (CinderHit){
        .effect = effect_handle(world, effect),
        .owner = effect->owner,
        .foes = cinder_foes_of(effect->team),
        .at = effect->at,
        .damage = effect->damage,
    };
}

void effect_tell(World *world, const Effect *effect, Callback name, CinderEffectCallback callback) {
    if (callback) {
        CinderHit hit = hit_of(world, effect);
        GATE_CALL(world, effect->type, name, callback, &hit);
    }
}

void effect_strike(World *world, Effect *effect, Unit *victim) {
    const EffectType *type = effect_type(world, effect);
    CinderDamageResult result = {0};
    if (effect->damage > 0) {
        result = combat_damage(world, victim,
                               (CinderDamage){.source = effect->owner,
                                              .amount = effect->damage,
                                              .type = type->def.damage_type});
    }
    if (type->buff) {
        buff_apply(world, victim, type->buff, &(CinderBuffOptions){.source = effect->owner});
    }
    if (type->def.on_hit) {
        CinderHit hit = hit_of(world, effect);
        hit.victim = unit_handle(world, victim);
        hit.dealt = result.dealt;
        hit.killed = result.killed;
        GATE_CALL(world, effect->type, CALLBACK_HIT, type->def.on_hit, &hit);
    }
}

void effect_end(World *world, Effect *effect) {
    if (!effect->ended) {
        effect->ended = true;
        LIST_PUSH(world->ended_effects, (uint32_t)(effect - world->effects));
        effect_tell(world, effect, CALLBACK_END, effect_type(world, effect)->def.on_end);
    }
}

void effects_free_ended(World *world) {
    for (uint32_t i = 0; i < world->ended_effects.count; i++) {
        uint32_t row = world->ended_effects.items[i];
        for (uint32_t victim = world->effects[row].victims; victim;
             victim = world->victims[victim].next) {
            pool_remove(&world->pools[POOL_VICTIMS], victim);
        }
        blocks_drop(world, world->effects[row].holdings);
        pool_remove(&world->pools[POOL_EFFECTS], row);
    }
    world->ended_effects.count = 0;
}

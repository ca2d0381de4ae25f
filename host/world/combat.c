#include "world/combat.h"

#include "world/buff.h"
#include "world/event.h"
#include "world/gate.h"
#include "world/ledger.h"
#include "world/resolve.h"
#include "world/stat.h"

/* The armour that halves a blow. */
#define HALVING_ARMOUR 20.0f

static void call_hook(World *world, DefId owner, CinderIncomingHook hook, const Unit *victim,
                      CinderDamage *damage) {
    if (!hook || unit_is_dead(victim)) {
        return;
    }
    CinderDamage changed = *damage;
    GATE_CALL(world, owner, CALLBACK_INCOMING, hook, unit_handle(world, victim), &changed);
    if (!is_sane(changed.amount) || (uint32_t)changed.type >= CINDER_DAMAGE_TYPE_COUNT) {
        const Definition *definition = &world->definitions[owner];
        gate_mistake(world, "the on_incoming of %s/%s left an amount or a type that makes no sense",
                     definition->plugin_id, definition->id);
        return;
    }
    damage->amount = max_float(changed.amount, 0);
    damage->type = changed.type;
    damage->flags = changed.flags;
}

static CinderDamage after_hooks(World *world, Unit *victim, CinderDamage damage) {
    BuffRoll roll;
    buff_roll_take(&roll, world, victim);
    for (const Buff *buff; (buff = buff_roll_next(&roll, world));) {
        DefId outer = ledger_credit(world, buff->credit);
        call_hook(world, buff->type, buff_type(world, buff)->def.on_incoming, victim, &damage);
        ledger_credit(world, outer);
    }
    call_hook(world, victim->type, unit_type(world, victim)->def.on_incoming, victim, &damage);
    return damage;
}

static float armour_factor(float armour) {
    float let_through = HALVING_ARMOUR / (HALVING_ARMOUR + fabsf(armour));
    return armour >= 0 ? let_through : 2 - let_through;
}

static float after_shields(World *world, Unit *victim, float amount) {
    BuffRoll roll;
    buff_roll_take(&roll, world, victim);
    for (Buff *buff; amount > 0 && (buff = buff_roll_next(&roll, world));) {
        if (buff_type(world, buff)->def.flags & CINDER_BUFF_SHIELD) {
            float soaked = min_float(buff->amount, amount);
            amount -= soaked;
            buff->amount -= soaked;
            if (buff->amount <= 0) {
                buff_end(world, victim, buff);
            }
        }
    }
    return amount;
}

static void report(World *world, const Unit *victim, const CinderDamage *damage, float dealt) {
    world->now.hits++;
    if (cinder_is_unit(world->now.hero)) {
        ledger_count_damage(world, victim, damage->source, dealt);
    }
    Cue *cue = unit_cue(world, CUE_DAMAGE, victim);
    if (cue) {
        cue->amount = dealt;
        cue->detail = (uint16_t)damage->type;
    }
    if (event_is_heard(world, EVENT_DAMAGE)) {
        event_send(world, EVENT_DAMAGE,
                   &(CinderEvent){unit_handle(world, victim), damage->source,
                                  unit_position(world, victim), dealt});
    }
}

CinderDamageResult combat_damage(World *world, Unit *victim, CinderDamage damage) {
    const CinderDamageResult nothing = {0};
    damage.amount = min_float(damage.amount, CINDER_MAX_NUMBER);
    if (victim->flags & UNIT_HOOKED) {
        damage = after_hooks(world, victim, damage);
    }
    if (victim->flags & (UNIT_DEAD | CINDER_INVULNERABLE)) {
        return nothing;
    }

    float amount = damage.amount;
    if (victim->flags & UNIT_RESISTS) {
        amount *= max_float(
            1 - stat_value(world, victim, (DefId)(STAT_FIRST_RESISTANCE + damage.type)), 0);
    }
    if (victim->armour != 0 && !(damage.flags & CINDER_IGNORES_ARMOUR)) {
        amount *= armour_factor(victim->armour);
    }
    if (victim->flags & CINDER_BOSS &&
        (cinder_is_unit(damage.source) || resolve_resists(world, victim))) {
        amount = min_float(amount, BOSS_MOST_LOST * victim->max_health);
    }
    if (victim->flags & UNIT_SHIELDED) {
        amount = after_shields(world, victim, amount);
    }

    /* A shield's `on_end` may have killed it, or sent it away. */
    float least_left = damage.flags & CINDER_NON_LETHAL ? min_float(victim->health, 1) : 0;
    float left = max_float(victim->health - amount, least_left);
    float dealt = victim->health - left;
    if (dealt <= 0 || unit_is_dead(victim)) {
        return nothing;
    }
    victim->health = left;
    report(world, victim, &damage, dealt);
    if (left == 0) {
        unit_die(world, victim, damage.source);
    }
    return (CinderDamageResult){.dealt = dealt, .killed = left == 0};
}

bool combat_kill(World *world, Unit *victim, CinderUnit killer) {
    if (resolve_resists(world, victim)) {
        CinderDamage blow = {.source = killer,
                             .amount = BOSS_MOST_LOST * victim->max_health,
                             .type = CINDER_ARCANE,
                             .flags = CINDER_IGNORES_ARMOUR};
        return combat_damage(world, victim, blow).killed;
    }
    unit_die(world, victim, killer);
    return true;
}

float combat_heal(World *world, Unit *unit, float amount) {
    if (unit_is_dead(unit)) {
        return 0;
    }
    float before = unit->health;
    unit->health = min_float(before + amount, unit->max_health);
    float gained = unit->health - before;
    Cue *cue = gained > 0 ? unit_cue(world, CUE_HEAL, unit) : NULL;
    if (cue) {
        cue->amount = gained;
    }
    return gained;
}

#include "session/call.h"

#include "world/combat.h"

#define DAMAGE_FLAGS (CINDER_IGNORES_ARMOUR | CINDER_NON_LETHAL | CINDER_REFLECTED)

static CinderDamageResult deal_damage(CinderGame *game, CinderUnit handle,
                                      const CinderDamage *damage) {
    Call call = call_to_change(game, "combat->damage");
    check_given(&call, "damage", damage);
    if (call.ok) {
        check_amount(&call, "amount", damage->amount);
        check_choice(&call, "type", damage->type, CINDER_DAMAGE_TYPE_COUNT);
        check_flags(&call, "flags", damage->flags, DAMAGE_FLAGS);
    }
    Unit *victim = take_living(&call, handle);
    return call.ok ? combat_damage(call.world, victim, *damage) : (CinderDamageResult){0};
}

static float heal(CinderGame *game, CinderUnit handle, float amount) {
    Call call = call_to_change(game, "combat->heal");
    check_amount(&call, "amount", amount);
    Unit *unit = take_living(&call, handle);
    return call.ok ? combat_heal(call.world, unit, amount) : 0;
}

static bool kill_unit(CinderGame *game, CinderUnit handle, CinderUnit killer) {
    Call call = call_to_change(game, "combat->kill");
    Unit *victim = take_living(&call, handle);
    return call.ok && combat_kill(call.world, victim, killer);
}

const CinderCombatApi combat_api = {
    .size = sizeof combat_api,
    .damage = deal_damage,
    .heal = heal,
    .kill = kill_unit,
};

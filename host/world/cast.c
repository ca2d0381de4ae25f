#include "world/cast.h"

#include "world/buff.h"
#include "world/combat.h"
#include "world/effect.h"
#include "world/event.h"
#include "world/gate.h"
#include "world/ledger.h"
#include "world/motion.h"
#include "world/stat.h"
#include "world/wake.h"

static void launch(World *world, const Unit *caster, const SkillType *skill,
                   const CinderCast *cast) {
    const CinderEffectDef *def = &world->definitions[skill->effect].effect.def;
    bool is_vector = skill->def.targeting == CINDER_TARGET_VECTOR;
    bool starts_at_point = is_vector || (def->delivery == CINDER_AREA && def->speed == 0);
    effect_start(world, skill->effect,
                 &(CinderLaunch){
                     .owner = cast->caster,
                     .team = caster->team,
                     .at = starts_at_point ? cast->point : cast->origin,
                     .toward = is_vector ? cast->end : cast->point,
                     .target = cast->target,
                     .damage = cast->damage,
                 });
}

static void summon(World *world, const Unit *caster, DefId id, const CinderCast *cast) {
    const SkillType *skill = skill_type(world, id);
    Birth birth = {
        .type = skill->summons, .at = cast->point, .team = caster->team, .owner = cast->caster};
    Unit *unit = unit_spawn(world, &birth);
    if (unit && unit->leaves_at == NEVER && skill->def.targeting == CINDER_TARGET_SITE) {
        unit_make_actor(world, unit)->built_by = id;
    }
}

void cast_deliver(World *world, Unit *caster, DefId id, const CinderCast *cast) {
    const SkillType *skill = skill_type(world, id);
    Unit *target = unit_find(world, cast->target);
    if (skill->effect) {
        launch(world, caster, skill, cast);
    }
    if (skill->summons) {
        summon(world, caster, id, cast);
    }
    bool strikes = !skill->effect && !skill->summons && skill->def.targeting == CINDER_TARGET_FOE;
    if (strikes && target && cast->damage > 0) {
        combat_damage(world, target,
                      (CinderDamage){.source = cast->caster,
                                     .amount = cast->damage,
                                     .type = skill->def.damage_type});
    }
    Unit *bearer = cinder_is_unit(cast->target) ? target : caster;
    if (skill->buff && bearer && skill->def.targeting != CINDER_TARGET_TOGGLE) {
        buff_apply(world, bearer, skill->buff, &(CinderBuffOptions){.source = cast->caster});
    }
}

static CinderCast describe(const World *world, const Unit *caster, const Actor *actor) {
    return aim_describe(world, caster, (CinderSlot)actor->cast_slot, actor->cast_skill,
                        &actor->cast_aim, actor->cast_damage);
}

static void announce(World *world, const Unit *caster, DefId skill, const CinderCast *cast) {
    world->now.casts++;
    ledger_count_cast(world, caster, skill);
    Cue *cue = unit_cue(world, CUE_CAST, caster);
    if (cue) {
        cue->definition = skill;
        cue->to = cast->point;
    }
    if (event_is_heard(world, EVENT_CAST)) {
        event_send(world, EVENT_CAST,
                   &(CinderEvent){cast->caster, cast->target, cast->point, (float)cast->slot});
    }
}

static void take_effect(World *world, Unit *caster, const Actor *actor) {
    DefId id = actor->cast_skill;
    const SkillType *skill = skill_type(world, id);
    CinderCast cast = describe(world, caster, actor);
    announce(world, caster, id, &cast);
    if (skill->def.targeting == CINDER_TARGET_TOGGLE && !buff_remove(world, caster, skill->buff)) {
        buff_apply(world, caster, skill->buff, &(CinderBuffOptions){.source = cast.caster});
    }
    if (skill->def.on_cast) {
        GATE_CALL(world, id, CALLBACK_CAST, skill->def.on_cast, &cast);
    } else {
        cast_deliver(world, caster, id, &cast);
    }
}

static void enter_phase(const World *world, Actor *actor, CastPhase phase, int32_t ticks) {
    actor->phase = (uint8_t)phase;
    actor->phase_began_at = world->now.tick;
    actor->phase_ends_at = ticks_from_now(world, ticks);
}

/* `times` is 1 to pay the player's part of a cast, and -1 to give it back. */
static void pay_price(World *world, const Unit *caster, const SkillType *skill, int32_t times) {
    if (skill_has_price(caster, skill)) {
        world_add_gold(world, -times * skill->def.gold);
        world_add_wood(world, -times * skill->def.wood);
    }
}

void cast_break(World *world, Unit *caster) {
    Actor *actor = unit_actor(world, caster);
    if (actor->phase == CAST_WINDUP) {
        pay_price(world, caster, skill_type(world, actor->cast_skill), -1);
    }
    actor->phase = CAST_NONE;
}

static void end_windup(World *world, Unit *caster, Actor *actor) {
    const SkillType *skill = skill_type(world, actor->cast_skill);
    if (skill->def.windup > 0) {
        if (aim_target_refusal(world, caster, skill, &actor->cast_aim)) {
            resource_gain(world, caster, skill->resource, skill->def.cost);
            actor->ready_at[actor->cast_slot] = world->now.tick;
            cast_break(world, caster);
            return;
        }
        actor->cast_aim = aim_settle(world, caster, actor->cast_skill, actor->cast_aim);
    }
    enter_phase(world, actor, CAST_CHANNEL, skill->def.channel);
    take_effect(world, caster, actor);
}

static void tell(World *world, const Unit *caster, const Actor *actor, Callback name,
                 CinderCastCallback callback) {
    if (callback) {
        CinderCast cast = describe(world, caster, actor);
        GATE_CALL(world, actor->cast_skill, name, callback, &cast);
    }
}

static bool is_ending(const World *world, const Actor *actor, CastPhase phase) {
    return actor->phase == phase && actor->phase_ends_at <= world->now.tick;
}

/* Any callback may break the cast, so each step looks at the phase afresh. */
void cast_continue(World *world, Unit *caster) {
    Actor *actor = unit_actor(world, caster);
    const CinderSkillDef *def = &skill_type(world, actor->cast_skill)->def;
    DefId outer = ledger_credit(world, ledger_credit_of_cast(world, caster, actor->cast_skill));
    if (actor->phase == CAST_CHANNEL) {
        tell(world, caster, actor, CALLBACK_CHANNEL, def->on_channel);
    }
    if (is_ending(world, actor, CAST_WINDUP)) {
        end_windup(world, caster, actor);
    }
    if (is_ending(world, actor, CAST_CHANNEL)) {
        enter_phase(world, actor, CAST_RECOVERY, def->recovery);
        tell(world, caster, actor, CALLBACK_FINISH, def->on_finish);
    }
    ledger_credit(world, outer);
    if (is_ending(world, actor, CAST_RECOVERY)) {
        actor->phase = CAST_NONE;
    }
    if (actor->phase != CAST_NONE) {
        bool needs_each_tick = actor->phase == CAST_CHANNEL && def->on_channel;
        wake_actor(world, caster,
                   needs_each_tick ? ticks_from_now(world, 1) : actor->phase_ends_at);
    }
}

void cast_begin(World *world, Unit *caster, CinderSlot slot, const CinderAim *aim) {
    Actor *actor = unit_actor(world, caster);
    const SkillType *skill = skill_type(world, actor->skills[slot]);
    actor->cast_slot = (int32_t)slot;
    actor->cast_skill = actor->skills[slot];
    actor->cast_aim = *aim;
    actor->cast_damage = slot_damage(world, caster, slot, actor->cast_skill);

    if (!slot_is_toggled_on(world, caster, slot)) {
        resource_gain(world, caster, skill->resource, -skill->def.cost);
        pay_price(world, caster, skill, 1);
        actor->ready_at[slot] = ticks_from_now(world, slot_cooldown(world, caster, slot));
    }
    CinderVec origin = unit_position(world, caster);
    if (distance_squared(origin, aim->point) > 0) {
        actor->facing = cinder_direction(origin, aim->point);
    }
    if (skill->def.windup + skill->def.channel + skill->def.recovery > 0) {
        motion_stand(world, caster);
    }
    enter_phase(world, actor, CAST_WINDUP, skill->def.windup);
    cast_continue(world, caster);
}

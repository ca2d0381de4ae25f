/* A drill waives prices and cooldowns, but no refusal: a skill meets only aims that a player could
 * give it. */
#include "session/drill/drill.h"

#include "modes/shop.h"
#include "modes/skill_book.h"
#include "world/cast.h"
#include "world/combat.h"
#include "world/motion.h"
#include "world/order.h"
#include "world/stat.h"
#include "world/wake.h"

#define RICHES 1000000
#define HURT 0.8f /* of its health is left */
#define BADLY_HURT 0.3f

typedef struct Holder {
    Unit *unit;
    CinderSlot slot;
} Holder;

static Holder find_holder(const World *world, DefId skill) {
    FOR_EACH_ROW(row, &world->pools[POOL_ACTORS]) {
        Unit *unit = &world->units[world->actors[row].unit];
        for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
            if (world->actors[row].skills[slot] == skill && !unit_is_dead(unit)) {
                return (Holder){unit, slot};
            }
        }
    }
    return (Holder){0};
}

static Unit *find_or_spawn(World *world, Birth birth) {
    FOR_EACH_ROW(row, &world->pools[POOL_UNITS]) {
        if (world->units[row].type == birth.type && !unit_is_dead(&world->units[row])) {
            return &world->units[row];
        }
    }
    birth.at = cell_centre((Cell){DRILL_ROCK_COLUMN, DRILL_ROW - 2});
    Unit *unit = unit_spawn(world, &birth);
    return unit && !unit_is_dead(unit) ? unit : NULL;
}

static bool is_boss(const World *world, DefId type) {
    return world->definitions[type].unit.flags & CINDER_BOSS;
}

static Unit *find_attacker(World *world, const Drill *drill) {
    Unit *master = find_or_spawn(
        world, (Birth){.type = drill->master, .team = CINDER_ATTACKERS, .walks_lane = true});
    if (!master || !drill->bearer || drill->bearer == drill->master) {
        return master;
    }
    /* A second boss is a later phase of the first. */
    if (is_boss(world, drill->master) && is_boss(world, drill->bearer)) {
        unit_transform(world, master, drill->bearer);
        return master;
    }
    return find_or_spawn(world, (Birth){.type = drill->bearer,
                                        .team = CINDER_ATTACKERS,
                                        .owner = unit_handle(world, master)});
}

static Unit *find_bearer(World *world, const Drill *drill) {
    if (drill->master) {
        return find_attacker(world, drill);
    }
    if (drill->bearer) {
        return find_or_spawn(
            world,
            (Birth){.type = drill->bearer, .team = CINDER_DEFENDERS, .owner = world->now.hero});
    }
    Unit *hero = unit_find_living(world, world->now.hero);
    if (hero && drill->category) {
        book_equip_page(world, hero, drill->category);
    }
    return hero;
}

static Holder appoint_holder(World *world, const Drill *drill) {
    Holder holder = find_holder(world, drill->subject);
    if (holder.unit) {
        return holder;
    }
    Unit *bearer = find_bearer(world, drill);
    if (bearer && !unit_is_dead(bearer) && !find_holder(world, drill->subject).unit) {
        slot_equip(world, bearer, drill->slot, drill->subject);
    }
    return find_holder(world, drill->subject);
}

/* Keeps the siege from ending, and the player from running short. */
static void provide(World *world) {
    world->now.gold = RICHES;
    world->now.wood = RICHES;
    Unit *objective = unit_find_living(world, world->now.objective);
    if (objective) {
        objective->health = objective->max_health;
    }
    Unit *hero = unit_find_living(world, world->now.hero);
    if (hero) {
        hero->health = hero->max_health * HURT;
    }
    for (CinderSlot slot = 0; hero && slot < CINDER_SLOT_COUNT; slot++) {
        book_unlock(world, hero, slot);
    }
}

static void make_ready(World *world, Holder holder, const Drill *drill) {
    const SkillType *skill = skill_type(world, drill->subject);
    Unit *caster = holder.unit;
    cast_break(world, caster);
    slot_set_cooldown(world, caster, holder.slot, 0);
    caster->health = caster->max_health * (drill->is_hard_pressed ? BADLY_HURT : HURT);
    DefId resources[CINDER_MAX_RESOURCES];
    resources_list(unit_type(world, caster), resources);
    for (int i = 0; i < CINDER_MAX_RESOURCES && resources[i]; i++) {
        resource_gain(world, caster, resources[i], CINDER_MAX_NUMBER);
    }
    if (drill->is_hard_pressed) {
        float spare = resource_amount(world, caster, skill->resource) - ceilf(skill->def.cost) - 1;
        resource_gain(world, caster, skill->resource, -max_float(spare, 0));
    }
}

static const char *cast(World *world, const Drill *drill) {
    Holder holder = appoint_holder(world, drill);
    if (!holder.unit) {
        return "Nobody lives to cast it";
    }
    Unit *caster = holder.unit;
    const CinderSkillDef *def = &skill_type(world, drill->subject)->def;
    make_ready(world, holder, drill);
    CinderAim aim = dummies_stage(world, caster, def->range, drill->target);
    if (def->targeting == CINDER_TARGET_PASSIVE) {
        order_attack(world, caster, aim.target);
        return NULL;
    }
    const char *reason = aim_refusal(world, caster, holder.slot, aim);
    if (reason) {
        return reason;
    }
    aim = aim_settle(world, caster, slot_skill(world, caster, holder.slot), aim);
    cast_begin(world, caster, holder.slot, &aim);
    wake_actor(world, caster, ticks_from_now(world, 1));
    return NULL;
}

static void kill_caster(World *world, DefId skill) {
    Unit *caster = find_holder(world, skill).unit;
    if (caster) {
        combat_kill(world, caster, (CinderUnit){0, 0});
    }
}

static const char *trade(World *world, const Drill *drill) {
    Unit *hero = unit_find_living(world, world->now.hero);
    const Unit *objective = unit_find_living(world, world->now.objective);
    if (!hero || !objective) {
        return "Nobody lives to trade";
    }
    CinderVec counter = cinder_vec(0, objective->radius + hero->radius);
    motion_place(world, hero, cinder_add(unit_position(world, objective), counter));
    if (drill->kind == DRILL_SELL) {
        return shop_sell(world, hero, drill->subject);
    }
    const char *reason = shop_buy(world, hero, drill->subject);
    if (!reason && item_def(world, drill->subject)->kind == CINDER_POTION) {
        resource_gain(world, hero, 0, -resource_amount(world, hero, 0));
        reason = shop_drink(world, hero, drill->subject);
    }
    if (!unit_is_dead(hero)) {
        order_attack(world, hero, dummies_stage(world, hero, 0, AT_FOE).target);
    }
    return reason;
}

static const char *carry_out(World *world, const Drill *drill) {
    switch (drill->kind) {
    case DRILL_CAST:
        provide(world);
        return cast(world, drill);
    case DRILL_BUY:
    case DRILL_SELL:
        provide(world);
        return trade(world, drill);
    case DRILL_KILL_DUMMIES:
        dummies_kill(world);
        return NULL;
    case DRILL_KILL_CASTER:
        kill_caster(world, drill->subject);
        return NULL;
    case DRILL_AUDIT:
        audit_states(world);
        return NULL;
    default:
        return NULL;
    }
}

void drill_run(World *world, const Drill *drill) {
    const char *reason = carry_out(world, drill);
    if (reason) {
        remarks_add(world->gate.remarks, REMARK_REFUSAL, GAME_PLUGIN, "%s", reason);
    }
    world_settle(world);
}

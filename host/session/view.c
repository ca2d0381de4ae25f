#include "session/view.h"

#include <string.h>

#include "modes/buildings.h"
#include "modes/commands.h"
#include "modes/dash.h"
#include "modes/shop.h"
#include "modes/wood.h"
#include "session/inspect.h"
#include "session/view_growth.h"
#include "world/aim.h"
#include "world/buff.h"
#include "world/effect.h"
#include "world/omen.h"
#include "world/slot.h"
#include "world/stat.h"
#include "world/warning.h"

static float share_through(const World *world, int32_t began_at, int32_t ends_at) {
    return clamp_float((float)(world->now.tick - began_at) / (float)max_int(ends_at - began_at, 1),
                       0, 1);
}

/* The hero fells a tree with the motions of its basic attack. */
static void view_swing(const World *world, const Unit *hero, UnitView *view) {
    int32_t began_at = world->now.growth.swing_began_at;
    int32_t lands_at = began_at + SWING_LANDS;
    bool has_landed = world->now.tick >= lands_at;
    view->pose = has_landed ? POSE_RECOVERY : POSE_WINDUP;
    view->pose_progress = has_landed ? share_through(world, lands_at, began_at + SWING_TICKS)
                                     : share_through(world, began_at, lands_at);
    view->skill = slot_skill(world, hero, CINDER_SLOT_ATTACK);
    view->aim = cinder_add(view->at, view->facing);
}

static void view_pose(const World *world, const Unit *unit, UnitView *view) {
    static const Pose cast_poses[] = {[CAST_WINDUP] = POSE_WINDUP,
                                      [CAST_CHANNEL] = POSE_CHANNEL,
                                      [CAST_RECOVERY] = POSE_RECOVERY};
    const Actor *actor = unit_actor(world, unit);
    bool runs = unit->gait == GAIT_WALKING || is_dashing(world, unit);
    if (runs && cinder_dot(view->velocity, view->velocity) > 0) {
        view->pose = POSE_WALK;
    }
    view->attack = slot_skill(world, unit, CINDER_SLOT_ATTACK);
    if (actor && actor->phase != CAST_NONE) {
        view->pose = cast_poses[actor->phase];
        view->pose_progress = share_through(world, actor->phase_began_at, actor->phase_ends_at);
        view->skill = actor->cast_skill;
        view->aim = actor->cast_aim.point;
    }
    if (actor && unit_is_hero(world, unit) && world->now.growth.swing_began_at <= world->now.tick) {
        view_swing(world, unit, view);
    }
    if (unit->gait == GAIT_LEAPING) {
        view->pose = POSE_LEAP;
        view->pose_progress = share_through(world, unit->leapt_at, unit->arrives_at);
    }
    if (unit_is_dead(unit)) {
        view->pose = POSE_DEAD;
    }
}

static void view_worn(const World *world, const Unit *unit, UnitView *view) {
    uint32_t worn = 0;
    FOR_EACH_BUFF(buff, world, unit) {
        const CinderBuffDef *def = &buff_type(world, buff)->def;
        if (def->look && worn < MAX_WORN_LOOKS && buff_find(world, unit, buff->type) == buff) {
            view->worn[worn++] = buff->type;
        }
        view->form = def->form ? buff->type : view->form;
        view->tint = def->tint ? def->tint : view->tint;
        view->scale *= def->scale > 0 ? def->scale : 1;
        view->scale = min_float(view->scale, MAX_SCALE);
    }
}

static UnitView view_unit(const World *world, const Unit *unit) {
    if (!unit) {
        return (UnitView){0};
    }
    UnitView view = {
        .unit = unit_handle(world, unit),
        .owner = unit->owner,
        .trunk = unit_handle(world, unit_trunk(world, unit)),
        .definition = unit->type,
        .team = unit->team,
        .flags = unit->flags & CINDER_UNIT_FLAGS,
        .at = unit_position(world, unit),
        .velocity = unit_velocity(unit),
        .facing = unit_facing(world, unit),
        .health = unit->health,
        .max_health = unit->max_health,
        .radius = unit->radius,
        .scale = 1,
    };
    view_pose(world, unit, &view);
    view_worn(world, unit, &view);
    return view;
}

static void view_slot(const World *world, const Unit *hero, CinderSlot slot, SlotView *view) {
    view->skill = slot_skill(world, hero, slot);
    view->is_locked = slot_is_locked(world, hero, slot);
    if (!view->skill) {
        return;
    }
    DefId upgrade = skill_type(world, view->skill)->upgrade;
    view->active = slot_is_toggled_on(world, hero, slot);
    view->cooldown_left = slot_cooldown_left(world, hero, slot);
    view->cooldown = slot_cooldown(world, hero, slot);
    view->damage = slot_damage(world, hero, slot, view->skill);
    view->upgraded_damage = upgrade ? slot_damage(world, hero, slot, upgrade) : 0;
}

static void view_hero(const World *world, const Unit *hero, HeroView *view) {
    const UnitType *type = unit_type(world, hero);
    const Actor *actor = unit_actor(world, hero);
    view->body = view_unit(world, hero);
    view->dashes_in = ticks_until(world, world->now.dash_ready_at);
    view->health_regen = stat_value(world, hero, STAT_HEALTH_REGEN);
    if (actor && actor->order == ORDER_ATTACK) {
        view->target = actor->order_target;
    }
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        view_slot(world, hero, slot, &view->slots[slot]);
    }
    for (uint32_t i = 0; i < type->resource_count; i++) {
        DefId stat = type->resources[i].stat;
        view->resources[i] = (ResourceView){
            .stat = stat,
            .amount = resource_amount(world, hero, stat),
            .maximum = max_float(stat_value(world, hero, stat), 0),
            .regen = resource_regeneration(world, hero, stat),
        };
    }
    FOR_EACH_BUFF(buff, world, hero) {
        if (!(buff_type(world, buff)->def.flags & CINDER_BUFF_UNLISTED) &&
            !shop_gear_keeping(world, buff->type) && omen_boon_strength(world, buff->type) == 0 &&
            view->buff_count < MAX_BUFF_VIEWS) {
            view->buffs[view->buff_count++] =
                (BuffView){buff->type, buff->stacks, buff_view(world, hero, buff).ticks_left};
        }
    }
}

static bool is_in_view(const Watch *watch, CinderVec at, float radius) {
    return at.x + radius >= watch->top_left.x && at.x - radius <= watch->bottom_right.x &&
           at.y + radius >= watch->top_left.y && at.y - radius <= watch->bottom_right.y;
}

static void mark_minimap(const World *world, const Unit *unit, uint8_t *minimap) {
    if (unit->flags & (UNIT_PERSISTS | CINDER_HIDDEN) || unit->team == CINDER_NEUTRAL) {
        return;
    }
    bool is_foe = unit->team == CINDER_ATTACKERS;
    if (is_foe && unit->flags & CINDER_INVISIBLE) {
        return;
    }
    CinderVec at = unit_position(world, unit);
    CinderVec extent = terrain_extent(&world->terrain);
    int32_t column = clamp_int((int32_t)(at.x / extent.x * MINIMAP_SIDE), 0, MINIMAP_SIDE - 1);
    int32_t row = clamp_int((int32_t)(at.y / extent.y * MINIMAP_SIDE), 0, MINIMAP_SIDE - 1);
    minimap[row * MINIMAP_SIDE + column] |= is_foe ? MINIMAP_FOE : MINIMAP_ALLY;
}

/* A unit that warns of a blow is sent wherever it stands, as the mark may be in view. */
static bool is_always_sent(const World *world, const Unit *unit) {
    const Actor *actor = unit_actor(world, unit);
    return unit->flags & (UNIT_PERSISTS | CINDER_BOSS) || (actor && cast_warns(world, actor));
}

static void view_units(const World *world, const Watch *watch, Snapshot *snapshot) {
    FOR_EACH_ROW(index, &world->pools[POOL_UNITS]) {
        const Unit *unit = &world->units[index];
        if (unit->flags & CINDER_BOSS && !cinder_is_unit(snapshot->boss.unit)) {
            snapshot->boss = view_unit(world, unit);
        }
        if (!watch->on) {
            continue;
        }
        mark_minimap(world, unit, snapshot->minimap);
        bool is_wanted = is_in_view(watch, unit_position(world, unit), unit->radius) ||
                         is_always_sent(world, unit);
        if (is_wanted && snapshot->unit_count < MAX_UNIT_VIEWS) {
            snapshot->units[snapshot->unit_count++] = view_unit(world, unit);
        }
    }
}

static EffectView view_effect(const World *world, const Effect *effect) {
    const CinderEffectDef *def = &effect_type(world, effect)->def;
    const Unit *target = def->delivery == CINDER_BEAM ? unit_find(world, effect->target) : NULL;
    float warmup = def->delay > 0
                       ? share_through(world, effect->starts_at, effect->starts_at + def->delay)
                       : 1;
    bool is_waiting = warmup < 1 && def->delivery != CINDER_AURA && def->delivery != CINDER_BEAM;
    return (EffectView){
        .effect = effect_handle(world, effect),
        .definition = effect->type,
        .team = effect->team,
        .at = effect->at,
        .velocity = is_waiting ? cinder_vec(0, 0) : effect->velocity,
        .to = target ? unit_position(world, target) : effect_mark_end(world, effect),
        .radius = effect->radius,
        .age = max_int(world->now.tick - effect->starts_at, 0),
        .warmup = warmup,
    };
}

static void view_effects(const World *world, const Watch *watch, Snapshot *snapshot) {
    FOR_EACH_ROW(row, &world->pools[POOL_EFFECTS]) {
        EffectView view = view_effect(world, &world->effects[row]);
        float extent = view.radius + cinder_distance(view.at, view.to);
        if (is_in_view(watch, view.at, extent) && snapshot->effect_count < MAX_EFFECT_VIEWS) {
            snapshot->effects[snapshot->effect_count++] = view;
        }
    }
}

/* These may call plugins. */
static void view_refusals(World *world, const Unit *hero, const Watch *watch, Snapshot *snapshot) {
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        SlotView *view = &snapshot->hero.slots[slot];
        view->grounds = REFUSAL_COPY(world, view->refusal, command_slot_refusal(world, hero, slot));
    }
    if (watch->aiming) {
        snapshot->aim_grounds =
            REFUSAL_COPY(world, snapshot->aim_refusal,
                         command_cast_refusal(world, hero, watch->slot, watch->aim));
    }
}

static void view_deeds(const World *world, DeedView *deeds) {
    const Ledger *ledger = &world->now.ledger;
    uint32_t count = 0;
    for (uint32_t line = 0; line < LEDGER_LINES; line++) {
        DefId skill = ledger->skills[line];
        if (ledger->casts[line] > 0 || ledger->damage[line] > 0) {
            bool is_skill = world->definitions[skill].kind == CINDER_DEF_SKILL;
            deeds[count++] =
                (DeedView){is_skill ? skill : 0, ledger->casts[line], ledger->damage[line]};
        }
    }
}

void view_world(World *world, const Watch *watch, Snapshot *snapshot) {
    memset(snapshot, 0, offsetof(Snapshot, units));
    const Globals *now = &world->now;
    snapshot->tick = now->tick;
    snapshot->gold = now->gold;
    snapshot->wood = now->wood;
    snapshot->foes_left = now->foes;
    snapshot->tally = (Tally){now->casts, now->hits, now->kills, now->leaks};
    snapshot->conduct = now->ledger.conduct;
    view_deeds(world, snapshot->deeds);
    snapshot->objective = view_unit(world, unit_find(world, now->objective));
    view_units(world, watch, snapshot);
    if (watch->on) {
        view_effects(world, watch, snapshot);
    }

    const Unit *hero = unit_find(world, now->hero);
    if (hero) {
        view_hero(world, hero, &snapshot->hero);
        view_growth(world, hero, &snapshot->hero);
    }
    if (hero && watch->wants_book) {
        snapshot->has_book = true;
        view_book(world, hero, &snapshot->book);
    }
    if (hero && watch->on) {
        view_refusals(world, hero, watch, snapshot);
    }
    const Unit *building = building_find(world, watch->selected);
    if (building) {
        snapshot->building.body = view_unit(world, building);
        building_view(world, building, &snapshot->building);
    }
    const Unit *inspected = unit_find(world, watch->inspected);
    if (inspected) {
        inspect_unit(world, inspected, snapshot);
    }
}

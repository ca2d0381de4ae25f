/* Getting out of harm's way: telegraphed attacks always, and lesser dangers when hurt. */
#include "bots/view.h"

#include "world/warning.h"

#define HURT 0.5f
#define NEARLY_DEAD 0.25f
#define SAFETY_MARGIN 16.0f
#define TOO_CLOSE 70.0f /* to a foe, when nearly dead */
#define DIRECTIONS 12
#define MAX_DANGERS 32

/* All within `radius` of a line, which for a circle has no length. */
typedef struct Danger {
    CinderVec from, to;
    float radius;
} Danger;

typedef struct Dangers {
    Danger items[MAX_DANGERS];
    uint32_t count;
} Dangers;

static float depth_in(const Danger *danger, CinderVec at) {
    return danger->radius - cinder_distance(nearest_on_segment(at, danger->from, danger->to), at);
}

static void note(Dangers *dangers, const BotView *view, Danger danger) {
    const float of_interest = 150;
    danger.radius += view->hero->radius;
    if (dangers->count < MAX_DANGERS && depth_in(&danger, view->at) > -of_interest) {
        dangers->items[dangers->count++] = danger;
    }
}

static void note_effects(Dangers *dangers, const BotView *view) {
    const World *world = view->world;
    FOR_EACH_ROW(row, &world->pools[POOL_EFFECTS]) {
        const Effect *effect = &world->effects[row];
        if (!(cinder_foes_of(effect->team) & view->hero->team)) {
            continue;
        }
        const CinderEffectDef *def = &effect_type(world, effect)->def;
        bool is_circle = def->delivery == CINDER_AREA || def->delivery == CINDER_AURA;
        bool matters = def->flags & CINDER_EFFECT_WARNS
                           ? is_circle || def->delivery == CINDER_PROJECTILE
                           : is_circle && effect->damage > 0 && view->health_share < HURT;
        if (matters && !(def->flags & CINDER_EFFECT_ALLIES)) {
            note(dangers, view,
                 (Danger){effect->at, effect_mark_end(world, effect), effect->radius});
        }
    }
}

static void note_windups(Dangers *dangers, const BotView *view) {
    const World *world = view->world;
    FOR_EACH_ROW(row, &world->pools[POOL_ACTORS]) {
        const Actor *actor = &world->actors[row];
        const Unit *caster = &world->units[actor->unit];
        if (cast_warns(world, actor) && cinder_foes_of(caster->team) & view->hero->team) {
            CinderVec to = actor->cast_aim.point;
            bool sweeps = skill_type(world, actor->cast_skill)->def.sweeps;
            note(dangers, view,
                 (Danger){sweeps ? unit_position(world, caster) : to, to,
                          skill_radius(world->definitions, actor->cast_skill)});
        }
    }
}

/* How deep inside the worst danger a point is; below 0 when it is outside them all. */
static float exposure(const Dangers *dangers, CinderVec at) {
    float worst = -INFINITY;
    for (uint32_t i = 0; i < dangers->count; i++) {
        worst = max_float(worst, depth_in(&dangers->items[i], at));
    }
    return worst;
}

/* The nearest safe point in a straight line, or failing that the least exposed. */
static CinderVec refuge(const BotView *view, const Dangers *dangers) {
    const float stride = 24;
    const int strides = 14;
    CinderVec best = view->at;
    for (int step = 1; step <= strides && exposure(dangers, best) > -SAFETY_MARGIN; step++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            float angle = 2 * CINDER_PI * (float)i / DIRECTIONS;
            CinderVec way = {maths_cos(angle), maths_sin(angle)};
            CinderVec point = cinder_add(view->at, cinder_scale(way, stride * (float)step));
            if (exposure(dangers, point) < exposure(dangers, best) &&
                terrain_clear_share(&view->world->terrain, view->at, point) == 1) {
                best = point;
            }
        }
    }
    return best;
}

bool bot_escape(BotView *view, Command *command) {
    Dangers dangers = {.count = 0};
    note_windups(&dangers, view);
    note_effects(&dangers, view);
    if (view->health_share < NEARLY_DEAD && view->nearest_foe) {
        CinderVec foe = unit_position(view->world, view->nearest_foe);
        note(&dangers, view, (Danger){foe, foe, TOO_CLOSE});
    }
    if (exposure(&dangers, view->at) > 0) {
        *command = (Command){.kind = COMMAND_MOVE, .aim.point = refuge(view, &dangers)};
        return true;
    }
    /* At the edge of a danger, it does not follow its target back in. */
    const Unit *target = unit_find(view->world, view->actor->order_target);
    view->is_penned = exposure(&dangers, view->at) > -3 * SAFETY_MARGIN;
    if (view->is_penned && target && unit_gap(view->world, target, view->at) > view->attack_range) {
        *command = (Command){.kind = COMMAND_STOP};
        return true;
    }
    return false;
}

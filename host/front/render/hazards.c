#include "front/render/hazards.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"

#define MOST_HAZARDS 48
#define TOOTH_GAP 19.0f
#define TURN_RATE 7.0f /* pixels a second, along the rim */
#define STRIPE_GAP 16.0f
#define STRIPED_WITHIN 60.0f /* of the hero: stripes on all would be a clutter, and slow */
#define MOST_THREADS 6
#define SHORTEST_THREAD 40.0f /* between the striker and the objective's body */
#define ARROW_GAP 20.0f
#define MOST_ARROWS 48
#define ARROW_RATE 60.0f /* pixels a second */

static bool is_hazard(const View *view, const EffectView *effect) {
    const DefinitionInfo *definition = view_definition(view, effect->definition);
    bool is_circle = definition->delivery == CINDER_AREA || definition->delivery == CINDER_AURA;
    bool is_warning = effect->warmup < 1 && definition->flags & CINDER_EFFECT_WARNS;
    return is_circle && effect->team == CINDER_ATTACKERS && !is_warning && definition->look[0] &&
           !(definition->flags & CINDER_EFFECT_ALLIES);
}

static void draw_hazard(const Stage *stage, CinderVec at, float radius, bool is_near) {
    Colour harm = stage_colour(stage, MEANING_HARM);
    Round teeth = round_of(radius, TOOTH_GAP, stage->seconds * TURN_RATE / max_float(radius, 1));
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    if (is_near) {
        chalk_dip(&chalk, harm, 0.55f);
        chalk_stripes(&chalk, radius, STRIPE_GAP);
    }
    chalk_dip(&chalk, COLOUR_BLACK, 1);
    chalk_ring(&chalk, radius, 3);
    chalk_dip(&chalk, colour_mix(harm, COLOUR_WHITE, 0.3f), 1);
    chalk_teeth(&chalk, teeth, 8, 8);
    chalk_put_down(&chalk);
}

void hazards_draw(const View *view) {
    const Snapshot *snapshot = view->snapshot;
    int left = MOST_HAZARDS;
    for (uint32_t i = 0; i < snapshot->effect_count && left > 0; i++) {
        const EffectView *effect = &snapshot->effects[i];
        CinderVec at = view_position(view, effect->at, effect->velocity);
        if (is_hazard(view, effect) &&
            stage_sees_round(view->stage, camera_to_stage(&view->stage->camera, at),
                             to_pixel(effect->radius))) {
            float gap = cinder_distance(at, snapshot->hero.body.at) - effect->radius;
            draw_hazard(view->stage, at, effect->radius, gap < STRIPED_WITHIN);
            left--;
        }
    }
}

/* Returns whether `aim` is the objective, and far enough to need one. */
static bool draw_thread(const View *view, CinderVec from, CinderVec aim) {
    const UnitView *objective = &view->snapshot->objective;
    float length = cinder_distance(from, aim);
    if (cinder_distance(aim, objective->at) > 1 || length < objective->radius + SHORTEST_THREAD) {
        return false;
    }
    CinderVec way = cinder_direction(from, aim);
    float first = fraction(view->stage->seconds * ARROW_RATE / ARROW_GAP) * ARROW_GAP;
    Chalk chalk;
    chalk_take_up(&chalk, view->stage, from);
    for (int i = 0; i < MOST_ARROWS && first + (float)i * ARROW_GAP < length; i++) {
        float along = first + (float)i * ARROW_GAP;
        chalk_dip(&chalk, COLOUR_BLACK, 0.8f);
        chalk_chevron(&chalk, cinder_scale(way, along - 2), way, 9);
        chalk_dip(&chalk, stage_colour(view->stage, MEANING_HARM), 1);
        chalk_chevron(&chalk, cinder_scale(way, along), way, 9);
    }
    chalk_put_down(&chalk);
    return true;
}

void hazards_draw_threads(const View *view) {
    const Snapshot *snapshot = view->snapshot;
    int left = MOST_THREADS;
    for (uint32_t i = 0; i < snapshot->unit_count && left > 0; i++) {
        const UnitView *unit = &snapshot->units[i];
        bool strikes = unit->pose == POSE_WINDUP || unit->pose == POSE_CHANNEL;
        if (strikes && unit->team == CINDER_ATTACKERS && !(unit->flags & CINDER_INVISIBLE) &&
            cinder_distance(unit->at, unit->aim) > unit->radius + snapshot->objective.radius) {
            left -= draw_thread(view, view_unit_position(view, unit), unit->aim);
        }
    }
    for (uint32_t i = 0; i < snapshot->effect_count && left > 0; i++) {
        const EffectView *effect = &snapshot->effects[i];
        CinderDelivery delivery = view_definition(view, effect->definition)->delivery;
        if (effect->team == CINDER_ATTACKERS &&
            (delivery == CINDER_MISSILE || delivery == CINDER_BEAM)) {
            float flown = delivery == CINDER_MISSILE ? (float)effect->age : 0;
            left -= draw_thread(view, cinder_sub(effect->at, cinder_scale(effect->velocity, flown)),
                                effect->to);
        }
    }
}

#include "front/render/ranges.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"

#define DASH_GAP 20.0f
#define DRIFT 8.0f /* pixels a second, along the rim */

/* How far a drifting circle has gone at its first pulse and at its last. It takes a step in the
 * tick that it begins, and pulses after each whole period. */
static Spread drift_of(const DefinitionInfo *effect, float speed) {
    float period = (float)max_int(effect->cooldown, 1);
    float ticks = (float)(effect->duration - effect->windup);
    float distance = effect->range > 0 ? effect->range : INFINITY;
    if (effect->range > 0) {
        float on_its_way = ceilf(distance / speed) - 1;
        ticks = ticks > 0 ? min_float(ticks, on_its_way) : on_its_way;
    }
    float last = min_float((1 + floorf(ticks / period) * period) * speed, distance);
    return (Spread){min_float((1 + period) * speed, last), last};
}

/* Of an effect that moves, with the wind. */
static Swathe flight_of(const View *view, const DefinitionInfo *effect, CinderVec from,
                        CinderVec toward) {
    Weather weather = view_weather(view);
    CinderVec velocity = cinder_add(cinder_scale(cinder_direction(from, toward), effect->speed),
                                    weather_shot_drift(&weather, effect->speed));
    Spread struck = {0, effect->range > 0 ? effect->range : cinder_distance(from, toward)};
    if (effect->delivery == CINDER_AREA) {
        struck = drift_of(effect, cinder_length(velocity));
    }
    CinderVec ahead = cinder_add(from, velocity);
    return (Swathe){cinder_toward(from, ahead, struck.low), cinder_toward(from, ahead, struck.high),
                    effect->radius};
}

Swathe skill_swathe(const View *view, const DefinitionInfo *skill, CinderVec origin,
                    CinderAim aim) {
    const DefinitionInfo *effect = view_definition(view, skill->effect);
    bool is_area = effect->delivery == CINDER_AREA;
    bool flies = effect->speed > 0 && (is_area || effect->delivery == CINDER_PROJECTILE);
    if (skill->targeting == CINDER_TARGET_VECTOR) {
        return flies ? flight_of(view, effect, aim.point, aim.end)
                     : (Swathe){aim.point, aim.end, skill->radius};
    }
    float range = view_range(view, skill->range);
    bool is_too_far = range > 0 && cinder_distance(origin, aim.point) > range;
    CinderVec point = is_too_far ? cinder_toward(origin, aim.point, range) : aim.point;
    if (flies) {
        return flight_of(view, effect, origin, point);
    }
    /* With no effect to go by, its own code strikes: as far as its definition says. */
    return is_area ? (Swathe){point, point, skill->radius}
                   : (Swathe){origin, cinder_toward(origin, point, skill->range), skill->radius};
}

void mark_range(const Stage *stage, CinderVec at, float radius, Colour colour) {
    if (radius < 1) {
        return;
    }
    Round dashes = round_of(radius, DASH_GAP, stage->seconds * DRIFT / radius);
    Chalk chalk;
    chalk_take_up(&chalk, stage, at);
    chalk_dip(&chalk, colour, 0.08f);
    chalk_ring(&chalk, radius, 12);
    chalk_dip(&chalk, COLOUR_BLACK, 0.45f); /* for pale ground */
    chalk_ring(&chalk, radius, 3);
    chalk_dip(&chalk, colour, 0.85f);
    chalk_ring(&chalk, radius, 1);
    chalk_dip(&chalk, colour_mix(colour, COLOUR_WHITE, 0.7f), 1);
    chalk_dashes(&chalk, dashes, 2, 0.4f);
    chalk_put_down(&chalk);
}

/* The weather shortens how far a skill can be cast, and not what a passive or an area covers. */
static float reach_of(const View *view, const DefinitionInfo *skill) {
    if (skill->range <= 0) {
        return skill->radius;
    }
    return skill->targeting == CINDER_TARGET_PASSIVE ? skill->range
                                                     : view_range(view, skill->range);
}

float skill_cover(const View *view, const DefinitionInfo *skill) {
    const DefinitionInfo *summons = view_definition(view, skill->summons);
    const DefinitionInfo *attack = view_definition(view, summons->skills[CINDER_SLOT_ATTACK]);
    return attack->range == skill->radius ? reach_of(view, attack) : skill->radius;
}

void mark_reach(const View *view, uint16_t definition, CinderVec at) {
    const DefinitionInfo *unit = view_definition(view, definition);
    float reach = 0;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        reach = max_float(reach, reach_of(view, view_definition(view, unit->skills[slot])));
    }
    mark_range(view->stage, at, reach, COLOUR_LIGHT_GOLD);

    /* A blast that a foe within reach sets off may cover more, in fog or by night. */
    const DefinitionInfo *attack = view_definition(view, unit->skills[CINDER_SLOT_ATTACK]);
    if (attack->targeting == CINDER_TARGET_SELF && attack->radius > reach) {
        Chalk chalk;
        chalk_take_up(&chalk, view->stage, at);
        chalk_dip(&chalk, COLOUR_LIGHT_GOLD, 0.8f);
        chalk_dashes(&chalk, round_of(attack->radius, DASH_GAP / 2, 0), 1.2f, 0.4f);
        chalk_put_down(&chalk);
    }
}

#include "front/render/ranges.h"

#include <cinder/maths.h>

#include "front/render/shapes.h"

#define DASH_GAP 20.0f
#define DRIFT 8.0f /* pixels a second, along the rim */

/* From where a moving effect starts to where it ends, with the wind. */
static CinderVec flight_of(const View *view, const DefinitionInfo *effect, CinderVec from,
                           CinderVec toward) {
    Weather weather = view_weather(view);
    CinderVec velocity = cinder_add(cinder_scale(cinder_direction(from, toward), effect->speed),
                                    weather_shot_drift(&weather, effect->speed));
    float distance = effect->range;
    if (effect->delivery == CINDER_PROJECTILE) {
        distance = distance > 0 ? distance : cinder_distance(from, toward);
    } else if (effect->duration > effect->windup) {
        float in_its_time = cinder_length(velocity) * (float)(effect->duration - effect->windup);
        distance = distance > 0 ? min_float(distance, in_its_time) : in_its_time;
    }
    return cinder_scale(cinder_direction(cinder_vec(0, 0), velocity), distance);
}

Swathe skill_swathe(const View *view, const DefinitionInfo *skill, CinderVec origin,
                    CinderAim aim) {
    const DefinitionInfo *effect = view_definition(view, skill->effect);
    bool is_area = effect->delivery == CINDER_AREA;
    bool flies = effect->speed > 0 && (is_area || effect->delivery == CINDER_PROJECTILE);
    if (skill->targeting == CINDER_TARGET_VECTOR) {
        return flies ? (Swathe){aim.point,
                                cinder_add(aim.point, flight_of(view, effect, aim.point, aim.end)),
                                effect->radius}
                     : (Swathe){aim.point, aim.end, skill->radius};
    }
    float range = view_range(view, skill->range);
    bool is_too_far = range > 0 && cinder_distance(origin, aim.point) > range;
    CinderVec point = is_too_far ? cinder_toward(origin, aim.point, range) : aim.point;
    if (flies) {
        return (Swathe){origin, cinder_add(origin, flight_of(view, effect, origin, point)),
                        effect->radius};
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
    chalk_dip(&chalk, colour_mix(colour, COLOUR_WHITE, 0.4f), 1);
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

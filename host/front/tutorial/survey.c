#include "front/tutorial/survey.h"

#include "base/text.h"
#include "front/input/aiming.h"
#include "front/render/sites.h"

#define ROAD_STEP 8.0f
#define SITE_FROM_ROAD 64.0f
#define SITE_AHEAD 70.0f /* of the hero, so that it does not hide the mark */

typedef bool (*UnitTest)(const Situation *now, const UnitView *unit);

static const UnitView *nearest(const Situation *now, UnitTest passes) {
    const Snapshot *snapshot = now->snapshot;
    const UnitView *best = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < snapshot->unit_count; i++) {
        const UnitView *unit = &snapshot->units[i];
        float distance = cinder_distance(unit->at, snapshot->hero.body.at);
        if (distance < least && passes(now, unit)) {
            least = distance;
            best = unit;
        }
    }
    return best;
}

static bool is_foe(const Situation *now, const UnitView *unit) {
    (void)now;
    return unit->team == CINDER_ATTACKERS;
}

static bool is_timber(const Situation *now, const UnitView *unit) {
    return text_equal(survey_definition(now, unit->definition)->id, GAME_ID "/" TIMBER_ID);
}

static bool is_building(const Situation *now, const UnitView *unit) {
    return unit->flags & CINDER_STRUCTURE &&
           cinder_same_unit(unit->owner, now->snapshot->hero.body.unit);
}

const UnitView *survey_foe(const Situation *now) {
    return nearest(now, is_foe);
}

const UnitView *survey_timber(const Situation *now) {
    return nearest(now, is_timber);
}

const UnitView *survey_building(const Situation *now) {
    return nearest(now, is_building);
}

static bool is_warning(const EffectView *effect) {
    return effect->team == CINDER_ATTACKERS && effect->warmup < 1;
}

const EffectView *survey_threat(const Situation *now) {
    const UnitView *hero = &now->snapshot->hero.body;
    for (uint32_t i = 0; i < now->snapshot->effect_count; i++) {
        const EffectView *effect = &now->snapshot->effects[i];
        if (is_warning(effect) &&
            cinder_distance(effect->at, hero->at) <= effect->radius + hero->radius) {
            return effect;
        }
    }
    return NULL;
}

bool survey_has_warning(const Situation *now) {
    for (uint32_t i = 0; i < now->snapshot->effect_count; i++) {
        if (is_warning(&now->snapshot->effects[i])) {
            return true;
        }
    }
    return false;
}

CinderVec survey_road(const Situation *now, CinderVec near, float reach) {
    const LaneSpec *lane = &now->field->lanes[0];
    const CinderVec *points = &now->field->points[lane->first_point];
    CinderVec best = points[0];
    for (uint32_t i = 1; i < lane->point_count; i++) {
        CinderVec step = cinder_scale(cinder_direction(points[i - 1], points[i]), ROAD_STEP);
        int steps = (int)(cinder_distance(points[i - 1], points[i]) / ROAD_STEP);
        for (int taken = 0; taken <= steps; taken++) {
            CinderVec at = cinder_add(points[i - 1], cinder_scale(step, (float)taken));
            if (cinder_distance(at, near) <= reach) {
                return at;
            }
            best = cinder_distance(at, near) < cinder_distance(best, near) ? at : best;
        }
    }
    return best;
}

CinderVec survey_site(const Situation *now, const DefinitionInfo *building) {
    Sites sites = sites_survey(now->field, now->snapshot, building);
    CinderVec hero = now->snapshot->hero.body.at;
    CinderVec wanted = survey_road(now, hero, SITE_AHEAD);
    wanted.y -= SITE_FROM_ROAD;
    CinderVec best = hero;
    float least = INFINITY;
    for (int32_t y = 0; y < now->field->height; y++) {
        for (int32_t x = 0; x < now->field->width; x++) {
            CinderVec at = {((float)x + 0.5f) * CINDER_CELL_SIZE,
                            ((float)y + 0.5f) * CINDER_CELL_SIZE};
            if (cinder_distance(at, wanted) < least &&
                cinder_distance(at, hero) > CINDER_CELL_SIZE && sites_is_open(&sites, at)) {
                least = cinder_distance(at, wanted);
                best = at;
            }
        }
    }
    return best;
}

static bool is_teachable(const Situation *now, CinderSlot slot) {
    const SlotView *held = &now->snapshot->hero.slots[slot];
    if (!held->skill || held->is_locked) {
        return false;
    }
    switch (survey_skill(now, slot)->targeting) {
    case CINDER_TARGET_PASSIVE:
    case CINDER_TARGET_TOGGLE:
    case CINDER_TARGET_SITE:
        return false;
    case CINDER_TARGET_OWNED:
        return survey_building(now);
    default:
        return true;
    }
}

CinderSlot survey_first_skill(const Situation *now, bool must_be_aimed) {
    const SlotView *slots = now->snapshot->hero.slots;
    CinderSlot best = CINDER_SLOT_COUNT;
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        if (!is_teachable(now, slot) ||
            (must_be_aimed && !aiming_is_needed(survey_skill(now, slot)->targeting))) {
            continue;
        }
        if (slot < CINDER_SLOT_COMMAND_1) {
            return slot;
        }
        /* Of a hero's own commands, the one that is soonest back is likely the least drastic. */
        if (best == CINDER_SLOT_COUNT || slots[slot].cooldown < slots[best].cooldown) {
            best = slot;
        }
    }
    return best;
}

const ResourceView *survey_resource(const Situation *now, const DefinitionInfo *skill) {
    const ResourceView *resources = now->snapshot->hero.resources;
    for (int i = 0; skill->resource && i < CINDER_MAX_RESOURCES; i++) {
        if (resources[i].stat == skill->resource) {
            return &resources[i];
        }
    }
    return resources;
}

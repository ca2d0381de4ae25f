/* What the lessons look for in a match. Each pointer is NULL if there is none. */
#ifndef FRONT_TUTORIAL_SURVEY_H
#define FRONT_TUTORIAL_SURVEY_H

#include "front/tutorial/lessons.h"

static inline const DefinitionInfo *survey_definition(const Situation *now, uint16_t index) {
    return &now->description->definitions[index];
}

static inline const DefinitionInfo *survey_skill(const Situation *now, CinderSlot slot) {
    return survey_definition(now, now->snapshot->hero.slots[slot].skill);
}

/* The nearest to the hero. */
const UnitView *survey_foe(const Situation *now);
const UnitView *survey_timber(const Situation *now);
const UnitView *survey_building(const Situation *now);
/* A foe's warning that the hero stands in. */
const EffectView *survey_threat(const Situation *now);
bool survey_has_warning(const Situation *now);

/* The first point of the road that is within reach of a place, or else the nearest. */
CinderVec survey_road(const Situation *now, CinderVec near, float reach);
/* Free ground by the road, near the hero. */
CinderVec survey_site(const Situation *now, const DefinitionInfo *building);

/* The best slot to learn skills by, or CINDER_SLOT_COUNT. */
CinderSlot survey_first_skill(const Situation *now, bool must_be_aimed);
/* What pays for a skill. */
const ResourceView *survey_resource(const Situation *now, const DefinitionInfo *skill);

#endif

/* An area that pulses. It needs no code: the definitions say it all. */
#include "archmage.h"

#define STORM                                                                                      \
    .delivery = CINDER_AREA, .duration = 120, .period = 10, .damage_type = CINDER_ICE,             \
    .buff = &chilled

#define STORM_BLAST                                                                                \
    .targeting = CINDER_TARGET_POINT, .hint = CINDER_HINT_HARM, .range = 220, .cooldown = 360,     \
    .windup = 12, .recovery = 6, .damage_type = CINDER_ICE

const CinderEffectDef storm = {CINDER_EFFECT("storm"), STORM, .look = "storm", .radius = 70};

const CinderSkillDef storm_blast = {
    CINDER_SKILL("storm-blast"),
    STORM_BLAST,
    .name = "Storm Blast",
    .description = "Hail batters all within {radius} for {duration}: {damage} damage six times a "
                   "second, and they wade 60% slower.",
    .icon = "icon-storm-blast",
    .cost = 110,
    .look = "storm-call",
    .damage = 6,
    .effect = &storm,
    .upgrade = &great_storm,
    .upgrade_price = 300,
};

const CinderEffectDef wide_storm = {CINDER_EFFECT("wide-storm"), STORM, .look = "great-storm",
                                    .radius = 100};

const CinderSkillDef great_storm = {
    CINDER_SKILL("great-storm"),
    STORM_BLAST,
    .name = "Great Storm",
    .description = "Hail like hens' eggs batters all within {radius} for {duration}: {damage} "
                   "damage six times a second, and they wade 60% slower.",
    .icon = "icon-great-storm",
    .cost = 170,
    .look = "great-storm-call",
    .damage = 10,
    .effect = &wide_storm,
};

/* An area that drifts. It has no `distance`, so that only its time ends it. */
#include "archmage.h"

static void flash(CinderGame *game, const CinderHit *hit) {
    game->looks->show(game, "cloud-bolt", game->units->position(game, hit->victim));
}

#define CLOUD                                                                                      \
    .delivery = CINDER_AREA, .speed = 1, .period = 30, .damage_type = CINDER_LIGHTNING,            \
    .buff = &static_charge, .on_hit = flash

#define THUNDER_CLOUD                                                                              \
    .targeting = CINDER_TARGET_DIRECTION, .hint = CINDER_HINT_HARM, .cost = 50, .cooldown = 480,   \
    .windup = 12, .recovery = 6, .damage_type = CINDER_LIGHTNING

const CinderEffectDef cloud = {CINDER_EFFECT("cloud"), CLOUD, .look = "thunder-cloud", .radius = 80,
                               .duration = 240};

const CinderSkillDef thunder_cloud = {
    CINDER_SKILL("thunder-cloud"),
    THUNDER_CLOUD,
    .name = "Thunder Cloud",
    .description = "A cloud drifts away for {duration}. Twice a second, all within {radius} of it "
                   "take {damage} damage and Static. Send it the way that they walk.",
    .icon = "icon-thunder-cloud",
    .range = 240,
    .damage = 30,
    .effect = &cloud,
    .upgrade = &tempest,
    .upgrade_price = 300,
};

const CinderEffectDef great_cloud = {CINDER_EFFECT("great-cloud"), CLOUD, .look = "tempest",
                                     .radius = 105, .duration = 330};

const CinderSkillDef tempest = {
    CINDER_SKILL("tempest"),
    THUNDER_CLOUD,
    .name = "Tempest",
    .description = "A storm drifts away for {duration}. Twice a second, all within {radius} of it "
                   "take {damage} damage and Static.",
    .icon = "icon-tempest",
    .range = 330,
    .damage = 42,
    .effect = &great_cloud,
};

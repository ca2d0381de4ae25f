/* A buff and an aura from one cast. The upgrade lengthens both as it kills. */
#include "archmage.h"

#define SHIELD_TICKS 300
#define TICKS_PER_KILL 60

const CinderBuffDef frost_armour = {
    CINDER_BUFF("frost-armour"),
    .name = "Frost Shield",
    .description = "Has 15 more armour.",
    .icon = "icon-frost-armour",
    .look = "frost-shield",
    .duration = SHIELD_TICKS,
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 15}},
};

#define AURA                                                                                       \
    .delivery = CINDER_AURA, .radius = 150, .duration = SHIELD_TICKS, .period = 60,                \
    .damage_type = CINDER_ICE, .buff = &chilled

#define FROST_SHIELD                                                                               \
    .targeting = CINDER_TARGET_SELF, .hint = CINDER_HINT_HARM, .cooldown = 720, .windup = 12,      \
    .damage = 20, .damage_type = CINDER_ICE, .buff = &frost_armour

const CinderEffectDef frost_aura = {CINDER_EFFECT("frost-aura"), AURA, .look = "frost-aura"};

const CinderSkillDef frost_shield = {
    CINDER_SKILL("frost-shield"),
    FROST_SHIELD,
    .name = "Frost Shield",
    .description = "Wear the winter for {duration}: +15 armour, and each second all foes within "
                   "{radius} take {damage} damage and slow by 60%.",
    .icon = "icon-frost-shield",
    .cost = 120,
    .effect = &frost_aura,
    .upgrade = &hungry_frost,
    .upgrade_price = 250,
};

static void feed_on_kill(CinderGame *game, const CinderHit *hit) {
    if (hit->killed) {
        game->effects->extend(game, hit->effect, TICKS_PER_KILL);
        game->buffs->extend(game, hit->owner, &frost_armour, TICKS_PER_KILL);
    }
}

const CinderEffectDef hungry_aura = {CINDER_EFFECT("hungry-aura"), AURA, .look = "hungry-aura",
                                     .on_hit = feed_on_kill};

const CinderSkillDef hungry_frost = {
    CINDER_SKILL("hungry-frost"),
    FROST_SHIELD,
    .name = "Hungry Frost",
    .description = "Wear the winter for {duration}, and a second more for each foe that it kills: "
                   "+15 armour, and each second all foes within {radius} take {damage} damage and "
                   "slow by 60%.",
    .icon = "icon-hungry-frost",
    .cost = 120,
    .effect = &hungry_aura,
};

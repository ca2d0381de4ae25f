/* A passive that listens for deaths. Its buff also puts the axe in his hand. */
#include "warrior.h"

#define SIP 6
#define SIP_RAGE 3
#define FEAST_RAGE 8
#define FEAST_SHARE 0.12f /* of the victim's full health, on top of the sip */

#define THIRST .form = "warrior-axe", .flags = CINDER_BUFF_UNLISTED | CINDER_BUFF_LASTING

const CinderBuffDef thirsting = {CINDER_BUFF("thirsting"), THIRST, .name = "Sanguivore"};
const CinderBuffDef feasting = {CINDER_BUFF("feasting"), THIRST, .name = "Blood Feast"};

static void drink_from_the_fallen(CinderGame *game, const CinderEvent *death) {
    CinderUnit hero = game->match->hero(game);
    bool feasts = game->buffs->has(game, hero, &feasting);
    if (!game->units->alive(game, hero) || !(feasts || game->buffs->has(game, hero, &thirsting)) ||
        game->units->team(game, death->unit) != CINDER_ATTACKERS) {
        return;
    }
    float feast = feasts ? FEAST_SHARE * game->stats->get(game, death->unit, CINDER_HEALTH) : 0;
    game->stats->gain(game, hero, RAGE, feasts ? FEAST_RAGE : SIP_RAGE);
    if (game->combat->heal(game, hero, SIP + feast) == 0) {
        return;
    }
    CinderVec to = game->units->position(game, hero);
    if (feasts) {
        game->looks->show_line(game, "blood-feast", death->point, to);
    } else {
        game->looks->show_line(game, "sanguivore", death->point, to);
    }
}

const CinderListenerDef thirst_listener = {CINDER_LISTENER("thirst"), .event = CINDER_ON_DEATH,
                                           .on_event = drink_from_the_fallen};

#define SANGUIVORE .targeting = CINDER_TARGET_PASSIVE, .hint = CINDER_HINT_NEVER

const CinderSkillDef sanguivore = {
    CINDER_SKILL("sanguivore"),
    SANGUIVORE,
    .name = "Sanguivore",
    .description =
        "The axe shares its meals: each foe that falls heals him by 6, and builds 3 rage.",
    .icon = "icon-sanguivore",
    .buff = &thirsting,
    .upgrade = &blood_feast,
    .upgrade_price = 200,
};

const CinderSkillDef blood_feast = {
    CINDER_SKILL("blood-feast"),
    SANGUIVORE,
    .name = "Blood Feast",
    .description =
        "Each foe that falls heals him by 6 and by 12% of its own full health, and builds 8 rage.",
    .icon = "icon-blood-feast",
    .buff = &feasting,
};

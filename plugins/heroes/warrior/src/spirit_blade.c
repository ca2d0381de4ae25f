/* A passive with a computed modifier: its buff's magnitude follows the rage that he holds. */
#include "warrior.h"

#define RAGE_A_FLARE 20 /* the blade flares each time that it has drunk this much more */

static void follow_rage(CinderGame *game, const CinderBuff *buff) {
    const CinderSkillDef *passive = game->skills->equipped(game, buff->unit, CINDER_SLOT_PASSIVE);
    float rage = game->stats->resource(game, buff->unit, RAGE);
    if ((int)(rage / RAGE_A_FLARE) > (int)(buff->magnitude / RAGE_A_FLARE)) {
        game->looks->show(game, "spirit-flare", game->units->position(game, buff->unit));
    }
    if (passive) {
        game->buffs->set_magnitude(game, buff->unit, passive->buff, rage);
    }
}

#define SPIRIT                                                                                     \
    .icon = "icon-spirit-blade", .flags = CINDER_BUFF_UNLISTED, .period = 5,                       \
    .on_start = follow_rage, .on_pulse = follow_rage

const CinderBuffDef spirit = {
    CINDER_BUFF("spirit"),
    SPIRIT,
    .name = "Spirit",
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 0.2f}},
};

const CinderSkillDef spirit_blade = {
    CINDER_SKILL("spirit-blade"),
    .name = "Spirit Blade",
    .description = "The blade drinks his fury: +1 attack for every 5 rage that he holds.",
    .icon = "icon-spirit-blade",
    .targeting = CINDER_TARGET_PASSIVE,
    .hint = CINDER_HINT_NEVER,
    .buff = &spirit,
    .upgrade = &awakened_blade,
    .upgrade_price = 250,
};

const CinderBuffDef awakened_spirit = {
    CINDER_BUFF("awakened-spirit"),
    SPIRIT,
    .name = "Awakened spirit",
    .look = "spirit",
    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 0.4f}},
};

const CinderSkillDef awakened_blade = {
    CINDER_SKILL("awakened-blade"),
    .name = "Awakened Blade",
    .description = "The blade wakes up thirsty: +2 attack for every 5 rage that he holds.",
    .icon = "icon-awakened-blade",
    .targeting = CINDER_TARGET_PASSIVE,
    .hint = CINDER_HINT_NEVER,
    .buff = &awakened_spirit,
};

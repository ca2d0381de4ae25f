/* A command aimed at one of his own units. It works with any tower set, a stranger's too. */
#include "architect.h"

#define REFUND 20

static const char *refuse_all_but_buildings(CinderGame *game, const CinderCast *cast) {
    bool is_building = game->units->flags(game, cast->target) & CINDER_STRUCTURE;
    return is_building ? NULL : "Only a building can be demolished";
}

static void pull_down(CinderGame *game, const CinderCast *cast) {
    if (game->units->remove(game, cast->target)) {
        game->stats->gain(game, cast->caster, CINDER_MANA, REFUND);
    }
}

const CinderSkillDef demolish = {
    CINDER_SKILL("demolish"),
    .name = "Demolish",
    .description = "Pulls down one of his towers to make room for a better idea, and recovers 20 "
                   "mana.",
    .icon = "icon-demolish",
    .look = "rubble",
    .animation = "attack",
    .targeting = CINDER_TARGET_OWNED,
    .hint = CINDER_HINT_NEVER,
    .range = 600,
    .windup = 14,
    .refuse = refuse_all_but_buildings,
    .on_cast = pull_down,
};

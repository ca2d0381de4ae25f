#include "undead.h"

const CinderBuffDef on_course = {CINDER_BUFF("on-course"), .name = "On course",
                                 .flags = CINDER_BUFF_UNLISTED};

/* Not as it spawns, since one that is summoned has no lane yet. */
static void take_wing(CinderGame *game, CinderUnit self) {
    int32_t lane = game->motion->lane(game, self);
    if (lane == CINDER_NO_LANE || game->buffs->has(game, self, &on_course)) {
        return;
    }
    if (!game->orders->march(game, self, lane, game->motion->lane_length(game, lane))) {
        game->buffs->apply(game, self, &on_course, NULL);
    }
}

const CinderUnitDef gargoyle = {
    MINION("gargoyle"),
    .name = "Gargoyle",
    .description = "Flies straight at the Tree, over blockers and shots that hug the ground. Any"
                   " blade can reach it: leave the road and cut it off.",
    .flags = CINDER_FLIES,
    .health = 45,
    .speed = 0.75f,
    .radius = 10,
    .bounty = 8,
    .leak_damage = 15,
    .on_think = take_wing,
    .think_period = THINK_PERIOD,
};

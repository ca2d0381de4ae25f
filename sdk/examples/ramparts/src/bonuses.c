/* What buildings gain from their neighbours.
 *
 * Whenever one comes, changes or goes, all round it work out their bonuses afresh from what stands
 * there now. Nothing is counted up or down, so nothing can drift, and there is no state to save. */
#include "ramparts.h"

/* Each neighbour is the source of its own, so the building's panel can point them out. */
#define BONUS(id, title, picture)                                                                  \
    CINDER_BUFF(id), .name = (title), .icon = (picture), .flags = CINDER_BUFF_PER_SOURCE

const CinderBuffDef covered = {
    BONUS("covered", "Walls", "stock-icon-shield"),
    .description = "From each wall beside it. Stone gives twice as much as timber.",
    .look = "covered",
    .modifiers = {{CINDER_POWER, CINDER_PERCENT, 0.1f}},
};

const CinderBuffDef rallied = {
    BONUS("rallied", "Fires", "stock-icon-flame"),
    .description = "From each brazier or beacon beside it.",
    .look = "rallied",
    .modifiers = {{CINDER_ATTACK_HASTE, CINDER_PERCENT, 0.3f}},
};

const CinderBuffDef buttressed = {
    BONUS("buttressed", "Towers", "stock-icon-tower"),
    .description = "From each tower beside it.",
    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 10}},
};

typedef struct Gift {
    const CinderBuffDef *buff; /* NULL for none */
    float magnitude;
} Gift;

static Gift gift_between(CinderGame *game, CinderUnit giver, CinderUnit taker) {
    const CinderUnitDef *from = game->units->definition(game, giver);
    const CinderUnitDef *to = game->units->definition(game, taker);
    if (game->units->has_tag(game, taker, "wall")) {
        return (Gift){game->units->has_tag(game, giver, "tower") ? &buttressed : NULL, 1};
    }
    if (!game->units->has_tag(game, taker, "tower") || to == &brazier || to == &beacon) {
        return (Gift){NULL, 0};
    }
    if (from == &palisade || from == &stone_wall) {
        return (Gift){&covered, from == &stone_wall ? 2 : 1};
    }
    return (Gift){from == &brazier || from == &beacon ? &rallied : NULL, from == &beacon ? 2 : 1};
}

/* Any that stands at the point is among them. */
static CinderUnitList buildings_round(CinderGame *game, CinderVec at) {
    CinderQuery near = {.at = at,
                        .radius = NEXT_DOOR,
                        .teams = CINDER_DEFENDERS,
                        .with_flags = BUILDING,
                        .untargetable_too = true};
    return game->query->all(game, &near);
}

static void work_out_bonuses(CinderGame *game, CinderUnit taker, CinderUnit changed) {
    game->buffs->remove(game, taker, &covered);
    game->buffs->remove(game, taker, &rallied);
    game->buffs->remove(game, taker, &buttressed);

    CinderVec at = game->units->position(game, taker);
    CinderUnitList neighbours = buildings_round(game, at);
    for (uint32_t i = 0; i < neighbours.count; i++) {
        CinderUnit giver = neighbours.units[i];
        Gift gift = gift_between(game, giver, taker);
        if (!gift.buff) {
            continue;
        }
        CinderBuffOptions options = {.source = giver, .magnitude = gift.magnitude};
        game->buffs->apply(game, taker, gift.buff, &options);
        if (cinder_same_unit(giver, changed) || cinder_same_unit(taker, changed)) {
            game->looks->show_line(game, "gift", game->units->position(game, giver), at);
        }
    }
}

static void survey(CinderGame *game, const CinderEvent *event) {
    if (game->units->flags(game, event->unit) & CINDER_ON_GRID) {
        CinderUnitList affected = buildings_round(game, event->point);
        for (uint32_t i = 0; i < affected.count; i++) {
            work_out_bonuses(game, affected.units[i], event->unit);
        }
    }
}

const CinderListenerDef on_building = {CINDER_LISTENER("on-building"), .event = CINDER_ON_SPAWN,
                                       .on_event = survey};
const CinderListenerDef on_improving = {CINDER_LISTENER("on-improving"),
                                        .event = CINDER_ON_TRANSFORM, .on_event = survey};
const CinderListenerDef on_selling = {CINDER_LISTENER("on-selling"), .event = CINDER_ON_REMOVAL,
                                      .on_event = survey};
const CinderListenerDef on_falling = {CINDER_LISTENER("on-falling"), .event = CINDER_ON_DEATH,
                                      .on_event = survey};

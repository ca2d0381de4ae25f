/* What a bot knows while it makes one decision. */
#ifndef BOTS_VIEW_H
#define BOTS_VIEW_H

#include "protocol/command.h"
#include "world/query.h"

/* Foes with further than this to go are left to come closer. */
#define LEASH 800.0f

typedef struct BotView {
    World *world;
    bool is_expert;
    Random random;
    const Unit *hero;
    const Actor *actor;
    CinderVec at;
    float health_share;
    float attack_range;
    const Unit *nearest_foe; /* NULL if there is none */
    float nearest_gap;       /* infinite, likewise */
    bool is_penned;          /* just outside a danger, and so not to go chasing */
} BotView;

static inline Query foes_near(const BotView *view, CinderVec at, float radius) {
    return (Query){
        .at = at,
        .radius = radius,
        .teams = cinder_foes_of(view->hero->team),
        .without_flags = CINDER_UNTARGETABLE | CINDER_INVISIBLE,
    };
}

static inline bool is_within_leash(const BotView *view, const Unit *foe) {
    return !(foe->flags & (UNIT_ON_LANE | CINDER_LIMB)) ||
           query_distance_left(view->world, foe) <= LEASH;
}

/* Whether there is such a definition, and it is not switched off. */
static inline bool is_on_offer(const World *world, DefId id) {
    return id && !world->definitions[id].is_switched_off;
}

/* Each of these returns whether it has filled in the command. */
bool bot_escape(BotView *view, Command *command);
bool bot_build(BotView *view, Command *command);
bool bot_improve(BotView *view, Command *command);
bool bot_cast(BotView *view, Command *command);
bool bot_probe(BotView *view, Command *command);
bool bot_fight(BotView *view, Command *command);
bool bot_drink(BotView *view, Command *command);
bool bot_spend(BotView *view, Command *command);
/* At the objective. */
bool bot_trade(BotView *view, Command *command);
bool bot_run_errand(BotView *view, Command *command);
/* What it would buy if it stood at the shop. */
bool bot_wants_to_buy(const BotView *view, Command *command);
/* Whether the slot is open, and its skill has an upgrade. */
bool bot_could_upgrade(const BotView *view, CinderSlot slot);
/* Whether it is saving for a new kind of building, and so raises no more of the old. */
bool bot_awaits_blueprint(const BotView *view);

#endif

#include "bots/bot.h"

#include "bots/view.h"
#include "world/slot.h"
#include "world/weather.h"

/* Ticks from one decision to the next. */
#define EXPERT_PERIOD 8
#define NOVICE_PERIOD 50

static BotView look_round(World *world, const Unit *hero, Bot bot, uint64_t seed) {
    BotView view = {
        .world = world,
        .is_expert = bot == BOT_EXPERT,
        .random = {hash_add(seed, (uint64_t)world->now.tick)},
        .hero = hero,
        .actor = &world->actors[hero->actor], /* with none, row 0: one that has no orders */
        .at = unit_position(world, hero),
        .health_share = hero->health / hero->max_health,
        .attack_range = weather_range(
            world, hero, skill_type(world, slot_skill(world, hero, CINDER_SLOT_ATTACK))->def.range),
    };
    Query foes = foes_near(&view, view.at, 0);
    foes.shape = CINDER_EVERYWHERE;
    view.nearest_foe = query_best(world, &foes, CINDER_NEAREST);
    view.nearest_gap = view.nearest_foe ? unit_gap(world, view.nearest_foe, view.at) : INFINITY;
    return view;
}

static bool choose(BotView *view, Command *command) {
    if (bot_drink(view, command) || (view->is_expert && bot_escape(view, command))) {
        return true;
    }
    if (bot_improve(view, command) || bot_spend(view, command) || bot_trade(view, command)) {
        return true;
    }
    if (view->actor->queued_slot != NO_SLOT) {
        return false;
    }
    return bot_build(view, command) || bot_cast(view, command) || bot_probe(view, command) ||
           bot_run_errand(view, command) || bot_fight(view, command);
}

static bool repeats_order(const Actor *actor, const Command *command) {
    if (command->kind == COMMAND_ATTACK) {
        return actor->order == ORDER_ATTACK &&
               cinder_same_unit(actor->order_target, command->aim.target);
    }
    if (command->kind == COMMAND_FELL) {
        return cinder_same_unit(actor->order_target, command->aim.target);
    }
    return command->kind == COMMAND_MOVE && actor->order == ORDER_MOVE &&
           distance_squared(actor->order_point, command->aim.point) == 0;
}

bool bot_decide(World *world, Bot bot, uint64_t seed, Command *command) {
    if (bot != BOT_NOVICE && bot != BOT_EXPERT) {
        return false;
    }
    const Unit *hero = unit_find(world, world->now.hero);
    int32_t period = bot == BOT_EXPERT ? EXPERT_PERIOD : NOVICE_PERIOD;
    if (world->now.tick % period != 0 || !hero || unit_refusal(hero)) {
        return false;
    }
    size_t top = world->scratch.top;
    BotView view = look_round(world, hero, bot, seed);
    bool has_command = choose(&view, command) && !repeats_order(view.actor, command);
    world->scratch.top = top;
    command->id = BOT_COMMAND_ID;
    command->tick = world->now.tick;
    return has_command;
}

/* Skill points, gold and potions. Blueprints and towers are bought elsewhere. */
#include "bots/worth.h"

#include "modes/shop.h"
#include "modes/skill_book.h"
#include "world/slot.h"
#include "world/stat.h"

/* A novice remembers that there is something to spend once in so many decisions. */
#define NOVICE_SPENDS_ONE_IN 30
#define NOVICE_DRINKS_ONE_IN 4

/* Of an upgrade to the basic attack, to a skill that only keeps the hero going, and to any other.
 */
#define WORTH_OF_ATTACK 0.3f
#define WORTH_OF_SUPPORT 0.12f
#define WORTH_OF_AN_UPGRADE 0.2f

/* The levels from which a bot carries a potion that heals, and one of any other kind. */
#define LEVEL_FOR_HEALING 4
#define LEVEL_FOR_POTIONS 10

#define LOW_HEALTH 0.35f
#define LOW_RESOURCE 0.2f
#define DANGER_GAP 150.0f

static Command naming(const World *world, CommandKind kind, DefId id) {
    Command command = {.kind = kind};
    const Definition *definition = &world->definitions[id];
    text_format(command.name, sizeof command.name, "%s/%s", definition->plugin_id, definition->id);
    return command;
}

/* A novice's choices are no better than chance. */
static float as_judged(BotView *view, float worth) {
    return view->is_expert ? worth : random_share(&view->random);
}

static bool train(BotView *view, Command *command) {
    World *world = view->world;
    const Gains *gains = &world->prospects.per_point;
    float best = -INFINITY;
    for (const StatValue *gain = gains->items; gain < gains->items + gains->count; gain++) {
        if (book_train_refusal(world, view->hero, gain->stat)) {
            continue;
        }
        float worth = as_judged(view, worth_of_gain(view, gain->stat, gain->value));
        if (worth > best) {
            best = worth;
            *command = naming(world, COMMAND_TRAIN, gain->stat);
        }
    }
    return best > -INFINITY;
}

/* Points are saved for the next slot until all are open. */
static bool spend_points(BotView *view, Command *command) {
    World *world = view->world;
    if (world->now.growth.points == 0) {
        return false;
    }
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (book_slot_price(world, view->hero, slot).points > 0) {
            *command = (Command){.kind = COMMAND_OPEN, .slot = slot};
            return !book_open_refusal(world, view->hero, slot);
        }
    }
    return train(view, command);
}

/* The best buy of some kind; its price is 0 if there is none. Nothing free counts, since a free
 * upgrade might lead round in a circle and take every decision. */
typedef struct Bargain {
    int32_t price;
    float worth_per_coin;
    CinderSlot slot;
    DefId item;
} Bargain;

static void weigh(Bargain *best, Bargain offer, float worth) {
    offer.worth_per_coin = offer.price > 0 ? worth / (float)offer.price : 0;
    if (offer.worth_per_coin > best->worth_per_coin) {
        *best = offer;
    }
}

bool bot_could_upgrade(const BotView *view, CinderSlot slot) {
    const World *world = view->world;
    DefId id = slot_skill(world, view->hero, slot);
    return is_on_offer(world, id) && is_on_offer(world, skill_type(world, id)->upgrade) &&
           !slot_is_locked(world, view->hero, slot);
}

static float worth_of_upgrade(CinderSlot slot, CinderHint hint) {
    if (slot == CINDER_SLOT_ATTACK) {
        return WORTH_OF_ATTACK;
    }
    bool supports = hint == CINDER_HINT_HEAL || hint == CINDER_HINT_RESTORE;
    return supports ? WORTH_OF_SUPPORT : WORTH_OF_AN_UPGRADE;
}

static Bargain best_upgrade(const BotView *view) {
    const World *world = view->world;
    Bargain best = {0};
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        const SkillType *skill = skill_type(world, slot_skill(world, view->hero, slot));
        if (bot_could_upgrade(view, slot)) {
            weigh(&best, (Bargain){.price = skill->def.upgrade_price, .slot = slot},
                  worth_of_upgrade(slot, skill->def.hint));
        }
    }
    return best;
}

/* It only ever trades up, so it cannot change its mind to and fro. A novice sees only prices. */
static Bargain best_gear(const BotView *view) {
    const World *world = view->world;
    Bargain best = {0};
    for (uint32_t i = 0; i < world->prospects.ware_count; i++) {
        DefId item = world->prospects.wares[i];
        const CinderItemDef *def = item_def(world, item);
        if (def->kind == CINDER_POTION || !is_on_offer(world, item)) {
            continue;
        }
        DefId worn = world->now.growth.gear[def->kind];
        if (def->price > item_def(world, worn)->price) {
            weigh(&best, (Bargain){.price = shop_price(world, item), .item = item},
                  view->is_expert ? worth_of_gear(view, item) - worth_of_gear(view, worn) : 1);
        }
    }
    return best;
}

/* A builder keeps half of its gold for its towers. */
static int32_t purse(const World *world) {
    return world->prospects.builds ? world->now.gold / 2 : world->now.gold;
}

/* The expert puts by the price of equipment that is the better buy. */
static bool buy_upgrade(const BotView *view, Command *command) {
    Bargain upgrade = best_upgrade(view);
    if (upgrade.price == 0 || upgrade.price > purse(view->world)) {
        return false;
    }
    Bargain gear = best_gear(view);
    bool saves = view->is_expert && gear.worth_per_coin > upgrade.worth_per_coin;
    *command = (Command){.kind = COMMAND_UPGRADE, .slot = upgrade.slot};
    return !saves || upgrade.price <= purse(view->world) - gear.price;
}

bool bot_spend(BotView *view, Command *command) {
    if (!view->is_expert && random_below(&view->random, NOVICE_SPENDS_ONE_IN) != 0) {
        return false;
    }
    return spend_points(view, command) || buy_upgrade(view, command);
}

static DefId potion_wanted(const BotView *view) {
    World *world = view->world;
    for (uint32_t i = 0; i < world->prospects.ware_count; i++) {
        DefId item = world->prospects.wares[i];
        const CinderItemDef *def = item_def(world, item);
        int32_t level = def->hint == CINDER_HINT_HEAL ? LEVEL_FOR_HEALING : LEVEL_FOR_POTIONS;
        if (def->kind == CINDER_POTION && def->hint != CINDER_HINT_NEVER &&
            is_on_offer(world, item) && world->now.growth.level >= level &&
            def->price <= purse(world) && shop_owned(world, item) == 0 &&
            !shop_room_refusal(world, item)) {
            return item;
        }
    }
    return 0;
}

bool bot_wants_to_buy(const BotView *view, Command *command) {
    DefId item = potion_wanted(view);
    if (!item) {
        Bargain gear = best_gear(view);
        bool is_better =
            !view->is_expert || gear.worth_per_coin > best_upgrade(view).worth_per_coin;
        item = is_better && gear.price <= purse(view->world) ? gear.item : 0;
    }
    if (item) {
        *command = naming(view->world, COMMAND_BUY, item);
    }
    return item != 0;
}

static bool is_time_for(const BotView *view, CinderHint hint) {
    const World *world = view->world;
    bool is_in_a_fight = view->nearest_gap < DANGER_GAP;
    switch (hint) {
    case CINDER_HINT_HEAL:
        return view->health_share < LOW_HEALTH && view->nearest_foe;
    case CINDER_HINT_DEFEND:
        return view->health_share < LOW_HEALTH && is_in_a_fight;
    case CINDER_HINT_RESTORE:
        return is_in_a_fight && resource_amount(world, view->hero, 0) <
                                    LOW_RESOURCE * resource_most(world, view->hero);
    case CINDER_HINT_NEVER:
        return false;
    default:
        return is_in_a_fight && view->nearest_foe && view->nearest_foe->flags & CINDER_BOSS;
    }
}

bool bot_drink(BotView *view, Command *command) {
    World *world = view->world;
    for (int32_t place = 0; place < CINDER_BELT_PLACES; place++) {
        DefId potion = shop_belt_potion(world, place);
        if (potion && is_time_for(view, item_def(world, potion)->hint) &&
            !shop_drink_refusal(world, view->hero, potion)) {
            *command = naming(world, COMMAND_DRINK, potion);
            return view->is_expert || random_below(&view->random, NOVICE_DRINKS_ONE_IN) == 0;
        }
    }
    return false;
}

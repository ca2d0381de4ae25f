#include "modes/shop.h"

#include "base/language.h"
#include "modes/spending.h"
#include "world/buff.h"
#include "world/combat.h"
#include "world/slot.h"
#include "world/stat.h"

#define SALE_PERCENT 60
#define NO_PLACE (-1)

static bool is_potion(const World *world, DefId item) {
    return item_def(world, item)->kind == CINDER_POTION;
}

DefId shop_belt_potion(const World *world, int32_t place) {
    const Growth *growth = &world->now.growth;
    bool is_taken =
        growth->potion_counts[place] > 0 || growth->drinkable_at[place] > world->now.tick;
    return is_taken ? growth->potions[place] : 0;
}

/* With 0, finds a free place. */
static int32_t belt_place(const World *world, DefId potion) {
    for (int32_t place = 0; place < CINDER_BELT_PLACES; place++) {
        if (shop_belt_potion(world, place) == potion) {
            return place;
        }
    }
    return NO_PLACE;
}

int32_t shop_owned(const World *world, DefId item) {
    const Growth *growth = &world->now.growth;
    if (!is_potion(world, item)) {
        return item && growth->gear[item_def(world, item)->kind] == item;
    }
    int32_t place = belt_place(world, item);
    return place == NO_PLACE ? 0 : growth->potion_counts[place];
}

int32_t shop_sale_price(const World *world, DefId item) {
    return (int32_t)((int64_t)item_def(world, item)->price * SALE_PERCENT / 100);
}

int32_t shop_price(const World *world, DefId item) {
    const CinderItemDef *def = item_def(world, item);
    DefId worn = is_potion(world, item) ? 0 : world->now.growth.gear[def->kind];
    return def->price - (worn == item ? 0 : shop_sale_price(world, worn));
}

DefId shop_gear_keeping(const World *world, DefId buff) {
    for (int place = 0; place < GEAR_PLACES; place++) {
        if (world->now.growth.gear_buffs[place] == buff) {
            return world->now.growth.gear[place];
        }
    }
    return 0;
}

void shop_dress(World *world, Unit *hero) {
    for (int place = 0; place < GEAR_PLACES; place++) {
        DefId buff = world->now.growth.gear_buffs[place];
        if (buff && !buff_find(world, hero, buff)) {
            buff_apply(world, hero, buff,
                       &(CinderBuffOptions){.source = world->now.hero, .duration = ENDLESS});
        }
    }
}

/* The new buff starts before the old one ends, so that health and resources never dip. */
static void wear(World *world, Unit *hero, CinderItemKind place, DefId item) {
    Growth *growth = &world->now.growth;
    DefId old_buff = growth->gear_buffs[place];
    growth->gear[place] = item;
    growth->gear_buffs[place] = world->definitions[item].item.buff;
    float missing = hero->max_health - hero->health;
    shop_dress(world, hero);
    if (old_buff && !shop_gear_keeping(world, old_buff)) {
        buff_remove(world, hero, old_buff);
        spending_keep_wound(hero, missing);
    }
}

static bool is_on_sale(const World *world, DefId item) {
    for (uint32_t i = 0; i < world->prospects.ware_count; i++) {
        if (world->prospects.wares[i] == item) {
            return true;
        }
    }
    return false;
}

const char *shop_room_refusal(World *world, DefId item) {
    int32_t owned = shop_owned(world, item);
    if (!is_potion(world, item)) {
        return owned > 0 ? TR_LATER("You have that already") : NULL;
    }
    if (owned >= item_def(world, item)->carried) {
        return refusal_at(world, GROUNDS_CARRYING_LIMIT, item_def(world, item)->carried);
    }
    bool has_place = belt_place(world, item) != NO_PLACE || belt_place(world, 0) != NO_PLACE;
    return has_place ? NULL : TR_LATER("Your belt is full");
}

const char *shop_buy_refusal(World *world, const Unit *hero, DefId item) {
    if (!is_on_sale(world, item)) {
        return TR_LATER("The shop does not sell that");
    }
    const char *reason = shop_room_refusal(world, item);
    reason = reason ? reason : spending_place_refusal(world, hero);
    return reason ? reason : price_refusal(world, shop_price(world, item), 0);
}

static void carry(World *world, DefId potion) {
    Growth *growth = &world->now.growth;
    int32_t place = belt_place(world, potion);
    if (place == NO_PLACE) {
        place = belt_place(world, 0);
        growth->potions[place] = potion;
    }
    growth->potion_counts[place]++;
}

const char *shop_buy(World *world, Unit *hero, DefId item) {
    const char *reason = shop_buy_refusal(world, hero, item);
    if (reason) {
        return reason;
    }
    world_add_gold(world, -shop_price(world, item));
    spending_cue(world, CUE_PURCHASE, hero, item);
    if (is_potion(world, item)) {
        carry(world, item);
    } else {
        wear(world, hero, item_def(world, item)->kind, item);
    }
    return NULL;
}

const char *shop_sell_refusal(World *world, const Unit *hero, DefId item) {
    return shop_owned(world, item) == 0 ? TR_LATER("You do not have that")
                                        : spending_place_refusal(world, hero);
}

const char *shop_sell(World *world, Unit *hero, DefId item) {
    const char *reason = shop_sell_refusal(world, hero, item);
    if (reason) {
        return reason;
    }
    world_add_gold(world, shop_sale_price(world, item));
    Cue *cue = unit_cue(world, CUE_GOLD, hero);
    if (cue) {
        cue->amount = (float)shop_sale_price(world, item);
    }
    if (is_potion(world, item)) {
        world->now.growth.potion_counts[belt_place(world, item)]--;
    } else {
        wear(world, hero, item_def(world, item)->kind, 0);
    }
    return NULL;
}

/* Whether drinking it would change anything. */
static bool is_of_use(const World *world, const Unit *hero, DefId potion) {
    const CinderItemDef *def = item_def(world, potion);
    return def->buff || (def->heals > 0 && hero->health < hero->max_health) ||
           (def->restores > 0 && resource_amount(world, hero, 0) < resource_most(world, hero));
}

const char *shop_drink_refusal(World *world, const Unit *hero, DefId item) {
    if (!is_potion(world, item) || shop_owned(world, item) == 0) {
        return TR_LATER("You have no such potion");
    }
    if (unit_refusal(hero)) {
        return unit_refusal(hero);
    }
    if (world->now.growth.drinkable_at[belt_place(world, item)] > world->now.tick) {
        return refusal_of(world, GROUNDS_NOT_READY, item);
    }
    return is_of_use(world, hero, item) ? NULL : TR_LATER("That would be wasted now");
}

const char *shop_drink(World *world, Unit *hero, DefId item) {
    const char *reason = shop_drink_refusal(world, hero, item);
    if (reason) {
        return reason;
    }
    const ItemType *potion = &world->definitions[item].item;
    Growth *growth = &world->now.growth;
    int32_t place = belt_place(world, item);
    growth->potion_counts[place]--;
    growth->drinkable_at[place] = ticks_from_now(world, potion->def.cooldown);

    spending_cue(world, CUE_DRINK, hero, item);
    combat_heal(world, hero, potion->def.heals * hero->max_health);
    resource_gain(world, hero, 0, potion->def.restores * resource_most(world, hero));
    if (potion->buff) {
        buff_apply(world, hero, potion->buff, &(CinderBuffOptions){.source = world->now.hero});
    }
    return NULL;
}

void shop_resume(World *world, Unit *hero) {
    Growth *growth = &world->now.growth;
    for (CinderItemKind place = 0; place < GEAR_PLACES; place++) {
        DefId item = item_def(world, growth->gear[place])->kind == place ? growth->gear[place] : 0;
        if (item != growth->gear[place] ||
            world->definitions[item].item.buff != growth->gear_buffs[place]) {
            wear(world, hero, place, item);
        }
    }
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        if (!is_potion(world, growth->potions[place])) {
            growth->potions[place] = 0;
            growth->potion_counts[place] = 0;
            growth->drinkable_at[place] = 0;
        }
    }
}

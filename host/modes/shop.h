/* The shop, and what the hero has bought there. Each action returns why it is refused, or NULL, and
 * has a twin that only asks. */
#ifndef MODES_SHOP_H
#define MODES_SHOP_H

#include "world/unit.h"

static inline const CinderItemDef *item_def(const World *world, DefId item) {
    return &world->definitions[item].item.def;
}

int32_t shop_owned(const World *world, DefId item);
int32_t shop_sale_price(const World *world, DefId item);
/* Less the trade-in of what it would replace. */
int32_t shop_price(const World *world, DefId item);

/* Why the hero could not take one more, wherever it stood and however rich it was. */
const char *shop_room_refusal(World *world, DefId item);
const char *shop_buy_refusal(World *world, const Unit *hero, DefId item);
const char *shop_buy(World *world, Unit *hero, DefId item);

const char *shop_sell_refusal(World *world, const Unit *hero, DefId item);
const char *shop_sell(World *world, Unit *hero, DefId item);

const char *shop_drink_refusal(World *world, const Unit *hero, DefId item);
const char *shop_drink(World *world, Unit *hero, DefId item);

/* The potion at a place on the belt, or 0 once none is left and it has cooled down. */
DefId shop_belt_potion(const World *world, int32_t place);

/* The piece of equipment that keeps this buff on the hero, or 0. */
DefId shop_gear_keeping(const World *world, DefId buff);

/* Gives the hero the buffs of its equipment, after it has lost them. */
void shop_dress(World *world, Unit *hero);
/* Fits what has been loaded to today's definitions. */
void shop_resume(World *world, Unit *hero);

#endif

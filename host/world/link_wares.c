#include "world/link_wares.h"

#define DEFAULT_CARRIED 3
#define DEFAULT_POTION_COOLDOWN (10 * CINDER_TICKS_PER_SECOND)
#define MAX_PRIZE_POINTS 100

void link_item(Judge *judge, ItemType *type) {
    CinderItemDef *def = &type->def;
    judge_words(judge, def->name, def->description, def->icon);
    judge_look(judge, "look", def->look);
    judge_choice(judge, "kind", def->kind, CINDER_ITEM_KIND_COUNT);
    judge_whole(judge, "price", def->price, 0, MAX_PRICE);
    judge_number(judge, "heals", def->heals, 0, 1);
    judge_number(judge, "restores", def->restores, 0, 1);
    judge_whole(judge, "carried", def->carried, 0, CINDER_MAX_CARRIED);
    judge_ticks(judge, "cooldown", def->cooldown);
    judge_choice(judge, "hint", def->hint, CINDER_HINT_COUNT);
    type->buff = judge_reference(judge, "buff", CINDER_DEF_BUFF, def->buff);

    if (def->kind == CINDER_POTION) {
        def->carried = def->carried ? def->carried : DEFAULT_CARRIED;
        def->cooldown = def->cooldown ? def->cooldown : DEFAULT_POTION_COOLDOWN;
    } else if (!def->buff) {
        judge_complain(judge, "it is equipment, so it needs a `buff`");
    }
}

void link_omen(Judge *judge, OmenType *type) {
    const CinderOmenDef *def = &type->def;
    judge_words(judge, def->name, def->description, def->icon);
    judge_choice(judge, "kind", def->kind, CINDER_OMEN_KIND_COUNT);
    judge_whole(judge, "first_wave", def->first_wave, 0, INT32_MAX);
    judge_whole(judge, "points", def->points, 0, MAX_PRIZE_POINTS);
    judge_number(judge, "heals", def->heals, 0, 1);
    judge_whole(judge, "price", def->price, 0, MAX_PRICE);
    judge_whole(judge, "price_per_wave", def->price_per_wave, 0, MAX_PRICE);
    type->buff = judge_reference(judge, "buff", CINDER_DEF_BUFF, def->buff);
    type->boon = judge_reference(judge, "boon", CINDER_DEF_BUFF, def->boon);

    bool has_prize = def->boon || def->points > 0 || def->heals > 0;
    bool has_price = def->price > 0 || def->price_per_wave > 0;
    if (!def->buff) {
        judge_complain(judge, "it needs a `buff` for the wave's foes");
    } else if (def->kind == CINDER_DARE && (!has_prize || has_price)) {
        judge_complain(judge,
                       "it is a dare, so it needs a `boon`, `points` or `heals`, and no price");
    } else if (type->boon &&
               judge->registry->definitions.items[type->boon].buff.def.max_stacks > 1) {
        judge_complain(judge, "its `boon` grows by magnitude, so it can have no `max_stacks`");
    } else if (def->kind == CINDER_WARD && (has_prize || !has_price)) {
        judge_complain(judge, "it is a ward, so it needs a `price`, and no prize");
    }
}

#include "session/view_growth.h"

#include <string.h>

#include "modes/shop.h"
#include "modes/skill_book.h"
#include "modes/spending.h"
#include "modes/wood.h"
#include "world/growth.h"
#include "world/slot.h"

void view_growth(World *world, const Unit *hero, HeroView *view) {
    const Growth *growth = &world->now.growth;
    view->level = growth->level;
    view->points = growth->points;
    view->xp = growth->xp;
    view->xp_needed = growth_xp_needed(growth->level);
    view->is_at_objective = !spending_place_refusal(world, hero);
    memcpy(view->gear, growth->gear, sizeof view->gear);
    for (int32_t place = 0; place < CINDER_BELT_PLACES; place++) {
        PotionView *potion = &view->belt[place];
        potion->item = shop_belt_potion(world, place);
        potion->count = growth->potion_counts[place];
        potion->cooldown_left = ticks_until(world, growth->drinkable_at[place]);
        potion->grounds =
            REFUSAL_COPY(world, potion->refusal, shop_drink_refusal(world, hero, potion->item));
    }
}

static void view_entry(World *world, const Unit *hero, DefId page, CinderSlot slot,
                       EntryView *entry) {
    entry->base = book_base(world, page, slot);
    entry->skill = book_form(world, entry->base);
    entry->equip_grounds =
        REFUSAL_COPY(world, entry->equip_refusal, book_equip_refusal(world, hero, page, slot));
    entry->upgrade_grounds = REFUSAL_COPY(world, entry->upgrade_refusal,
                                          book_upgrade_refusal(world, hero, slot, entry->skill));
    if (entry->skill) {
        DefId upgrade = skill_type(world, entry->skill)->upgrade;
        entry->is_equipped = slot_skill(world, hero, slot) == entry->skill;
        entry->damage = slot_damage(world, hero, slot, entry->skill);
        entry->upgraded_damage = upgrade ? slot_damage(world, hero, slot, upgrade) : 0;
    }
}

static void view_skills(World *world, const Unit *hero, BookView *book) {
    book->mixes = world->prospects.mixes;
    book->page_count = world->prospects.page_count;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        SlotPrice price = book_slot_price(world, hero, slot);
        book->locks[slot] = (LockView){.points = price.points, .gold = price.gold};
        book->locks[slot].grounds =
            REFUSAL_COPY(world, book->locks[slot].refusal, book_open_refusal(world, hero, slot));
        for (uint32_t i = 0; i < book->page_count; i++) {
            PageView *page = &book->pages[i];
            page->category = world->prospects.pages[i];
            view_entry(world, hero, page->category, slot, &page->entries[slot]);
        }
    }
}

static void view_trainings(World *world, const Unit *hero, BookView *book) {
    const Gains *gains = &world->prospects.per_point;
    book->training_count = gains->count;
    for (uint32_t i = 0; i < gains->count; i++) {
        TrainingView *training = &book->trainings[i];
        *training = (TrainingView){.stat = gains->items[i].stat,
                                   .gain = gains->items[i].value,
                                   .rank = world->now.growth.ranks[i],
                                   .max_rank = MAX_RANK};
        training->grounds =
            REFUSAL_COPY(world, training->refusal, book_train_refusal(world, hero, training->stat));
    }
}

static void view_wares(World *world, const Unit *hero, BookView *book) {
    book->ware_count = world->prospects.ware_count;
    for (uint32_t i = 0; i < book->ware_count; i++) {
        DefId item = world->prospects.wares[i];
        WareView *ware = &book->wares[i];
        *ware = (WareView){.item = item,
                           .owned = shop_owned(world, item),
                           .price = shop_price(world, item),
                           .sale_price = shop_sale_price(world, item)};
        ware->buy_grounds =
            REFUSAL_COPY(world, ware->buy_refusal, shop_buy_refusal(world, hero, item));
        ware->sell_grounds =
            REFUSAL_COPY(world, ware->sell_refusal, shop_sell_refusal(world, hero, item));
    }
}

void view_book(World *world, const Unit *hero, BookView *book) {
    memset(book, 0, sizeof *book);
    view_skills(world, hero, book);
    view_trainings(world, hero, book);
    view_wares(world, hero, book);
    view_stats(world, hero, book);
    Repair repair = wood_next_repair(world);
    book->repair = (RepairView){.wood = repair.wood, .health = repair.health};
    book->repair.grounds =
        REFUSAL_COPY(world, book->repair.refusal, wood_repair_refusal(world, hero));
}

#include "modes/skill_book.h"

#include <string.h>

#include "base/language.h"
#include "modes/spending.h"
#include "world/cast.h"
#include "world/growth.h"
#include "world/slot.h"
#include "world/stat.h"

/* The slots that points open, in this order. */
static const int32_t slot_points[CINDER_SLOT_COUNT] = {
    [CINDER_SLOT_W] = 1, [CINDER_SLOT_E] = 1, [CINDER_SLOT_R] = 2};

bool book_has_page(const World *world, DefId page) {
    for (uint32_t i = 0; i < world->prospects.page_count; i++) {
        if (world->prospects.pages[i] == page) {
            return true;
        }
    }
    return false;
}

DefId book_base(const World *world, DefId page, CinderSlot slot) {
    DefId skill = world->definitions[page].category.skills[slot];
    return skill ? skill : world->definitions[world->prospects.hero_type].unit.skills[slot];
}

/* Where `skill` is among `skills`, which are a Growth's bases or forms; or -1. */
static int32_t place_among(const DefId *skills, DefId skill) {
    for (int32_t i = 0; i < MAX_UPGRADED; i++) {
        if (skills[i] == skill) {
            return i;
        }
    }
    return -1;
}

DefId book_form(const World *world, DefId base) {
    int32_t place = base ? place_among(world->now.growth.bases, base) : -1;
    return place < 0 ? base : world->now.growth.forms[place];
}

static bool starts_locked(const World *world, DefId page, CinderSlot slot) {
    const Prospects *prospects = &world->prospects;
    bool is_used = false;
    for (uint32_t i = 0; i < prospects->page_count; i++) {
        is_used |= book_base(world, prospects->pages[i], slot) != 0;
    }
    return skill_type(world, book_base(world, page, slot))->def.blueprint_price > 0 ||
           (is_used && slot_points[slot] > 0 && !prospects->starts_open);
}

void book_reset(World *world, DefId page) {
    Growth *growth = &world->now.growth;
    growth->points = (growth->level - 1) * POINTS_PER_LEVEL;
    memset(growth->trained, 0, sizeof growth->trained);
    memset(growth->ranks, 0, sizeof growth->ranks);
    growth->locked_slots = 0;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        growth->locked_slots |= (uint32_t)starts_locked(world, page, slot) << slot;
        growth->categories[slot] = page;
    }
}

/* A slot that neither page has a skill for is the plugin's own business. */
static DefId skill_after_equipping(const World *world, const Unit *hero, DefId page,
                                   CinderSlot slot) {
    DefId base = book_base(world, page, slot);
    bool is_the_books = base || book_base(world, world->now.growth.categories[slot], slot);
    return is_the_books ? book_form(world, base) : slot_skill(world, hero, slot);
}

static void equip_slot(World *world, Unit *hero, DefId page, CinderSlot slot) {
    DefId skill = skill_after_equipping(world, hero, page, slot);
    world->now.growth.categories[slot] = page;
    if (skill == slot_skill(world, hero, slot)) {
        return;
    }
    float missing = hero->max_health - hero->health;
    slot_equip(world, hero, slot, skill);
    spending_keep_wound(hero, missing);
    Actor *actor = unit_actor(world, hero);
    if (actor->queued_slot == (int32_t)slot) {
        actor->queued_slot = NO_SLOT; /* it was aimed for another skill */
    }
}

/* The unit that a page makes of the hero; 0 unless it is a form. */
static DefId page_unit(const World *world, DefId page) {
    return world->definitions[page].category.unit;
}

static void take_shape(World *world, Unit *hero, DefId page) {
    DefId unit = page_unit(world, page);
    DefId old_unit = page_unit(world, world->now.growth.categories[CINDER_SLOT_ATTACK]);
    DefId wanted = unit ? unit : world->prospects.hero_type;
    if ((unit || old_unit) && hero->type != wanted) {
        unit_reshape(world, hero, wanted);
    }
}

void book_equip_page(World *world, Unit *hero, DefId page) {
    take_shape(world, hero, page);
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        equip_slot(world, hero, page, slot);
    }
}

void book_replace_body(World *world, Unit *hero) {
    DefId form = page_unit(world, world->now.growth.categories[CINDER_SLOT_ATTACK]);
    if (form) {
        unit_reshape(world, hero, form);
    } else {
        unit_transform(world, hero, world->prospects.hero_type);
    }
}

static void give_back_lost_ranks(World *world, Unit *hero) {
    Growth *growth = &world->now.growth;
    for (uint32_t i = 0; i < CINDER_MAX_GAINS; i++) {
        DefId stat = world->prospects.per_point.items[i].stat;
        if (growth->ranks[i] > 0 && (!stat || growth->trained[i] != stat)) {
            growth->points += growth->ranks[i];
            growth->ranks[i] = 0;
            stats_refresh(world, hero, ALL_STATS);
        }
    }
}

void book_forget_lost_upgrades(World *world) {
    Growth *growth = &world->now.growth;
    for (int32_t i = 0; i < MAX_UPGRADED; i++) {
        if (!growth->bases[i] || !growth->forms[i]) {
            growth->bases[i] = growth->forms[i] = 0;
        }
    }
}

void book_resume(World *world, Unit *hero, DefId first_page) {
    const Growth *growth = &world->now.growth;
    give_back_lost_ranks(world, hero);
    if (!book_has_page(world, growth->categories[CINDER_SLOT_ATTACK])) {
        take_shape(world, hero, first_page);
    }
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if (!book_has_page(world, growth->categories[slot])) {
            equip_slot(world, hero, first_page, slot);
        }
    }
}

SlotPrice book_slot_price(const World *world, const Unit *hero, CinderSlot slot) {
    if (!slot_is_locked(world, hero, slot)) {
        return (SlotPrice){0};
    }
    int32_t gold = skill_type(world, slot_skill(world, hero, slot))->def.blueprint_price;
    return (SlotPrice){.points = gold > 0 || world->prospects.starts_open ? 0 : slot_points[slot],
                       .gold = gold};
}

static const char *points_refusal(World *world, int32_t points) {
    return world->now.growth.points < points ? refusal_at(world, GROUNDS_LACKS_POINTS, points)
                                             : NULL;
}

const char *book_open_refusal(World *world, const Unit *hero, CinderSlot slot) {
    SlotPrice price = book_slot_price(world, hero, slot);
    if (!slot_is_locked(world, hero, slot)) {
        return TR_LATER("That slot is open already");
    }
    if (spending_refusal(hero)) {
        return spending_refusal(hero);
    }
    for (CinderSlot earlier = 0; price.points > 0 && earlier < slot; earlier++) {
        if (book_slot_price(world, hero, earlier).points > 0) {
            return TR_LATER("Open the slots before it first");
        }
    }
    const char *reason = points_refusal(world, price.points);
    return reason ? reason : price_refusal(world, price.gold, 0);
}

void book_unlock(World *world, Unit *hero, CinderSlot slot) {
    if (slot_is_locked(world, hero, slot)) {
        world->now.growth.locked_slots &= ~(1U << slot);
        slot_start_passive(world, hero, slot);
    }
}

const char *book_open(World *world, Unit *hero, CinderSlot slot) {
    const char *reason = book_open_refusal(world, hero, slot);
    if (!reason) {
        SlotPrice price = book_slot_price(world, hero, slot);
        world->now.growth.points -= price.points;
        world_add_gold(world, -price.gold);
        spending_cue(world, CUE_PURCHASE, hero, slot_skill(world, hero, slot));
        book_unlock(world, hero, slot);
    }
    return reason;
}

/* Its place among the stats that points buy, or -1. */
static int32_t training_place(const World *world, DefId stat) {
    const Gains *gains = &world->prospects.per_point;
    for (uint32_t i = 0; i < gains->count; i++) {
        if (gains->items[i].stat == stat) {
            return (int32_t)i;
        }
    }
    return -1;
}

const char *book_train_refusal(World *world, const Unit *hero, DefId stat) {
    int32_t place = training_place(world, stat);
    if (place < 0) {
        return TR_LATER("Skill points cannot raise that");
    }
    if (world->now.growth.ranks[place] >= MAX_RANK) {
        return refusal_of(world, GROUNDS_FULLY_TRAINED, stat);
    }
    return spending_refusal(hero) ? spending_refusal(hero) : points_refusal(world, 1);
}

const char *book_train(World *world, Unit *hero, DefId stat) {
    const char *reason = book_train_refusal(world, hero, stat);
    if (!reason) {
        Growth *growth = &world->now.growth;
        int32_t place = training_place(world, stat);
        growth->points--;
        growth->trained[place] = stat;
        growth->ranks[place]++;
        stats_refresh(world, hero, ALL_STATS);
        spending_cue(world, CUE_PURCHASE, hero, stat);
    }
    return reason;
}

/* The slots that equipping would change, as bits. */
static uint32_t changed_slots(const World *world, const Unit *hero, DefId page, CinderSlot asked) {
    uint32_t changed = 0;
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        if ((slot == asked || !world->prospects.mixes) &&
            skill_after_equipping(world, hero, page, slot) != slot_skill(world, hero, slot)) {
            changed |= 1U << slot;
        }
    }
    return changed;
}

const char *book_equip_refusal(World *world, const Unit *hero, DefId page, CinderSlot slot) {
    if (!book_has_page(world, page)) {
        return TR_LATER("The hero has no such category");
    }
    if (world->prospects.mixes && !book_base(world, page, slot)) {
        return TR_LATER("There is no skill in that slot");
    }
    if (!changed_slots(world, hero, page, slot)) {
        return TR_LATER("That is equipped already");
    }
    if (page_unit(world, page)) {
        return TR_LATER("A form is taken with a skill");
    }
    if (world->prospects.mixes && slot_is_locked(world, hero, slot)) {
        return TR_LATER("Open that slot first");
    }
    const char *reason = spending_place_refusal(world, hero);
    return !reason && is_casting_a_skill(world, hero) ? TR_LATER("Not while casting") : reason;
}

const char *book_equip(World *world, Unit *hero, DefId page, CinderSlot slot) {
    const char *reason = book_equip_refusal(world, hero, page, slot);
    if (!reason && world->prospects.mixes) {
        equip_slot(world, hero, page, slot);
    } else if (!reason) {
        book_equip_page(world, hero, page);
    }
    return reason;
}

const char *book_upgrade_refusal(World *world, const Unit *hero, CinderSlot slot, DefId skill) {
    const SkillType *type = skill_type(world, skill);
    if (!skill) {
        return TR_LATER("There is no skill in that slot");
    }
    if (!type->upgrade) {
        return refusal_of(world, GROUNDS_NO_UPGRADE, skill);
    }
    if (slot_is_locked(world, hero, slot)) {
        return TR_LATER("Open that slot first");
    }
    return spending_refusal(hero) ? spending_refusal(hero)
                                  : price_refusal(world, type->def.upgrade_price, 0);
}

static void remember_upgrade(Growth *growth, DefId skill, DefId upgrade) {
    int32_t place = place_among(growth->forms, skill);
    if (place < 0) {
        place = place_among(growth->bases, skill);
    }
    if (place < 0 && (place = place_among(growth->bases, 0)) >= 0) {
        growth->bases[place] = skill;
    }
    if (place >= 0) {
        growth->forms[place] = upgrade;
    }
}

const char *book_upgrade(World *world, Unit *hero, CinderSlot slot, DefId skill) {
    const char *reason = book_upgrade_refusal(world, hero, slot, skill);
    if (reason) {
        return reason;
    }
    const SkillType *type = skill_type(world, skill);
    world_add_gold(world, -type->def.upgrade_price);
    remember_upgrade(&world->now.growth, skill, type->upgrade);
    spending_cue(world, CUE_PURCHASE, hero, type->upgrade);
    for (CinderSlot holder = 0; holder < CINDER_SLOT_COUNT; holder++) {
        if (slot_skill(world, hero, holder) == skill) {
            slot_equip(world, hero, holder, type->upgrade);
        }
    }
    return NULL;
}

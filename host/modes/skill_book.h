/* The Skill Book: opening slots, training stats, and changing and upgrading skills.
 *
 * A page is a category of the hero's. Each action returns why it is refused, or NULL, and has a
 * twin that only asks. */
#ifndef MODES_SKILL_BOOK_H
#define MODES_SKILL_BOOK_H

#include "world/unit.h"

#define MAX_RANK 8 /* points in one stat */

/* Locks the slots and gives back every point, for a hero that is about to start with this page. */
void book_reset(World *world, DefId page);
/* Fills the hero's slots from it, and changes its form if either page is one. */
void book_equip_page(World *world, Unit *hero, DefId page);
/* These fit what has been loaded to today's definitions. The first comes before any equipping. */
void book_forget_lost_upgrades(World *world);
void book_resume(World *world, Unit *hero, DefId first_page);
/* For a hero whose unit has lost its definition. */
void book_replace_body(World *world, Unit *hero);
/* At no cost. */
void book_unlock(World *world, Unit *hero, CinderSlot slot);

/* A page's skill for a slot as it was at the start, and a skill as far as it has been upgraded. */
DefId book_base(const World *world, DefId page, CinderSlot slot);
DefId book_form(const World *world, DefId base);

/* What opening a slot costs. At most one is above 0. */
typedef struct SlotPrice {
    int32_t points, gold;
} SlotPrice;

SlotPrice book_slot_price(const World *world, const Unit *hero, CinderSlot slot);
const char *book_open_refusal(World *world, const Unit *hero, CinderSlot slot);
const char *book_open(World *world, Unit *hero, CinderSlot slot);

const char *book_train_refusal(World *world, const Unit *hero, DefId stat);
const char *book_train(World *world, Unit *hero, DefId stat);

/* For a hero that does not mix its pages, these are about every slot. */
const char *book_equip_refusal(World *world, const Unit *hero, DefId page, CinderSlot slot);
const char *book_equip(World *world, Unit *hero, DefId page, CinderSlot slot);

/* `skill` is the one that the slot holds, or would hold from some page. */
const char *book_upgrade_refusal(World *world, const Unit *hero, CinderSlot slot, DefId skill);
const char *book_upgrade(World *world, Unit *hero, CinderSlot slot, DefId skill);

bool book_has_page(const World *world, DefId page);

#endif

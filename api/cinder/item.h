/* Items: what the shop at the objective sells.
 *
 * The hero has one weapon, one armour and one trinket at a time, and carries potions of up to
 * CINDER_BELT_PLACES kinds.
 */
#ifndef CINDER_ITEM_H
#define CINDER_ITEM_H

#include "skill.h"

#define CINDER_MAX_ITEMS 64 /* that one plugin offers */
#define CINDER_BELT_PLACES 4
#define CINDER_MAX_CARRIED 99

typedef enum CinderItemKind {
    CINDER_WEAPON,
    CINDER_BODY_ARMOUR,
    CINDER_TRINKET,
    CINDER_POTION,
    CINDER_ITEM_KIND_COUNT
} CinderItemKind;

typedef struct CinderItemDef {
    CinderDef def;
    const char *name;
    const char *description;
    const char *icon;
    CinderItemKind kind;
    int32_t price; /* in gold */

    /* Equipment keeps it on the living hero. A potion applies it, for the buff's own duration. */
    const CinderBuffDef *buff;

    /* Potions alone */
    const char *look; /* shown once on the hero as it is drunk */
    float heals;      /* a share of the hero's greatest health */
    float restores;   /* a share of the most that its first resource holds */
    int32_t carried;  /* how many it can carry; 0 for 3 */
    int32_t cooldown; /* until another of this kind can be drunk; 0 for 10 seconds */
    CinderHint hint;  /* DEFEND, HEAL, RESTORE or NEVER; with any other, bots drink it at a boss */
} CinderItemDef;

#define CINDER_ITEM(id) CINDER_DEF(CinderItemDef, CINDER_DEF_ITEM, id)

#endif

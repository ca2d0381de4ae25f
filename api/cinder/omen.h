/* Omens: what a player may choose to change about the coming wave.
 *
 * Before each wave a siege offers two dares and a ward, drawn by the match's seed, and the player
 * takes one or none. Its buff goes on every foe of that wave, and on those that they bring forth.
 */
#ifndef CINDER_OMEN_H
#define CINDER_OMEN_H

#include "buff.h"

#define CINDER_MAX_OMENS 32 /* that one plugin offers */

typedef enum CinderOmenKind {
    CINDER_DARE, /* is free, and is won if the wave is destroyed before any of it leaks */
    CINDER_WARD, /* costs gold */
    CINDER_OMEN_KIND_COUNT
} CinderOmenKind;

typedef struct CinderOmenDef {
    CinderDef def;
    const char *name;
    const char *description; /* of what it does to the wave; the game tells of prizes and prices */
    const char *icon;
    CinderOmenKind kind;
    const CinderBuffDef *buff; /* each foe gets it as it appears, before its wave's extra health */
    int32_t first_wave;        /* it is offered for none before this */

    /* A dare's prizes: one or more. The hero keeps the boon as it does equipment, with a magnitude
     * of how many times it has been won. */
    const CinderBuffDef *boon;
    int32_t points; /* skill points */
    float heals;    /* a share of the objective's greatest health */

    /* A ward costs `price`, and `price_per_wave` more for each wave after the first. */
    int32_t price, price_per_wave;
} CinderOmenDef;

#define CINDER_OMEN(id) CINDER_DEF(CinderOmenDef, CINDER_DEF_OMEN, id)

#endif

/* What lies behind a refusal, so that it can be worded again in the player's language. */
#ifndef BASE_GROUNDS_H
#define BASE_GROUNDS_H

#include <stddef.h>
#include <stdint.h>

typedef enum GroundsKind {
    GROUNDS_PLAIN,  /* a sentence of the game's, with nothing filled in */
    GROUNDS_PLUGIN, /* a sentence of the plugin that has `definition` */

    /* With `definition` */
    GROUNDS_LOCKED,
    GROUNDS_SWITCHED_OFF,
    GROUNDS_NOT_READY,
    GROUNDS_LACKS_RESOURCE,
    GROUNDS_FULLY_TRAINED,
    GROUNDS_NO_UPGRADE,
    GROUNDS_FULLY_IMPROVED,
    GROUNDS_PICKS_NO_TARGET,
    GROUNDS_TOO_FAR,
    GROUNDS_UNHURT,

    /* With `number` */
    GROUNDS_LACKS_GOLD,
    GROUNDS_LACKS_WOOD,
    GROUNDS_LACKS_POINTS,
    GROUNDS_BUILDING_LIMIT,
    GROUNDS_CARRYING_LIMIT,
    GROUNDS_SPAWNING_LIMIT,
    GROUNDS_WAVE_LIMIT,
    GROUNDS_LEVEL_LIMIT,

    GROUNDS_NO_SUCH_UNIT, /* with the command's name */
    GROUNDS_KIND_COUNT
} GroundsKind;

typedef struct Grounds {
    uint16_t kind;
    uint16_t definition;
    int32_t number;
} Grounds;

/* In the process's language, which in a worker is always English. `name` is the definition's; or
 * for a kind that has no sentence here, the whole text. */
void grounds_word(char *buffer, size_t size, Grounds grounds, const char *name);

#endif

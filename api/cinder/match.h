/* The match as a whole. */
#ifndef CINDER_MATCH_H
#define CINDER_MATCH_H

#include "definition.h"

typedef enum CinderDifficulty {
    CINDER_EASY,
    CINDER_NORMAL,
    CINDER_HARD,
    CINDER_DIFFICULTY_COUNT
} CinderDifficulty;

typedef struct CinderMatchApi {
    uint32_t size;

    int32_t (*tick)(CinderGame *game);
    CinderDifficulty (*difficulty)(CinderGame *game);
    /* The player's hero, alive or not; no unit in a match without one. */
    CinderUnit (*hero)(CinderGame *game);
    /* What the attackers are out to destroy; no unit in a match without one. */
    CinderUnit (*objective)(CinderGame *game);

    int32_t (*gold)(CinderGame *game);
    /* Gives the player gold, or takes it. Returns false, and takes none, if there is too little. */
    bool (*add_gold)(CinderGame *game, int32_t amount);

    /* A definition of any plugin in the match, by name, or NULL. Cast it to its kind's type. */
    const CinderDef *(*find)(CinderGame *game, CinderDefKind kind, const char *name);

    /* Writes a line to the game's log. */
    void (*log)(CinderGame *game, const char *text);
    /* What was wrong with the latest mistaken call, or "". The log has it too. */
    const char *(*last_mistake)(CinderGame *game);

    /* As `gold` and `add_gold`. */
    int32_t (*wood)(CinderGame *game);
    bool (*add_wood)(CinderGame *game, int32_t amount);
    /* The hero's, from 1. */
    int32_t (*level)(CinderGame *game);
} CinderMatchApi;

#endif

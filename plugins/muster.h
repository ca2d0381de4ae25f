/* What the trials of heroes and of towers share: real minions, sent down the yard's lane with more
 * health, as a wave sends them. */
#ifndef PLUGINS_MUSTER_H
#define PLUGINS_MUSTER_H

#include <cinder/testing.h>

#define MOST_KINDS 3

/* Its kinds take turns, `gap` ticks apart. */
typedef struct Column {
    const char *name;
    const char *kinds[MOST_KINDS];
    int32_t count, gap;
} Column;

/* A match that sends columns lists this among its `definitions`. */
static const CinderBuffDef hardened = {CINDER_BUFF("hardened"), .name = "Hardened",
                                       .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}}};

/* Sends whoever is due when the column is `age` ticks old, with `strength` times its health. */
static inline void muster(const Column *column, int32_t age, float strength) {
    int32_t place = age / column->gap;
    if (age % column->gap != 0 || place >= column->count) {
        return;
    }
    int32_t kinds = 1;
    while (kinds < MOST_KINDS && column->kinds[kinds]) {
        kinds++;
    }
    CinderGame *game = test_game();
    CinderUnit foe = test_send(column->kinds[place % kinds], 0);
    game->buffs->apply(game, foe, &hardened, &(CinderBuffOptions){.magnitude = strength - 1});
    game->combat->heal(game, foe, test_stat(foe, CINDER_HEALTH));
}

static inline CinderUnit leading_foe(void) {
    CinderGame *game = test_game();
    CinderQuery foes = {.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS};
    return game->query->best(game, &foes, CINDER_FIRST);
}

#endif

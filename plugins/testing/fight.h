/* What a skill is worth. The expert bot meets the same columns with it and without it, on the same
 * seeds, and has no gold to spend on anything else.
 * `cinder test DIR worth --verbose` prints the figures of docs/balance.md. */
#ifndef TESTING_FIGHT_H
#define TESTING_FIGHT_H

#include "../muster.h"

#include <math.h>
#include <stdio.h>

/* It plays more seeds until a gain is plain. docs/balance.md was made with both at 100. */
#define FEWEST_SEEDS 6
#define MOST_SEEDS 200
#define FIRST_SEED 5000
#define PLAIN_GAIN 2.5f /* standard errors */

#define FIGHT_LEVEL 12
#define FIGHT_WOOD 100
#define COLUMN_TICKS 900 /* from the start of one to the next */
#define FIGHT_STEP 10    /* ticks; every gap is a multiple */

static const Column fight_columns[] = {
    {"swarm", {"undead/skeleton", "undead/zombie"}, 14, 30},
    {"armoured", {"undead/bone-knight", "undead/skeleton", "undead/grave-priest"}, 9, 60},
    {"swift", {"undead/ghoul", "undead/hound", "undead/gargoyle"}, 12, 40},
    {"harmful", {"undead/necromancer", "undead/boomer", "undead/warden"}, 12, 40},
};

typedef enum Measure {
    MARGIN, /* each foe's health, times how far from the objective it died */
    HEALTH, /* the hero's mean share of its health */
    MEASURES
} Measure;

typedef struct Score {
    float of[MEASURES];
} Score;

typedef enum Change {
    AS_IT_IS,
    REMOVED,
    UPGRADED
} Change;

typedef struct Contender {
    const char *category;
    float strength;      /* of its foes: so much that it kills most of them, but not all */
    bool starts_drained; /* of its resource: for the skills that restore it */
    Score unchanged[MOST_SEEDS];
    int32_t seeds_played;
} Contender;

static float margin_so_far;

static inline void score_a_death(CinderGame *game, const CinderEvent *death) {
    if (game->units->team(game, death->unit) == CINDER_ATTACKERS) {
        float left = cinder_distance(death->point, TEST_OBJECTIVE);
        margin_so_far += left * game->stats->get(game, death->unit, CINDER_HEALTH);
    }
    game->match->add_gold(game, -game->match->gold(game));
}

static const CinderListenerDef scorer = {CINDER_LISTENER("scorer"), .event = CINDER_ON_DEATH,
                                         .on_event = score_a_death};

/* The seed says where the lane starts. */
static inline void start_fight(const Contender *contender, int32_t seed, CinderSlot slot,
                               Change change) {
    static const CinderDef *const definitions[] = {&hardened.def, &scorer.def, NULL};
    CinderGame *game =
        TEST_START(.category = contender->category, .plugins = {"undead"}, .seed = (uint64_t)seed,
                   .bot = TEST_EXPERT, .definitions = definitions, .wood = FIGHT_WOOD,
                   .lane = {cinder_vec(900, 112 + (float)(seed * 53 % 400))});
    test_set_level(FIGHT_LEVEL);
    if (change == REMOVED) {
        game->skills->equip(game, test_hero(), slot, NULL);
    } else if (change == UPGRADED) {
        test_grant_upgrade(slot);
    }
    if (contender->starts_drained) {
        test_set_resource(0);
    }
    margin_so_far = 0;
}

/* The seed says which column comes first, and moves the strength by up to a fifth. */
static inline Score fight(const Contender *contender, int32_t seed, CinderSlot slot,
                          Change change) {
    const int32_t count = sizeof fight_columns / sizeof fight_columns[0];
    float strength = contender->strength * (0.8f + (float)(seed * 37 % 101) / 250);
    start_fight(contender, seed, slot, change);
    CinderGame *game = test_game();
    float health = 0;
    for (int32_t age = 0; age < (count + 1) * COLUMN_TICKS; age += FIGHT_STEP) {
        int32_t turn = age / COLUMN_TICKS;
        if (turn < count) {
            muster(&fight_columns[(turn + seed) % count], age % COLUMN_TICKS, strength);
        }
        game->combat->heal(game, test_objective(), test_health_lost(test_objective()));
        test_advance(FIGHT_STEP);
        health += 1 - test_health_lost(test_hero()) / test_stat(test_hero(), CINDER_HEALTH);
    }
    return (Score){{[MARGIN] = margin_so_far, [HEALTH] = health}};
}

static inline float unchanged_score(Contender *contender, int32_t place, Measure measure) {
    if (place == contender->seeds_played) {
        contender->unchanged[contender->seeds_played++] =
            fight(contender, FIRST_SEED + place, CINDER_SLOT_ATTACK, AS_IT_IS);
    }
    return contender->unchanged[place].of[measure];
}

/* Prints the gain, as a share of the unchanged hero's score, and its standard error. */
static inline void assert_of_use(Contender *contender, CinderSlot slot, Change change,
                                 Measure measure) {
    float whole = 0;
    float sum = 0;
    float squares = 0;
    for (int32_t seeds = 1; seeds <= MOST_SEEDS; seeds++) {
        float unchanged = unchanged_score(contender, seeds - 1, measure);
        float changed = fight(contender, FIRST_SEED + seeds - 1, slot, change).of[measure];
        float gain = change == REMOVED ? unchanged - changed : changed - unchanged;
        whole += unchanged;
        sum += gain;
        squares += gain * gain;
        float error = sqrtf(squares - sum * sum / (float)seeds); /* of the sum */
        if (seeds >= FEWEST_SEEDS && sum > PLAIN_GAIN * error) {
            printf("%s, slot %d%s: %.1f%% ± %.1f in %d seeds\n", contender->category, slot,
                   change == UPGRADED ? " upgraded" : "", (double)(100 * sum / whole),
                   (double)(100 * error / whole), seeds);
            return;
        }
    }
    TEST_FAIL("slot %d%s gains %.1f%%, which cannot be told from nothing", slot,
              change == UPGRADED ? "'s upgrade" : "", (double)(100 * sum / whole));
}

/* Both the skill and its upgrade. */
static inline void assert_both_of_use(Contender *contender, CinderSlot slot, Measure measure) {
    assert_of_use(contender, slot, REMOVED, measure);
    assert_of_use(contender, slot, UPGRADED, measure);
}

#endif

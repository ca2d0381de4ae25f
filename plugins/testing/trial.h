/* What a tower is worth. It joins the same three others by a lane, and its worth against a column
 * is how much more health that can then have with none getting by, for what the tower cost. `cinder
 * test DIR worth --verbose` prints the figures of docs/balance.md. */
#ifndef TESTING_TRIAL_H
#define TESTING_TRIAL_H

#include "../muster.h"
#include "forms.h"

#define LAYOUTS 3 /* docs/balance.md was made with 12 */
#define STEP 10   /* ticks; every gap is a multiple */
#define LANE_SOUTH (-192)

/* Strengths are tried on a ladder. No one tower is worth more than MOST_GAINED rungs. */
#define LOWEST_STRENGTH 0.05f
#define RUNG 1.015f
#define RUNGS 512
#define MOST_GAINED 128

enum {
    SWARM,
    ARMOURED,
    SWIFT,
    FLYING,
    HEALED,
    SHIELDED,
    BOSS,
    COLUMNS
};

static const Column columns[COLUMNS] = {
    {"swarm", {"undead/skeleton"}, 20, 20},
    {"armoured", {"undead/bone-knight"}, 4, 150},
    {"swift", {"undead/ghoul"}, 10, 40},
    {"flying", {"undead/gargoyle"}, 8, 60},
    {"healed", {"undead/zombie", "undead/grave-priest"}, 10, 40},
    {"shielded", {"undead/warden", "undead/skeleton", "undead/skeleton"}, 9, 40},
    {"boss", {"lich/lich"}, 1, STEP},
};

typedef struct Defence {
    const char *set; /* NULL for the plugin under test */
    CinderSlot slot; /* of the tower on trial; the attack's for none */
    int form;
    int layout;                    /* each lays the lane a little differently */
    void (*act)(CinderUnit tower); /* what the builder does at each step, if anything */
} Defence;

/* The set's first three lines, at their third level, stand round the site of the one on trial. */
static inline CinderUnit raise_defence(const Defence *defence, float *price) {
    static const CinderDef *const definitions[] = {&hardened.def, NULL};
    float shift = 2 * (float)defence->layout / (LAYOUTS - 1) - 1;
    CinderGame *game =
        TEST_START(.category = defence->set, .plugins = {"undead", "lich"},
                   .definitions = definitions, .gold = RICHES, .wood = RICHES, .holds_fire = true,
                   .lane = {cinder_add(TEST_HERO_START,
                                       cinder_vec(400 + 37 * shift, LANE_SOUTH + 20 * shift))},
                   .objective = cinder_add(TEST_HERO_START, cinder_vec(-400, LANE_SOUTH)));
    raise_at(CINDER_SLOT_Q, LEVEL_3, -64, LANE_SOUTH + 48);
    raise_at(CINDER_SLOT_W, LEVEL_3, 64, LANE_SOUTH + 48);
    raise_at(CINDER_SLOT_E, LEVEL_3, 0, LANE_SOUTH - 48);
    CinderUnit tower = {0};
    if (defence->slot != CINDER_SLOT_ATTACK) {
        int32_t purse = game->match->gold(game);
        tower = raise_at(defence->slot, defence->form, 0, LANE_SOUTH + 48);
        *price = (float)(purse - game->match->gold(game)) + MANA - test_resource();
    }
    game->motion->teleport(game, test_hero(), test_place(0, 350)); /* out of every foe's sight */
    return tower;
}

static inline float strength_at(int32_t rung) {
    float strength = LOWEST_STRENGTH;
    for (int32_t i = 0; i < rung; i++) {
        strength *= RUNG;
    }
    return strength;
}

/* A boss's health cannot be lowered, so it counts as dead when it has lost so much of it. */
static inline bool is_beaten(float strength) {
    CinderUnit leader = leading_foe();
    return !cinder_is_unit(leader) ||
           (test_has_flag(leader, CINDER_BOSS) &&
            test_health_lost(leader) >= strength * test_stat(leader, CINDER_HEALTH));
}

static inline bool holds(const Defence *defence, const Column *column, float strength) {
    float price = 0;
    CinderUnit tower = raise_defence(defence, &price);
    for (int32_t age = 0; test_health_lost(test_objective()) == 0; age += STEP) {
        muster(column, age, strength);
        if (age >= column->count * column->gap && is_beaten(strength)) {
            return true;
        }
        if (defence->act) {
            defence->act(tower);
        }
        test_advance(STEP);
    }
    return false;
}

/* The highest that it holds, among so many from `lowest` up. */
static inline int32_t rung_held(const Defence *defence, const Column *column, int32_t lowest,
                                int32_t rungs) {
    for (int32_t stride = rungs / 2; stride > 0; stride /= 2) {
        lowest += holds(defence, column, strength_at(lowest + stride)) ? stride : 0;
    }
    return lowest;
}

/* What the three hold unaided, in each layout. */
typedef struct Baseline {
    const Column *column;
    int32_t rungs[LAYOUTS];
} Baseline;

static inline Baseline baseline_of(Defence defence, int column) {
    Baseline baseline = {.column = &columns[column]};
    for (defence.layout = 0; defence.layout < LAYOUTS; defence.layout++) {
        baseline.rungs[defence.layout] = rung_held(&defence, baseline.column, 0, RUNGS);
    }
    return baseline;
}

/* The mean over the layouts, in percent. */
static inline float gain_over(const Baseline *baseline, Defence defence) {
    float sum = 0;
    for (defence.layout = 0; defence.layout < LAYOUTS; defence.layout++) {
        int32_t rung = baseline->rungs[defence.layout];
        sum += strength_at(rung_held(&defence, baseline->column, rung, MOST_GAINED)) /
               strength_at(rung);
    }
    return 100 * (sum / LAYOUTS - 1);
}

/* Percent gained for each 100 of gold and mana. */
static inline float worth_of(const Baseline *baseline, CinderSlot line, int form) {
    Defence defence = {.slot = line, .form = form};
    float price = 0;
    CinderUnit tower = raise_defence(&defence, &price);
    printf("%s: %s", baseline->column->name,
           test_game()->units->definition(test_game(), tower)->name);
    float worth = gain_over(baseline, defence) * 100 / price;
    printf(" %.0f\n", (double)worth);
    return worth;
}

/* At the third level. Since every line is best against something, none is against everything. */
static inline void assert_best_line(CinderSlot best, int column) {
    Baseline baseline = baseline_of((Defence){0}, column);
    float worth = worth_of(&baseline, best, LEVEL_3);
    for (CinderSlot line = CINDER_SLOT_Q; line <= CINDER_SLOT_R; line++) {
        if (line != best) {
            ASSERT_BELOW(worth_of(&baseline, line, LEVEL_3), worth);
        }
    }
}

static inline void assert_better_branch(CinderSlot line, int better, int column) {
    Baseline baseline = baseline_of((Defence){0}, column);
    float worth = worth_of(&baseline, line, better);
    ASSERT_BELOW(worth_of(&baseline, line, better == BRANCH_A ? BRANCH_B : BRANCH_A), worth);
}

#endif

/* What the tests of the bundled tower sets share: raising a tower in any of its five forms, and
 * holding each form to its figures. */
#ifndef TESTING_FORMS_H
#define TESTING_FORMS_H

#include <cinder/testing.h>

#include <stdio.h>

#define SITE 192 /* east of the hero */
#define RICHES 10000
#define MANA 200
#define PATIENCE 480 /* ticks */

enum {
    LEVEL_1,
    LEVEL_2,
    LEVEL_3,
    BRANCH_A,
    BRANCH_B,
    FORMS
};

/* One form's figures. The price is of the step to it: for the first, mana and wood. */
typedef struct Form {
    const char *id;
    int32_t price, wood;
    float health, range;
    float blow; /* its first, on a foe that has no armour; 0 if it deals none */
    int32_t period;
    bool hits_fliers;
} Form;

/* Builds one and improves it that far, with mana to spare. */
static inline CinderUnit raise_at(CinderSlot slot, int form, float east, float south) {
    CinderGame *game = test_game();
    test_set_resource(MANA);
    game->skills->set_cooldown(game, test_hero(), slot, 0);
    CinderUnit tower = test_build(slot, test_place(east, south));
    for (int step = LEVEL_2; step <= form && step <= BRANCH_A; step++) {
        test_improve(tower, step == BRANCH_A && form == BRANCH_B);
    }
    return tower;
}

/* Starts a match, and raises one at SITE. */
static inline CinderUnit start_with(CinderSlot slot, int form) {
    TEST_START(.gold = RICHES, .wood = RICHES);
    return raise_at(slot, form, SITE, 0);
}

/* Advances until the foe loses health, for a few seconds at most. Returns how much. */
static inline float next_blow(CinderUnit foe) {
    float before = test_health_lost(foe);
    test_advance_until_hurt(foe, PATIENCE);
    return test_health_lost(foe) - before;
}

static inline int32_t ticks_to_next_cast(void) {
    int64_t casts = test_status()->casts;
    int32_t ticks = 0;
    for (; ticks < PATIENCE && test_status()->casts == casts; ticks++) {
        test_advance(1);
    }
    return ticks;
}

static inline void assert_paid_for(const Form forms[FORMS], int form) {
    CinderGame *game = test_game();
    int32_t gold = 0;
    int32_t wood = 0;
    for (int step = LEVEL_1; step <= form; step++) {
        if (step != BRANCH_A || form == BRANCH_A) {
            gold += step == LEVEL_1 ? 0 : forms[step].price;
            wood += forms[step].wood;
        }
    }
    ASSERT_EQUAL(game->match->gold(game), RICHES - gold);
    ASSERT_EQUAL(game->match->wood(game), RICHES - wood);
    ASSERT_ABOUT(test_resource(), MANA - forms[LEVEL_1].price);
}

static inline void assert_strikes(const Form *form) {
    CinderUnit beyond = test_foe(SITE + form->range + TEST_DUMMY_RADIUS + 2, 0);
    ASSERT_EQUAL(ticks_to_next_cast(), PATIENCE);
    test_slay(beyond);

    CinderUnit bird = test_spawn(TEST_FLIER, SITE + 80, 0);
    ASSERT_EQUAL(next_blow(bird) > 0, form->hits_fliers);
    test_slay(bird);

    CinderUnit foe = test_foe(SITE - form->range - TEST_DUMMY_RADIUS + 2, 0);
    ASSERT_ABOUT(next_blow(foe), form->blow);
    ticks_to_next_cast();
    ASSERT_EQUAL(ticks_to_next_cast(), form->period);
}

static inline void assert_forms(CinderSlot slot, const Form forms[FORMS]) {
    for (int form = LEVEL_1; form < FORMS; form++) {
        printf("Trying %s\n", forms[form].id);
        CinderUnit tower = start_with(slot, form);
        CinderGame *game = test_game();
        ASSERT_TEXT(game->units->definition(game, tower)->def.id, forms[form].id);
        assert_paid_for(forms, form);
        ASSERT_ABOUT(test_stat(tower, CINDER_HEALTH), forms[form].health);
        if (forms[form].blow > 0) {
            assert_strikes(&forms[form]);
        }
    }
}

#endif

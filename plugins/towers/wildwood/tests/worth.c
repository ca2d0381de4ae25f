#include "../../../testing/trial.h"

#define BRAMBLE CINDER_SLOT_Q
#define SNARE CINDER_SLOT_W
#define FUNGUS CINDER_SLOT_E
#define TOTEM CINDER_SLOT_R

TEST(each_line_is_worth_the_most_against_something) {
    assert_best_line(BRAMBLE, FLYING);
    assert_best_line(SNARE, SWARM);
    assert_best_line(FUNGUS, HEALED);
    assert_best_line(TOTEM, ARMOURED);
}

TEST(each_final_form_is_worth_more_than_the_other_against_something) {
    assert_better_branch(BRAMBLE, BRANCH_A, BOSS);
    assert_better_branch(BRAMBLE, BRANCH_B, SWARM);
    assert_better_branch(SNARE, BRANCH_A, FLYING);
    assert_better_branch(SNARE, BRANCH_B, SWARM);
    assert_better_branch(FUNGUS, BRANCH_A, SWARM);
    assert_better_branch(FUNGUS, BRANCH_B, HEALED);
    assert_better_branch(TOTEM, BRANCH_A, SWARM);
}

static int32_t gold_after_three_swarms(int form) {
    float price = 0;
    raise_defence(&(Defence){.slot = TOTEM, .form = form}, &price);
    const Column *swarm = &columns[SWARM];
    const int32_t period = 900;
    for (int32_t age = 0; age < 3 * period; age += STEP) {
        muster(swarm, age % period, 2);
        test_advance(STEP);
    }
    ASSERT_EQUAL(test_status()->kills, 3 * swarm->count);
    return test_game()->match->gold(test_game());
}

TEST(a_harvest_totem_is_worth_its_price_in_gold_after_three_swarms) {
    int32_t gained = gold_after_three_swarms(BRANCH_B) - gold_after_three_swarms(LEVEL_3);
    printf("%d gold\n", gained);
    ASSERT_ABOVE(gained, 0);
}

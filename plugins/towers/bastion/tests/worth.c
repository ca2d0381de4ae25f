#include "../../../testing/trial.h"

#define ARROW CINDER_SLOT_Q
#define ROCK CINDER_SLOT_W
#define FLAME CINDER_SLOT_E
#define FROST CINDER_SLOT_R

TEST(each_line_is_worth_the_most_against_something) {
    assert_best_line(ARROW, FLYING);
    assert_best_line(ROCK, SWARM);
    assert_best_line(FLAME, ARMOURED);
    assert_best_line(FROST, SHIELDED);
}

TEST(each_final_form_is_worth_more_than_the_other_against_something) {
    assert_better_branch(ARROW, BRANCH_A, BOSS);
    assert_better_branch(ARROW, BRANCH_B, SWIFT);
    assert_better_branch(ROCK, BRANCH_A, ARMOURED);
    assert_better_branch(ROCK, BRANCH_B, SWARM);
    assert_better_branch(FLAME, BRANCH_A, BOSS);
    assert_better_branch(FLAME, BRANCH_B, SWARM);
    assert_better_branch(FROST, BRANCH_A, ARMOURED);
    assert_better_branch(FROST, BRANCH_B, SWIFT);
}

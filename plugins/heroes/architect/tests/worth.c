#include "../../../testing/fight.h"
#include "../../../testing/trial.h"

#define DEMOLISH CINDER_SLOT_COMMAND_1
#define TUNE_UP CINDER_SLOT_COMMAND_2

TEST(the_hammer_salvage_and_demolish_are_worth_having) {
    static Contender hero = {.category = "bastion", .strength = 2, .starts_drained = true};
    assert_both_of_use(&hero, CINDER_SLOT_ATTACK, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_PASSIVE, MARGIN);
    assert_of_use(&hero, DEMOLISH, REMOVED, MARGIN);
}

/* Whenever it is ready and the tower has a foe in range. */
static void tune_it(CinderUnit tower) {
    CinderGame *game = test_game();
    CinderVec at = game->units->position(game, tower);
    CinderUnit leader = leading_foe();
    if (cinder_is_unit(leader) && test_distance(leader, at) < 180 && test_cooldown(TUNE_UP) == 0) {
        game->motion->teleport(game, test_hero(), cinder_add(at, cinder_vec(0, 140)));
        test_cast_on(TUNE_UP, tower);
    }
}

TEST(tune_up_is_worth_using_on_a_final_form) {
    Defence defence = {.set = "bastion", .slot = CINDER_SLOT_Q, .form = BRANCH_B};
    Baseline left_alone = baseline_of(defence, SWARM);
    defence.act = tune_it;
    float gain = gain_over(&left_alone, defence);
    printf("%.0f%% more health\n", (double)gain);
    ASSERT_ABOVE(gain, 5);
}

#include "../../../testing/fight.h"

TEST(every_skill_and_upgrade_of_long_sword_is_worth_having) {
    static Contender hero = {.category = "long-sword", .strength = 4.5f};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_of_use(&hero, CINDER_SLOT_W, UPGRADED, HEALTH);
    assert_both_of_use(&hero, CINDER_SLOT_E, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_R, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_PASSIVE, MARGIN);
}

static int32_t ticks_to_a_far_foe(Change change) {
    start_fight(&(Contender){.category = "long-sword"}, FIRST_SEED, CINDER_SLOT_W, change);
    return test_advance_until_hurt(test_foe(700, 0), COLUMN_TICKS);
}

TEST(sheathing_the_sword_is_worth_a_fifth_of_the_time_to_a_far_foe) {
    int32_t walking = ticks_to_a_far_foe(REMOVED);
    int32_t running = ticks_to_a_far_foe(AS_IT_IS);
    printf("%d ticks, not %d\n", running, walking);
    ASSERT_BELOW(running, 0.8 * walking);
}

TEST(every_skill_and_upgrade_of_axe_is_worth_having) {
    static Contender hero = {.category = "axe", .strength = 4.2f};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_W, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_E, MARGIN);
    /* The skill itself shows only over a whole siege. */
    assert_of_use(&hero, CINDER_SLOT_R, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_PASSIVE, HEALTH);
}

TEST(every_skill_and_upgrade_of_rapier_is_worth_having) {
    static Contender hero = {.category = "rapier", .strength = 4.8f};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_of_use(&hero, CINDER_SLOT_W, REMOVED, HEALTH);
    assert_of_use(&hero, CINDER_SLOT_W, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_E, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_R, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_PASSIVE, MARGIN);
}

#include "../../../testing/fight.h"

TEST(every_skill_and_upgrade_of_ice_is_worth_having) {
    static Contender hero = {.category = "ice", .strength = 4.5f};
    static Contender drained = {.category = "ice", .strength = 4.5f, .starts_drained = true};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_W, MARGIN);
    assert_both_of_use(&drained, CINDER_SLOT_E, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_R, MARGIN);
    assert_both_of_use(&drained, CINDER_SLOT_PASSIVE, MARGIN);
}

TEST(every_skill_and_upgrade_of_fire_is_worth_having) {
    static Contender hero = {.category = "fire", .strength = 6.5f};
    static Contender drained = {.category = "fire", .strength = 6.5f, .starts_drained = true};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_W, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_E, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_R, MARGIN);
    assert_both_of_use(&drained, CINDER_SLOT_PASSIVE, MARGIN);
}

TEST(every_skill_and_upgrade_of_lightning_is_worth_having) {
    static Contender hero = {.category = "lightning", .strength = 7};
    assert_of_use(&hero, CINDER_SLOT_ATTACK, UPGRADED, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_Q, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_W, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_E, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_R, MARGIN);
    assert_both_of_use(&hero, CINDER_SLOT_PASSIVE, MARGIN);
}

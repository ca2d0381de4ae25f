#include <cinder/testing.h>
#include <vector>

namespace {

// A row of dummies to the east, 20 pixels apart.
std::vector<CinderUnit> start_with_foes(int count) {
    TEST_START(.holds_fire = true);
    std::vector<CinderUnit> foes(static_cast<size_t>(count));
    float east = 100;
    for (CinderUnit &foe : foes) {
        foe = test_foe(east, 0);
        east += 20;
    }
    return foes;
}

} // namespace

TEST(a_constellation_joins_the_six_nearest) {
    const auto foes = start_with_foes(7);
    test_cast_at(CINDER_SLOT_Q, test_place(160, 0));
    test_advance(20);
    ASSERT_ABOUT(test_health_lost(foes[0]), 42);
    ASSERT_ABOUT(test_health_lost(foes[5]), 42);
    ASSERT_ABOUT(test_health_lost(foes[6]), 0);
}

TEST(an_exception_becomes_a_refusal) {
    start_with_foes(0);
    ASSERT_REFUSED(test_cast(CINDER_SLOT_W), "She sees no foe there");
}

TEST(a_cast_whose_foes_have_gone_is_ready_again) {
    const auto foes = start_with_foes(1);
    test_cast(CINDER_SLOT_W);
    test_advance(5);
    test_slay(foes[0]);
    test_advance(15);
    ASSERT_EQUAL(test_cooldown(CINDER_SLOT_W), 0);
}

TEST(stars_pass_over_the_weakest) {
    start_with_foes(0);
    const CinderUnit weak = test_foe(0, 100);
    const std::vector strong{test_foe(200, 0), test_foe(-200, 0), test_foe(0, -200)};
    test_wound_to(weak, TEST_DUMMY_HEALTH - 1);
    test_cast(CINDER_SLOT_W);
    test_advance(60);
    ASSERT_ABOUT(test_health_lost(weak), 1);
    for (const CinderUnit foe : strong) {
        ASSERT_ABOUT(test_health_lost(foe), 60);
    }
}

TEST(parallax_moves_her_240_at_most) {
    start_with_foes(0);
    test_cast_at(CINDER_SLOT_E, test_place(500, 0));
    test_advance(2);
    ASSERT_ABOUT(test_distance(test_hero(), test_place(240, 0)), 0);
}

TEST(a_sign_comes_from_the_table_that_was_made_at_load) {
    start_with_foes(0);
    const CinderUnit giant = test_foe(200, 0);
    test_cast_at(CINDER_SLOT_R, test_place(200, 0));
    test_advance(60);
    ASSERT_BETWEEN(test_health_lost(giant), 130, 2 * 130);
}

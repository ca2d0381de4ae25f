#include <cinder/testing.h>

TEST(the_glade_can_be_won) {
    TEST_START(.map = "my-maps/glade", .hero = "warrior", .bot = TEST_EXPERT, .locked = true);
    ASSERT(test_play_out());
    ASSERT_EQUAL(test_status()->wave, 5);
}

TEST(the_glade_is_lost_by_a_hero_who_does_nothing) {
    TEST_START(.map = "my-maps/glade", .hero = "warrior", .holds_fire = true);
    ASSERT(!test_play_out());
}

#include <cinder/testing.h>

#define REWIND CINDER_SLOT_Q
#define AMBER_HOUR CINDER_SLOT_W
#define SECOND_CHANCE CINDER_SLOT_E
#define STOP_THE_CLOCK CINDER_SLOT_R

static float progress_of(CinderUnit foe) {
    return test_game()->motion->lane_progress(test_game(), foe);
}

/* The lane turns a corner 200 pixels along. The foe, at a pixel a tick, has come 400. */
static CinderUnit start_with_a_foe_past_a_corner(void) {
    TEST_START(.holds_fire = true, .gold = 300, .lane = {{800, 200}, {800, 400}, {112, 400}});
    CinderUnit foe = test_send(TEST_DUMMY, 0);
    test_advance(400);
    return foe;
}

TEST(sand_starts_half_full_trickles_in_and_is_stolen_by_his_attack) {
    TEST_START();
    ASSERT_ABOUT(test_resource(), 50);
    ASSERT_REFUSED(test_cast(STOP_THE_CLOCK), "Not enough Sand");
    test_advance(60);
    ASSERT_ABOUT(test_resource(), 52);
    int32_t ticks = test_advance_until_hurt(test_foe(100, 0), 60);
    ASSERT_NEAR(test_resource(), 52 + 4 + ticks / 30.0, 0.5);
}

TEST(a_foe_goes_back_five_seconds_round_a_corner_and_walks_on_from_there) {
    CinderUnit foe = start_with_a_foe_past_a_corner();
    test_cast_on(REWIND, foe);
    test_advance(56);
    ASSERT_ABOUT(test_health_lost(foe), 60);
    ASSERT_NEAR(progress_of(foe), 120, 2);
    ASSERT_NEAR(test_distance(foe, cinder_vec(800, 320)), 0, 2);

    test_advance(80);
    ASSERT_NEAR(test_distance(foe, cinder_vec(800, 400)), 0, 3);
}

TEST(a_save_in_the_middle_of_a_rewind_changes_nothing) {
    uint64_t hashes[2];
    for (int saves = 0; saves < 2; saves++) {
        CinderUnit foe = start_with_a_foe_past_a_corner();
        test_cast_on(REWIND, foe);
        test_advance(30);
        ASSERT_BETWEEN(progress_of(foe), 200, 350);
        if (saves) {
            test_save_and_resume();
        }
        test_advance(60);
        hashes[saves] = test_hash();
    }
    ASSERT(hashes[0] == hashes[1]);
}

TEST(the_upgrade_rewinds_its_neighbours_too) {
    CinderUnit foe = start_with_a_foe_past_a_corner();
    CinderUnit follower = test_send(TEST_DUMMY, 350);
    test_advance(40);
    test_upgrade(REWIND);
    test_cast_on(REWIND, foe);
    test_advance(56);
    ASSERT_ABOUT(test_health_lost(follower), 60);
    ASSERT_NEAR(progress_of(follower), 370, 3);
}

TEST(a_boss_gives_way_only_so_far) {
    TEST_START(.holds_fire = true, .lane = {{1100, 400}, {112, 400}});
    CinderUnit boss = test_send(TEST_BOSS, 0);
    test_advance(400);
    test_cast_on(REWIND, boss);
    test_advance(56);
    ASSERT_BETWEEN(progress_of(boss), 280, 330);
}

TEST(a_second_chance_takes_back_his_steps_and_his_wounds) {
    TEST_START();
    test_advance(100);
    test_move(test_place(200, 0));
    test_advance(120);
    test_wound_to(test_hero(), 20);
    test_cast(SECOND_CHANCE);
    test_advance(50);
    ASSERT_ABOUT(test_distance(test_hero(), TEST_HERO_START), 0);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
}

TEST(the_stopped_age_half_as_fast_again) {
    TEST_START(.holds_fire = true);
    CinderUnit foe = test_foe(200, 0);
    test_set_resource(100);
    test_cast(STOP_THE_CLOCK);
    test_advance(30);
    ASSERT(test_has_flag(foe, CINDER_STUNNED));
    ASSERT_ABOUT(test_health_lost(foe), 70);
    test_cast_at(AMBER_HOUR, test_place(200, 0));
    test_advance_until_hurt(foe, 60);
    ASSERT_ABOUT(test_health_lost(foe), 70 + 12 * 1.5);
}

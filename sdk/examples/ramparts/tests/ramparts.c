#include <cinder/testing.h>

#define SECOND CINDER_TICKS_PER_SECOND
#define LOOKOUT CINDER_SLOT_Q
#define PALISADE CINDER_SLOT_W
#define BRAZIER CINDER_SLOT_R

#define LANE_ROW 3
#define COLUMN 25 /* where walls cross the lane */

static CinderVec cell(int column, int row) {
    return cinder_cell_middle(
        cinder_scale(cinder_vec((float)column, (float)row), CINDER_CELL_SIZE));
}

static CinderUnit build(CinderSlot slot, int column, int row) {
    test_advance(test_cooldown(slot));
    return test_build(slot, cell(column, row));
}

static void start(void) {
    TEST_START(.plugins = {"undead"}, .waves = {{TEST_DUMMY, .lead_in = 60 * SECOND}}, .gold = 2000,
               .wood = 100, .hero_start = {700, 260});
}

/* From the north edge of the yard. Returns the piece in the middle of the lane. */
static CinderUnit wall_off_lane(int rows) {
    CinderUnit middle = {0, 0};
    for (int row = 0; row < rows; row++) {
        CinderUnit piece = build(PALISADE, COLUMN, row);
        middle = row == LANE_ROW ? piece : middle;
    }
    return middle;
}

static bool has_passed(CinderUnit foe) {
    return test_game()->units->position(test_game(), foe).x < cell(COLUMN, 0).x;
}

TEST(pieces_stand_in_the_middle_of_a_cell_and_one_to_each) {
    start();
    CinderUnit wall = test_build(PALISADE, cinder_add(cell(22, 6), cinder_vec(11, -9)));
    ASSERT_ABOUT(test_distance(wall, cell(22, 6)), 0);
    ASSERT_REFUSED(test_cast_at(LOOKOUT, cell(22, 6)), "Something already stands there");
}

TEST(bonuses_follow_building_improving_selling_and_destruction) {
    start();
    CinderUnit west = build(PALISADE, 21, 6);
    CinderUnit tower = build(LOOKOUT, 22, 6);
    ASSERT_NEAR(test_stat(tower, CINDER_POWER), 1.1, 0.001);
    ASSERT_ABOUT(test_stat(west, CINDER_ARMOUR), 10);

    CinderUnit corner = build(PALISADE, 23, 7);
    build(PALISADE, 24, 6); /* two cells off */
    ASSERT_NEAR(test_stat(tower, CINDER_POWER), 1.2, 0.001);

    test_improve(corner, 0);
    test_improve(tower, 0);
    test_save_and_resume();
    ASSERT_NEAR(test_stat(tower, CINDER_POWER), 1.3, 0.001);

    test_dismantle(corner);
    ASSERT_NEAR(test_stat(tower, CINDER_POWER), 1.1, 0.001);
    test_slay(west);
    ASSERT_NEAR(test_stat(tower, CINDER_POWER), 1, 0.001);
}

TEST(a_wall_adds_to_each_shot_and_a_fire_hurries_them) {
    start();
    CinderUnit tower = build(LOOKOUT, 22, 6);
    build(PALISADE, 21, 6);
    CinderUnit fire = build(BRAZIER, 23, 6);
    ASSERT_NEAR(test_stat(tower, CINDER_ATTACK_HASTE), 1.3, 0.001);
    test_improve(fire, 0);
    ASSERT_NEAR(test_stat(tower, CINDER_ATTACK_HASTE), 1.6, 0.001);

    CinderUnit foe = test_foe(0, 40);
    test_advance_until_hurt(foe, 2 * SECOND);
    ASSERT_ABOUT(test_health_lost(foe), 9.9);
}

TEST(foes_go_round_a_short_wall) {
    start();
    CinderUnit middle = wall_off_lane(LANE_ROW + 1);
    CinderUnit foe = test_send("undead/skeleton", 600);
    test_advance(4 * SECOND);
    ASSERT(has_passed(foe));
    ASSERT_ABOUT(test_health_lost(middle), 0);
}

TEST(a_skeleton_hacks_through_a_long_wall_and_a_ghoul_climbs_it) {
    start();
    wall_off_lane(8);
    test_call_wave(); /* between waves, walls mend */
    CinderUnit skeleton = test_send("undead/skeleton", 600);
    CinderUnit ghoul = test_send("undead/ghoul", 600);
    test_advance(3 * SECOND);
    ASSERT(!has_passed(ghoul));
    test_advance(2 * SECOND);
    ASSERT(has_passed(ghoul));

    test_advance(12 * SECOND);
    ASSERT(!has_passed(skeleton));
    test_advance(6 * SECOND);
    ASSERT(has_passed(skeleton));
    ASSERT_EQUAL(test_count("palisade"), 7);
}

TEST(the_expert_holds_the_forest_with_all_of_it) {
    TEST_START(.map = "forest", .hero = "architect", .category = "ramparts", .bot = TEST_EXPERT,
               .locked = true);
    ASSERT(test_play_out());
    ASSERT_ABOVE(test_count("stone-wall"), 0);
    ASSERT_ABOVE(test_count("keep"), 0);
    ASSERT_ABOVE(test_count("great-mortar"), 0);
    ASSERT_ABOVE(test_count("beacon"), 0);
}

#include <cinder/testing.h>

#define KEEPER CINDER_SLOT_COMMAND_1
#define BEAR CINDER_SLOT_COMMAND_2
#define LYNX CINDER_SLOT_COMMAND_3

static void become(CinderSlot form) {
    test_cast(form);
    test_advance(2);
}

static const char *skill_in(CinderSlot slot) {
    CinderGame *game = test_game();
    return game->skills->equipped(game, test_hero(), slot)->def.id;
}

static float health(void) {
    return test_game()->units->health(test_game(), test_hero());
}

TEST(a_form_changes_her_sprite_and_skills_and_keeps_her_share_of_health) {
    TEST_START();
    ASSERT_REFUSED(test_cast(KEEPER), "She is in that form already");
    test_wound_to(test_hero(), 130);
    test_set_resource(70);
    become(BEAR);
    ASSERT_TEXT(test_look(), "bear");
    ASSERT_TEXT(skill_in(CINDER_SLOT_Q), "slam");
    ASSERT_TEXT(skill_in(CINDER_SLOT_E), "regrowth");
    ASSERT_NEAR(health(), 260, 1);
    ASSERT_NEAR(test_resource(), 70, 1);

    become(LYNX);
    ASSERT_TEXT(test_look(), "lynx");
    ASSERT_NEAR(health(), 110, 1);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 1.4);
}

TEST(each_form_has_its_own_cooldowns_and_a_save_keeps_them) {
    TEST_START();
    test_cast_at(CINDER_SLOT_Q, test_place(100, 0));
    test_advance(60);
    int32_t left = test_cooldown(CINDER_SLOT_Q);
    become(BEAR);
    ASSERT_EQUAL(test_cooldown(CINDER_SLOT_Q), 0);

    test_save_and_resume();
    ASSERT_TEXT(test_look(), "bear");
    test_advance(100);
    become(KEEPER);
    ASSERT_EQUAL(test_cooldown(CINDER_SLOT_Q), left - 104);
}

TEST(an_upgrade_outlasts_changes_of_form_and_death) {
    TEST_START(.category = "bear-form", .gold = 250, .holds_fire = true);
    test_upgrade(CINDER_SLOT_Q);
    become(LYNX);
    test_slay(test_hero());
    test_advance(60 * 60);
    ASSERT_TEXT(test_look(), "keeper");
    ASSERT_TEXT(skill_in(CINDER_SLOT_Q), "entangle");

    become(BEAR);
    ASSERT_TEXT(skill_in(CINDER_SLOT_Q), "earthshaker");
}

TEST(the_keeper_roots_a_foe_in_the_moonlight) {
    TEST_START(.holds_fire = true);
    CinderUnit foe = test_foe(200, 0);
    test_cast_at(CINDER_SLOT_Q, test_place(200, 0));
    test_advance(20);
    ASSERT(test_has_flag(foe, CINDER_ROOTED));
    test_cast_at(CINDER_SLOT_W, test_place(200, 0));
    test_advance(240);
    ASSERT_ABOUT(test_health_lost(foe), 32 + 6 * 20);
}

TEST(the_bear_floors_those_round_her) {
    TEST_START(.category = "bear-form", .holds_fire = true);
    CinderUnit near = test_foe(-90, 0);
    CinderUnit far = test_foe(140, 0);
    test_cast(CINDER_SLOT_Q);
    test_advance(30);
    ASSERT_ABOUT(test_health_lost(near), 45);
    ASSERT(test_has_flag(near, CINDER_STUNNED));
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(the_lynx_pounces_and_rakes) {
    TEST_START(.category = "lynx-form", .holds_fire = true);
    CinderUnit foe = test_foe(230, 0);
    test_cast_at(CINDER_SLOT_Q, test_place(200, 0));
    test_advance(30);
    ASSERT_ABOUT(test_distance(test_hero(), test_place(200, 0)), 0);
    ASSERT_ABOUT(test_health_lost(foe), 50);
    test_cast_on(CINDER_SLOT_W, foe);
    test_advance(300);
    ASSERT_ABOUT(test_health_lost(foe), 50 + 8 * 18);
}

TEST(the_wild_hunt_goes_on_through_a_change_of_form) {
    TEST_START(.holds_fire = true);
    CinderUnit foe = test_foe(100, 0);
    test_cast(CINDER_SLOT_R);
    test_advance(60);
    become(BEAR);
    test_advance(600);
    ASSERT_ABOUT(test_health_lost(foe), 16 * 20);
}

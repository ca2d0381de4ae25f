#include "../../../testing/forms.h"

#define ARROW CINDER_SLOT_Q
#define ROCK CINDER_SLOT_W
#define FLAME CINDER_SLOT_E
#define FROST CINDER_SLOT_R

/* id, price, wood, health, range, first blow, period, whether it hits fliers */
static const Form figures[][FORMS] = {
    {{"arrow-tower", 40, 4, 150, 150, 11, 40, true},
     {"archer-tower", 60, 2, 220, 165, 17, 40, true},
     {"longbow-tower", 110, 3, 320, 190, 22, 40, true},
     {"ballista-tower", 230, 6, 450, 280, 115, 120, true},
     {"volley-tower", 230, 6, 450, 180, 25, 40, true}},
    {{"rock-tower", 60, 5, 200, 130, 22, 120, false},
     {"quarry-tower", 70, 2, 280, 135, 33, 120, false},
     {"avalanche-tower", 100, 3, 380, 140, 52, 120, false},
     {"bombard-tower", 260, 6, 500, 320, 100, 170, false},
     {"quake-tower", 240, 6, 500, 120, 80, 170, false}},
    {{"flame-tower", 80, 4, 170, 150, 4, 30, true},
     {"forge-tower", 60, 2, 240, 155, 7, 30, true},
     {"furnace-tower", 110, 3, 340, 160, 11, 30, true},
     {"lens-tower", 240, 6, 450, 190, 12 * 1.125f, 30, true},
     {"cauldron-tower", 230, 6, 450, 160, 16, 120, false}},
    {{"frost-tower", 70, 6, 150, 120, 2, 60, true},
     {"rime-tower", 70, 2, 220, 135, 3, 60, true},
     {"glacier-tower", 160, 3, 320, 150, 4, 60, true},
     {"winter-tower", 170, 6, 450, 150, 30, 210, true},
     {"shatter-tower", 170, 6, 450, 150, 8, 60, true}},
};

TEST(every_form_has_its_price_reach_blow_and_pace) {
    for (CinderSlot slot = ARROW; slot <= FROST; slot++) {
        assert_forms(slot, figures[slot - ARROW]);
    }
}

TEST(arrows_deal_half_as_much_again_to_fliers_and_a_ballista_to_bosses_too) {
    for (int form = LEVEL_1; form < FORMS; form++) {
        start_with(ARROW, form);
        CinderUnit bird = test_spawn(TEST_FLIER, SITE + 100, 0);
        ASSERT_ABOUT(next_blow(bird), figures[0][form].blow * 1.5);
        test_slay(bird);
        ASSERT_ABOUT(next_blow(test_spawn(TEST_BOSS, SITE + 100, 0)),
                     figures[0][form].blow * (form == BRANCH_A ? 1.5 : 1));
    }
}

TEST(a_volley_has_one_arrow_each_for_three_foes) {
    start_with(ARROW, BRANCH_B);
    CinderUnit foes[4];
    for (int i = 0; i < 4; i++) {
        foes[i] = test_foe(SITE + 40 + 30 * (float)i, 0);
    }
    test_advance(35);
    for (int i = 0; i < 4; i++) {
        ASSERT_ABOUT(test_health_lost(foes[i]), i < 3 ? 25 : 0);
    }
}

TEST(fog_shortens_the_reach_of_every_arrow_of_a_volley) {
    const float in_fog = 150 + TEST_DUMMY_RADIUS;
    TEST_START(.map = "marsh", .difficulty = CINDER_NORMAL, .gold = RICHES, .wood = RICHES,
               .holds_fire = true);
    CinderUnit tower = raise_at(ARROW, BRANCH_B, 64, 96);
    CinderVec site = cinder_sub(test_game()->units->position(test_game(), tower), test_place(0, 0));
    CinderUnit near = test_foe(site.x + 40, site.y);
    CinderUnit within = test_foe(site.x + in_fog - 2, site.y);
    CinderUnit beyond = test_foe(site.x - in_fog - 2, site.y);
    test_advance(120);
    ASSERT_ABOVE(test_health_lost(near), 0);
    ASSERT_ABOVE(test_health_lost(within), 0);
    ASSERT_ABOUT(test_health_lost(beyond), 0);
}

TEST(a_boulder_hits_each_foe_in_its_way_once) {
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(ROCK, form);
        CinderUnit first = test_foe(SITE + 60, 0);
        CinderUnit behind = test_foe(SITE + 160, 25);
        CinderUnit aside = test_foe(SITE, 100);
        test_advance(110);
        ASSERT_ABOUT(test_health_lost(first), figures[1][form].blow);
        ASSERT_ABOUT(test_health_lost(behind), figures[1][form].blow);
        ASSERT_ABOUT(test_health_lost(aside), 0);
    }
}

TEST(a_bombards_shell_bursts_over_a_crowd) {
    start_with(ROCK, BRANCH_A);
    CinderUnit mark = test_foe(SITE + 320, 0);
    CinderUnit beside = test_foe(SITE + 380, 0);
    CinderUnit clear = test_foe(SITE + 390, 0);
    next_blow(mark);
    ASSERT_ABOUT(test_health_lost(beside), 100);
    ASSERT_ABOUT(test_health_lost(clear), 0);
}

static int ticks_stunned(CinderUnit foe, int ticks) {
    int stunned = 0;
    for (; ticks > 0; ticks--) {
        test_advance(1);
        stunned += test_has_flag(foe, CINDER_STUNNED);
    }
    return stunned;
}

TEST(a_quake_stuns_all_round_it_and_a_second_adds_no_stun) {
    start_with(ROCK, BRANCH_B);
    CinderUnit late = raise_at(ROCK, BRANCH_B, SITE - 64, 0);
    CinderGame *game = test_game();
    game->skills->set_cooldown(game, late, CINDER_SLOT_ATTACK, 60);
    CinderUnit north = test_foe(SITE - 32, -80);
    CinderUnit south = test_foe(SITE - 32, 80);
    ASSERT_EQUAL(ticks_stunned(north, 160), 48);
    ASSERT_ABOUT(test_health_lost(south), 2 * 80);
}

TEST(a_flame_melts_the_strongest_foes_armour_so_far_and_for_a_while) {
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(FLAME, form);
        CinderUnit weak = test_foe(SITE + 50, 0);
        CinderUnit strong = test_foe(SITE + 130, 0);
        test_wound_to(weak, 100);
        test_advance(300);
        ASSERT_ABOUT(test_stat(strong, CINDER_ARMOUR), -12);
        ASSERT_ABOUT(test_stat(weak, CINDER_ARMOUR), 0);

        float before = test_health_lost(strong);
        test_advance(60);
        ASSERT_ABOUT(test_health_lost(strong) - before,
                     6 * figures[2][form].blow * (2 - 20.0f / 32));
        CinderGame *game = test_game();
        game->motion->teleport(game, strong, test_place(700, 0));
        test_advance(220);
        ASSERT_ABOUT(test_stat(strong, CINDER_ARMOUR), 0);
    }
}

TEST(a_lens_grows_four_times_as_hot_and_starts_cool_on_the_next) {
    start_with(FLAME, BRANCH_A);
    CinderUnit foe = test_foe(SITE + 100, 0);
    test_advance(250);
    ASSERT_ABOUT(next_blow(foe), 12 * 4);
    test_slay(foe);
    ASSERT_ABOUT(next_blow(test_foe(SITE + 100, 0)), 12 * 1.125);
}

TEST(a_cauldrons_pitch_burns_all_who_stand_in_it_nine_times) {
    CinderUnit tower = start_with(FLAME, BRANCH_B);
    CinderUnit mark = test_foe(SITE + 130, 0);
    CinderUnit beside = test_foe(SITE + 185, 0);
    next_blow(mark);
    test_dismantle(tower);
    test_advance(200);
    ASSERT_ABOUT(test_stat(beside, CINDER_ARMOUR), 9 * -0.5);
}

TEST(a_frost_tower_slows_all_round_itself) {
    const float speeds[FORMS] = {0.7f, 0.7f, 0.65f, 0.65f, 0.65f};
    for (int form = LEVEL_1; form < FORMS; form++) {
        start_with(FROST, form);
        CinderUnit north = test_foe(SITE, -110);
        CinderUnit south = test_foe(SITE, 110);
        test_advance(170);
        ASSERT_NEAR(test_stat(north, CINDER_SPEED), speeds[form], 0.001);
        ASSERT_ABOUT(test_stat(south, CINDER_SPEED), speeds[form]);
    }
}

TEST(winters_heart_freezes_and_a_spire_makes_every_blow_worse) {
    start_with(FROST, BRANCH_A);
    ASSERT_EQUAL(ticks_stunned(test_foe(SITE + 100, 0), 200), 80);

    start_with(FROST, BRANCH_B);
    CinderUnit foe = test_foe(SITE + 100, 0);
    next_blow(foe);
    CinderDamage blow = {.amount = 100, .type = CINDER_ARCANE};
    CinderGame *game = test_game();
    ASSERT_ABOUT(game->combat->damage(game, foe, &blow).dealt, 140);
}

TEST(nine_towers_may_stand) {
    CinderUnit first = start_with(FROST, LEVEL_1);
    for (int i = 0; i < 8; i++) {
        raise_at(ARROW, LEVEL_1, (float)i * 96 - 300, 96);
    }
    ASSERT_REFUSED(test_cast_at(ROCK, test_place(0, -100)),
                   "9 stand already: improve them, or sell one");
    test_dismantle(first);
    test_cast_at(ROCK, test_place(0, -100));
}

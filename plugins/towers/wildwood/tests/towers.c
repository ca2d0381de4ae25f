#include "../../../testing/forms.h"

#define BRAMBLE CINDER_SLOT_Q
#define SNARE CINDER_SLOT_W
#define FUNGUS CINDER_SLOT_E
#define TOTEM CINDER_SLOT_R

/* id, price, wood, health, range, first blow, period, whether it hits fliers */
static const Form figures[][FORMS] = {
    {{"bramble", 35, 3, 130, 140, 5, 45, true},
     {"briar", 50, 1, 190, 150, 8, 45, true},
     {"thornwood", 95, 2, 280, 165, 10, 45, true},
     {"nightshade", 170, 5, 400, 190, 21, 40, true},
     {"wasp-bower", 200, 5, 400, 200, 19, 60, true}},
    {{"snareroot", 45, 4, 180, 120, 10, 200, false},
     {"tangleroot", 55, 1, 260, 130, 16, 185, false},
     {"elderroot", 100, 2, 360, 140, 34, 170, false},
     {"strangler", 150, 5, 500, 170, 28, 240, true},
     {"treant-grove", 220, 5, 500, 150, 9, 420, false}},
    {{"puffball", 55, 4, 120, 130, 5, 180, false},
     {"toadstool", 60, 1, 180, 140, 7, 180, false},
     {"kingcap", 110, 2, 260, 150, 10, 180, false},
     {"deathcap", 230, 5, 380, 160, 16, 180, false},
     {"dreamcap", 200, 5, 380, 170, 9, 180, true}},
    {{"totem", 60, 5, 160, 130, 0, 0, false},
     {"spirit-totem", 70, 1, 230, 150, 0, 0, false},
     {"ancestor-totem", 120, 2, 320, 170, 0, 0, false},
     {"war-totem", 220, 5, 450, 170, 0, 0, false},
     {"harvest-totem", 120, 5, 450, 190, 0, 0, false}},
};

static const CinderBuffDef *buff_called(const char *name) {
    return test_find(CINDER_DEF_BUFF, name);
}

static int32_t stacks_of(CinderUnit foe, const char *name) {
    CinderGame *game = test_game();
    return game->buffs->get(game, foe, buff_called(name)).stacks;
}

static void root(CinderUnit foe) {
    CinderGame *game = test_game();
    game->buffs->apply(game, foe, buff_called("rooted"), &(CinderBuffOptions){.duration = 600});
}

TEST(every_form_has_its_price_reach_blow_and_pace) {
    for (CinderSlot slot = BRAMBLE; slot <= TOTEM; slot++) {
        assert_forms(slot, figures[slot - BRAMBLE]);
    }
}

TEST(poison_stacks_so_far_and_outlasts_its_tower) {
    for (int form = LEVEL_1; form < FORMS; form++) {
        CinderUnit tower = start_with(BRAMBLE, form);
        CinderUnit foe = test_foe(SITE + 50, 0);
        test_advance(600);
        test_dismantle(tower);
        test_advance(30);
        float before = test_health_lost(foe);
        test_advance(60);
        float stacks = form == BRANCH_A ? 12 : 5;
        ASSERT_ABOUT(test_health_lost(foe) - before, stacks * figures[0][form].blow / 2);
        test_advance(180);
        ASSERT_ABOUT(next_blow(foe), 0);
    }
}

TEST(thorns_and_spores_do_twice_as_much_to_the_held) {
    start_with(BRAMBLE, LEVEL_1);
    CinderUnit foe = test_foe(SITE + 50, 0);
    root(foe);
    next_blow(foe);
    ASSERT_EQUAL(stacks_of(foe, "venom"), 2);

    for (int form = LEVEL_1; form < FORMS; form++) {
        start_with(FUNGUS, form);
        foe = test_foe(SITE + 50, 0);
        root(foe);
        ASSERT_ABOUT(next_blow(foe), 2 * figures[2][form].blow);
    }
}

TEST(a_weak_thorn_keeps_a_strong_ones_poison) {
    start_with(BRAMBLE, LEVEL_1);
    CinderUnit foe = test_foe(SITE + 50, 0);
    const CinderBuffDef *venom = buff_called("venom");
    CinderGame *game = test_game();
    game->buffs->apply(game, foe, venom, &(CinderBuffOptions){.amount = 9});
    test_advance(100);
    ASSERT_ABOVE(stacks_of(foe, "venom"), 1);
    ASSERT_ABOUT(game->buffs->get(game, foe, venom).amount, 9);
}

TEST(wasps_hop_along_a_line_and_weaken) {
    start_with(BRAMBLE, BRANCH_B);
    CinderUnit first = test_foe(SITE + 200, 0);
    CinderUnit second = test_foe(SITE + 280, 0);
    CinderUnit third = test_foe(SITE + 360, 0);
    CinderUnit apart = test_foe(SITE + 470, 0);
    ASSERT_ABOUT(next_blow(first), 19);
    ASSERT_ABOUT(next_blow(second), 19 * 0.85);
    ASSERT_ABOUT(next_blow(third), 19 * 0.85 * 0.85);
    ASSERT_ABOUT(next_blow(apart), 0);
}

static int ticks_with(CinderUnit foe, uint32_t flag, int ticks) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        test_advance(1);
        count += test_has_flag(foe, flag);
    }
    return count;
}

TEST(roots_hold_a_patch_that_widens) {
    const float widths[] = {28, 40, 52};
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(SNARE, form);
        test_foe(SITE + 60, 0);
        CinderUnit inside = test_foe(SITE + 60 + widths[form] + 9, 0);
        CinderUnit outside = test_foe(SITE + 60 + widths[form] + 11, 0);
        ASSERT_EQUAL(ticks_with(inside, CINDER_ROOTED, 150), 80);
        ASSERT_ABOUT(test_health_lost(outside), 0);
    }
}

TEST(more_roots_still_leave_a_foe_a_second_to_walk) {
    start_with(SNARE, LEVEL_3);
    CinderUnit late = raise_at(SNARE, LEVEL_3, SITE - 64, 0);
    CinderGame *game = test_game();
    game->skills->set_cooldown(game, late, CINDER_SLOT_ATTACK, 80);
    ASSERT_EQUAL(ticks_with(test_foe(SITE, 80), CINDER_ROOTED, 160), 80);
}

TEST(a_strangler_stuns_and_crushes_the_strongest) {
    start_with(SNARE, BRANCH_A);
    CinderUnit weak = test_foe(SITE + 50, 0);
    CinderUnit strong = test_spawn(TEST_FLIER, SITE + 100, 0);
    test_wound_to(weak, 100);
    ASSERT_EQUAL(ticks_with(strong, CINDER_STUNNED, 235), 180);
    ASSERT_ABOUT(test_health_lost(strong), 12 * 28);
    ASSERT_ABOUT(test_health_lost(weak), TEST_DUMMY_HEALTH - 100);
}

TEST(a_treant_bars_all_walkers_but_a_boss_for_three_seconds) {
    start_with(SNARE, BRANCH_B);
    CinderUnit walker = test_foe(SITE + 100, 0);
    CinderUnit lord = test_spawn(TEST_BOSS, SITE + 120, 0);
    next_blow(walker);
    ASSERT_EQUAL(test_count("treant"), 1);
    ASSERT(!test_has_flag(lord, CINDER_ROOTED));
    ASSERT_BETWEEN(ticks_with(walker, CINDER_ROOTED, 270), 155, 185);
    ASSERT_EQUAL(test_count("treant"), 0);
    ASSERT_NEAR(test_health_lost(lord), 9 * 9, 9.05);
}

TEST(a_cloud_pulses_six_times_on_all_in_it) {
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        CinderUnit tower = start_with(FUNGUS, form);
        CinderUnit mark = test_foe(SITE + 130, 0);
        CinderUnit inside = test_foe(SITE + 130 + 57, 0);
        CinderUnit outside = test_foe(SITE + 130 + 59, 0);
        next_blow(mark);
        test_dismantle(tower);
        test_advance(300);
        ASSERT_ABOUT(test_health_lost(inside), 6 * figures[2][form].blow);
        ASSERT_ABOUT(test_health_lost(outside), 0);
    }
}

TEST(a_deathcaps_victim_bursts_into_a_thinner_cloud) {
    start_with(FUNGUS, BRANCH_A);
    CinderUnit carrier = test_foe(SITE + 100, 0);
    CinderUnit far = test_foe(SITE + 400, 0);
    next_blow(carrier);
    test_slay(test_foe(SITE + 380, 0));
    CinderGame *game = test_game();
    game->motion->teleport(game, carrier, test_place(SITE + 380, 0));
    test_slay(carrier);
    ASSERT_ABOUT(next_blow(far), 16 * 0.6);
}

TEST(a_dreamcap_lulls_all_but_bosses) {
    start_with(FUNGUS, BRANCH_B);
    CinderUnit minion = test_foe(SITE + 100, 0);
    CinderUnit lord = test_spawn(TEST_BOSS, SITE + 170, 0);
    ASSERT_ABOUT(next_blow(lord), 9);
    ASSERT(test_has_flag(minion, CINDER_SILENCED) && test_has_flag(minion, CINDER_DISARMED));
    ASSERT_ABOUT(test_stat(minion, CINDER_SPEED), 0.75);
    ASSERT(!test_has_flag(lord, CINDER_SILENCED));
}

TEST(a_totem_strengthens_towers_in_its_reach_while_it_stands) {
    const float powers[FORMS] = {1.3f, 1.4f, 1.45f, 1.45f, 1.4f};
    for (int form = LEVEL_1; form < FORMS; form++) {
        CinderUnit totem = start_with(TOTEM, form);
        float reach = figures[3][form].range + 20;
        CinderUnit near = raise_at(BRAMBLE, LEVEL_1, SITE, reach - 2);
        CinderUnit far = raise_at(BRAMBLE, LEVEL_1, SITE, -reach - 2);
        test_advance(30);
        ASSERT_ABOUT(next_blow(test_foe(SITE, reach + 60)), 5 * powers[form]);
        ASSERT_ABOUT(test_stat(near, CINDER_ATTACK_HASTE), form == BRANCH_A ? 1.5 : 1);
        ASSERT_ABOUT(test_stat(far, CINDER_POWER), 1);
        test_dismantle(totem);
        test_advance(40);
        ASSERT_ABOUT(test_stat(near, CINDER_POWER), 1);
    }
}

TEST(only_the_strongest_totem_counts) {
    start_with(TOTEM, LEVEL_3);
    raise_at(TOTEM, LEVEL_1, SITE, 128);
    CinderUnit between = raise_at(BRAMBLE, LEVEL_1, SITE, 64);
    test_advance(30);
    for (int tick = 0; tick < 60; tick++) {
        test_advance(1);
        ASSERT_ABOUT(test_stat(between, CINDER_POWER), 1.45);
    }
}

TEST(a_harvest_totem_pays_once_for_each_death_near_it_and_mends) {
    start_with(TOTEM, BRANCH_B);
    CinderGame *game = test_game();
    CinderUnit second = raise_at(TOTEM, BRANCH_B, SITE, 64);
    int32_t gold = game->match->gold(game);
    test_slay(test_foe(SITE + 100, 0));
    test_slay(test_foe(SITE + 300, 0));
    test_slay(test_ally(SITE + 100, 0));
    ASSERT_EQUAL(game->match->gold(game), gold + 3);

    test_advance(60 - test_status()->tick % 60); /* buildings all mend as a second of calm ends */
    test_wound_to(second, 100);
    test_advance(30);
    ASSERT_NEAR(game->units->health(game, second), 100 + 5, 1.1);
}

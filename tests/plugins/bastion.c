#include "plugins/sites.h"

#define ARROW CINDER_SLOT_Q
#define ROCK CINDER_SLOT_W
#define FLAME CINDER_SLOT_E
#define FROST CINDER_SLOT_R

/* id, price, wood, health, range, first blow, period, whether it hits fliers */
static const Form figures[][FORMS] = {
    {{"arrow-tower", 40, 4, 150, 150, 10, 40, true},
     {"archer-tower", 60, 2, 220, 165, 18, 40, true},
     {"longbow-tower", 110, 3, 320, 190, 25, 40, true},
     {"ballista-tower", 230, 6, 450, 280, 100, 120, true},
     {"volley-tower", 230, 6, 450, 180, 29, 40, true}},
    {{"rock-tower", 60, 5, 200, 130, 20, 120, false},
     {"quarry-tower", 70, 2, 280, 135, 31, 120, false},
     {"avalanche-tower", 130, 3, 380, 140, 42, 120, false},
     {"bombard-tower", 260, 6, 500, 320, 72, 170, false},
     {"quake-tower", 240, 6, 500, 120, 70, 170, false}},
    {{"flame-tower", 80, 4, 170, 150, 4, 30, true},
     {"forge-tower", 60, 2, 240, 155, 7, 30, true},
     {"furnace-tower", 110, 3, 340, 160, 11, 30, true},
     {"lens-tower", 240, 6, 450, 190, 14 * 1.125f, 30, true},
     {"cauldron-tower", 230, 6, 450, 160, 16, 120, false}},
    {{"frost-tower", 70, 6, 150, 120, 3, 60, true},
     {"rime-tower", 70, 2, 220, 135, 6, 60, true},
     {"glacier-tower", 130, 3, 320, 150, 9, 60, true},
     {"winter-tower", 170, 6, 450, 150, 60, 210, true},
     {"shatter-tower", 170, 6, 450, 150, 18, 60, true}},
};

static CinderUnit start_with(CinderSlot slot, int form) {
    return start_with_tower("bastion", slot, form);
}

static void every_form_has_its_price_reach_blow_and_pace(void **state) {
    (void)state;
    for (CinderSlot slot = ARROW; slot <= FROST; slot++) {
        assert_forms("bastion", slot, figures[slot - ARROW]);
    }
}

static void a_ballista_deals_half_as_much_again_to_fliers_and_bosses(void **state) {
    (void)state;
    start_with(ARROW, BRANCH_A);
    CinderUnit bird = flier_at(SITE + 100, 0);
    assert_about(next_blow(bird), 100 * 1.5);
    slay(bird);
    assert_about(next_blow(boss_at(SITE + 100, 0)), 100 * 1.5);
}

static void a_volley_has_one_arrow_each_for_three_foes(void **state) {
    (void)state;
    start_with(ARROW, BRANCH_B);
    CinderUnit foes[4];
    for (int i = 0; i < 4; i++) {
        foes[i] = foe_at(SITE + 40 + 30 * (float)i, 0);
    }
    arena_run(35);
    for (int i = 0; i < 4; i++) {
        assert_about(health_lost(foes[i]), i < 3 ? 29 : 0);
    }
}

static void a_boulder_hits_each_foe_in_its_way_once(void **state) {
    (void)state;
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(ROCK, form);
        CinderUnit first = foe_at(SITE + 60, 0);
        CinderUnit behind = foe_at(SITE + 160, 25);
        CinderUnit aside = foe_at(SITE, 100);
        arena_run(110);
        assert_about(health_lost(first), figures[1][form].blow);
        assert_about(health_lost(behind), figures[1][form].blow);
        assert_about(health_lost(aside), 0);
    }
}

static void a_bombards_shell_bursts_over_a_crowd(void **state) {
    (void)state;
    start_with(ROCK, BRANCH_A);
    CinderUnit mark = foe_at(SITE + 320, 0);
    CinderUnit beside = foe_at(SITE + 380, 0);
    CinderUnit clear = foe_at(SITE + 390, 0);
    next_blow(mark);
    assert_about(health_lost(beside), 72);
    assert_about(health_lost(clear), 0);
}

static int ticks_stunned(CinderUnit foe, int ticks) {
    int stunned = 0;
    for (; ticks > 0; ticks--) {
        arena_run(1);
        stunned += has_flag(foe, CINDER_STUNNED);
    }
    return stunned;
}

static void a_quake_stuns_all_round_it_and_a_second_adds_no_stun(void **state) {
    (void)state;
    start_with(ROCK, BRANCH_B);
    CinderUnit late = raise_at(ROCK, BRANCH_B, SITE - 64, 0);
    arena.game->skills->set_cooldown(arena.game, late, CINDER_SLOT_ATTACK, 60);
    CinderUnit north = foe_at(SITE - 32, -80);
    CinderUnit south = foe_at(SITE - 32, 80);
    assert_int_equal(ticks_stunned(north, 160), 48);
    assert_about(health_lost(south), 2 * 70);
}

static void a_flame_melts_the_strongest_foes_armour_so_far_and_for_a_while(void **state) {
    (void)state;
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(FLAME, form);
        CinderUnit weak = foe_at(SITE + 50, 0);
        CinderUnit strong = foe_at(SITE + 130, 0);
        wound_to(weak, 100);
        arena_run(300);
        assert_about(stat_of(strong, CINDER_ARMOUR), -12);
        assert_about(stat_of(weak, CINDER_ARMOUR), 0);

        float before = health_lost(strong);
        arena_run(60);
        assert_about(health_lost(strong) - before, 6 * figures[2][form].blow * (2 - 20.0f / 32));
        arena.game->motion->teleport(arena.game, strong, place(700, 0));
        arena_run(220);
        assert_about(stat_of(strong, CINDER_ARMOUR), 0);
    }
}

static void a_lens_grows_four_times_as_hot_and_starts_cool_on_the_next(void **state) {
    (void)state;
    start_with(FLAME, BRANCH_A);
    CinderUnit foe = foe_at(SITE + 100, 0);
    arena_run(250);
    assert_about(next_blow(foe), 14 * 4);
    slay(foe);
    assert_about(next_blow(foe_at(SITE + 100, 0)), 14 * 1.125);
}

static void a_cauldrons_pitch_burns_all_who_stand_in_it_nine_times(void **state) {
    (void)state;
    CinderUnit tower = start_with(FLAME, BRANCH_B);
    CinderUnit mark = foe_at(SITE + 130, 0);
    CinderUnit beside = foe_at(SITE + 185, 0);
    next_blow(mark);
    tell_tower(COMMAND_DISMANTLE, tower, 0);
    arena_run(200);
    assert_about(stat_of(beside, CINDER_ARMOUR), 9 * -0.5);
}

static void a_frost_tower_slows_all_round_itself(void **state) {
    (void)state;
    const float speeds[FORMS] = {0.7f, 0.7f, 0.6f, 0.6f, 0.6f};
    for (int form = LEVEL_1; form < FORMS; form++) {
        start_with(FROST, form);
        CinderUnit north = foe_at(SITE, -110);
        CinderUnit south = foe_at(SITE, 110);
        arena_run(170);
        assert_about(stat_of(north, CINDER_SPEED), speeds[form]);
        assert_about(stat_of(south, CINDER_SPEED), speeds[form]);
    }
}

static void winters_heart_freezes_and_a_spire_makes_every_blow_worse(void **state) {
    (void)state;
    start_with(FROST, BRANCH_A);
    assert_int_equal(ticks_stunned(foe_at(SITE + 100, 0), 200), 80);

    start_with(FROST, BRANCH_B);
    CinderUnit foe = foe_at(SITE + 100, 0);
    next_blow(foe);
    CinderDamage blow = {.amount = 100, .type = CINDER_ARCANE};
    assert_about(arena.game->combat->damage(arena.game, foe, &blow).dealt, 140);
}

static void nine_towers_may_stand(void **state) {
    (void)state;
    CinderUnit first = start_with(FROST, LEVEL_1);
    for (int i = 0; i < 8; i++) {
        raise_at(ARROW, LEVEL_1, (float)i * 96 - 300, 96);
    }
    Command tenth = {.kind = COMMAND_CAST, .slot = ROCK, .aim.point = place(0, -100)};
    assert_string_equal(arena_command(tenth), "9 stand already: improve them, or sell one");
    tell_tower(COMMAND_DISMANTLE, first, 0);
    assert_string_equal(arena_command(tenth), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(every_form_has_its_price_reach_blow_and_pace),
        arena_test(a_ballista_deals_half_as_much_again_to_fliers_and_bosses),
        arena_test(a_volley_has_one_arrow_each_for_three_foes),
        arena_test(a_boulder_hits_each_foe_in_its_way_once),
        arena_test(a_bombards_shell_bursts_over_a_crowd),
        arena_test(a_quake_stuns_all_round_it_and_a_second_adds_no_stun),
        arena_test(a_flame_melts_the_strongest_foes_armour_so_far_and_for_a_while),
        arena_test(a_lens_grows_four_times_as_hot_and_starts_cool_on_the_next),
        arena_test(a_cauldrons_pitch_burns_all_who_stand_in_it_nine_times),
        arena_test(a_frost_tower_slows_all_round_itself),
        arena_test(winters_heart_freezes_and_a_spire_makes_every_blow_worse),
        arena_test(nine_towers_may_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

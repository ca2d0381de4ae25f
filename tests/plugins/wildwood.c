#include "plugins/sites.h"

#define BRAMBLE CINDER_SLOT_Q
#define SNARE CINDER_SLOT_W
#define FUNGUS CINDER_SLOT_E
#define TOTEM CINDER_SLOT_R

/* id, price, wood, health, range, first blow, period, whether it hits fliers */
static const Form figures[][FORMS] = {
    {{"bramble", 35, 3, 130, 140, 5, 45, true},
     {"briar", 50, 1, 190, 150, 9, 45, true},
     {"thornwood", 95, 2, 280, 165, 11, 45, true},
     {"nightshade", 170, 5, 400, 190, 21, 40, true},
     {"wasp-bower", 200, 5, 400, 200, 14, 60, true}},
    {{"snareroot", 45, 4, 180, 120, 10, 200, false},
     {"tangleroot", 55, 1, 260, 130, 17, 185, false},
     {"elderroot", 100, 2, 360, 140, 22, 170, false},
     {"strangler", 150, 5, 500, 170, 38, 240, true},
     {"treant-grove", 220, 5, 500, 150, 9, 300, false}},
    {{"puffball", 55, 4, 120, 130, 5, 180, false},
     {"toadstool", 60, 1, 180, 140, 8, 180, false},
     {"kingcap", 110, 2, 260, 150, 12, 180, false},
     {"deathcap", 230, 5, 380, 160, 15, 180, false},
     {"dreamcap", 200, 5, 380, 170, 10, 180, true}},
    {{"totem", 60, 5, 160, 130, 0, 0, false},
     {"spirit-totem", 70, 1, 230, 150, 0, 0, false},
     {"ancestor-totem", 120, 2, 320, 170, 0, 0, false},
     {"war-totem", 220, 5, 450, 170, 0, 0, false},
     {"harvest-totem", 120, 5, 450, 190, 0, 0, false}},
};

static CinderUnit start_with(CinderSlot slot, int form) {
    return start_with_tower("wildwood", slot, form);
}

static const CinderBuffDef *buff_called(const char *name) {
    return arena_find(CINDER_DEF_BUFF, name);
}

static int32_t stacks_of(CinderUnit foe, const char *name) {
    return arena.game->buffs->get(arena.game, foe, buff_called(name)).stacks;
}

static void root(CinderUnit foe) {
    arena.game->buffs->apply(arena.game, foe, buff_called("wildwood/rooted"),
                             &(CinderBuffOptions){.duration = 600});
}

static void every_form_has_its_price_reach_blow_and_pace(void **state) {
    (void)state;
    for (CinderSlot slot = BRAMBLE; slot <= TOTEM; slot++) {
        assert_forms("wildwood", slot, figures[slot - BRAMBLE]);
    }
}

static void poison_stacks_so_far_and_outlasts_its_tower(void **state) {
    (void)state;
    for (int form = LEVEL_1; form < FORMS; form++) {
        CinderUnit tower = start_with(BRAMBLE, form);
        CinderUnit foe = foe_at(SITE + 50, 0);
        arena_run(600);
        tell_tower(COMMAND_DISMANTLE, tower, 0);
        arena_run(30);
        float before = health_lost(foe);
        arena_run(60);
        float stacks = form == BRANCH_A ? 12 : 5;
        assert_about(health_lost(foe) - before, stacks * figures[0][form].blow / 2);
        arena_run(180);
        assert_about(next_blow(foe), 0);
    }
}

static void thorns_and_spores_do_twice_as_much_to_the_held(void **state) {
    (void)state;
    start_with(BRAMBLE, LEVEL_1);
    CinderUnit foe = foe_at(SITE + 50, 0);
    root(foe);
    next_blow(foe);
    assert_int_equal(stacks_of(foe, "wildwood/venom"), 2);

    for (int form = LEVEL_1; form < FORMS; form++) {
        start_with(FUNGUS, form);
        foe = foe_at(SITE + 50, 0);
        root(foe);
        assert_about(next_blow(foe), 2 * figures[2][form].blow);
    }
}

static void a_weak_thorn_keeps_a_strong_ones_poison(void **state) {
    (void)state;
    start_with(BRAMBLE, LEVEL_1);
    CinderUnit foe = foe_at(SITE + 50, 0);
    const CinderBuffDef *venom = buff_called("wildwood/venom");
    arena.game->buffs->apply(arena.game, foe, venom, &(CinderBuffOptions){.amount = 9});
    arena_run(100);
    assert_true(stacks_of(foe, "wildwood/venom") > 1);
    assert_about(arena.game->buffs->get(arena.game, foe, venom).amount, 9);
}

static void wasps_hop_along_a_line_and_weaken(void **state) {
    (void)state;
    start_with(BRAMBLE, BRANCH_B);
    CinderUnit first = foe_at(SITE + 200, 0);
    CinderUnit second = foe_at(SITE + 280, 0);
    CinderUnit third = foe_at(SITE + 360, 0);
    CinderUnit apart = foe_at(SITE + 470, 0);
    assert_about(next_blow(first), 14);
    assert_about(next_blow(second), 14 * 0.85);
    assert_about(next_blow(third), 14 * 0.85 * 0.85);
    assert_about(next_blow(apart), 0);
}

static int ticks_with(CinderUnit foe, uint32_t flag, int ticks) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        arena_run(1);
        count += has_flag(foe, flag);
    }
    return count;
}

static void roots_hold_a_patch_that_widens(void **state) {
    (void)state;
    const float widths[] = {28, 40, 52};
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        start_with(SNARE, form);
        foe_at(SITE + 60, 0);
        CinderUnit inside = foe_at(SITE + 60 + widths[form] + 9, 0);
        CinderUnit outside = foe_at(SITE + 60 + widths[form] + 11, 0);
        assert_int_equal(ticks_with(inside, CINDER_ROOTED, 150), 80);
        assert_about(health_lost(outside), 0);
    }
}

static void more_roots_still_leave_a_foe_a_second_to_walk(void **state) {
    (void)state;
    start_with(SNARE, LEVEL_3);
    CinderUnit late = raise_at(SNARE, LEVEL_3, SITE - 64, 0);
    arena.game->skills->set_cooldown(arena.game, late, CINDER_SLOT_ATTACK, 80);
    assert_int_equal(ticks_with(foe_at(SITE, 80), CINDER_ROOTED, 160), 80);
}

static void a_strangler_stuns_and_crushes_the_strongest(void **state) {
    (void)state;
    start_with(SNARE, BRANCH_A);
    CinderUnit weak = foe_at(SITE + 50, 0);
    CinderUnit strong = flier_at(SITE + 100, 0);
    wound_to(weak, 100);
    assert_int_equal(ticks_with(strong, CINDER_STUNNED, 235), 180);
    assert_about(health_lost(strong), 12 * 38);
    assert_about(health_lost(weak), DUMMY_HEALTH - 100);
}

static void a_treant_bars_all_walkers_but_a_boss_for_four_seconds(void **state) {
    (void)state;
    start_with(SNARE, BRANCH_B);
    CinderUnit walker = foe_at(SITE + 100, 0);
    CinderUnit lord = boss_at(SITE + 120, 0);
    next_blow(walker);
    assert_int_equal(count_of("wildwood/treant"), 1);
    assert_false(has_flag(lord, CINDER_ROOTED));
    assert_in_range(ticks_with(walker, CINDER_ROOTED, 270), 215, 245);
    assert_int_equal(count_of("wildwood/treant"), 0);
    assert_near(health_lost(lord), 12 * 9, 9.05);
}

static void a_cloud_pulses_six_times_on_all_in_it(void **state) {
    (void)state;
    for (int form = LEVEL_1; form <= LEVEL_3; form++) {
        CinderUnit tower = start_with(FUNGUS, form);
        CinderUnit mark = foe_at(SITE + 130, 0);
        CinderUnit inside = foe_at(SITE + 130 + 57, 0);
        CinderUnit outside = foe_at(SITE + 130 + 59, 0);
        next_blow(mark);
        tell_tower(COMMAND_DISMANTLE, tower, 0);
        arena_run(300);
        assert_about(health_lost(inside), 6 * figures[2][form].blow);
        assert_about(health_lost(outside), 0);
    }
}

static void a_deathcaps_victim_bursts_into_a_thinner_cloud(void **state) {
    (void)state;
    start_with(FUNGUS, BRANCH_A);
    CinderUnit carrier = foe_at(SITE + 100, 0);
    CinderUnit far = foe_at(SITE + 400, 0);
    next_blow(carrier);
    slay(foe_at(SITE + 380, 0));
    arena.game->motion->teleport(arena.game, carrier, place(SITE + 380, 0));
    slay(carrier);
    assert_about(next_blow(far), 15 * 0.6);
}

static void a_dreamcap_lulls_all_but_bosses(void **state) {
    (void)state;
    start_with(FUNGUS, BRANCH_B);
    CinderUnit minion = foe_at(SITE + 100, 0);
    CinderUnit lord = boss_at(SITE + 170, 0);
    assert_about(next_blow(lord), 10);
    assert_true(has_flag(minion, CINDER_SILENCED) && has_flag(minion, CINDER_DISARMED));
    assert_about(stat_of(minion, CINDER_SPEED), 0.75);
    assert_false(has_flag(lord, CINDER_SILENCED));
}

static void a_totem_strengthens_towers_in_its_reach_while_it_stands(void **state) {
    (void)state;
    const float powers[FORMS] = {1.3f, 1.4f, 1.45f, 1.45f, 1.4f};
    for (int form = LEVEL_1; form < FORMS; form++) {
        CinderUnit totem = start_with(TOTEM, form);
        float reach = figures[3][form].range + 20;
        CinderUnit near = raise_at(BRAMBLE, LEVEL_1, SITE, reach - 2);
        CinderUnit far = raise_at(BRAMBLE, LEVEL_1, SITE, -reach - 2);
        arena_run(30);
        assert_about(next_blow(foe_at(SITE, reach + 60)), 5 * powers[form]);
        assert_about(stat_of(near, CINDER_ATTACK_HASTE), form == BRANCH_A ? 1.5 : 1);
        assert_about(stat_of(far, CINDER_POWER), 1);
        tell_tower(COMMAND_DISMANTLE, totem, 0);
        arena_run(40);
        assert_about(stat_of(near, CINDER_POWER), 1);
    }
}

static void only_the_strongest_totem_counts(void **state) {
    (void)state;
    start_with(TOTEM, LEVEL_3);
    raise_at(TOTEM, LEVEL_1, SITE, 128);
    CinderUnit between = raise_at(BRAMBLE, LEVEL_1, SITE, 64);
    arena_run(30);
    for (int tick = 0; tick < 60; tick++) {
        arena_run(1);
        assert_about(stat_of(between, CINDER_POWER), 1.45);
    }
}

static void a_harvest_totem_pays_once_for_each_death_near_it_and_mends(void **state) {
    (void)state;
    start_with(TOTEM, BRANCH_B);
    CinderGame *game = arena.game;
    CinderUnit second = raise_at(TOTEM, BRANCH_B, SITE, 64);
    int32_t gold = game->match->gold(game);
    slay(foe_at(SITE + 100, 0));
    slay(foe_at(SITE + 300, 0));
    slay(ally_at(SITE + 100, 0));
    assert_int_equal(game->match->gold(game), gold + 3);

    arena_run(60 - arena.snapshot->tick % 60); /* buildings all mend as a second of calm ends */
    wound_to(second, 100);
    arena_run(30);
    assert_near(game->units->health(game, second), 100 + 5, 1.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(every_form_has_its_price_reach_blow_and_pace),
        arena_test(poison_stacks_so_far_and_outlasts_its_tower),
        arena_test(thorns_and_spores_do_twice_as_much_to_the_held),
        arena_test(a_weak_thorn_keeps_a_strong_ones_poison),
        arena_test(wasps_hop_along_a_line_and_weaken),
        arena_test(roots_hold_a_patch_that_widens),
        arena_test(more_roots_still_leave_a_foe_a_second_to_walk),
        arena_test(a_strangler_stuns_and_crushes_the_strongest),
        arena_test(a_treant_bars_all_walkers_but_a_boss_for_four_seconds),
        arena_test(a_cloud_pulses_six_times_on_all_in_it),
        arena_test(a_deathcaps_victim_bursts_into_a_thinner_cloud),
        arena_test(a_dreamcap_lulls_all_but_bosses),
        arena_test(a_totem_strengthens_towers_in_its_reach_while_it_stands),
        arena_test(only_the_strongest_totem_counts),
        arena_test(a_harvest_totem_pays_once_for_each_death_near_it_and_mends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

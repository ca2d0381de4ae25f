#include "plugins/sites.h"

static const char *demolish(CinderUnit target) {
    return arena_command(
        (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_COMMAND_1, .aim.target = target});
}

static void his_hammer_hits_one_and_its_upgrade_several(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        yard_start("architect");
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_ATTACK, 250);
        }
        CinderUnit foe = foe_at(120, 0);
        CinderUnit beside = foe_at(150, 20);
        attack(foe);
        arena_run(80);
        assert_about(health_lost(foe), upgraded ? 55 : 18);
        assert_about(health_lost(beside), upgraded ? 55 : 0);
    }
}

static void salvage_pays_mana_and_its_upgrade_gold(void **state) {
    (void)state;
    for (int upgraded = 0; upgraded <= 1; upgraded++) {
        CinderGame *game = yard_start("architect");
        if (upgraded) {
            buy_upgrade(CINDER_SLOT_PASSIVE, 150);
        }
        set_resource(0);
        slay(ally_at(100, 0));
        slay(foe_at(600, 0));
        assert_about(resource_held(), upgraded ? 5 : 3);
        assert_int_equal(game->match->gold(game), upgraded);
    }
}

static void with_nothing_left_he_scrounges_enough_for_one_tower_and_no_more(void **state) {
    (void)state;
    CinderGame *game = yard_start("architect");
    set_resource(0);
    arena_run(4 * CINDER_TICKS_PER_SECOND);
    assert_true(resource_held() >= 40);
    arena_run(10 * CINDER_TICKS_PER_SECOND);
    assert_int_equal(game->match->wood(game), 4);
    assert_true(resource_held() < 50);

    cast(CINDER_SLOT_Q, place(100, 0));
    arena_run(10 * CINDER_TICKS_PER_SECOND);
    assert_int_equal(count_of("bastion/arrow-tower"), 1);
    assert_int_equal(game->match->wood(game), 0);
}

static void he_scrounges_wood_once_a_wave_so_it_cannot_mend_the_tree_for_ever(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    field->wave_count = field->group_count = 1;
    field->waves[0] = (Wave){.lead_in = 2400, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/dummy", .count = 1, .strength = 1};
    ArenaOptions options = yard_options("architect");
    options.battlefield = field;
    options.difficulty = CINDER_NORMAL;
    CinderGame *game = arena_start(&options);
    game->motion->teleport(game, arena.hero, cinder_add(ARENA_OBJECTIVE, cinder_vec(0, 100)));
    wound_to(arena.objective, 100);
    for (int second = 0; second < 39; second++) {
        arena_run(CINDER_TICKS_PER_SECOND);
        arena_command((Command){.kind = COMMAND_REPAIR});
    }
    assert_about(arena.snapshot->objective.health, 100 + 4 * 4);
    arena_run(10 * CINDER_TICKS_PER_SECOND);
    assert_int_equal(game->match->wood(game), 4);
}

static void demolish_drops_a_tower_on_foes_and_frees_its_ground(void **state) {
    (void)state;
    CinderUnit tower = start_with_tower("bastion", CINDER_SLOT_W, LEVEL_1);
    arena.game->skills->set_cooldown(arena.game, tower, CINDER_SLOT_ATTACK, 600);
    CinderUnit under = foe_at(SITE + 135, 0);
    CinderUnit clear = foe_at(SITE + 145, 0);
    wound_to(tower, 180);
    set_resource(40);
    assert_string_equal(demolish(tower), "");
    arena_run(20);
    assert_about(health_lost(under), 180);
    assert_about(health_lost(clear), 0);
    assert_near(resource_held(), 60, 0.5);
    raise_at(CINDER_SLOT_Q, LEVEL_1, SITE, 0);
    assert_int_equal(count_of("bastion/rock-tower"), 0);
}

static void a_tune_up_mends_a_tower_and_hurries_it_for_a_while(void **state) {
    (void)state;
    CinderGame *game = site_start("bastion");
    CinderUnit tower = raise_at(CINDER_SLOT_Q, LEVEL_1, 64, 0);
    wound_to(tower, 50);
    set_resource(20);
    Command tune = {.kind = COMMAND_CAST, .slot = CINDER_SLOT_COMMAND_2, .aim.target = tower};
    assert_string_equal(arena_command(tune), "");
    arena_run(20);
    assert_about(game->units->health(game, tower), 50 + 0.4 * 150);
    assert_about(stat_of(tower, CINDER_ATTACK_HASTE), 1.6);
    assert_near(resource_held(), 0, 0.5);
    arena_run(360);
    assert_about(stat_of(tower, CINDER_ATTACK_HASTE), 1);
}

static void demolish_spares_all_but_his_own_buildings(void **state) {
    (void)state;
    CinderGame *game = yard_start("architect");
    CinderSpawn beside = {.at = place(50, 0), .owner = arena.hero};
    CinderUnit pet = game->units->spawn(game, arena_find(CINDER_DEF_UNIT, "test/dummy"), &beside);
    assert_string_equal(demolish(pet), "That is not a building");
    assert_string_equal(demolish(arena.objective), "Aim at something of your own");
}

static void the_expert_bot_demolishes_a_tower_only_on_a_great_crowd(void **state) {
    (void)state;
    ArenaOptions options = site_options("bastion");
    site_start("bastion");
    raise_at(CINDER_SLOT_Q, LEVEL_1, SITE, 0);
    options.bot = BOT_EXPERT;
    CinderGame *game = arena_swap(&options);
    game->match->add_gold(game, -game->match->gold(game));
    game->match->add_wood(game, -game->match->wood(game));
    for (int foes = 1; foes <= 14; foes++) {
        assert_int_equal(count_of("bastion/arrow-tower"), 1);
        foe_at(SITE + 80, 0);
        arena_run(foes < 14 ? 8 : 120);
    }
    assert_int_equal(count_of("bastion/arrow-tower"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(his_hammer_hits_one_and_its_upgrade_several),
        arena_test(salvage_pays_mana_and_its_upgrade_gold),
        arena_test(with_nothing_left_he_scrounges_enough_for_one_tower_and_no_more),
        arena_test(he_scrounges_wood_once_a_wave_so_it_cannot_mend_the_tree_for_ever),
        arena_test(demolish_drops_a_tower_on_foes_and_frees_its_ground),
        arena_test(a_tune_up_mends_a_tower_and_hurries_it_for_a_while),
        arena_test(demolish_spares_all_but_his_own_buildings),
        arena_test(the_expert_bot_demolishes_a_tower_only_on_a_great_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

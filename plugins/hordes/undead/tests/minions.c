#include <cinder/testing.h>

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Every minion's figures. `blow` is what one attack does to a blocker who has no armour. */
static const struct {
    const char *name;
    float health, speed, leak;
    int32_t bounty;
    float blow;
    int32_t cooldown;
} minions[] = {
    {"skeleton", 50, 0.95f, 10, 6, 8, 60},     {"zombie", 60, 0.85f, 15, 6, 5, 70},
    {"boomer", 40, 1.15f, 15, 6, 0, 0},        {"necromancer", 90, 0.8f, 25, 12, 5, 70},
    {"ghoul", 28, 1.9f, 10, 5, 0, 0},          {"bone-knight", 90, 0.7f, 20, 12, 15, 85},
    {"gargoyle", 45, 0.75f, 15, 8, 0, 0},      {"flesh-heap", 130, 0.6f, 30, 16, 14, 90},
    {"grave-priest", 70, 0.85f, 15, 12, 0, 0}, {"bone-caller", 80, 0.75f, 20, 16, 0, 0},
    {"warden", 110, 0.8f, 20, 14, 8, 60},      {"hound", 50, 1.4f, 10, 8, 7, 50},
    {"breaker", 170, 0.7f, 30, 18, 30, 90},    {"ember-wight", 70, 1, 15, 9, 9, 60},
    {"rime-wight", 85, 0.8f, 15, 9, 6, 70},    {"drowned", 90, 0.75f, 15, 9, 5, 70},
    {"wraith", 45, 1.05f, 15, 9, 10, 70},      {"gobbet", 22, 1.3f, 5, 0, 0, 0},
    {"risen", 25, 1.05f, 5, 0, 5, 70},
};

/* The yard's lane runs west, this far south of the hero's start, and starts this far east. */
#define LANE_SOUTH (TEST_LANE_START.y - TEST_HERO_START.y)
#define LANE_EAST (TEST_LANE_START.x - TEST_HERO_START.x)

static const CinderBuffDef doubled = {CINDER_BUFF("doubled"),
                                      .modifiers = {{CINDER_HEALTH, CINDER_PERCENT, 1}}};
static const CinderBuffDef stunned = {CINDER_BUFF("stunned"), .duration = 60,
                                      .grants = CINDER_STUNNED};
static const CinderUnitDef tower = {
    CINDER_UNIT("tower"), .tags = "tower", .health = 100, .radius = 20,
    .flags = CINDER_STRUCTURE | CINDER_BLOCKS | CINDER_UNTARGETABLE};
static const CinderUnitDef post = {CINDER_UNIT("post"), .health = 10000, .radius = 15, .speed = 1};
static const CinderDef *const definitions[] = {&doubled.def, &stunned.def, &tower.def, &post.def,
                                               NULL};

/* The hero is a post, which does nothing and has no armour. */
#define START(...) TEST_START(.definitions = definitions, .stand_in = &post, __VA_ARGS__)

static void move_hero(float progress, float south) {
    CinderGame *game = test_game();
    game->motion->teleport(game, test_hero(), test_place(LANE_EAST - progress, LANE_SOUTH + south));
}

static CinderUnit tower_at(float east, float south) {
    CinderGame *game = test_game();
    return game->units->spawn(
        game, &tower, &(CinderSpawn){.at = test_place(east, south), .team = CINDER_DEFENDERS});
}

static float progress_of(CinderUnit unit) {
    CinderGame *game = test_game();
    return game->motion->lane_progress(game, unit);
}

/* Returns the health that it lost. */
static float strike(CinderUnit unit, float amount, CinderDamageType type) {
    CinderGame *game = test_game();
    return game->combat->damage(game, unit, &(CinderDamage){.amount = amount, .type = type}).dealt;
}

static CinderUnit first_of(const char *name) {
    CinderQuery all = {.shape = CINDER_EVERYWHERE, .def = test_find(CINDER_DEF_UNIT, name)};
    CinderGame *game = test_game();
    return game->query->best(game, &all, CINDER_FIRST);
}

TEST(a_zombie_leaves_a_pool_that_poisons_and_slows) {
    TEST_START(.no_hero = true);
    CinderUnit zombie = test_spawn("zombie", 0, 0);
    CinderUnit near = test_ally(30, 0);
    CinderUnit far = test_ally(40, 0);
    CinderUnit kin = test_foe(0, 0);
    test_advance(60);
    ASSERT_ABOUT(test_health_lost(near), 0);
    test_slay(zombie);
    test_advance(60);
    ASSERT_ABOUT(test_stat(near, CINDER_SPEED), 0.8);
    test_advance(200);
    ASSERT_ABOUT(test_health_lost(near), 6 * 3);
    ASSERT_ABOUT(test_stat(near, CINDER_SPEED), 1);
    ASSERT_ABOUT(test_health_lost(far) + test_health_lost(kin), 0);
}

TEST(a_boomer_explodes_once_after_its_fuse) {
    TEST_START(.no_hero = true);
    CinderUnit near = test_ally(45, 0);
    CinderUnit far = test_ally(55, 0);
    test_slay(test_spawn("boomer", 0, 0));
    test_advance(45);
    ASSERT_ABOUT(test_health_lost(near), 0);
    test_advance(100);
    ASSERT_ABOUT(test_health_lost(near), 24);
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(a_necromancer_withers_those_near_until_he_dies) {
    TEST_START(.no_hero = true);
    CinderUnit near = test_ally(45, 0);
    CinderUnit far = test_ally(55, 0);
    CinderUnit necromancer = test_spawn("necromancer", 0, 0);
    test_advance(610);
    test_slay(necromancer);
    test_advance(100);
    ASSERT_ABOUT(test_health_lost(near), 30 * 4);
    ASSERT_ABOUT(test_health_lost(far), 0);
}

TEST(a_bone_knights_armour_holds_until_one_heavy_blow) {
    START();
    CinderUnit knight = test_spawn("bone-knight", 0, 0);
    ASSERT_ABOUT(strike(knight, 22, CINDER_PHYSICAL), 22 * 20 / 45.0);
    ASSERT_ABOUT(strike(knight, 18, CINDER_FIRE), 8);
    ASSERT_ABOUT(strike(knight, 23, CINDER_PHYSICAL), 23);
    test_advance(600);
    ASSERT_ABOUT(strike(knight, 9, CINDER_PHYSICAL), 9);
}

TEST(a_gargoyle_cuts_the_corner_and_is_ranked_by_the_way_it_has_left) {
    CinderGame *game = START(.lane = {cinder_add(TEST_OBJECTIVE, cinder_vec(800, 600)),
                                      cinder_add(TEST_OBJECTIVE, cinder_vec(800, 0))});
    CinderUnit gargoyle = test_send("gargoyle", 0);
    CinderUnit walker = test_send("skeleton", 500);
    test_advance(30);
    CinderQuery foes = {.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS};
    ASSERT(cinder_same_unit(game->query->best(game, &foes, CINDER_FIRST), walker));
    test_slay(walker);
    ASSERT(test_has_flag(gargoyle, CINDER_FLIES));
    ASSERT_NEAR(30 + test_advance_until_hurt(test_objective(), 2000), 1000 / 0.75, 10);
}

TEST(a_flesh_heap_splits_into_three_as_tough_as_its_wave_that_walk_on) {
    CinderGame *game = START();
    CinderUnit heap = test_send("flesh-heap", 1000);
    game->buffs->apply(game, heap, &doubled, NULL);
    test_slay(heap);
    ASSERT_EQUAL(test_count("gobbet"), 3);
    ASSERT_ABOUT(game->units->health(game, first_of("gobbet")), 2 * 22);
    test_slay(first_of("gobbet"));
    test_advance(400);
    ASSERT_EQUAL(test_count("gobbet"), 0);
    ASSERT_ABOUT(test_health_lost(test_objective()), 2 * 5);
    ASSERT_EQUAL(game->match->gold(game), 16);
}

TEST(a_grave_priest_heals_those_near_but_no_priest) {
    CinderGame *game = START();
    CinderUnit priest = test_spawn("grave-priest", 0, 0);
    CinderUnit near = test_spawn("flesh-heap", 100, 0);
    CinderUnit far = test_spawn("flesh-heap", 110, 0);
    game->buffs->apply(game, priest, &doubled, NULL);
    test_wound_to(priest, 100);
    test_wound_to(near, 10);
    test_wound_to(far, 10);
    test_advance(400);
    ASSERT_ABOUT(test_health_lost(near), 120 - 3 * 2 * 14);
    ASSERT_ABOUT(test_health_lost(far), 120);
    ASSERT_ABOUT(test_health_lost(priest), 40);
}

TEST(a_stun_breaks_a_priests_prayer) {
    CinderGame *game = START();
    CinderUnit priest = test_spawn("grave-priest", 0, 0);
    CinderUnit hurt = test_spawn("skeleton", 30, 0);
    test_wound_to(hurt, 10);
    test_advance(25);
    game->buffs->apply(game, priest, &stunned, NULL);
    test_advance(130);
    ASSERT_ABOUT(test_health_lost(hurt), 40);
}

TEST(a_bone_caller_raises_eight_in_all_and_they_fall_with_him) {
    CinderGame *game = START();
    CinderUnit caller = test_spawn("bone-caller", 0, 0);
    test_advance(310);
    ASSERT_EQUAL(test_count("risen"), 2);
    test_advance(420);
    ASSERT_EQUAL(test_count("risen"), 4);
    test_advance(3000);
    ASSERT_EQUAL(test_count("risen"), 8);
    test_spawn("risen", 200, 0);
    test_slay(caller);
    ASSERT_EQUAL(test_count("risen"), 1);
    ASSERT_EQUAL(game->match->gold(game), 16);
}

TEST(a_warden_turns_two_blows_from_each_of_his_escort_and_none_from_himself) {
    START();
    CinderUnit warden = test_spawn("warden", 0, 0);
    CinderUnit near = test_spawn("skeleton", 85, 0);
    CinderUnit far = test_spawn("skeleton", 95, 0);
    test_advance(45);
    ASSERT_ABOUT(strike(warden, 10, CINDER_PHYSICAL) + strike(far, 10, CINDER_PHYSICAL), 20);
    ASSERT_ABOUT(strike(near, 1000, CINDER_FIRE), 0);
    ASSERT_ABOUT(strike(near, 1, CINDER_PHYSICAL), 0);
    ASSERT_ABOUT(strike(near, 10, CINDER_PHYSICAL), 10);
    test_advance(260);
    ASSERT_ABOUT(strike(near, 10, CINDER_PHYSICAL), 10);
    test_advance(60);
    ASSERT_ABOUT(strike(near, 10, CINDER_PHYSICAL), 0);
}

TEST(a_hound_runs_down_a_hero_in_scent_and_goes_back_when_he_is_gone) {
    START();
    move_hero(400, 250);
    CinderUnit hound = test_send("hound", 300);
    test_advance(100);
    ASSERT_ABOUT(test_distance(hound, test_place(LANE_EAST - progress_of(hound), LANE_SOUTH)), 0);
    move_hero(440, 200);
    ASSERT_NEAR(test_advance_until_hurt(test_hero(), 300), 94, 5);
    ASSERT_ABOUT(test_stat(hound, CINDER_SPEED), 1.4 * 1.6);
    move_hero(0, 800);
    test_advance(60);
    ASSERT_ABOUT(test_stat(hound, CINDER_SPEED), 1.4);
    test_advance(900);
    ASSERT_ABOUT(test_health_lost(test_objective()), 10);
}

TEST(a_hound_gives_up_on_a_hero_whom_it_cannot_reach) {
    START(.hero_start = {800, 290}, .closed = {{{0, 192}, {1600, 256}}});
    test_send("hound", 600);
    ASSERT_BETWEEN(test_advance_until_hurt(test_objective(), 3000), 360 + 400, 1200);
    ASSERT_ABOUT(test_health_lost(test_hero()), 0);
}

TEST(a_breaker_smashes_the_towers_near_its_lane_and_then_walks_on) {
    CinderGame *game = START();
    CinderUnit near = tower_at(0, LANE_SOUTH + 140);
    CinderUnit far = tower_at(200, LANE_SOUTH + 160);
    test_send("breaker", 400);
    test_advance_until_hurt(near, 1000);
    ASSERT_ABOUT(test_health_lost(near), 30);
    ASSERT_EQUAL(test_advance_until_hurt(near, 200), 90);
    test_advance(1400);
    ASSERT(!game->units->alive(game, near));
    ASSERT_ABOUT(test_health_lost(far), 0);
    ASSERT_ABOUT(test_health_lost(test_objective()), 30);
}

TEST(the_four_that_resist_each_take_their_share_of_each_kind) {
    static const CinderDamageType types[] = {CINDER_PHYSICAL, CINDER_FIRE, CINDER_ICE,
                                             CINDER_LIGHTNING};
    static const struct {
        const char *name;
        float of_ten[COUNT_OF(types)];
    } takes[] = {
        {"ember-wight", {10, 4, 15, 10}},
        {"rime-wight", {10, 15, 4, 10}},
        {"drowned", {12.5f, 10, 10, 4}},
        {"wraith", {4, 10, 10, 10}},
    };
    START();
    for (size_t i = 0; i < COUNT_OF(takes); i++) {
        CinderUnit minion = test_spawn(takes[i].name, 0, 0);
        for (size_t t = 0; t < COUNT_OF(types); t++) {
            ASSERT_ABOUT(strike(minion, 10, types[t]), takes[i].of_ten[t]);
        }
    }
}

TEST(an_ember_wight_runs_once_under_half_health) {
    START();
    CinderUnit wight = test_spawn("ember-wight", 0, 0);
    test_wound_to(wight, 35);
    test_advance(30);
    ASSERT_ABOUT(test_stat(wight, CINDER_SPEED), 1);
    test_wound_to(wight, 34);
    test_advance(15);
    ASSERT_ABOUT(test_stat(wight, CINDER_SPEED), 1.7);
}

TEST(a_rime_wights_touch_numbs_for_two_seconds) {
    START();
    move_hero(60, 0);
    CinderUnit wight = test_send("rime-wight", 0);
    test_advance_until_hurt(test_hero(), 200);
    test_slay(wight);
    test_advance(115);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 0.7);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_ATTACK_HASTE), 0.7);
    test_advance(10);
    ASSERT_ABOUT(test_stat(test_hero(), CINDER_SPEED), 1);
}

TEST(the_drowned_heals_only_when_left_alone) {
    START();
    CinderUnit drowned = test_spawn("drowned", 0, 0);
    test_wound_to(drowned, 30);
    test_advance(119);
    ASSERT_ABOUT(test_health_lost(drowned), 60);
    test_advance(120);
    ASSERT_ABOUT(test_health_lost(drowned), 60 - 2 * 0.08 * 90);
}

TEST(a_wraith_is_solid_for_a_while_after_it_strikes) {
    START();
    move_hero(60, 0);
    CinderUnit wraith = test_send("wraith", 0);
    test_advance_until_hurt(test_hero(), 200);
    move_hero(60, 400);
    test_advance(145);
    ASSERT_ABOUT(strike(wraith, 10, CINDER_PHYSICAL), 10);
    test_advance(10);
    ASSERT_ABOUT(strike(wraith, 10, CINDER_PHYSICAL), 4);
}

TEST(each_strikes_a_blocker_for_its_figure_or_else_slips_by) {
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        /* His aura would hide his blows, which are the zombie's. */
        if (strcmp(minions[i].name, "necromancer") == 0) {
            continue;
        }
        START();
        move_hero(60, 0);
        CinderUnit minion = test_send(minions[i].name, 0);
        test_advance_until_hurt(test_hero(), 200);
        ASSERT_ABOUT(test_health_lost(test_hero()), minions[i].blow);
        if (minions[i].blow > 0) {
            ASSERT_NEAR(test_advance_until_hurt(test_hero(), 200), minions[i].cooldown, 0);
        }
        ASSERT_EQUAL(progress_of(minion) > 80, minions[i].blow == 0);
    }
}

TEST(a_leak_costs_the_tree_its_figure_and_no_more) {
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = START();
        CinderUnit minion = test_send(minions[i].name, 1280);
        ASSERT_ABOUT(test_stat(minion, CINDER_HEALTH), minions[i].health);
        ASSERT_NEAR(test_advance_until_hurt(test_objective(), 300), 120 / minions[i].speed, 3);
        test_advance(300);
        ASSERT_ABOUT(test_health_lost(test_objective()), minions[i].leak);
        ASSERT_EQUAL(game->match->gold(game), 0);
    }
}

TEST(a_kill_under_the_tree_pays_and_does_it_no_harm) {
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = START();
        CinderSpawn under = {.at = cinder_add(TEST_OBJECTIVE, cinder_vec(65, 0))};
        test_slay(game->units->spawn(game, test_find(CINDER_DEF_UNIT, minions[i].name), &under));
        test_advance(200);
        ASSERT_ABOUT(test_health_lost(test_objective()), 0);
        ASSERT_EQUAL(game->match->gold(game), minions[i].bounty);
    }
}

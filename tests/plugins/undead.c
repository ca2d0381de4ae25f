#include "plugins/yard.h"

/* Every minion's figures. `blow` is what one attack does to a blocker who has no armour. */
static const struct {
    const char *name;
    float health, speed, leak;
    int32_t bounty;
    float blow;
    int32_t cooldown;
} minions[] = {
    {"undead/skeleton", 50, 0.95f, 10, 6, 8, 60},
    {"undead/zombie", 60, 0.85f, 15, 6, 5, 70},
    {"undead/boomer", 40, 1.15f, 15, 6, 0, 0},
    {"undead/necromancer", 90, 0.8f, 25, 12, 5, 70},
    {"undead/ghoul", 28, 1.9f, 10, 5, 0, 0},
    {"undead/bone-knight", 90, 0.7f, 20, 12, 15, 85},
    {"undead/gargoyle", 45, 0.75f, 15, 8, 0, 0},
    {"undead/flesh-heap", 130, 0.6f, 30, 16, 14, 90},
    {"undead/grave-priest", 70, 0.85f, 15, 12, 0, 0},
    {"undead/bone-caller", 80, 0.75f, 20, 16, 0, 0},
    {"undead/warden", 110, 0.8f, 20, 14, 8, 60},
    {"undead/hound", 50, 1.4f, 10, 8, 7, 50},
    {"undead/breaker", 170, 0.7f, 30, 18, 30, 90},
    {"undead/ember-wight", 70, 1, 15, 9, 9, 60},
    {"undead/rime-wight", 85, 0.8f, 15, 9, 6, 70},
    {"undead/drowned", 90, 0.75f, 15, 9, 5, 70},
    {"undead/wraith", 45, 1.05f, 15, 9, 10, 70},
    {"undead/gobbet", 22, 1.3f, 5, 0, 0, 0},
    {"undead/risen", 25, 1.05f, 5, 0, 5, 70},
};

/* The arena's lane runs west, this far south of the hero's start, and starts this far east. */
#define LANE_SOUTH (ARENA_LANE_START.y - ARENA_HERO_START.y)
#define LANE_EAST (ARENA_LANE_START.x - ARENA_HERO_START.x)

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
static CinderGame *start_on(const Battlefield *field) {
    return arena_start(&(ArenaOptions){.plugins = {"undead"},
                                       .definitions = definitions,
                                       .own_hero = &post,
                                       .battlefield = field});
}

static CinderUnit send(const char *name, float progress) {
    CinderUnit minion = spawn_at(name, LANE_EAST, LANE_SOUTH);
    arena.game->motion->put_on_lane(arena.game, minion, 0, progress);
    return minion;
}

static void move_hero(float progress, float south) {
    arena.game->motion->teleport(arena.game, arena.hero,
                                 place(LANE_EAST - progress, LANE_SOUTH + south));
}

static float progress_of(CinderUnit unit) {
    return arena.game->motion->lane_progress(arena.game, unit);
}

/* Returns the health that it lost. */
static float strike(CinderUnit unit, float amount, CinderDamageType type) {
    return arena.game->combat
        ->damage(arena.game, unit, &(CinderDamage){.amount = amount, .type = type})
        .dealt;
}

static CinderUnit first_of(const char *name) {
    CinderQuery all = {.shape = CINDER_EVERYWHERE, .def = arena_find(CINDER_DEF_UNIT, name)};
    return arena.game->query->best(arena.game, &all, CINDER_FIRST);
}

static int32_t ticks_until_hurt(CinderUnit unit, int32_t most) {
    float before = health_lost(unit);
    int32_t ticks = 0;
    for (; ticks < most && health_lost(unit) == before; ticks++) {
        arena_run(1);
    }
    return ticks;
}

static void a_zombie_leaves_a_pool_that_poisons_and_slows(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit zombie = spawn_at("undead/zombie", 0, 0);
    CinderUnit near = ally_at(30, 0);
    CinderUnit far = ally_at(40, 0);
    CinderUnit kin = foe_at(0, 0);
    arena_run(60);
    assert_about(health_lost(near), 0);
    slay(zombie);
    arena_run(60);
    assert_about(stat_of(near, CINDER_SPEED), 0.8);
    arena_run(200);
    assert_about(health_lost(near), 6 * 3);
    assert_about(stat_of(near, CINDER_SPEED), 1);
    assert_about(health_lost(far) + health_lost(kin), 0);
}

static void a_boomer_explodes_once_after_its_fuse(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit near = ally_at(45, 0);
    CinderUnit far = ally_at(55, 0);
    slay(spawn_at("undead/boomer", 0, 0));
    arena_run(45);
    assert_about(health_lost(near), 0);
    arena_run(100);
    assert_about(health_lost(near), 24);
    assert_about(health_lost(far), 0);
}

static void a_necromancer_withers_those_near_until_he_dies(void **state) {
    (void)state;
    yard_start(NULL);
    CinderUnit near = ally_at(45, 0);
    CinderUnit far = ally_at(55, 0);
    CinderUnit necromancer = spawn_at("undead/necromancer", 0, 0);
    arena_run(610);
    slay(necromancer);
    arena_run(100);
    assert_about(health_lost(near), 30 * 4);
    assert_about(health_lost(far), 0);
}

static void a_bone_knights_armour_holds_until_one_heavy_blow(void **state) {
    (void)state;
    start_on(NULL);
    CinderUnit knight = spawn_at("undead/bone-knight", 0, 0);
    assert_about(strike(knight, 22, CINDER_PHYSICAL), 22 * 20 / 45.0);
    assert_about(strike(knight, 18, CINDER_FIRE), 8);
    assert_about(strike(knight, 23, CINDER_PHYSICAL), 23);
    arena_run(600);
    assert_about(strike(knight, 9, CINDER_PHYSICAL), 9);
}

static void a_gargoyle_cuts_the_corner_and_is_ranked_by_the_way_it_has_left(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    field->lanes[0].point_count = field->point_count = 3;
    field->points[0] = cinder_add(ARENA_OBJECTIVE, cinder_vec(800, 600));
    field->points[1] = cinder_add(ARENA_OBJECTIVE, cinder_vec(800, 0));
    field->points[2] = ARENA_OBJECTIVE;
    CinderGame *game = start_on(field);
    CinderUnit gargoyle = send("undead/gargoyle", 0);
    CinderUnit walker = send("undead/skeleton", 500);
    arena_run(30);
    CinderQuery foes = {.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS};
    assert_true(cinder_same_unit(game->query->best(game, &foes, CINDER_FIRST), walker));
    slay(walker);
    assert_true(has_flag(gargoyle, CINDER_FLIES));
    assert_near(30 + ticks_until_hurt(arena.objective, 2000), 1000 / 0.75, 10);
}

static void a_flesh_heap_splits_into_three_as_tough_as_its_wave_that_walk_on(void **state) {
    (void)state;
    CinderGame *game = start_on(NULL);
    CinderUnit heap = send("undead/flesh-heap", 1000);
    game->buffs->apply(game, heap, &doubled, NULL);
    slay(heap);
    assert_int_equal(count_of("undead/gobbet"), 3);
    assert_about(game->units->health(game, first_of("undead/gobbet")), 2 * 22);
    slay(first_of("undead/gobbet"));
    arena_run(400);
    assert_int_equal(count_of("undead/gobbet"), 0);
    assert_about(health_lost(arena.objective), 2 * 5);
    assert_int_equal(game->match->gold(game), 16);
}

static void a_grave_priest_heals_those_near_but_no_priest(void **state) {
    (void)state;
    CinderGame *game = start_on(NULL);
    CinderUnit priest = spawn_at("undead/grave-priest", 0, 0);
    CinderUnit near = spawn_at("undead/flesh-heap", 100, 0);
    CinderUnit far = spawn_at("undead/flesh-heap", 110, 0);
    game->buffs->apply(game, priest, &doubled, NULL);
    wound_to(priest, 100);
    wound_to(near, 10);
    wound_to(far, 10);
    arena_run(400);
    assert_about(health_lost(near), 120 - 3 * 2 * 14);
    assert_about(health_lost(far), 120);
    assert_about(health_lost(priest), 40);
}

static void a_stun_breaks_a_priests_prayer(void **state) {
    (void)state;
    CinderGame *game = start_on(NULL);
    CinderUnit priest = spawn_at("undead/grave-priest", 0, 0);
    CinderUnit hurt = spawn_at("undead/skeleton", 30, 0);
    wound_to(hurt, 10);
    arena_run(25);
    game->buffs->apply(game, priest, &stunned, NULL);
    arena_run(130);
    assert_about(health_lost(hurt), 40);
}

static void a_bone_caller_raises_eight_in_all_and_they_fall_with_him(void **state) {
    (void)state;
    CinderGame *game = start_on(NULL);
    CinderUnit caller = spawn_at("undead/bone-caller", 0, 0);
    arena_run(310);
    assert_int_equal(count_of("undead/risen"), 2);
    arena_run(420);
    assert_int_equal(count_of("undead/risen"), 4);
    arena_run(3000);
    assert_int_equal(count_of("undead/risen"), 8);
    spawn_at("undead/risen", 200, 0);
    slay(caller);
    assert_int_equal(count_of("undead/risen"), 1);
    assert_int_equal(game->match->gold(game), 16);
}

static void a_warden_turns_two_blows_from_each_of_his_escort_and_none_from_himself(void **state) {
    (void)state;
    start_on(NULL);
    CinderUnit warden = spawn_at("undead/warden", 0, 0);
    CinderUnit near = spawn_at("undead/skeleton", 85, 0);
    CinderUnit far = spawn_at("undead/skeleton", 95, 0);
    arena_run(45);
    assert_about(strike(warden, 10, CINDER_PHYSICAL) + strike(far, 10, CINDER_PHYSICAL), 20);
    assert_about(strike(near, 1000, CINDER_FIRE), 0);
    assert_about(strike(near, 1, CINDER_PHYSICAL), 0);
    assert_about(strike(near, 10, CINDER_PHYSICAL), 10);
    arena_run(260);
    assert_about(strike(near, 10, CINDER_PHYSICAL), 10);
    arena_run(60);
    assert_about(strike(near, 10, CINDER_PHYSICAL), 0);
}

static void a_hound_runs_down_a_hero_in_scent_and_goes_back_when_he_is_gone(void **state) {
    (void)state;
    start_on(NULL);
    move_hero(400, 250);
    CinderUnit hound = send("undead/hound", 300);
    arena_run(100);
    assert_about(distance_to(hound, place(LANE_EAST - progress_of(hound), LANE_SOUTH)), 0);
    move_hero(440, 200);
    assert_near(ticks_until_hurt(arena.hero, 300), 94, 5);
    assert_about(stat_of(hound, CINDER_SPEED), 1.4 * 1.6);
    move_hero(0, 800);
    arena_run(60);
    assert_about(stat_of(hound, CINDER_SPEED), 1.4);
    arena_run(900);
    assert_about(health_lost(arena.objective), 10);
}

static void a_hound_gives_up_on_a_hero_whom_it_cannot_reach(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    memset(field->ground + (size_t)6 * ARENA_COLUMNS, 0, (size_t)2 * ARENA_COLUMNS);
    field->hero_start = cinder_vec(800, 290);
    start_on(field);
    send("undead/hound", 600);
    assert_in_range(ticks_until_hurt(arena.objective, 3000), 360 + 400, 1200);
    assert_about(health_lost(arena.hero), 0);
}

static void a_breaker_smashes_the_towers_near_its_lane_and_then_walks_on(void **state) {
    (void)state;
    CinderGame *game = start_on(NULL);
    CinderUnit near = arena_spawn(&tower, CINDER_DEFENDERS, place(0, LANE_SOUTH + 140));
    CinderUnit far = arena_spawn(&tower, CINDER_DEFENDERS, place(200, LANE_SOUTH + 160));
    send("undead/breaker", 400);
    ticks_until_hurt(near, 1000);
    assert_about(health_lost(near), 30);
    assert_int_equal(ticks_until_hurt(near, 200), 90);
    arena_run(1400);
    assert_false(game->units->alive(game, near));
    assert_about(health_lost(far), 0);
    assert_about(health_lost(arena.objective), 30);
}

static void the_four_that_resist_each_take_their_share_of_each_kind(void **state) {
    (void)state;
    static const CinderDamageType types[] = {CINDER_PHYSICAL, CINDER_FIRE, CINDER_ICE,
                                             CINDER_LIGHTNING};
    static const struct {
        const char *name;
        float of_ten[COUNT_OF(types)];
    } takes[] = {
        {"undead/ember-wight", {10, 4, 15, 10}},
        {"undead/rime-wight", {10, 15, 4, 10}},
        {"undead/drowned", {12.5f, 10, 10, 4}},
        {"undead/wraith", {4, 10, 10, 10}},
    };
    start_on(NULL);
    for (size_t i = 0; i < COUNT_OF(takes); i++) {
        CinderUnit minion = spawn_at(takes[i].name, 0, 0);
        for (size_t t = 0; t < COUNT_OF(types); t++) {
            assert_about(strike(minion, 10, types[t]), takes[i].of_ten[t]);
        }
    }
}

static void an_ember_wight_runs_once_under_half_health(void **state) {
    (void)state;
    start_on(NULL);
    CinderUnit wight = spawn_at("undead/ember-wight", 0, 0);
    wound_to(wight, 35);
    arena_run(30);
    assert_about(stat_of(wight, CINDER_SPEED), 1);
    wound_to(wight, 34);
    arena_run(15);
    assert_about(stat_of(wight, CINDER_SPEED), 1.7);
}

static void a_rime_wights_touch_numbs_for_two_seconds(void **state) {
    (void)state;
    start_on(NULL);
    move_hero(60, 0);
    CinderUnit wight = send("undead/rime-wight", 0);
    ticks_until_hurt(arena.hero, 200);
    slay(wight);
    arena_run(115);
    assert_about(stat_of(arena.hero, CINDER_SPEED), 0.7);
    assert_about(stat_of(arena.hero, CINDER_ATTACK_HASTE), 0.7);
    arena_run(10);
    assert_about(stat_of(arena.hero, CINDER_SPEED), 1);
}

static void the_drowned_heals_only_when_left_alone(void **state) {
    (void)state;
    start_on(NULL);
    CinderUnit drowned = spawn_at("undead/drowned", 0, 0);
    wound_to(drowned, 30);
    arena_run(119);
    assert_about(health_lost(drowned), 60);
    arena_run(120);
    assert_about(health_lost(drowned), 60 - 2 * 0.08 * 90);
}

static void a_wraith_is_solid_for_a_while_after_it_strikes(void **state) {
    (void)state;
    start_on(NULL);
    move_hero(60, 0);
    CinderUnit wraith = send("undead/wraith", 0);
    ticks_until_hurt(arena.hero, 200);
    move_hero(60, 400);
    arena_run(145);
    assert_about(strike(wraith, 10, CINDER_PHYSICAL), 10);
    arena_run(10);
    assert_about(strike(wraith, 10, CINDER_PHYSICAL), 4);
}

static void each_strikes_a_blocker_for_its_figure_or_else_slips_by(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        /* His aura would hide his blows, which are the zombie's. */
        if (text_equal(minions[i].name, "undead/necromancer")) {
            continue;
        }
        start_on(NULL);
        move_hero(60, 0);
        CinderUnit minion = send(minions[i].name, 0);
        ticks_until_hurt(arena.hero, 200);
        assert_about(health_lost(arena.hero), minions[i].blow);
        if (minions[i].blow > 0) {
            assert_near(ticks_until_hurt(arena.hero, 200), minions[i].cooldown, 0);
        }
        assert_int_equal(progress_of(minion) > 80, minions[i].blow == 0);
    }
}

static void a_leak_costs_the_tree_its_figure_and_no_more(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = start_on(NULL);
        CinderUnit minion = send(minions[i].name, 1280);
        assert_about(stat_of(minion, CINDER_HEALTH), minions[i].health);
        assert_near(ticks_until_hurt(arena.objective, 300), 120 / minions[i].speed, 3);
        arena_run(300);
        assert_about(health_lost(arena.objective), minions[i].leak);
        assert_int_equal(game->match->gold(game), 0);
    }
}

static void a_kill_under_the_tree_pays_and_does_it_no_harm(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(minions); i++) {
        CinderGame *game = start_on(NULL);
        CinderVec under = cinder_add(ARENA_OBJECTIVE, cinder_vec(65, 0));
        slay(arena_spawn(arena_find(CINDER_DEF_UNIT, minions[i].name), CINDER_ATTACKERS, under));
        arena_run(200);
        assert_about(health_lost(arena.objective), 0);
        assert_int_equal(game->match->gold(game), minions[i].bounty);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_zombie_leaves_a_pool_that_poisons_and_slows),
        arena_test(a_boomer_explodes_once_after_its_fuse),
        arena_test(a_necromancer_withers_those_near_until_he_dies),
        arena_test(a_bone_knights_armour_holds_until_one_heavy_blow),
        arena_test(a_gargoyle_cuts_the_corner_and_is_ranked_by_the_way_it_has_left),
        arena_test(a_flesh_heap_splits_into_three_as_tough_as_its_wave_that_walk_on),
        arena_test(a_grave_priest_heals_those_near_but_no_priest),
        arena_test(a_stun_breaks_a_priests_prayer),
        arena_test(a_bone_caller_raises_eight_in_all_and_they_fall_with_him),
        arena_test(a_warden_turns_two_blows_from_each_of_his_escort_and_none_from_himself),
        arena_test(a_hound_runs_down_a_hero_in_scent_and_goes_back_when_he_is_gone),
        arena_test(a_hound_gives_up_on_a_hero_whom_it_cannot_reach),
        arena_test(a_breaker_smashes_the_towers_near_its_lane_and_then_walks_on),
        arena_test(the_four_that_resist_each_take_their_share_of_each_kind),
        arena_test(an_ember_wight_runs_once_under_half_health),
        arena_test(a_rime_wights_touch_numbs_for_two_seconds),
        arena_test(the_drowned_heals_only_when_left_alone),
        arena_test(a_wraith_is_solid_for_a_while_after_it_strikes),
        arena_test(each_strikes_a_blocker_for_its_figure_or_else_slips_by),
        arena_test(a_leak_costs_the_tree_its_figure_and_no_more),
        arena_test(a_kill_under_the_tree_pays_and_does_it_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

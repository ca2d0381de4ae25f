/* The rules of a siege. */
#include "support/arena.h"

static CinderGame *game;

static const CinderBuffDef talent = {CINDER_BUFF("talent")};
static const CinderBuffDef oath = {CINDER_BUFF("oath"), .flags = CINDER_BUFF_LASTING};
static const CinderBuffDef mood = {CINDER_BUFF("mood")};
static const CinderSkillDef gift = {CINDER_SKILL("gift"), .targeting = CINDER_TARGET_PASSIVE,
                                    .buff = &talent};
static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 80, .speed = 2,
                                   .skills = {[CINDER_SLOT_PASSIVE] = &gift}};
static const CinderUnitDef raider = {CINDER_UNIT("raider"), .health = 10, .speed = 14,
                                     .leak_damage = 100};

static void wander_off(CinderGame *caller, CinderUnit unit) {
    caller->orders->move(caller, unit,
                         cinder_vec(1000, 700 + (float)caller->motion->lane(caller, unit)));
}

static const CinderUnitDef deserter = {CINDER_UNIT("deserter"), .speed = 14,
                                       .on_spawn = wander_off};
static const CinderUnitDef camp = {CINDER_UNIT("camp"), .flags = CINDER_UNCOUNTED};

static const CinderDef *const definitions[] = {&talent.def, &oath.def,     &mood.def,
                                               &gift.def,   &hero.def,     &raider.def,
                                               &camp.def,   &deserter.def, NULL};

#define LEAD_IN 60
#define LANE_TICKS 100

/* Two like waves of so many raiders, ten ticks apart. */
static Battlefield *field_with(int32_t count) {
    Battlefield *field = arena_field();
    field->wave_count = 2;
    field->group_count = 1;
    field->waves[0] = field->waves[1] = (Wave){.lead_in = LEAD_IN, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/raider", .count = count, .gap = 10, .strength = 2};
    return field;
}

static void start(const Battlefield *field, CinderDifficulty difficulty) {
    game = arena_start(&(ArenaOptions){.definitions = definitions,
                                       .own_hero = &hero,
                                       .battlefield = field,
                                       .difficulty = difficulty});
}

static CinderUnitList raiders(void) {
    return game->query->all(game, &(CinderQuery){.shape = CINDER_EVERYWHERE, .def = &raider});
}

static void clear_the_field(void) {
    CinderUnitList list = raiders();
    for (uint32_t i = 0; i < list.count; i++) {
        game->combat->kill(game, list.units[i], arena.hero);
    }
    arena_run(1);
}

static void waves_follow_each_other_and_the_last_brings_victory(void **state) {
    (void)state;
    start(field_with(3), CINDER_NORMAL);
    arena_spawn(&camp, CINDER_ATTACKERS, cinder_vec(900, 900));
    assert_int_equal(arena.snapshot->next_wave_in, LEAD_IN);
    arena_run(LEAD_IN);
    assert_int_equal(raiders().count, 1);
    assert_int_equal(arena.snapshot->foes_left, 3);
    assert_near(game->units->health(game, raiders().units[0]), 10 * 2 * 1.3, 1e-4);

    clear_the_field();
    assert_int_equal(arena.snapshot->next_wave_in, 0);
    arena_run(19);
    clear_the_field();
    assert_int_equal(arena.snapshot->wave, 1);
    assert_int_equal(arena.snapshot->next_wave_in, LEAD_IN);

    arena_run(LEAD_IN + 20);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_RUNNING);
    clear_the_field();
    assert_int_equal(arena.snapshot->outcome, OUTCOME_VICTORY);
    assert_string_equal(arena_command((Command){.kind = COMMAND_STOP}), "The match is over");
}

static void the_match_is_lost_in_the_very_tick_that_the_objective_falls(void **state) {
    (void)state;
    start(field_with(9), CINDER_EASY);
    int32_t first_sets_out_at = arena.snapshot->next_wave_in;
    arena_run(10000);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
    assert_int_equal(arena.snapshot->tick, first_sets_out_at + 4 * 10 + LANE_TICKS);
    assert_int_equal(arena.snapshot->tally.leaks, 5);
}

static void a_last_foe_that_fells_the_objective_brings_defeat_not_victory(void **state) {
    (void)state;
    Battlefield *field = field_with(5);
    field->wave_count = 1;
    start(field, CINDER_EASY);
    arena_run(10000);
    assert_int_equal(arena.snapshot->foes_left, 0);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
}

static void the_objective_pays_by_difficulty_for_the_hero_s_return(void **state) {
    (void)state;
    for (CinderDifficulty difficulty = 0; difficulty < CINDER_DIFFICULTY_COUNT; difficulty++) {
        start(NULL, difficulty);
        game->buffs->apply(game, arena.hero, &oath, NULL);
        game->buffs->apply(game, arena.hero, &mood, NULL);
        game->motion->teleport(game, arena.hero, cinder_vec(1000, 800));
        game->combat->kill(game, arena.hero, arena.hero);
        arena_run(1);
        assert_near(arena.snapshot->objective.health, 400 - 100 * (int)difficulty, 0);
        assert_int_equal(arena.snapshot->hero.revives_in, 600);
        assert_false(game->buffs->has(game, arena.hero, &talent));
        assert_string_equal(arena_command((Command){.kind = COMMAND_MOVE}), "Not while dead");

        arena_run(600);
        assert_near(arena.snapshot->hero.body.health, 80, 0);
        assert_near(arena.snapshot->hero.body.at.x, ARENA_HERO_START.x, 0);
        assert_true(game->buffs->has(game, arena.hero, &talent));
        assert_true(game->buffs->has(game, arena.hero, &oath));
        assert_false(game->buffs->has(game, arena.hero, &mood));
    }
}

static void a_wave_of_an_unknown_unit_is_refused_by_name(void **state) {
    (void)state;
    Battlefield *field = field_with(1);
    text_copy(field->groups[0].unit, sizeof field->groups[0].unit, "test/gift");
    Error error;
    assert_false(arena_try_start(
        &(ArenaOptions){.definitions = definitions, .own_hero = &hero, .battlefield = field},
        &error));
    assert_contains(error.text, "\"test/gift\", and there is no such unit");
}

static void a_wave_s_unit_knows_its_lane_as_it_spawns_and_may_leave_it(void **state) {
    (void)state;
    Battlefield *field = field_with(1);
    text_copy(field->groups[0].unit, sizeof field->groups[0].unit, "test/deserter");
    start(field, CINDER_NORMAL);
    arena_run(LEAD_IN + 2 * LANE_TICKS);
    assert_int_equal(
        game->query->all(game, &(CinderQuery){.at = {1000, 700}, .radius = 0.5f}).count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(waves_follow_each_other_and_the_last_brings_victory),
        arena_test(the_match_is_lost_in_the_very_tick_that_the_objective_falls),
        arena_test(a_last_foe_that_fells_the_objective_brings_defeat_not_victory),
        arena_test(the_objective_pays_by_difficulty_for_the_hero_s_return),
        arena_test(a_wave_of_an_unknown_unit_is_refused_by_name),
        arena_test(a_wave_s_unit_knows_its_lane_as_it_spawns_and_may_leave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

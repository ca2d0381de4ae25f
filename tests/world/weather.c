/* What fog, night, wind and ice do, in numbers. */
#include "support/arena.h"

#include "protocol/battlefield.h"

static const CinderEffectDef dart = {CINDER_EFFECT("dart"), .delivery = CINDER_PROJECTILE,
                                     .speed = 10, .radius = 2, .distance = 400};
static const CinderSkillDef shoot = {CINDER_SKILL("shoot"), .targeting = CINDER_TARGET_FOE,
                                     .range = 260, .cooldown = 600, .damage = 10};
static const CinderUnitDef archer = {CINDER_UNIT("archer"), .flags = CINDER_AUTO_ATTACKS,
                                     .health = 100, .speed = 2,
                                     .skills = {[CINDER_SLOT_ATTACK] = &shoot}};
static const CinderUnitDef post = {CINDER_UNIT("post"), .health = 100, .radius = 1};
static const CinderDef *const definitions[] = {&dart.def, &shoot.def, &archer.def, &post.def, NULL};

static CinderGame *start(Battlefield *field, CinderDifficulty difficulty) {
    return arena_start(&(ArenaOptions){.definitions = definitions,
                                       .own_hero = &archer,
                                       .battlefield = field,
                                       .difficulty = difficulty});
}

static Battlefield *field_under(Climate climate) {
    Battlefield *field = arena_field();
    field->climate = climate;
    return field;
}

static CinderVec from_hero(float east, float south) {
    return cinder_add(ARENA_HERO_START, cinder_vec(east, south));
}

static bool hero_reaches(float gap) {
    CinderUnit target = arena_spawn(&post, CINDER_ATTACKERS, from_hero(gap + post.radius, 0));
    arena_run(10);
    return arena.game->units->health(arena.game, target) < post.health;
}

static void fog_shortens_ranges_more_when_it_is_hard(void **state) {
    (void)state;
    const float ranges[CINDER_DIFFICULTY_COUNT] = {230, 210, 190};
    for (CinderDifficulty level = CINDER_EASY; level < CINDER_DIFFICULTY_COUNT; level++) {
        start(field_under((Climate){.sky = SKY_FOG}), level);
        assert_false(hero_reaches(ranges[level] + 1));
        assert_true(hero_reaches(ranges[level] - 1));
    }
}

static void fog_does_not_hinder_attackers(void **state) {
    (void)state;
    CinderGame *game = start(field_under((Climate){.sky = SKY_FOG}), CINDER_HARD);
    CinderUnit foe = arena_spawn(&archer, CINDER_ATTACKERS, from_hero(255, 0));
    arena_run(10);
    assert_near(game->units->health(game, arena.hero), 90, 0.01);
    assert_near(game->units->health(game, foe), 100, 0);
}

static void night_comes_with_its_wave_and_shortens_ranges(void **state) {
    (void)state;
    Battlefield *field = field_under((Climate){.sky = SKY_HAZE, .nightfall = 1});
    field->wave_count = field->group_count = 1;
    field->waves[0] = (Wave){.lead_in = 30, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/post", .count = 1, .strength = 1};
    start(field, CINDER_NORMAL);
    arena.watch.on = true;
    arena_run(29);
    assert_false(arena.snapshot->is_night);
    arena_run(1);
    assert_true(arena.snapshot->is_night);
    assert_false(hero_reaches(231));
    assert_true(hero_reaches(229));
    arena_swap(
        &(ArenaOptions){.definitions = definitions, .own_hero = &archer, .battlefield = field});
    arena_run(0);
    assert_true(arena.snapshot->is_night);
}

static float walked(CinderVec toward, int32_t ticks) {
    CinderGame *game = arena.game;
    arena_command((Command){.kind = COMMAND_MOVE, .aim.point = toward});
    arena_run(1);
    CinderVec from = game->units->position(game, arena.hero);
    arena_run(ticks);
    return cinder_distance(from, game->units->position(game, arena.hero));
}

static void wind_speeds_and_slows_walkers(void **state) {
    (void)state;
    start(field_under((Climate){.wind = {1, 0}}), CINDER_NORMAL);
    assert_near(walked(from_hero(600, 0), 50), 120, 1);
    assert_near(walked(from_hero(-600, 0), 50), 80, 1);
}

static void wind_blows_the_defenders_shots_aside(void **state) {
    (void)state;
    CinderGame *game = start(field_under((Climate){.wind = {0, 1}}), CINDER_NORMAL);
    CinderUnit aimed_at = arena_spawn(&post, CINDER_ATTACKERS, from_hero(300, 0));
    CinderUnit downwind = arena_spawn(&post, CINDER_ATTACKERS, from_hero(300, 30));
    CinderLaunch launch = {
        .owner = arena.hero, .at = ARENA_HERO_START, .toward = from_hero(300, 0), .damage = 10};
    game->effects->start(game, &dart, &launch);
    arena_run(45);
    assert_near(game->units->health(game, aimed_at), 100, 0);
    assert_near(game->units->health(game, downwind), 90, 0.01);
}

/* How much further east the hero goes, when it is walking east and is given this order. */
static float overshoot(uint8_t ground, Command order) {
    Battlefield *field = arena_field();
    memset(field->ground, ground, (size_t)ARENA_COLUMNS * ARENA_ROWS);
    CinderGame *game = start(field, CINDER_NORMAL);
    walked(from_hero(600, 0), 20);
    float before = game->units->position(game, arena.hero).x;
    assert_string_equal(arena_command(order), "");
    arena_run(15);
    return game->units->position(game, arena.hero).x - before;
}

static void ice_takes_away_grip(void **state) {
    (void)state;
    const uint8_t ice = CINDER_WALKABLE | CINDER_SLIPPERY;
    const Command stop = {.kind = COMMAND_STOP};
    const Command back = {.kind = COMMAND_MOVE, .aim.point = from_hero(-200, 0)};
    const Command onward = {.kind = COMMAND_MOVE, .aim.point = from_hero(600, 20)};
    assert_near(overshoot(CINDER_WALKABLE, stop), 0, 0.01);
    assert_near(overshoot(ice, stop), 22.5, 0.1);
    assert_near(overshoot(ice, onward), 30, 0.2);
    assert_near(overshoot(ice, back), 22.5, 0.1);
    arena_run(200);
    assert_near(arena.game->units->position(arena.game, arena.hero).x, back.aim.point.x, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(fog_shortens_ranges_more_when_it_is_hard),
        arena_test(fog_does_not_hinder_attackers),
        arena_test(night_comes_with_its_wave_and_shortens_ranges),
        arena_test(wind_speeds_and_slows_walkers),
        arena_test(wind_blows_the_defenders_shots_aside),
        arena_test(ice_takes_away_grip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

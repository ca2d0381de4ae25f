/* What another plugin's skill cannot do to a boss. bosses.c has the limits on holds and blows. */
#include "plugins/yard.h"

#define BOSS_HEALTH stat_of(boss, CINDER_HEALTH)

typedef void (*Trick)(CinderGame *game, CinderUnit victim);

static Trick trick;
static CinderUnit boss;

static void play_trick(CinderGame *game, const CinderBuff *curse) {
    trick(game, curse->unit);
}

static const CinderBuffDef curse = {CINDER_BUFF("curse"), .period = 10, .on_pulse = play_trick};
static const CinderBuffDef lead = {CINDER_BUFF("lead"),
                                   .modifiers = {{CINDER_SPEED, CINDER_PERCENT, -1}}};
static const CinderBuffDef tar = {CINDER_BUFF("tar"),
                                  .modifiers = {{CINDER_SPEED, CINDER_ADD, -5}}};
static const CinderUnitDef sheep = {CINDER_UNIT("sheep"), .health = 10, .speed = 1};
static const CinderDef *const definitions[] = {&curse.def, &lead.def, &tar.def, &sheep.def, NULL};

/* The victim walks the lane, far from the hero, and the trick is played on it every 10 ticks. */
static CinderUnit curse_a_walker(const char *name, Trick chosen) {
    CinderGame *game = arena_start(
        &(ArenaOptions){.plugins = {"rimehorn"}, .definitions = definitions, .own_hero = &sheep});
    game->motion->teleport(game, arena.hero, cinder_vec(100, 900));
    CinderUnit walker = spawn_at(name, 0, 0);
    game->motion->put_on_lane(game, walker, 0, 200);
    game->buffs->apply(game, walker, &curse, NULL);
    trick = chosen;
    return walker;
}

static CinderVec back_from(CinderGame *game, CinderUnit victim) {
    return cinder_add(game->units->position(game, victim), cinder_vec(150, 0));
}

static void execute(CinderGame *game, CinderUnit victim) {
    game->combat->kill(game, victim, arena.hero);
}

static void smite_from_nowhere(CinderGame *game, CinderUnit victim) {
    game->combat->damage(game, victim, &(CinderDamage){.amount = 1e6f});
}

static void banish(CinderGame *game, CinderUnit victim) {
    game->units->remove(game, victim);
}

static void hex(CinderGame *game, CinderUnit victim) {
    game->units->transform(game, victim, &sheep);
}

static void leash(CinderGame *game, CinderUnit victim) {
    game->units->attach(game, victim, arena.hero, cinder_vec(20, 0));
}

static void knock_back(CinderGame *game, CinderUnit victim) {
    game->motion->push(game, victim, cinder_vec(150, 0), 5);
}

static void pin(CinderGame *game, CinderUnit victim) {
    game->motion->push(game, victim, cinder_vec(0, 0), 6000);
}

static void throw_back(CinderGame *game, CinderUnit victim) {
    game->motion->leap(game, victim, back_from(game, victim), 30);
}

static void blink_back(CinderGame *game, CinderUnit victim) {
    game->motion->teleport(game, victim, back_from(game, victim));
}

static void rewind_lane(CinderGame *game, CinderUnit victim) {
    game->motion->put_on_lane(game, victim, 0, game->motion->lane_progress(game, victim) - 20);
}

static void weigh_down(CinderGame *game, CinderUnit victim) {
    game->buffs->apply(game, victim, &lead, NULL);
}

static void tar_over(CinderGame *game, CinderUnit victim) {
    game->buffs->apply(game, victim, &tar, NULL);
}

static void what_kills_a_minion_outright_takes_a_tenth_from_a_boss(void **state) {
    (void)state;
    const Trick tricks[] = {execute, smite_from_nowhere};
    for (size_t i = 0; i < COUNT_OF(tricks); i++) {
        boss = curse_a_walker("rimehorn/rimehorn", tricks[i]);
        arena_run(10);
        assert_true(arena.game->units->alive(arena.game, boss));
        assert_about(health_lost(boss), BOSS_HEALTH / 10);
        arena_run(100);
        assert_int_equal(arena.snapshot->tally.kills, 1);

        curse_a_walker("test/sheep", tricks[i]);
        arena_run(10);
        assert_int_equal(arena.snapshot->tally.kills, 1);
    }
}

static float ground_gained(const char *name, Trick chosen, int32_t ticks) {
    CinderUnit walker = curse_a_walker(name, chosen);
    float start = arena.game->units->position(arena.game, walker).x;
    arena_run(ticks);
    assert_true(arena.game->units->alive(arena.game, walker));
    return start - arena.game->units->position(arena.game, walker).x;
}

static void do_nothing(CinderGame *game, CinderUnit victim) {
    (void)game;
    (void)victim;
}

static void a_boss_cannot_be_removed_transformed_or_carried_off(void **state) {
    (void)state;
    const Trick tricks[] = {banish, hex, leash};
    float unhindered = ground_gained("rimehorn/rimehorn", do_nothing, 60);
    for (size_t i = 0; i < COUNT_OF(tricks); i++) {
        assert_about(ground_gained("rimehorn/rimehorn", tricks[i], 60), unhindered);
        assert_int_equal(count_of("rimehorn/rimehorn"), 1);
    }
}

/* In 20 seconds it can lose the 2 that it starts with, and a fifth of the 20. */
static void being_moved_costs_a_boss_at_most_two_seconds_in_ten(void **state) {
    (void)state;
    const Trick tricks[] = {knock_back, pin, throw_back, blink_back, rewind_lane};
    float unhindered = ground_gained("rimehorn/rimehorn", do_nothing, 1200);
    for (size_t i = 0; i < COUNT_OF(tricks); i++) {
        assert_near(ground_gained("rimehorn/rimehorn", tricks[i], 1200) / unhindered, 0.73, 0.05);
        assert_true(ground_gained("test/sheep", tricks[i], 1200) < 20);
    }
}

static void no_kind_of_slow_takes_more_than_half_of_its_speed(void **state) {
    (void)state;
    float unhindered = ground_gained("rimehorn/rimehorn", do_nothing, 600);
    assert_near(ground_gained("rimehorn/rimehorn", weigh_down, 600) / unhindered, 0.5, 0.02);
    assert_near(ground_gained("rimehorn/rimehorn", tar_over, 600) / unhindered, 0.5, 0.02);
}

static void wither(CinderGame *game, CinderUnit victim) {
    const void *toughness = game->match->find(game, CINDER_DEF_BUFF, "wave-toughness");
    game->buffs->apply(game, victim, toughness, &(CinderBuffOptions){.magnitude = -0.5f});
}

static void the_games_own_buff_cannot_be_turned_against_its_health(void **state) {
    (void)state;
    CinderUnit victim = curse_a_walker("rimehorn/rimehorn", wither);
    arena_run(10);
    assert_about(arena.game->units->health(arena.game, victim), BOSS_HEALTH);
    victim = curse_a_walker("test/sheep", wither);
    arena_run(10);
    assert_about(arena.game->units->health(arena.game, victim), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(what_kills_a_minion_outright_takes_a_tenth_from_a_boss),
        arena_test(a_boss_cannot_be_removed_transformed_or_carried_off),
        arena_test(being_moved_costs_a_boss_at_most_two_seconds_in_ten),
        arena_test(no_kind_of_slow_takes_more_than_half_of_its_speed),
        arena_test(the_games_own_buff_cannot_be_turned_against_its_health),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

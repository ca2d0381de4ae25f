#include "support/arena.h"

static CinderGame *game;
static CinderUnit unit;
static CinderEvent last_death;
static bool was_marked_at_death;

static const CinderUnitDef dummy = {CINDER_UNIT("dummy"), .health = 1000, .bounty = 7};

static void halve(CinderGame *caller, CinderUnit victim, CinderDamage *damage) {
    (void)caller;
    (void)victim;
    damage->amount /= 2;
}

static void take_ten_off(CinderGame *caller, CinderUnit victim, CinderDamage *damage) {
    (void)caller;
    (void)victim;
    damage->amount -= 10;
}

static void strike_back(CinderGame *caller, CinderUnit victim, CinderDamage *damage) {
    caller->combat->damage(caller, damage->source, &(CinderDamage){.source = victim, .amount = 1});
}

static void spoil(CinderGame *caller, CinderUnit victim, CinderDamage *damage) {
    (void)caller;
    (void)victim;
    damage->amount = NAN;
}

static const CinderBuffDef plate = {CINDER_BUFF("plate"),
                                    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 20}}};
static const CinderBuffDef ward = {CINDER_BUFF("ward"),
                                   .modifiers = {{CINDER_RESIST_FIRE, CINDER_ADD, 0.75f}}};
static const CinderBuffDef shield = {CINDER_BUFF("shield"), .flags = CINDER_BUFF_SHIELD,
                                     .amount = 30};
static const CinderBuffDef immune = {CINDER_BUFF("immune"), .grants = CINDER_INVULNERABLE};
static const CinderBuffDef halving = {CINDER_BUFF("halving"), .on_incoming = halve};
static const CinderBuffDef blunting = {CINDER_BUFF("blunting"), .on_incoming = take_ten_off,
                                       .priority = 1};
static const CinderBuffDef thorns = {CINDER_BUFF("thorns"), .on_incoming = strike_back};
static const CinderBuffDef spoiling = {CINDER_BUFF("spoiling"), .on_incoming = spoil};

static void note_death(CinderGame *caller, const CinderEvent *event) {
    last_death = *event;
    was_marked_at_death = caller->buffs->has(caller, event->unit, &plate);
}

static const CinderListenerDef mourner = {CINDER_LISTENER("mourner"), .event = CINDER_ON_DEATH,
                                          .on_event = note_death};

static const CinderDef *const definitions[] = {
    &dummy.def,    &plate.def,  &ward.def,     &shield.def,  &immune.def, &halving.def,
    &blunting.def, &thorns.def, &spoiling.def, &mourner.def, NULL};

static int start(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.definitions = definitions});
    unit = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(500, 500));
    return 0;
}

static void apply(const CinderBuffDef *buff, float magnitude) {
    assert_true(game->buffs->apply(game, unit, buff, &(CinderBuffOptions){.magnitude = magnitude}));
}

static float dealt_by(CinderDamage damage) {
    return game->combat->damage(game, unit, &damage).dealt;
}

static void armour_is_a_ratio_both_ways(void **state) {
    (void)state;
    apply(&plate, 1);
    assert_near(dealt_by((CinderDamage){.amount = 100}), 50, 1e-4);
    assert_near(dealt_by((CinderDamage){.amount = 100, .flags = CINDER_IGNORES_ARMOUR}), 100, 0);
    apply(&plate, -1);
    assert_near(dealt_by((CinderDamage){.amount = 100}), 150, 1e-4);
}

static void a_blow_meets_hooks_by_priority_then_resistance_armour_and_shields(void **state) {
    (void)state;
    apply(&halving, 1);
    apply(&blunting, 1);
    apply(&ward, 1);
    apply(&plate, 1);
    apply(&shield, 1);
    assert_near(dealt_by((CinderDamage){.amount = 170, .type = CINDER_FIRE}), 0, 0);
    assert_near(game->buffs->get(game, unit, &shield).amount, 20, 1e-4);
    assert_near(dealt_by((CinderDamage){.amount = 170, .type = CINDER_ICE}), 20, 1e-4);
    assert_false(game->buffs->has(game, unit, &shield));
}

static void invulnerability_and_non_lethal_blows_spare_but_kill_does_not(void **state) {
    (void)state;
    assert_near(dealt_by((CinderDamage){.amount = 1e6f, .flags = CINDER_NON_LETHAL}), 999, 0);
    assert_near(game->combat->heal(game, unit, 1e6f), 999, 0);
    apply(&immune, 1);
    assert_near(dealt_by((CinderDamage){.amount = 1e6f}), 0, 0);
    assert_true(game->combat->kill(game, unit, (CinderUnit){0}));
    assert_false(game->combat->kill(game, unit, (CinderUnit){0}));
    assert_int_equal(game->match->gold(game), 7);
}

static void a_kill_is_credited_to_the_owner_and_the_dead_last_out_the_tick(void **state) {
    (void)state;
    CinderUnit master = arena_spawn(&dummy, CINDER_DEFENDERS, cinder_vec(100, 100));
    CinderUnit servant = game->units->spawn(game, &dummy, &(CinderSpawn){.owner = master});
    assert_int_equal(game->units->team(game, servant), CINDER_DEFENDERS);
    apply(&plate, 1);
    assert_true(game->combat->damage(game, unit, &(CinderDamage){.source = servant, .amount = 1e4f})
                    .killed);
    assert_false(game->units->alive(game, unit));
    assert_near(game->units->position(game, unit).x, 500, 0);

    arena_run(1);
    assert_true(cinder_same_unit(last_death.other, master));
    assert_true(was_marked_at_death);
    CinderUnit successor = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(1, 1));
    assert_int_equal(successor.index, unit.index);
    assert_near(dealt_by((CinderDamage){.amount = 1}), 0, 0);
    assert_contains(arena_take_mistake(), "combat->damage: the unit's handle is stale");
}

static void hooks_that_answer_each_other_stop_at_the_nesting_limit(void **state) {
    (void)state;
    CinderUnit other = arena_spawn(&dummy, CINDER_DEFENDERS, cinder_vec(100, 100));
    apply(&thorns, 1);
    game->buffs->apply(game, other, &thorns, NULL);
    dealt_by((CinderDamage){.source = other, .amount = 1});
    assert_near(game->units->health(game, unit) + game->units->health(game, other),
                2000 - (CINDER_MAX_NESTING + 1), 0);
    assert_contains(arena_take_mistake(), "nested");
    assert_contains(arena.log, "test/thorns, in incoming");
}

static void a_hook_that_leaves_nonsense_is_ignored(void **state) {
    (void)state;
    apply(&spoiling, 1);
    assert_near(dealt_by((CinderDamage){.amount = 5}), 5, 0);
    assert_contains(arena_take_mistake(), "test/spoiling");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, armour_is_a_ratio_both_ways),
        arena_test_from(start, a_blow_meets_hooks_by_priority_then_resistance_armour_and_shields),
        arena_test_from(start, invulnerability_and_non_lethal_blows_spare_but_kill_does_not),
        arena_test_from(start, a_kill_is_credited_to_the_owner_and_the_dead_last_out_the_tick),
        arena_test_from(start, hooks_that_answer_each_other_stop_at_the_nesting_limit),
        arena_test_from(start, a_hook_that_leaves_nonsense_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The rules of omens: offers, prices, whose foe is whose, prizes, and what saves and swaps keep. */
#include "support/arena.h"

#include "protocol/battlefield.h"
#include "world/world.h"

#define WAVES 8
#define CALM 100

static const CinderBuffDef plated = {CINDER_BUFF("plated"),
                                     .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 7}}};
static const CinderBuffDef bared = {CINDER_BUFF("bared"),
                                    .modifiers = {{CINDER_ARMOUR, CINDER_ADD, -3}}};
static const CinderBuffDef might = {CINDER_BUFF("might"), .duration = 5,
                                    .modifiers = {{CINDER_ATTACK, CINDER_ADD, 100}}};
static const CinderOmenDef dare = {CINDER_OMEN("dare"), .buff = &plated, .boon = &might,
                                   .points = 2, .heals = 0.1f};
static const CinderOmenDef ward = {CINDER_OMEN("ward"), .kind = CINDER_WARD, .buff = &bared,
                                   .price = 30, .price_per_wave = 10};
static const CinderOmenDef late = {CINDER_OMEN("late"), .buff = &plated, .points = 1,
                                   .first_wave = 3};
static const CinderOmenDef spare = {CINDER_OMEN("spare"), .buff = &plated, .points = 1,
                                    .first_wave = 3};

static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100};
static const CinderUnitDef post = {CINDER_UNIT("post"), .health = 100, .xp = CINDER_NO_REWARD};
static const CinderUnitDef runner = {CINDER_UNIT("runner"), .health = 100, .speed = 100};
static const CinderDef *const definitions[] = {&hero.def, &post.def, &runner.def, NULL};
static const CinderItemDef tonic = {CINDER_ITEM("tonic"), .kind = CINDER_POTION};
static const CinderItemDef *const wares[] = {&tonic, NULL};

static const CinderOmenDef *const usual[] = {&dare, &ward, NULL};
static const CinderOmenDef *const many[] = {&dare, &late, &spare, &ward, NULL};

/* Each wave is two posts, 20 ticks apart. */
static ArenaOptions siege_with(const CinderOmenDef *const *omens) {
    Battlefield *field = arena_field();
    field->wave_count = WAVES;
    field->group_count = 1;
    field->starting_gold = 100;
    field->groups[0] = (WaveGroup){.unit = "test/post", .count = 2, .gap = 20, .strength = 1};
    for (int i = 0; i < WAVES; i++) {
        field->waves[i] = (Wave){.lead_in = CALM, .group_count = 1};
    }
    return (ArenaOptions){.definitions = definitions,
                          .wares = wares,
                          .omens = omens,
                          .own_hero = &hero,
                          .battlefield = field,
                          .difficulty = CINDER_NORMAL};
}

static int start(void **state) {
    (void)state;
    ArenaOptions options = siege_with(usual);
    arena_start(&options);
    return 0;
}

static void swap_to(const CinderOmenDef *const *omens) {
    ArenaOptions options = siege_with(omens);
    arena_swap(&options);
    arena_run(0);
}

static const char *take(const char *id) {
    Command command = {.kind = COMMAND_OMEN};
    text_format(command.name, sizeof command.name, "%s%s", id[0] ? "test-shop/" : "", id);
    return arena_command(command);
}

/* Starts the next wave, and waits until all of it is out. */
static void bring_wave(const char *omen) {
    assert_string_equal(take(omen), "");
    assert_string_equal(arena_command((Command){.kind = COMMAND_CALL_WAVE}), "");
    arena_run(30);
}

/* Those with that buff, or with NULL all. */
static CinderUnitList foes(const CinderBuffDef *buff) {
    CinderQuery query = {.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS, .buff = buff};
    return arena.game->query->all(arena.game, &query);
}

static void slay(const CinderBuffDef *buff) {
    while (foes(buff).count > 0) {
        arena.game->combat->kill(arena.game, foes(buff).units[0], arena.hero);
    }
    arena_run(10);
}

static CinderUnit bring_forth(const CinderUnitDef *def, CinderUnit owner) {
    CinderSpawn spawn = {.at = ARENA_LANE_START, .owner = owner};
    return arena.game->units->spawn(arena.game, def, &spawn);
}

static void leak_one_of(CinderUnit owner) {
    uint64_t leaks = arena.snapshot->tally.leaks;
    arena.game->orders->march(arena.game, bring_forth(&runner, owner), 0, 0);
    arena_run(30);
    assert_int_equal(arena.snapshot->tally.leaks, leaks + 1);
}

static int32_t attack(void) {
    return (int32_t)arena.game->stats->get(arena.game, arena.hero, CINDER_ATTACK);
}

static const OmensView *view(void) {
    return &arena.snapshot->omens;
}

static void a_ward_is_paid_for_and_refunded_until_its_wave_starts(void **state) {
    (void)state;
    assert_string_equal(take("ward"), "");
    assert_string_equal(take("ward"), "");
    assert_int_equal(arena.snapshot->gold, 70);
    assert_string_equal(take("dare"), "");
    assert_int_equal(arena.snapshot->gold, 100);
    assert_string_equal(take("ward"), "");
    arena_run(CALM + 30);
    assert_int_equal(foes(&bared).count, 2);
    assert_string_equal(take(""), "");
    assert_int_equal(arena.snapshot->gold, 70);
    assert_int_equal(view()->offers[1].price, 40);
    slay(NULL);
    assert_int_equal(view()->running[0].omen, 0);
    assert_int_equal(view()->won[0].omen, 0);
}

static void each_refusal_says_why(void **state) {
    (void)state;
    assert_string_equal(take("tonic"), "That omen is not offered for this wave");
    arena_command((Command){.kind = COMMAND_GOLD, .amount = -71});
    assert_string_equal(take("ward"), "Not enough gold: that costs 30");
    assert_string_equal(view()->offers[1].refusal, "Not enough gold: that costs 30");
    for (int i = 0; i < MAX_RUNNING_OMENS; i++) {
        bring_wave("dare");
    }
    assert_string_equal(take("dare"), "Too many omens are on the field");
    arena_command((Command){.kind = COMMAND_WAVE, .amount = WAVES});
    assert_string_equal(take("dare"), "That omen is not offered for this wave");
    arena_run(1);
    assert_string_equal(take(""), "No wave is to come");
}

static void a_dare_gives_its_prizes_each_time_and_the_boon_outlives_death(void **state) {
    (void)state;
    CinderGame *game = arena.game;
    game->combat->damage(game, arena.objective, &(CinderDamage){.amount = 200});
    assert_string_equal(take("dare"), "");
    arena_run(CALM + 1);
    slay(NULL);
    assert_int_equal(attack(), 0);
    arena_run(20);
    slay(&plated);
    assert_int_equal(attack(), 100);
    assert_int_equal(arena.snapshot->hero.points, 2);
    assert_int_equal(arena.snapshot->hero.buff_count, 0);
    assert_near(arena.snapshot->objective.health, 350, 0.01);

    bring_wave("dare");
    game->combat->kill(game, arena.hero, arena.hero);
    slay(&plated);
    arena_run(11 * CINDER_TICKS_PER_SECOND);
    assert_int_equal(view()->won[0].times, 2);
    assert_int_equal(attack(), 200);
}

static void what_a_foe_brings_forth_is_of_its_wave(void **state) {
    (void)state;
    bring_wave("dare");
    CinderUnit parents[] = {foes(&plated).units[0], foes(&plated).units[1]};
    bring_wave("ward");
    bring_forth(&post, parents[0]);
    bring_forth(&post, (CinderUnit){0});
    arena.game->combat->kill(arena.game, parents[0], arena.hero);
    arena.game->combat->kill(arena.game, parents[1], arena.hero);
    arena_run(20);
    assert_int_equal(foes(&plated).count, 1);
    assert_int_equal(foes(&bared).count, 3);
    assert_int_equal(attack(), 0);
    slay(&plated);
    assert_int_equal(attack(), 100);
    assert_int_equal(view()->running[0].wave, 2);
}

static void a_leak_loses_only_its_own_waves_dare(void **state) {
    (void)state;
    bring_wave("");
    CinderUnit unmarked = foes(NULL).units[0];
    bring_wave("dare");
    CinderUnit second = foes(&plated).units[0];
    bring_wave("dare");
    leak_one_of(unmarked);
    assert_false(view()->running[0].is_lost);
    leak_one_of(second);
    swap_to(usual);
    assert_true(view()->running[0].is_lost);
    assert_false(view()->running[1].is_lost);
    slay(NULL);
    assert_int_equal(view()->won[0].times, 1);
}

static void the_consoles_jump_wins_nothing_and_refunds(void **state) {
    (void)state;
    bring_wave("dare");
    int32_t gold = arena.snapshot->gold;
    assert_string_equal(take("ward"), "");
    arena_command((Command){.kind = COMMAND_WAVE, .amount = 1});
    arena_run(30);
    assert_int_equal(foes(&plated).count + foes(&bared).count, 0);
    slay(NULL);
    assert_int_equal(attack(), 0);
    assert_int_equal(arena.snapshot->gold, gold);
}

static void a_save_keeps_all_and_a_swap_that_drops_omens_undoes_them(void **state) {
    (void)state;
    bring_wave("dare");
    slay(NULL);
    bring_wave("dare");
    int32_t gold = arena.snapshot->gold;
    assert_string_equal(take("ward"), "");
    uint64_t hash = arena_hash();
    swap_to(usual);
    assert_int_equal(arena_hash(), hash);

    /* The boon's buff is still defined, but no dare that has been won gives it. */
    static const CinderOmenDef heir = {CINDER_OMEN("heir"), .buff = &plated, .boon = &might};
    swap_to((const CinderOmenDef *const[]){&heir, NULL});
    assert_int_equal(arena.snapshot->gold, gold);
    assert_int_equal(view()->taken + view()->running[0].omen + view()->won[0].omen, 0);
    slay(NULL);
    assert_int_equal(attack(), 0);
}

static void offers_turn_on_the_seed_and_the_wave_alone(void **state) {
    (void)state;
    uint64_t firsts = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        ArenaOptions options = siege_with(many);
        options.seed = seed;
        options.endless = true;
        CinderGame *game = arena_start(&options);
        assert_string_equal(take("late"), "That omen is not offered for this wave");
        arena_command((Command){.kind = COMMAND_WAVE, .amount = WAVES + 5});
        OmensView before = *view();
        assert_int_not_equal(before.offers[0].omen, before.offers[1].omen);
        assert_int_equal(before.offers[2].price, 30 + 10 * (WAVES + 4));
        firsts |= 1ULL << before.offers[0].omen % 64;

        game->maths->random(game);
        uint64_t stream = arena.world->now.random.state;
        arena_run(0);
        assert_int_equal(view()->offers[0].omen, before.offers[0].omen);
        assert_int_equal(arena.world->now.random.state, stream);
    }
    assert_int_equal(__builtin_popcountll(firsts), 3);
}

static void an_omen_that_makes_no_sense_is_refused(void **state) {
    (void)state;
    static const CinderBuffDef piled = {CINDER_BUFF("piled"), .max_stacks = 2};
    static const struct {
        CinderOmenDef omen;
        const char *why;
    } cases[] = {
        {{CINDER_OMEN("bad"), .points = 1}, "needs a `buff`"},
        {{CINDER_OMEN("bad"), .buff = &plated}, "needs a `boon`"},
        {{CINDER_OMEN("bad"), .buff = &plated, .boon = &piled}, "no `max_stacks`"},
        {{CINDER_OMEN("bad"), .buff = &plated, .kind = CINDER_WARD}, "needs a `price`"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const CinderOmenDef *const omens[] = {&cases[i].omen, NULL};
        ArenaOptions options = siege_with(omens);
        Error error;
        assert_false(arena_try_start(&options, &error));
        assert_contains(error.text, cases[i].why);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, a_ward_is_paid_for_and_refunded_until_its_wave_starts),
        arena_test_from(start, each_refusal_says_why),
        arena_test_from(start, a_dare_gives_its_prizes_each_time_and_the_boon_outlives_death),
        arena_test_from(start, what_a_foe_brings_forth_is_of_its_wave),
        arena_test_from(start, a_leak_loses_only_its_own_waves_dare),
        arena_test_from(start, the_consoles_jump_wins_nothing_and_refunds),
        arena_test_from(start, a_save_keeps_all_and_a_swap_that_drops_omens_undoes_them),
        arena_test(offers_turn_on_the_seed_and_the_wave_alone),
        arena_test(an_omen_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

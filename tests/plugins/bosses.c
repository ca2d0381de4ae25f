/* The bosses after the Lich: a table of their attacks, then what is each one's own. */
#include "plugins/yard.h"

#define THINKS_WITHIN 12 /* ticks */
#define REACTION 30
#define FOR_EVER 100000
#define NO_SLOT_AT_ALL CINDER_SLOT_COUNT

/* Each phase, by the share of health at which it is in it. */
#define FRESH 1.0f
#define WOUNDED 0.45f
#define DYING 0.3f

static CinderGame *game;
static CinderUnit boss;

static void run_seconds(int32_t seconds) {
    arena_run(seconds * CINDER_TICKS_PER_SECOND);
}

static void allow_only(CinderSlot allowed) {
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        game->skills->set_cooldown(game, boss, slot, slot == allowed ? 0 : FOR_EVER);
    }
}

static void allow_too(CinderSlot slot) {
    game->skills->set_cooldown(game, boss, slot, 0);
}

/* It stands `east` of an unarmoured hero as slow as the slowest, and casts nothing yet. The
 * objective lies to the north-west, so the hero is in its way. */
static void meet_with(const char *id, float share, float east, Bot bot) {
    static const CinderUnitDef bait = {CINDER_UNIT("bait"), .name = "Bait", .health = DUMMY_HEALTH,
                                       .radius = 15, .speed = 1.9f};
    static const CinderBuffDef numbed = {CINDER_BUFF("numbed"), .name = "Numbed",
                                         .duration = FOR_EVER, .grants = CINDER_STUNNED};
    static const CinderBuffDef mired = {CINDER_BUFF("mired"), .name = "Mired",
                                        .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 1}}};
    static const CinderDef *const definitions[] = {&bait.def, &numbed.def, &mired.def, NULL};
    game = arena_start(&(ArenaOptions){
        .plugins = {id}, .definitions = definitions, .own_hero = &bait, .bot = bot});
    char name[FULL_ID_SIZE];
    text_format(name, sizeof name, "%s/%s", id, id);
    boss = spawn_at(name, east, 0);
    allow_only(NO_SLOT_AT_ALL);
    wound_to(boss, share * stat_of(boss, CINDER_HEALTH));
    arena_run(2 * THINKS_WITHIN);
}

static void meet(const char *id, float share, float east) {
    meet_with(id, share, east, BOT_NONE);
}

static void walk_to(CinderVec point) {
    assert_string_equal(arena_command((Command){.kind = COMMAND_MOVE, .aim.point = point}), "");
}

static CinderUnit any_of(const char *name) {
    CinderQuery everywhere = {.shape = CINDER_EVERYWHERE, .def = arena_find(CINDER_DEF_UNIT, name)};
    return game->query->best(game, &everywhere, CINDER_NEAREST);
}

static float hit_for(float amount) {
    return game->combat
        ->damage(game, boss,
                 &(CinderDamage){.source = arena.hero, .amount = amount, .type = CINDER_ARCANE})
        .dealt;
}

static bool afflict(const char *buff) {
    return game->buffs->apply(game, boss, arena_find(CINDER_DEF_BUFF, buff),
                              &(CinderBuffOptions){.source = arena.hero});
}

typedef struct Attack {
    const char *boss;
    float phase;
    CinderSlot slot;
    float east;       /* of the hero, where the boss stands */
    int32_t marks_at; /* ticks into the cast */
    int32_t lasts;
    float damage;     /* to a hero who stands still */
    CinderVec refuge; /* from the hero's place */
} Attack;

static const Attack attacks[] = {
    {"stalker", FRESH, CINDER_SLOT_Q, 55, 0, 150, 95, {0, 100}},             /* Scythe */
    {"stalker", FRESH, CINDER_SLOT_W, 200, 40, 330, 45 + 6 * 8, {-70, 0}},   /* Puffballs */
    {"stalker", WOUNDED, CINDER_SLOT_COMMAND_1, 200, 25, 150, 70, {0, 50}},  /* Quills */
    {"rimehorn", FRESH, CINDER_SLOT_Q, 200, 0, 170, 140, {0, 70}},           /* Charge */
    {"rimehorn", FRESH, CINDER_SLOT_W, 200, 100, 330, 4 * 55, {100, 380}},   /* Icefall */
    {"rimehorn", FRESH, CINDER_SLOT_E, 10, 0, 170, 100, {-140, 0}},          /* Stomp */
    {"tidemother", FRESH, CINDER_SLOT_Q, 60, 30, 220, 105, {0, 80}},         /* Breaker */
    {"tidemother", FRESH, CINDER_SLOT_W, 200, 0, 360, 10 * 16, {0, 120}},    /* Whirlpool */
    {"tidemother", FRESH, CINDER_SLOT_E, 200, 90, 220, 2 * 50, {-50, 0}},    /* Lashes */
    {"tidemother", WOUNDED, CINDER_SLOT_Q, 60, 30, 220, 105, {0, 70}},       /* Spring Tide */
    {"tidemother", WOUNDED, NO_SLOT_AT_ALL, 200, 286, 400, 60, {0, 60}},     /* Tempest */
    {"gatelord", FRESH, CINDER_SLOT_Q, 60, 0, 130, 130, {0, 60}},            /* Cleave */
    {"gatelord", FRESH, CINDER_SLOT_W, 200, 45, 340, 110 + 6 * 10, {0, 95}}, /* Cinderfall */
    {"gatelord", WOUNDED, CINDER_SLOT_R, 200, 40, 180, 100, {0, 60}},        /* Firewheel */
    {"gatelord", DYING, CINDER_SLOT_Q, 200, 0, 220, 130, {0, 60}},           /* Sunder */
    {"gatelord", DYING, CINDER_SLOT_COMMAND_1, 60, 0, 250, 120, {-260, 0}},  /* Nightfall */
};

static void begin(const Attack *attack, Bot bot) {
    meet_with(attack->boss, attack->phase, attack->east, bot);
    allow_only(attack->slot);
}

static void assert_hero_lost(const Attack *attack, float expected) {
    if (fabsf(health_lost(arena.hero) - expected) > 0.05f) {
        print_error("attack %d cost %g, not %g\n", (int)(attack - attacks),
                    (double)health_lost(arena.hero), (double)expected);
    }
    assert_about(health_lost(arena.hero), expected);
}

static void each_attack_hits_a_hero_who_stands_still(void **state) {
    (void)state;
    for (const Attack *attack = attacks; attack < attacks + COUNT_OF(attacks); attack++) {
        begin(attack, BOT_NONE);
        arena_run(attack->lasts);
        assert_hero_lost(attack, attack->damage);
    }
}

static void each_misses_one_who_steps_out_half_a_second_after_its_mark(void **state) {
    (void)state;
    for (const Attack *attack = attacks; attack < attacks + COUNT_OF(attacks); attack++) {
        begin(attack, BOT_NONE);
        int32_t waits = THINKS_WITHIN / 2 + attack->marks_at + REACTION;
        arena_run(waits);
        walk_to(place(attack->refuge.x, attack->refuge.y));
        arena_run(attack->lasts - waits);
        assert_hero_lost(attack, 0);
    }
}

static void the_expert_bot_dodges_each(void **state) {
    (void)state;
    for (const Attack *attack = attacks; attack < attacks + COUNT_OF(attacks); attack++) {
        begin(attack, BOT_EXPERT);
        arena_run(attack->lasts);
        assert_hero_lost(attack, 0);
    }
}

static void each_phase_begins_under_its_share_of_health(void **state) {
    (void)state;
    static const struct {
        const char *boss, *phase;
        float below, health, speed, armour;
    } phases[] = {
        {"stalker", "stalker/blooming-stalker", 0.5f, 8300, 0.9f, 0},
        {"rimehorn", "rimehorn/shattered-rimehorn", 0.5f, 7600, 0.9f, 0},
        {"tidemother", "tidemother/storm-tidemother", 0.5f, 10500, 0.65f, 0},
        {"gatelord", "gatelord/blazing-gatelord", 2 / 3.0f, 12000, 0.65f, 0},
        {"gatelord", "gatelord/eclipsed-gatelord", 1 / 3.0f, 12000, 0.75f, 0},
    };
    for (size_t i = 0; i < COUNT_OF(phases); i++) {
        meet(phases[i].boss, phases[i].below + 0.001f, 300);
        assert_int_equal(count_of(phases[i].phase), 0);
        wound_to(boss, phases[i].below * phases[i].health - 1);
        arena_run(THINKS_WITHIN);
        assert_int_equal(count_of(phases[i].phase), 1);
        assert_about(stat_of(boss, CINDER_HEALTH), phases[i].health);
        assert_near(stat_of(boss, CINDER_SPEED), phases[i].speed, 0.001);
        assert_about(stat_of(boss, CINDER_ARMOUR), phases[i].armour);
    }
}

static const struct {
    const char *id;
    float blow; /* to the objective */
    float resists;
} bosses[] = {{"stalker", 22, 0.15f},
              {"rimehorn", 32, 0.12f},
              {"tidemother", 22, 0.1f},
              {"gatelord", 22, 0.13f}};

static void each_strikes_the_tree_when_it_gets_there(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(bosses); i++) {
        meet(bosses[i].id, FRESH, 0);
        game->motion->teleport(game, boss, cinder_add(ARENA_OBJECTIVE, cinder_vec(140, 0)));
        arena_run(150);
        assert_about(health_lost(arena.objective), bosses[i].blow);
        assert_near(stat_of(boss, CINDER_RESIST_PHYSICAL), bosses[i].resists, 0.001);
    }
}

/* A hero who never dies keeps ahead of it, behind it or beside it, and so keeps it casting. */
static void none_can_be_led_about_for_ever(void **state) {
    (void)state;
    const CinderVec lures[] = {{250, 0}, {70, 0}, {-100, 0}, {0, 200}};
    for (size_t i = 0; i < 2 * COUNT_OF(bosses) * COUNT_OF(lures); i++) {
        meet(bosses[i / 2 % COUNT_OF(bosses)].id, i % 2 ? DYING : FRESH, 0);
        for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
            allow_too(slot);
        }
        game->motion->put_on_lane(game, boss, 0, 600);
        for (int second = 0; second < 300 && arena.snapshot->outcome == OUTCOME_RUNNING; second++) {
            CinderVec at = game->units->position(game, boss);
            game->motion->teleport(game, arena.hero,
                                   cinder_add(at, lures[i / 2 / COUNT_OF(bosses)]));
            game->combat->heal(game, arena.hero, DUMMY_HEALTH);
            run_seconds(1);
        }
        assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
        assert_int_equal(arena.snapshot->tally.leaks, 0);
    }
}

static void one_that_cannot_attack_still_stops_short_of_the_objective(void **state) {
    (void)state;
    meet("stalker", FRESH, 600);
    game->motion->put_on_lane(game, boss, 0, game->motion->lane_length(game, 0) - 300);
    game->buffs->apply(game, boss, arena_find(CINDER_DEF_BUFF, "stalker/veiled"),
                       &(CinderBuffOptions){.source = boss});
    run_seconds(6);
    assert_int_equal(arena.snapshot->tally.leaks, 0);
    assert_about(health_lost(arena.objective), 0);
    run_seconds(4);
    assert_about(health_lost(arena.objective), 22);
}

static void a_boss_is_held_for_two_seconds_in_ten(void **state) {
    (void)state;
    meet("stalker", FRESH, 600);
    int32_t held = 0;
    for (int tick = 0; tick < 1200; tick++, arena_run(1)) {
        if (afflict("test/numbed")) {
            game->buffs->extend(game, boss, arena_find(CINDER_DEF_BUFF, "test/numbed"), FOR_EVER);
        }
        held += has_flag(boss, CINDER_STUNNED);
    }
    assert_int_equal(held, 240);
}

static void a_boss_keeps_half_its_speed_and_nine_tenths_of_its_health(void **state) {
    (void)state;
    meet("stalker", FRESH, 600);
    assert_true(afflict("test/mired"));
    assert_near(stat_of(boss, CINDER_SPEED), 0.75 / 2, 0.001);
    assert_about(hit_for(719), 719);
    assert_about(hit_for(8300), 830);
}

static void veil_stalker(float phase) {
    meet("stalker", phase, 250);
    allow_only(CINDER_SLOT_E);
    arena_run(THINKS_WITHIN + 50);
    assert_true(has_flag(boss, CINDER_INVISIBLE));
}

static void the_veil_cannot_be_aimed_at_and_lasts_seven_seconds(void **state) {
    (void)state;
    veil_stalker(FRESH);
    assert_near(stat_of(boss, CINDER_SPEED), 0.75 * 1.6, 0.001);
    assert_non_null(game->orders->attack(game, arena.hero, boss));
    arena_run(400);
    assert_true(has_flag(boss, CINDER_INVISIBLE));
    arena_run(20);
    assert_false(has_flag(boss, CINDER_INVISIBLE));
}

static void a_wound_tears_a_settled_veil_and_exposes_it(void **state) {
    (void)state;
    veil_stalker(FRESH);
    assert_about(hit_for(30), 30);
    assert_true(has_flag(boss, CINDER_INVISIBLE));
    arena_run(90);
    hit_for(1);
    assert_false(has_flag(boss, CINDER_INVISIBLE));
    assert_about(hit_for(30), 40);
    arena_run(240);
    assert_about(hit_for(30), 30);
}

static void the_expert_bot_finds_the_shimmer_with_an_area(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.plugins = {"archmage", "stalker"},
                                       .hero = "archmage",
                                       .category = "archmage/ice",
                                       .bot = BOT_EXPERT});
    boss = spawn_at("stalker/stalker", 150, 0);
    allow_only(NO_SLOT_AT_ALL);
    game->buffs->apply(game, boss, arena_find(CINDER_DEF_BUFF, "stalker/veiled"),
                       &(CinderBuffOptions){.source = boss});
    run_seconds(3);
    assert_true(game->buffs->has(game, boss, arena_find(CINDER_DEF_BUFF, "stalker/exposed")));
}

static void an_ambush_lands_where_its_prey_stood(void **state) {
    (void)state;
    for (int steps_out = 0; steps_out < 2; steps_out++) {
        veil_stalker(FRESH);
        allow_too(CINDER_SLOT_R);
        arena_run(145 + REACTION);
        if (steps_out) {
            walk_to(place(0, 90));
        }
        arena_run(60);
        assert_near(distance_to(boss, place(0, 0)), 0, 1);
        assert_false(has_flag(boss, CINDER_INVISIBLE));
        assert_about(health_lost(arena.hero), steps_out ? 0 : 130);
    }
}

static void in_bloom_puffballs_land_round_an_ambush(void **state) {
    (void)state;
    veil_stalker(WOUNDED);
    allow_too(CINDER_SLOT_R);
    arena_run(145 + REACTION);
    walk_to(place(0, 150));
    arena_run(150);
    assert_about(health_lost(arena.hero), 45);
}

static void a_charge_into_its_own_wall_dazes_rimehorn(void **state) {
    (void)state;
    meet("rimehorn", FRESH, 150);
    assert_about(hit_for(100), 100 * 20 / 35.0);
    allow_only(CINDER_SLOT_Q);
    allow_too(CINDER_SLOT_R);
    arena_run(THINKS_WITHIN + 50);
    assert_int_equal(count_of("rimehorn/pillar"), 7);
    assert_false(game->terrain->ground(game, place(-100, 0)) & CINDER_WALKABLE);
    walk_to(place(0, 80));
    arena_run(150);
    assert_true(has_flag(boss, CINDER_STUNNED));
    assert_about(hit_for(90), 90);
    assert_true(game->terrain->ground(game, place(-100, 0)) & CINDER_WALKABLE);
    assert_about(health_lost(arena.hero), 0);
    arena_run(240);
    assert_false(has_flag(boss, CINDER_STUNNED));
}

static void a_charge_carries_rimehorn_its_whole_way(void **state) {
    (void)state;
    meet("rimehorn", FRESH, 200);
    allow_only(CINDER_SLOT_Q);
    arena_run(THINKS_WITHIN + 150);
    assert_near(distance_to(boss, place(200 - 360, 0)), 0, 1);
}

static void shattered_its_stomp_throws_its_prey_under_falling_ice(void **state) {
    (void)state;
    meet("rimehorn", WOUNDED, -100);
    allow_only(CINDER_SLOT_E);
    arena_run(THINKS_WITHIN + 150);
    assert_near(distance_to(arena.hero, place(70, 0)), 0, 1);
    assert_about(health_lost(arena.hero), 100);
    arena_run(90);
    assert_about(health_lost(arena.hero), 100 + 55);
}

static void a_wave_carries_and_a_whirlpool_drags_but_can_be_left(void **state) {
    (void)state;
    meet("tidemother", FRESH, 60);
    allow_only(CINDER_SLOT_Q);
    arena_run(150);
    assert_near(distance_to(arena.hero, place(-90, 0)), 0, 1);

    meet("tidemother", FRESH, 200);
    allow_only(CINDER_SLOT_W);
    arena_run(THINKS_WITHIN);
    game->motion->teleport(game, arena.hero, place(0, 80));
    arena_run(95 + 2 * 24 + 6);
    assert_near(distance_to(arena.hero, place(0, 80 - 2 * 16)), 0, 1);
    walk_to(place(0, 200));
    arena_run(200);
    assert_about(health_lost(arena.hero), 4 * 16);
}

static void tentacles_shelter_her_and_die_with_her(void **state) {
    (void)state;
    meet("tidemother", FRESH, 200);
    for (int cuts = 0; cuts < 2; cuts++) {
        allow_only(CINDER_SLOT_E);
        arena_run(THINKS_WITHIN + 60);
        assert_int_equal(count_of("tidemother/tentacle"), 2);
        slay(any_of("tidemother/tentacle"));
        assert_about(hit_for(100), 70);
        slay(cuts ? boss : any_of("tidemother/tentacle"));
        arena_run(30);
        assert_int_equal(count_of("tidemother/tentacle"), 0);
        assert_true(cuts || hit_for(100) == 100);
    }
}

static void a_rift_sends_four_imps_at_the_tree_unless_it_is_broken(void **state) {
    (void)state;
    for (int breaks = 0; breaks < 2; breaks++) {
        meet("gatelord", FRESH, 100);
        allow_only(CINDER_SLOT_E);
        arena_run(THINKS_WITHIN + 70 + 180);
        allow_only(NO_SLOT_AT_ALL);
        if (breaks) {
            slay(any_of("gatelord/rift"));
        }
        run_seconds(25);
        assert_about(health_lost(arena.objective), breaks ? 8 : 4 * 8);
        assert_int_equal(count_of("gatelord/imp") + count_of("gatelord/rift"), 0);
    }
}

static void the_late_parts_of_sunder_and_nightfall_catch_a_hero_who_stops(void **state) {
    (void)state;
    meet("gatelord", DYING, 100);
    allow_only(CINDER_SLOT_Q);
    arena_run(THINKS_WITHIN);
    walk_to(place(0, 93));
    arena_run(200);
    assert_about(health_lost(arena.hero), 130);

    meet("gatelord", DYING, -100);
    allow_only(CINDER_SLOT_COMMAND_1);
    walk_to(place(105, 0));
    arena_run(200);
    assert_about(health_lost(arena.hero), 0);
    arena_run(40);
    assert_about(health_lost(arena.hero), 120);
}

static void the_eclipse_drains_the_tree_until_he_falls(void **state) {
    (void)state;
    meet("gatelord", DYING, 600);
    run_seconds(10);
    slay(boss);
    run_seconds(10);
    assert_about(health_lost(arena.objective), 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(each_attack_hits_a_hero_who_stands_still),
        arena_test(each_misses_one_who_steps_out_half_a_second_after_its_mark),
        arena_test(the_expert_bot_dodges_each),
        arena_test(each_phase_begins_under_its_share_of_health),
        arena_test(each_strikes_the_tree_when_it_gets_there),
        arena_test(none_can_be_led_about_for_ever),
        arena_test(one_that_cannot_attack_still_stops_short_of_the_objective),
        arena_test(a_boss_is_held_for_two_seconds_in_ten),
        arena_test(a_boss_keeps_half_its_speed_and_nine_tenths_of_its_health),
        arena_test(the_veil_cannot_be_aimed_at_and_lasts_seven_seconds),
        arena_test(a_wound_tears_a_settled_veil_and_exposes_it),
        arena_test(the_expert_bot_finds_the_shimmer_with_an_area),
        arena_test(an_ambush_lands_where_its_prey_stood),
        arena_test(in_bloom_puffballs_land_round_an_ambush),
        arena_test(a_charge_into_its_own_wall_dazes_rimehorn),
        arena_test(a_charge_carries_rimehorn_its_whole_way),
        arena_test(shattered_its_stomp_throws_its_prey_under_falling_ice),
        arena_test(a_wave_carries_and_a_whirlpool_drags_but_can_be_left),
        arena_test(tentacles_shelter_her_and_die_with_her),
        arena_test(a_rift_sends_four_imps_at_the_tree_unless_it_is_broken),
        arena_test(the_late_parts_of_sunder_and_nightfall_catch_a_hero_who_stops),
        arena_test(the_eclipse_drains_the_tree_until_he_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

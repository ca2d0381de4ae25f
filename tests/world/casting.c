/* A hero's commands, and the course of a cast. */
#include "support/arena.h"

static CinderGame *game;
static int32_t cast_at, finished_at, channelled;
static const char *plugin_reason;

static void note_cast(CinderGame *caller, const CinderCast *cast) {
    (void)cast;
    cast_at = caller->match->tick(caller);
}

static void note_channel(CinderGame *caller, const CinderCast *cast) {
    (void)caller;
    (void)cast;
    channelled++;
}

static void note_finish(CinderGame *caller, const CinderCast *cast) {
    (void)cast;
    finished_at = caller->match->tick(caller);
}

static const char *refuse_and_meddle(CinderGame *caller, const CinderCast *cast) {
    if (plugin_reason) {
        caller->combat->kill(caller, cast->caster, cast->caster);
    }
    return plugin_reason;
}

static const CinderUnitDef dummy = {CINDER_UNIT("dummy"), .health = 1000, .radius = 10};
static const CinderBuffDef stun = {CINDER_BUFF("stun"), .duration = 10, .grants = CINDER_STUNNED};
static const CinderBuffDef vanished = {CINDER_BUFF("vanished"), .grants = CINDER_UNTARGETABLE};
static const CinderBuffDef stance = {CINDER_BUFF("stance"),
                                     .modifiers = {{CINDER_HASTE, CINDER_ADD, 1}}};
static const CinderBuffDef keen = {CINDER_BUFF("keen"), .duration = 5,
                                   .modifiers = {{CINDER_ATTACK, CINDER_ADD, 4}}};
static const CinderBuffDef potent = {CINDER_BUFF("potent"),
                                     .modifiers = {{CINDER_POWER, CINDER_ADD, 1}}};

static const CinderSkillDef jab = {CINDER_SKILL("jab"), .targeting = CINDER_TARGET_FOE,
                                   .range = 40,         .cooldown = 30,
                                   .damage = 6,         .attack_share = 1};
static const CinderSkillDef bolt = {
    CINDER_SKILL("bolt"), .name = "Bolt", .targeting = CINDER_TARGET_FOE,
    .range = 100,         .cost = 60,     .cooldown = 200,
    .windup = 10,         .damage = 50};
static const CinderSkillDef ritual = {CINDER_SKILL("ritual"),
                                      .windup = 5,
                                      .channel = 20,
                                      .recovery = 7,
                                      .refuse = refuse_and_meddle,
                                      .on_cast = note_cast,
                                      .on_channel = note_channel,
                                      .on_finish = note_finish};
static const CinderSkillDef poise = {CINDER_SKILL("poise"), .targeting = CINDER_TARGET_TOGGLE,
                                     .cost = 10, .cooldown = 100, .buff = &stance};
static const CinderSkillDef mastery = {CINDER_SKILL("mastery"), .name = "Mastery",
                                       .targeting = CINDER_TARGET_PASSIVE, .buff = &potent};
static const CinderSkillDef talent = {CINDER_SKILL("talent"), .targeting = CINDER_TARGET_PASSIVE,
                                      .buff = &keen, .upgrade = &mastery, .upgrade_price = 80};

static const CinderUnitDef hero = {
    CINDER_UNIT("hero"),
    .health = 100,
    .speed = 2,
    .stats = {{CINDER_MANA, 100}},
    .resources = {{CINDER_MANA, 1}},
    .skills = {&jab, &bolt, &ritual, &poise, [CINDER_SLOT_PASSIVE] = &talent},
};

static const CinderDef *const definitions[] = {
    &dummy.def, &stun.def,   &vanished.def, &stance.def,  &keen.def,   &potent.def, &jab.def,
    &bolt.def,  &ritual.def, &poise.def,    &mastery.def, &talent.def, &hero.def,   NULL};

static int start(void **state) {
    (void)state;
    plugin_reason = NULL;
    game = arena_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    cast_at = finished_at = channelled = 0;
    return 0;
}

static CinderUnit foe_east(float distance) {
    return arena_spawn(&dummy, CINDER_ATTACKERS,
                       cinder_add(ARENA_HERO_START, cinder_vec(distance, 0)));
}

static const char *cast(CinderSlot slot, CinderUnit target) {
    return arena_command((Command){.kind = COMMAND_CAST, .slot = slot, .aim.target = target});
}

static const char *walk_east(void) {
    return arena_command((Command){.kind = COMMAND_MOVE, .aim.point = {1500, ARENA_HERO_START.y}});
}

static float walked(void) {
    return game->units->position(game, arena.hero).x - ARENA_HERO_START.x;
}

static float mana(void) {
    return game->stats->resource(game, arena.hero, NULL);
}

static const CinderUnit nobody = {0, 0};

static void a_cast_winds_up_channels_and_recovers_before_the_next_order(void **state) {
    (void)state;
    assert_string_equal(cast(CINDER_SLOT_W, nobody), "");
    arena_run(2);
    assert_string_equal(walk_east(), "");
    arena_run(31);
    assert_int_equal(cast_at, 6);
    assert_int_equal(channelled, 20);
    assert_int_equal(finished_at, 26);
    assert_near(walked(), 0, 0);
    arena_run(1);
    assert_near(walked(), 2, 0.01);
}

static void a_stun_breaks_a_channel_and_refuses_orders(void **state) {
    (void)state;
    cast(CINDER_SLOT_W, nobody);
    arena_run(10);
    game->buffs->apply(game, arena.hero, &stun, NULL);
    assert_string_equal(walk_east(), "Not while stunned");
    arena_run(100);
    assert_int_equal(channelled, 4);
    assert_int_equal(finished_at, 0);
    assert_near(walked(), 0, 0);
}

static void a_cast_out_of_range_walks_there_and_only_then_pays(void **state) {
    (void)state;
    CinderUnit foe = foe_east(310);
    assert_string_equal(cast(CINDER_SLOT_Q, foe), "");
    arena_run(95);
    assert_near(mana(), 100, 0);
    arena_run(25);
    assert_near(walked(), 201, 1.01);
    assert_near(mana(), 40, 0);
    assert_near(game->units->health(game, foe), 950, 0);
}

static void every_refusal_says_why_and_costs_nothing(void **state) {
    (void)state;
    CinderUnit foe = foe_east(50);
    uint64_t before = arena_hash();
    assert_string_equal(cast(CINDER_SLOT_R, foe), "There is no skill in that slot");
    assert_string_equal(cast(CINDER_SLOT_PASSIVE, foe), "A passive skill works by itself");
    assert_string_equal(cast(CINDER_SLOT_Q, arena.objective), "Aim at an enemy");
    assert_string_equal(cast(CINDER_SLOT_COUNT, foe), "There is no such slot");
    assert_string_equal(arena_command((Command){.aim.point = {NAN, 0}}), "There is no such place");
    assert_string_equal(arena_command((Command){.kind = COMMAND_KIND_COUNT}),
                        "There is no such command");
    assert_true(arena_hash() == before);

    cast(CINDER_SLOT_Q, foe);
    arena_run(100);
    assert_string_equal(cast(CINDER_SLOT_Q, foe), "Bolt is not ready yet");
    arena_run(101);
    assert_string_equal(cast(CINDER_SLOT_Q, foe), "Not enough Mana");
}

static void a_plugin_may_refuse_but_not_change_the_match_while_it_does(void **state) {
    (void)state;
    plugin_reason = "The stars are 100%s wrong";
    assert_string_equal(cast(CINDER_SLOT_W, nobody), plugin_reason);
    assert_true(game->units->alive(game, arena.hero));
    assert_contains(arena_take_mistake(), "may not change the match");
}

static void a_target_that_dies_during_the_windup_gives_the_cast_back(void **state) {
    (void)state;
    CinderUnit foe = foe_east(50);
    cast(CINDER_SLOT_Q, foe);
    arena_run(5);
    assert_near(mana(), 40, 0);
    game->combat->kill(game, foe, nobody);
    arena_run(10);
    assert_near(mana(), 100, 0);
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 0);
}

static void a_queued_cast_that_fails_later_is_cued_with_the_reason(void **state) {
    (void)state;
    CinderUnit foe = foe_east(500);
    cast(CINDER_SLOT_Q, foe);
    arena_run(5);
    game->units->remove(game, foe);
    arena.watch.on = true;
    arena_run(20);
    assert_int_equal(arena.report->cue_count, 1);
    assert_int_equal(arena.report->cues[0].kind, CUE_REFUSAL);
    assert_string_equal(arena.report->cues[0].text, "The target has gone");
}

static void an_attack_repeats_at_its_cooldown_and_goes_on_after_a_cast(void **state) {
    (void)state;
    CinderUnit foe = foe_east(30);
    assert_string_equal(cast(CINDER_SLOT_ATTACK, foe), "");
    arena_run(61);
    assert_near(game->units->health(game, foe), 970, 0);
    cast(CINDER_SLOT_Q, foe);
    arena_run(60);
    assert_near(game->units->health(game, foe), 900, 0);
    arena_command((Command){.kind = COMMAND_STOP});
    arena_run(100);
    assert_near(game->units->health(game, foe), 900, 0);
}

static void a_toggle_comes_off_for_free_and_haste_rescales_what_is_left(void **state) {
    (void)state;
    game->skills->set_cooldown(game, arena.hero, CINDER_SLOT_Q, 101);
    walk_east();
    cast(CINDER_SLOT_E, nobody);
    arena_run(1);
    assert_true(arena.snapshot->hero.slots[CINDER_SLOT_E].active);
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 50);
    arena_run(9);
    assert_string_equal(cast(CINDER_SLOT_E, nobody), "");
    arena_run(1);
    assert_false(game->buffs->has(game, arena.hero, &stance));
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 80);
    assert_near(mana(), 90, 0);
    assert_true(walked() > 15);
}

static void an_upgrade_costs_gold_and_swaps_the_passive_for_good(void **state) {
    (void)state;
    const Command upgrade = {.kind = COMMAND_UPGRADE, .slot = CINDER_SLOT_PASSIVE};
    arena_run(50);
    assert_near(arena.snapshot->hero.slots[CINDER_SLOT_ATTACK].damage, 10, 0);
    assert_string_equal(arena_command(upgrade), "Not enough gold: that costs 80");
    game->match->add_gold(game, 100);
    assert_string_equal(arena_command(upgrade), "");
    assert_int_equal(arena.snapshot->gold, 20);
    assert_near(arena.snapshot->hero.slots[CINDER_SLOT_ATTACK].damage, 6, 0);
    assert_near(arena.snapshot->hero.slots[CINDER_SLOT_Q].damage, 100, 0);
    assert_string_equal(arena_command(upgrade), "Mastery has no upgrade");
}

static void a_target_that_turns_untargetable_during_the_windup_is_spared(void **state) {
    (void)state;
    CinderUnit foe = foe_east(50);
    cast(CINDER_SLOT_Q, foe);
    arena_run(5);
    game->buffs->apply(game, foe, &vanished, NULL);
    arena_run(10);
    assert_near(game->units->health(game, foe), 1000, 0);
    assert_near(mana(), 100, 0);
}

static void a_passive_that_moves_to_another_slot_keeps_its_buff(void **state) {
    (void)state;
    game->skills->equip(game, arena.hero, CINDER_SLOT_R, &talent);
    game->skills->equip(game, arena.hero, CINDER_SLOT_PASSIVE, NULL);
    assert_true(game->buffs->has(game, arena.hero, &keen));
    game->skills->equip(game, arena.hero, CINDER_SLOT_R, NULL);
    assert_false(game->buffs->has(game, arena.hero, &keen));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, a_cast_winds_up_channels_and_recovers_before_the_next_order),
        arena_test_from(start, a_stun_breaks_a_channel_and_refuses_orders),
        arena_test_from(start, a_cast_out_of_range_walks_there_and_only_then_pays),
        arena_test_from(start, every_refusal_says_why_and_costs_nothing),
        arena_test_from(start, a_plugin_may_refuse_but_not_change_the_match_while_it_does),
        arena_test_from(start, a_target_that_dies_during_the_windup_gives_the_cast_back),
        arena_test_from(start, a_queued_cast_that_fails_later_is_cued_with_the_reason),
        arena_test_from(start, an_attack_repeats_at_its_cooldown_and_goes_on_after_a_cast),
        arena_test_from(start, a_toggle_comes_off_for_free_and_haste_rescales_what_is_left),
        arena_test_from(start, an_upgrade_costs_gold_and_swaps_the_passive_for_good),
        arena_test_from(start, a_target_that_turns_untargetable_during_the_windup_is_spared),
        arena_test_from(start, a_passive_that_moves_to_another_slot_keeps_its_buff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

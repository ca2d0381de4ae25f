/* Previewing and calling waves, endless ones, and the count of what each skill has done. */
#include "support/arena.h"

#include "protocol/battlefield.h"
#include "protocol/deeds.h"
#include "world/world.h"

static const CinderBuffDef burn = {CINDER_BUFF("burn"), .duration = 30, .period = 10, .amount = 2};
static const CinderEffectDef flare = {CINDER_EFFECT("flare"), .delivery = CINDER_AREA, .radius = 40,
                                      .buff = &burn};
static const CinderSkillDef ignite = {CINDER_SKILL("ignite"), .targeting = CINDER_TARGET_POINT,
                                      .range = 300, .damage = 5, .effect = &flare};
static const CinderSkillDef peck = {CINDER_SKILL("peck"), .targeting = CINDER_TARGET_FOE,
                                    .range = 300, .cooldown = 600, .damage = 7};
static const CinderUnitDef crow = {CINDER_UNIT("crow"), .flags = CINDER_AUTO_ATTACKS, .health = 1,
                                   .skills = {[CINDER_SLOT_ATTACK] = &peck}};
static const CinderSkillDef whistle = {CINDER_SKILL("whistle"), .summons = &crow};

/* A snare that pricks as it thinks and as it dies, and a guard that answers a blow three times. */
static CinderUnit quarry;

static void prick(CinderGame *game, CinderUnit self) {
    (void)self;
    game->combat->damage(game, quarry, &(CinderDamage){.source = arena.hero, .amount = 10});
}

static const CinderUnitDef snare = {CINDER_UNIT("snare"), .health = 1, .on_think = prick,
                                    .think_period = 50, .on_death = prick};
static const CinderSkillDef set_snare = {CINDER_SKILL("set-snare"), .summons = &snare};
static const CinderEventDef echo = {CINDER_EVENT("echo")};

static void answer(CinderGame *game, CinderUnit self, CinderDamage *blow) {
    (void)blow;
    prick(game, self);
    game->events->emit(game, &echo, &(CinderEvent){.unit = self}, 0);
    game->events->emit(game, &echo, &(CinderEvent){.unit = self}, 5);
}

static void hear_echo(CinderGame *game, const CinderEvent *event) {
    prick(game, event->unit);
}

static const CinderListenerDef ear = {CINDER_LISTENER("ear"), .event = "test/echo",
                                      .on_event = hear_echo};
static const CinderBuffDef guarding = {CINDER_BUFF("guarding"), .on_incoming = answer};
static const CinderSkillDef guard = {CINDER_SKILL("guard"), .buff = &guarding};

static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100,
                                   .skills = {[CINDER_SLOT_Q] = &ignite,
                                              [CINDER_SLOT_W] = &whistle,
                                              [CINDER_SLOT_E] = &set_snare,
                                              [CINDER_SLOT_R] = &guard}};
static const CinderUnitDef post = {CINDER_UNIT("post"), .health = 100};
static const CinderDef *const definitions[] = {
    &burn.def,    &flare.def, &ignite.def,   &peck.def,  &crow.def,
    &whistle.def, &hero.def,  &post.def,     &snare.def, &set_snare.def,
    &echo.def,    &ear.def,   &guarding.def, &guard.def, NULL};

/* Two waves, each after ten seconds: two posts a second apart, then three at double strength,
 * of which Easy takes a quarter. */
static CinderGame *start(bool endless) {
    Battlefield *field = arena_field();
    field->wave_count = field->group_count = 2;
    field->waves[0] = (Wave){.lead_in = 600, .first_group = 0, .group_count = 1};
    field->waves[1] = (Wave){.lead_in = 600, .first_group = 1, .group_count = 1};
    field->groups[0] = (WaveGroup){.unit = "test/post", .count = 2, .gap = 60, .strength = 1};
    field->groups[1] = (WaveGroup){.unit = "test/post", .count = 3, .strength = 2};
    return arena_start(&(ArenaOptions){.definitions = definitions,
                                       .own_hero = &hero,
                                       .battlefield = field,
                                       .difficulty = CINDER_EASY,
                                       .endless = endless});
}

static const char *call(void) {
    return arena_command((Command){.kind = COMMAND_CALL_WAVE});
}

static void calling_a_wave_pays_for_the_rest_and_the_risk(void **state) {
    (void)state;
    CinderGame *game = start(false);
    arena_run(299);
    assert_int_equal(arena.snapshot->coming[0].count, 2);
    assert_int_equal(arena.snapshot->call_reward, 20);
    assert_string_equal(call(), "");
    assert_string_equal(call(), "");
    assert_int_equal(game->match->gold(game), 20);
    arena_run(1);
    assert_int_equal(arena.snapshot->wave, 1);
    assert_string_equal(call(), "This wave is still coming");

    arena_run(60);
    assert_int_equal(arena.snapshot->coming[0].count, 3);
    assert_near(arena.snapshot->coming[0].health, 150, 0);
    assert_string_equal(call(), "");
    arena_run(1);
    assert_int_equal(game->match->gold(game), 20 + 30 + 2);
    assert_int_equal(arena.snapshot->foes_left, 5);
    assert_string_equal(call(), "This is the last wave");
    assert_int_equal(arena.snapshot->coming[0].definition, 0);
}

static CinderUnitList foes(CinderGame *game) {
    return game->query->all(game,
                            &(CinderQuery){.shape = CINDER_EVERYWHERE, .teams = CINDER_ATTACKERS});
}

static void clear_wave(CinderGame *game) {
    for (int second = 0; second < 2; second++) {
        arena_run(60);
        while (foes(game).count > 0) {
            game->combat->kill(game, foes(game).units[0], arena.hero);
        }
    }
    arena_run(1);
}

static void endless_waves_come_round_again_and_grow(void **state) {
    (void)state;
    CinderGame *game = start(true);
    const float healths[] = {100, 150, 105.75f, 231, 126.75f};
    for (size_t i = 0; i < COUNT_OF(healths); i++) {
        assert_string_equal(call(), "");
        arena_run(1);
        assert_near(game->units->health(game, foes(game).units[0]), healths[i], 0.01);
        clear_wave(game);
        assert_int_equal(arena.snapshot->outcome, OUTCOME_RUNNING);
    }
}

static void only_a_victory_can_be_fought_on_from(void **state) {
    (void)state;
    CinderGame *game = start(false);
    const Command fight_on = {.kind = COMMAND_FIGHT_ON};
    for (int wave = 1; wave <= 2; wave++) {
        assert_contains(arena_command(fight_on), "won");
        assert_string_equal(call(), "");
        clear_wave(game);
    }
    assert_int_equal(arena.snapshot->outcome, OUTCOME_VICTORY);
    assert_string_equal(arena_command(fight_on), "");
    assert_contains(arena_command(fight_on), "won");
    arena_run(arena.snapshot->next_wave_in);
    assert_int_equal(arena.snapshot->wave, 3);
    assert_near(game->units->health(game, foes(game).units[0]), 105.75f, 0.01);
    clear_wave(game);
    assert_int_equal(arena.snapshot->outcome, OUTCOME_RUNNING);
}

static void assert_deed(int place, const CinderSkillDef *skill, int32_t casts, float damage) {
    DeedView deeds[LEDGER_LINES];
    memcpy(deeds, arena.snapshot->deeds, sizeof deeds);
    deeds_rank(deeds);
    const DeedView *deed = &deeds[place];
    assert_ptr_equal(arena.world->definitions[deed->skill].origin, skill);
    assert_int_equal(deed->casts, casts);
    assert_near(deed->damage, damage, 0.01);
}

static void a_skill_is_credited_with_its_effects_buffs_and_summons(void **state) {
    (void)state;
    CinderGame *game = start(false);
    CinderVec there = cinder_add(ARENA_HERO_START, cinder_vec(100, 0));
    CinderUnit victim = arena_spawn(&post, CINDER_ATTACKERS, there);
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.point = there});
    arena_run(5);
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_W});
    game->combat->damage(game, victim, &(CinderDamage){.source = arena.hero, .amount = 1});
    game->combat->damage(game, arena.hero, &(CinderDamage){.source = victim, .amount = 50});
    arena_run(60);
    assert_deed(0, &ignite, 1, 5 + 3 * 2);
    assert_deed(1, &whistle, 1, 7);
    assert_deed(2, NULL, 0, 1);
    assert_deed(3, NULL, 0, 0);
}

static void a_skill_is_credited_with_what_its_callbacks_do_later(void **state) {
    (void)state;
    CinderGame *game = start(false);
    quarry = arena_spawn(&post, CINDER_ATTACKERS, cinder_vec(200, 600));
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_E});
    arena_run(5);
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_R});
    arena_run(45);
    CinderQuery snares = {.shape = CINDER_EVERYWHERE, .def = &snare};
    arena_run(1);
    game->combat->kill(game, game->query->best(game, &snares, CINDER_NEAREST), quarry);
    game->combat->damage(game, arena.hero, &(CinderDamage){.source = quarry, .amount = 1});
    arena_run(10);
    assert_deed(0, &guard, 1, 30);
    assert_deed(1, &set_snare, 1, 20);
    assert_deed(2, NULL, 0, 0);
}

static void the_margin_wounds_and_longest_waits_are_kept(void **state) {
    (void)state;
    CinderGame *game = start(false);
    arena_run(1000);
    CinderUnit foe =
        arena_spawn(&post, CINDER_ATTACKERS, cinder_add(ARENA_OBJECTIVE, cinder_vec(0, 400)));
    game->combat->damage(game, arena.hero, &(CinderDamage){.source = foe, .amount = 30});
    game->combat->kill(game, foe, arena.hero);
    arena_run(100);
    const Conduct *conduct = &arena.snapshot->conduct;
    assert_near(conduct->margin, 100 * 0.4, 0.01);
    assert_near(conduct->wounds, 30, 0);
    assert_int_equal(conduct->longest_calm, 899);
    assert_int_equal(conduct->longest_lull, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(calling_a_wave_pays_for_the_rest_and_the_risk),
        arena_test(endless_waves_come_round_again_and_grow),
        arena_test(only_a_victory_can_be_fought_on_from),
        arena_test(a_skill_is_credited_with_its_effects_buffs_and_summons),
        arena_test(a_skill_is_credited_with_what_its_callbacks_do_later),
        arena_test(the_margin_wounds_and_longest_waits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

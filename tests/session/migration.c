/* Loading a checkpoint under other definitions. Each test has a `before` and an `after` build. */
#include "support/arena.h"

#include "base/memory.h"

#define DEFINITIONS(...) ((const CinderDef *const[]){__VA_ARGS__, NULL})

static CinderGame *game;

static void assert_noted(const char *note) {
    for (uint32_t i = 0; i < arena.migration.count && i < MAX_MIGRATION_NOTES; i++) {
        if (text_equal(arena.migration.notes[i], note)) {
            return;
        }
    }
    assert_string_equal(arena.migration.notes[0], note);
}

typedef struct OldHunt {
    int32_t charges;
    float luck;
    int32_t tally[3];
    CinderUnit prey;
    CinderVec den;
    int32_t seconds;
    CinderUnit rival;
    CinderDefRef favourite;
} OldHunt;

typedef struct Hunt {
    CinderDefRef favourite;
    int32_t ticks;
    int32_t rival;
    CinderVec den;
    CinderUnit quarry;
    int32_t tally[4];
    int32_t luck;
    float charges;
    bool is_hungry;
} Hunt;

static const CinderField old_hunt_fields[] = {
    CINDER_FIELD(OldHunt, charges, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, luck, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(OldHunt, tally, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, prey, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(OldHunt, den, CINDER_FIELD_VEC, 0),
    CINDER_FIELD(OldHunt, seconds, CINDER_FIELD_INT, 0),
    CINDER_FIELD(OldHunt, rival, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(OldHunt, favourite, CINDER_FIELD_DEF, 0),
};

static const CinderField hunt_fields[] = {
    CINDER_FIELD(Hunt, favourite, CINDER_FIELD_DEF, 0),
    CINDER_FIELD(Hunt, ticks, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Hunt, rival, CINDER_FIELD_INT, -1),
    CINDER_FIELD(Hunt, den, CINDER_FIELD_VEC, 0),
    CINDER_RENAMED_FIELD(Hunt, quarry, CINDER_FIELD_UNIT, 0, "prey"),
    CINDER_FIELD(Hunt, tally, CINDER_FIELD_INT, 7),
    CINDER_FIELD(Hunt, luck, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Hunt, charges, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Hunt, is_hungry, CINDER_FIELD_BOOL, true),
};

static int migrations;

static void seconds_to_ticks(void *block, const CinderOldBlock *old) {
    Hunt *hunt = block;
    float seconds = 0;
    migrations++;
    if (text_equal(old->plugin_version, "1.0.0") &&
        old->read(old, "seconds", CINDER_FIELD_FLOAT, &seconds, sizeof seconds)) {
        hunt->ticks = (int32_t)seconds * CINDER_TICKS_PER_SECOND;
    }
}

static const CinderUnitDef dummy = {CINDER_UNIT("dummy"), .health = 100};

static void fields_keep_every_value_that_can_be_kept(void **state) {
    (void)state;
    static const CinderStateDef old_hunt = CINDER_STATE("hunt", OldHunt, old_hunt_fields);
    static const CinderStateDef hunt =
        CINDER_MIGRATING_STATE("hunt", Hunt, hunt_fields, seconds_to_ticks);
    game = arena_start(
        &(ArenaOptions){.definitions = DEFINITIONS(&old_hunt.def, &dummy.def), .version = "1.0.0"});
    CinderUnit unit = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_vec(5, 5));
    OldHunt *old = game->state->of_unit(game, &old_hunt, unit);
    *old =
        (OldHunt){3, 2.6f, {1, 2, 3}, unit, {8, 9}, 4, unit, game->state->refer(game, &dummy.def)};

    const ArenaOptions after = {.definitions = DEFINITIONS(&dummy.def, &hunt.def),
                                .version = "1.1.0"};
    game = arena_swap(&after);
    const Hunt *kept = game->state->of_unit(game, &hunt, unit);
    assert_near(kept->charges, 3, 0);
    assert_int_equal(kept->luck, 3);
    assert_memory_equal(kept->tally, ((int32_t[]){1, 2, 3, 7}), sizeof kept->tally);
    assert_true(cinder_same_unit(kept->quarry, unit));
    assert_near(kept->den.y, 9, 0);
    assert_int_equal(kept->ticks, 240);
    assert_int_equal(kept->rival, -1);
    assert_true(kept->is_hungry);
    assert_ptr_equal(game->state->resolve(game, kept->favourite), &dummy.def);
    assert_noted("hunt.quarry is renamed, and keeps its value");
    assert_noted("hunt.seconds is dropped");
    assert_noted("hunt.is_hungry is new");

    arena_swap(&after);
    assert_int_equal(migrations, 1);
    assert_int_equal(arena.migration.count, 0);
}

static int fades;

static void count_fade(CinderGame *caller, const CinderBuff *buff) {
    (void)caller;
    (void)buff;
    fades++;
}

static const CinderBuffDef swift = {
    CINDER_BUFF("swift"), .modifiers = {{CINDER_SPEED, CINDER_ADD, 1}}, .on_end = count_fade};
static const CinderSkillDef swiftness = {CINDER_SKILL("swiftness"),
                                         .targeting = CINDER_TARGET_PASSIVE, .buff = &swift};
static const CinderEffectDef dart = {CINDER_EFFECT("dart"), .delivery = CINDER_MISSILE, .speed = 1};
static const CinderSkillDef throw_dart = {CINDER_SKILL("throw"), .targeting = CINDER_TARGET_FOE,
                                          .range = 500,          .cooldown = 900,
                                          .damage = 10,          .effect = &dart};
static const CinderSkillDef chant = {CINDER_SKILL("chant"), .channel = 500};
static const CinderUnitDef wall = {CINDER_UNIT("wall"), .flags = CINDER_BLOCKS};
static const CinderEventDef alarm_event = {CINDER_EVENT("alarm")};
static const CinderStateDef notes = CINDER_STATE("notes", OldHunt, old_hunt_fields);

static const CinderUnitDef hero = {
    CINDER_UNIT("hero"),
    .health = 100,
    .speed = 2,
    .stats = {{CINDER_MANA, 50}},
    .resources = {{CINDER_MANA, 1}},
    .skills = {[CINDER_SLOT_Q] = &throw_dart,
               [CINDER_SLOT_W] = &chant,
               [CINDER_SLOT_PASSIVE] = &swiftness},
};

static const CinderDef *const all_of_it[] = {
    &swift.def,       &swiftness.def, &dart.def, &throw_dart.def, &chant.def, &wall.def,
    &alarm_event.def, &notes.def,     &hero.def, &dummy.def,      NULL};

static CinderUnit foe;
static const CinderVec wall_site = {300, 300};

/* A dart is in flight, the hero is channelling, and something of every kind is alive. */
static int start_busy(void **state) {
    (void)state;
    game = arena_start(&(ArenaOptions){.definitions = all_of_it, .own_hero = &hero});
    foe = arena_spawn(&dummy, CINDER_ATTACKERS, cinder_add(ARENA_HERO_START, cinder_vec(200, 0)));
    arena_spawn(&wall, CINDER_ATTACKERS, wall_site);
    game->events->emit(game, &alarm_event, NULL, 100);
    game->state->of_unit(game, &notes, arena.hero);
    game->stats->gain(game, arena.hero, NULL, -20);
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.target = foe});
    arena_run(5);
    arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_W});
    arena_run(5);
    fades = 0;
    return 0;
}

static float hero_stat(const char *name) {
    return game->stats->get(game, arena.hero, name);
}

static void what_is_gone_ends_cleanly(void **state) {
    (void)state;
    static const CinderUnitDef bare = {CINDER_UNIT("hero"), .health = 100, .speed = 2};
    const ArenaOptions after = {.definitions = DEFINITIONS(&bare.def, &dummy.def, &swift.def),
                                .own_hero = &bare};
    game = arena_swap(&after);
    assert_noted("the effect test/dart is gone");
    assert_false(game->orders->casting(game, arena.hero));
    assert_null(game->skills->equipped(game, arena.hero, CINDER_SLOT_Q));
    assert_near(hero_stat(CINDER_SPEED), 2, 0);
    assert_int_equal(fades, 1);
    assert_true(game->terrain->ground(game, wall_site) & CINDER_WALKABLE);
    assert_int_equal(arena.snapshot->foes_left, 1);
    arena_run(300);
    assert_near(game->units->health(game, foe), 100, 0);
    arena_swap(&after);
}

static void edited_definitions_take_effect_and_all_else_carries_on(void **state) {
    (void)state;
    static const CinderStatDef focus = {CINDER_STAT("focus"), .base = 9};
    static const CinderBuffDef swifter = {CINDER_BUFF("swift"),
                                          .modifiers = {{CINDER_SPEED, CINDER_ADD, 3}}};
    static const CinderSkillDef passive = {CINDER_SKILL("swiftness"),
                                           .targeting = CINDER_TARGET_PASSIVE, .buff = &swifter};
    static const CinderSkillDef added = {CINDER_SKILL("added")};
    static const CinderUnitDef edited = {
        CINDER_UNIT("hero"),
        .health = 150,
        .speed = 2,
        .stats = {{CINDER_MANA, 50}},
        .resources = {{"focus", 1}, {CINDER_MANA, 1}},
        .skills = {NULL, &throw_dart, &chant, &added, [CINDER_SLOT_PASSIVE] = &passive},
    };
    game = arena_swap(&(ArenaOptions){
        .definitions = DEFINITIONS(&added.def, &focus.def, &swifter.def, &passive.def, &dart.def,
                                   &throw_dart.def, &chant.def, &edited.def, &dummy.def),
        .own_hero = &edited});
    assert_near(hero_stat(CINDER_SPEED), 5, 0);
    assert_near(arena.snapshot->hero.body.max_health, 150, 0);
    assert_near(game->stats->resource(game, arena.hero, CINDER_MANA), 30, 0);
    assert_near(game->stats->resource(game, arena.hero, "focus"), 9, 0);
    assert_ptr_equal(game->skills->equipped(game, arena.hero, CINDER_SLOT_E), &added);
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 891);
    arena_run(300);
    assert_true(game->orders->casting(game, arena.hero));
    assert_near(game->units->health(game, foe), 90, 0);
}

static void what_is_switched_off_ends_and_cannot_start(void **state) {
    (void)state;
    ArenaOptions after = {
        .definitions = all_of_it, .own_hero = &hero, .switched_off = "test/chant"};
    game = arena_swap(&after);
    assert_false(game->orders->casting(game, arena.hero));
    assert_contains(arena_command((Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_W}),
                    "switched off");

    after.switched_off = "test/swift";
    game = arena_swap(&after);
    assert_false(game->buffs->apply(game, arena.hero, &swift, NULL));
    assert_near(hero_stat(CINDER_SPEED), 2, 0);
    assert_int_equal(fades, 0);

    after.switched_off = "test/dart";
    game = arena_swap(&after);
    arena_run(300);
    assert_near(game->units->health(game, foe), 100, 0);
}

static void another_hero_takes_the_old_one_s_place(void **state) {
    (void)state;
    CinderUnit handle = arena.hero;
    game = arena_swap(&(ArenaOptions){.plugins = {"archmage"},
                                      .definitions = DEFINITIONS(&dummy.def),
                                      .hero = "archmage",
                                      .category = "archmage/ice"});
    assert_true(cinder_same_unit(arena.hero, handle));
    assert_ptr_equal(game->units->definition(game, handle),
                     arena_find(CINDER_DEF_UNIT, "archmage/archmage"));
    assert_near(game->units->health(game, handle), hero_stat(CINDER_HEALTH), 0);
    assert_string_equal(
        arena_command(
            (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.point = ARENA_HERO_START}),
        "");
}

static void a_checkpoint_of_a_later_game_is_refused_with_both_versions(void **state) {
    (void)state;
    Bytes checkpoint = arena_save();
    checkpoint.data[sizeof(uint32_t)] = 9;
    Error error;
    assert_false(arena_try_resume(&(ArenaOptions){.definitions = all_of_it, .own_hero = &hero},
                                  checkpoint, &error));
    assert_contains(error.text, "of version 9, and this game reads version 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(fields_keep_every_value_that_can_be_kept),
        arena_test_from(start_busy, what_is_gone_ends_cleanly),
        arena_test_from(start_busy, edited_definitions_take_effect_and_all_else_carries_on),
        arena_test_from(start_busy, what_is_switched_off_ends_and_cannot_start),
        arena_test_from(start_busy, another_hero_takes_the_old_one_s_place),
        arena_test_from(start_busy, a_checkpoint_of_a_later_game_is_refused_with_both_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

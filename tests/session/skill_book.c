/* Levels, skill points and the Skill Book. The figures of the game's own rules are held here. */
#include "support/squire.h"

#include "world/world.h"

#define HERO (&arena.snapshot->hero)
#define BOOK (&arena.snapshot->book)

static const char *in_slot(CinderSlot slot) {
    return squire_id(HERO->slots[slot].skill);
}

static ArenaOptions mixing_options(void) {
    static CinderHero table;
    ArenaOptions options = squire_options();
    table = *options.own_table;
    table.mixes = true;
    options.own_table = &table;
    return options;
}

static void open_every_slot(void) {
    assert_done(squire_console(COMMAND_LEVEL, 5));
    for (CinderSlot slot = CINDER_SLOT_W; slot <= CINDER_SLOT_R; slot++) {
        assert_done(squire_do(COMMAND_OPEN, slot, NULL));
    }
}

static void xp_is_the_bounty_unless_the_unit_says_otherwise(void **state) {
    (void)state;
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100};
    static const CinderUnitDef rich = {CINDER_UNIT("rich"), .bounty = 4935};
    static const CinderUnitDef dull = {CINDER_UNIT("dull"), .bounty = 500, .xp = CINDER_NO_REWARD};
    static const CinderUnitDef vast = {CINDER_UNIT("vast"), .xp = 1000000000};
    static const CinderDef *const definitions[] = {&hero.def, &rich.def, &dull.def, &vast.def,
                                                   NULL};
    CinderGame *game = squire_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero});
    squire_slay(squire_foe(&dull, 100));
    squire_slay(arena_spawn(&rich, CINDER_DEFENDERS, ARENA_LANE_START));
    assert_int_equal(HERO->xp, 0);
    squire_slay(squire_foe(&rich, 100));
    assert_int_equal(game->match->level(game), 15);
    assert_int_equal(HERO->xp, 0);
    assert_int_equal(HERO->points, 14);
    squire_slay(squire_foe(&vast, 100));
    squire_slay(squire_foe(&vast, 100));
    assert_int_equal(HERO->level, MAX_LEVEL);
    assert_int_equal(HERO->xp + HERO->xp_needed, 0);
}

static void a_hero_that_says_nothing_of_growth_has_the_defaults(void **state) {
    (void)state;
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100};
    static const CinderDef *const definitions[] = {&hero.def, NULL};
    squire_start(&(ArenaOptions){.definitions = definitions, .own_hero = &hero, .grows = true});
    assert_int_equal(BOOK->page_count, 1);
    assert_int_equal(BOOK->training_count, 5);
    assert_false(HERO->slots[CINDER_SLOT_W].is_locked);
    squire_console(COMMAND_LEVEL, 3);
    assert_done(squire_do(COMMAND_TRAIN, 0, "cinder/health"));
    assert_done(squire_do(COMMAND_TRAIN, 0, "cinder/power"));
    assert_near(squire_health(arena.hero), 100 + 2 * 10 + 40, 0);
    assert_near(squire_stat(CINDER_POWER), 1 + 2 * 0.02 + 0.08, 1e-5);
    assert_near(squire_stat(CINDER_ATTACK), 2, 0);
}

static void points_open_slots_in_order_anywhere(void **state) {
    (void)state;
    squire_start(NULL);
    squire_teleport(ARENA_HERO_START);
    for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        assert_int_equal(HERO->slots[slot].is_locked,
                         slot >= CINDER_SLOT_W && slot <= CINDER_SLOT_R);
    }
    assert_string_equal(squire_do(COMMAND_CAST, CINDER_SLOT_W, NULL), "guard is locked");
    assert_contains(squire_do(COMMAND_OPEN, CINDER_SLOT_W, NULL), "Not enough skill points");
    squire_console(COMMAND_LEVEL, 4);
    assert_string_equal(squire_do(COMMAND_OPEN, CINDER_SLOT_E, NULL),
                        "Open the slots before it first");
    assert_done(squire_do(COMMAND_OPEN, CINDER_SLOT_W, NULL));
    assert_contains(squire_do(COMMAND_OPEN, CINDER_SLOT_W, NULL), "open already");
    assert_done(squire_do(COMMAND_OPEN, CINDER_SLOT_E, NULL));
    assert_int_equal(HERO->points, 1);
    assert_string_equal(squire_do(COMMAND_OPEN, CINDER_SLOT_R, NULL),
                        "Not enough skill points: that costs 2");
    assert_done(squire_do(COMMAND_CAST, CINDER_SLOT_W, NULL));
}

static void a_hero_may_start_with_every_slot_open(void **state) {
    (void)state;
    ArenaOptions options = squire_options();
    CinderHero table = *options.own_table;
    table.starts_open = true;
    options.own_table = &table;
    squire_start(&options);
    assert_done(squire_do(COMMAND_CAST, CINDER_SLOT_W, NULL));
    assert_false(HERO->slots[CINDER_SLOT_R].is_locked);
}

static void a_passive_waits_for_its_slot_to_open(void **state) {
    (void)state;
    ArenaOptions options = squire_options();
    options.category = "test/wand";
    squire_start(&options);
    assert_near(squire_stat(CINDER_ARMOUR), 0, 0);
    squire_console(COMMAND_LEVEL, 2);
    assert_done(squire_do(COMMAND_OPEN, CINDER_SLOT_W, NULL));
    assert_near(squire_stat(CINDER_ARMOUR), 4, 0);
}

static void a_builders_slots_are_open_but_for_blueprints(void **state) {
    (void)state;
    static const CinderSkillDef hut = {CINDER_SKILL("hut")};
    static const CinderSkillDef keep = {CINDER_SKILL("keep"), .blueprint_price = 150};
    static const CinderCategoryDef set = {CINDER_CATEGORY("set"), .skills = {NULL, &keep, &hut}};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100};
    static const CinderDef *const definitions[] = {&hut.def, &keep.def, &set.def, &hero.def, NULL};
    squire_start(&(ArenaOptions){.definitions = definitions,
                                 .own_hero = &hero,
                                 .category = "test/set",
                                 .own_table = &(CinderHero){sizeof(CinderHero), .builds = true},
                                 .grows = true});
    assert_false(HERO->slots[CINDER_SLOT_W].is_locked);
    assert_int_equal(BOOK->locks[CINDER_SLOT_Q].gold, 150);
    squire_console(COMMAND_GOLD, 149);
    assert_contains(squire_do(COMMAND_OPEN, CINDER_SLOT_Q, NULL), "Not enough gold");
    squire_console(COMMAND_GOLD, 1);
    assert_done(squire_do(COMMAND_OPEN, CINDER_SLOT_Q, NULL));
    assert_int_equal(arena.snapshot->gold, 0);
    assert_done(squire_do(COMMAND_CAST, CINDER_SLOT_Q, NULL));
}

static void points_raise_a_stat_up_to_eight_times_and_outlast_death(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_LEVEL, 11);
    assert_string_equal(squire_do(COMMAND_TRAIN, 0, "cinder/speed"),
                        "Skill points cannot raise that");
    for (int i = 0; i < 8; i++) {
        assert_done(squire_do(COMMAND_TRAIN, 0, "cinder/strength"));
    }
    assert_string_equal(squire_do(COMMAND_TRAIN, 0, "cinder/strength"),
                        "Strength is fully trained");
    assert_int_equal(HERO->points, 2);
    squire_slay(arena.hero);
    assert_string_equal(squire_do(COMMAND_TRAIN, 0, "cinder/attack"), "Not while dead");
    arena_run(620);
    assert_near(squire_health(arena.hero), 100 + 8 * 2 * 10, 0);
}

static void a_whole_category_changes_at_once_and_only_at_the_objective(void **state) {
    (void)state;
    squire_start(NULL);
    open_every_slot();
    squire_do(COMMAND_CAST, CINDER_SLOT_W, NULL);
    arena_run(2);
    assert_near(squire_stat(CINDER_ARMOUR), 10, 0);
    squire_teleport(ARENA_HERO_START);
    assert_string_equal(squire_do(COMMAND_EQUIP, 0, "wand"), "Too far from the Corona Tree");
    squire_teleport(SQUIRE_START);
    assert_string_equal(squire_do(COMMAND_EQUIP, 0, "sword"), "That is equipped already");
    assert_contains(squire_do(COMMAND_EQUIP, 0, "mail"), "no such category");
    assert_done(squire_do(COMMAND_EQUIP, CINDER_SLOT_Q, "wand"));
    assert_string_equal(in_slot(CINDER_SLOT_ATTACK), "zap");
    assert_string_equal(in_slot(CINDER_SLOT_R), "");
    assert_near(squire_stat(CINDER_ARMOUR), 4, 0);
    assert_near(squire_stat(CINDER_SPEED), 2, 0);
    assert_near(squire_stat(CINDER_POWER), 2, 0);
}

static void a_hero_that_mixes_changes_one_open_slot(void **state) {
    (void)state;
    ArenaOptions options = mixing_options();
    squire_start(&options);
    assert_done(squire_do(COMMAND_EQUIP, CINDER_SLOT_Q, "wand"));
    assert_string_equal(in_slot(CINDER_SLOT_ATTACK), "cut");
    assert_string_equal(in_slot(CINDER_SLOT_Q), "bolt");
    assert_true(BOOK->pages[1].entries[CINDER_SLOT_Q].is_equipped);
    assert_false(BOOK->pages[0].entries[CINDER_SLOT_Q].is_equipped);
    assert_string_equal(squire_do(COMMAND_EQUIP, CINDER_SLOT_W, "wand"), "Open that slot first");
    assert_contains(squire_do(COMMAND_EQUIP, CINDER_SLOT_R, "wand"), "no skill");
    squire_swap(&options);
    assert_string_equal(in_slot(CINDER_SLOT_Q), "bolt");
}

static void changing_skills_keeps_upgrades_and_cooldowns(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_GOLD, 300);
    assert_done(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, "wand"));
    assert_string_equal(in_slot(CINDER_SLOT_Q), "lunge");
    assert_done(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, "sword"));
    assert_int_equal(arena.snapshot->gold, 0);
    arena_command((Command){
        .kind = COMMAND_CAST, .slot = CINDER_SLOT_Q, .aim.target = squire_foe(&squire_post, 40)});
    arena_run(101);
    assert_done(squire_do(COMMAND_EQUIP, 0, "wand"));
    assert_string_equal(in_slot(CINDER_SLOT_Q), "great-bolt");
    assert_int_equal(HERO->slots[CINDER_SLOT_Q].cooldown_left, 500);
    assert_done(squire_do(COMMAND_EQUIP, 0, "sword"));
    assert_string_equal(in_slot(CINDER_SLOT_Q), "deep-lunge");
    assert_int_equal(HERO->slots[CINDER_SLOT_Q].cooldown_left, 500);
    assert_contains(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, "wand"), "has no upgrade");
}

static void a_cast_may_cost_gold_and_wood_and_holds_the_book_shut(void **state) {
    (void)state;
    squire_start(NULL);
    open_every_slot();
    squire_console(COMMAND_GOLD, 6);
    assert_string_equal(squire_do(COMMAND_CAST, CINDER_SLOT_E, NULL),
                        "Not enough wood: that costs 2");
    squire_console(COMMAND_WOOD, 3);
    assert_done(squire_do(COMMAND_CAST, CINDER_SLOT_E, NULL));
    arena_run(2);
    assert_int_equal(arena.snapshot->gold, 1);
    assert_int_equal(arena.snapshot->wood, 1);
    assert_string_equal(squire_do(COMMAND_EQUIP, 0, "wand"), "Not while casting");
}

static float source_value(const char *stat, SourceKind kind, const char *definition) {
    for (const SourceView *source = BOOK->sources; source < BOOK->sources + BOOK->source_count;
         source++) {
        if (text_equal(squire_id(source->stat), stat) && source->kind == kind &&
            text_equal(squire_id(source->definition), definition)) {
            return source->value;
        }
    }
    return NAN;
}

static void the_book_says_where_each_number_comes_from_only_when_asked(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_LEVEL, 3);
    squire_console(COMMAND_GOLD, 100);
    squire_do(COMMAND_TRAIN, 0, "cinder/strength");
    squire_do(COMMAND_TRAIN, 0, "cinder/attack");
    squire_do(COMMAND_BUY, 0, "dagger");
    assert_near(source_value("health", SOURCE_BASE, ""), 100, 0);
    assert_near(source_value("health", SOURCE_CONVERSION, "strength"), 20, 0);
    assert_near(source_value("attack", SOURCE_LEVEL, ""), 2, 0);
    assert_near(source_value("attack", SOURCE_POINTS, ""), 5, 0);
    assert_near(source_value("attack", SOURCE_ITEM, "dagger"), 3, 0);
    assert_near(source_value("speed", SOURCE_BUFF, "vigorous"), 2, 0);
    for (const StatView *stat = BOOK->stats; stat < BOOK->stats + BOOK->stat_count; stat++) {
        float sum = 0;
        for (uint32_t i = 0; i < BOOK->source_count; i++) {
            sum += BOOK->sources[i].stat == stat->stat ? BOOK->sources[i].value : 0;
        }
        assert_near(sum, stat->value, 0);
    }
    arena.watch.wants_book = false;
    arena_run(0);
    assert_false(arena.snapshot->has_book);
}

static void another_hero_gets_the_level_the_points_and_the_equipment(void **state) {
    (void)state;
    squire_start(NULL);
    open_every_slot();
    squire_console(COMMAND_LEVEL, 6);
    squire_console(COMMAND_GOLD, 200);
    squire_do(COMMAND_TRAIN, 0, "cinder/strength");
    squire_do(COMMAND_BUY, 0, "mail");
    ArenaOptions options = squire_options();
    options.category = "test/wand";
    squire_swap(&options);
    assert_int_equal(HERO->level, 6);
    assert_int_equal(HERO->points, 5);
    assert_true(HERO->slots[CINDER_SLOT_W].is_locked);
    assert_near(squire_health(arena.hero), 150, 0);
}

static void a_new_build_gives_back_points_and_pages_that_it_has_dropped(void **state) {
    (void)state;
    squire_start(NULL);
    squire_console(COMMAND_LEVEL, 3);
    squire_do(COMMAND_TRAIN, 0, "cinder/strength");
    squire_do(COMMAND_TRAIN, 0, "cinder/attack");
    assert_done(squire_do(COMMAND_EQUIP, 0, "wand"));
    ArenaOptions options = squire_options();
    CinderHero table = *options.own_table;
    table.per_point[0] = (CinderBaseStat){CINDER_ARMOUR, 1};
    table.per_point[1].value = 6;
    table.categories = (const CinderCategoryDef *const[]){table.categories[0], NULL};
    options.own_table = &table;
    squire_swap(&options);
    assert_int_equal(HERO->points, 1);
    assert_near(HERO->body.max_health, 100, 0);
    assert_near(squire_stat(CINDER_ATTACK), 2 + 6, 0);
    assert_string_equal(in_slot(CINDER_SLOT_Q), "lunge");
}

static void changing_to_and_from_a_passive_that_adds_health_heals_nothing(void **state) {
    (void)state;
    static const CinderBuffDef bulk = {CINDER_BUFF("bulk"),
                                       .modifiers = {{CINDER_HEALTH, CINDER_ADD, 50}}};
    static const CinderSkillDef stout = {CINDER_SKILL("stout"), .targeting = CINDER_TARGET_PASSIVE,
                                         .buff = &bulk};
    static const CinderSkillDef spry = {CINDER_SKILL("spry"), .targeting = CINDER_TARGET_PASSIVE};
    static const CinderCategoryDef heavy = {CINDER_CATEGORY("heavy"),
                                            .skills[CINDER_SLOT_PASSIVE] = &stout};
    static const CinderCategoryDef light = {CINDER_CATEGORY("light"),
                                            .skills[CINDER_SLOT_PASSIVE] = &spry};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 100};
    static const CinderDef *const definitions[] = {&bulk.def,  &stout.def, &spry.def, &heavy.def,
                                                   &light.def, &hero.def,  NULL};
    static const CinderCategoryDef *const categories[] = {&heavy, &light, NULL};
    const CinderHero table = {sizeof table, .categories = categories};
    squire_start(&(ArenaOptions){.definitions = definitions,
                                 .own_hero = &hero,
                                 .own_table = &table,
                                 .category = "test/heavy"});
    squire_teleport(SQUIRE_START);
    squire_hurt(arena.hero, 90);
    for (int round = 0; round < 3; round++) {
        assert_done(squire_do(COMMAND_EQUIP, 0, "light"));
        assert_done(squire_do(COMMAND_EQUIP, 0, "heavy"));
    }
    assert_near(squire_health(arena.hero), 150 - 90, 0);
}

static void a_hero_whose_gains_make_no_sense_is_refused(void **state) {
    (void)state;
    ArenaOptions options = squire_options();
    CinderHero table = {sizeof table, .per_point = {{CINDER_SPEED, 1}, {CINDER_SPEED, 2}}};
    options.own_table = &table;
    Error error;
    assert_false(arena_try_start(&options, &error));
    assert_contains(error.text, "`per_point` names \"speed\" twice");
    table.per_point[1].stat = "luck";
    assert_false(arena_try_start(&options, &error));
    assert_contains(error.text, "\"luck\", and there is no such stat");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(xp_is_the_bounty_unless_the_unit_says_otherwise),
        arena_test(a_hero_that_says_nothing_of_growth_has_the_defaults),
        arena_test(points_open_slots_in_order_anywhere),
        arena_test(a_hero_may_start_with_every_slot_open),
        arena_test(a_passive_waits_for_its_slot_to_open),
        arena_test(a_builders_slots_are_open_but_for_blueprints),
        arena_test(points_raise_a_stat_up_to_eight_times_and_outlast_death),
        arena_test(a_whole_category_changes_at_once_and_only_at_the_objective),
        arena_test(a_hero_that_mixes_changes_one_open_slot),
        arena_test(changing_skills_keeps_upgrades_and_cooldowns),
        arena_test(a_cast_may_cost_gold_and_wood_and_holds_the_book_shut),
        arena_test(the_book_says_where_each_number_comes_from_only_when_asked),
        arena_test(another_hero_gets_the_level_the_points_and_the_equipment),
        arena_test(a_new_build_gives_back_points_and_pages_that_it_has_dropped),
        arena_test(changing_to_and_from_a_passive_that_adds_health_heals_nothing),
        arena_test(a_hero_whose_gains_make_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

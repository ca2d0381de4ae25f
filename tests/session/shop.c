/* The shop, potions, wood and repair, and the bots' use of them. The figures of the game's own
 * rules are held here. */
#include "support/squire.h"

#include "world/world.h"

#define HERO (&arena.snapshot->hero)
#define BOOK (&arena.snapshot->book)

static void start_with(int32_t gold) {
    squire_start(NULL);
    squire_console(COMMAND_GOLD, gold);
}

static const char *buy(const char *item) {
    return squire_do(COMMAND_BUY, 0, item);
}

static const char *drink(const char *item) {
    return squire_do(COMMAND_DRINK, 0, item);
}

static const char *fell(CinderUnit tree) {
    return arena_command((Command){.kind = COMMAND_FELL, .aim.target = tree});
}

static void new_equipment_takes_the_old_in_part_payment(void **state) {
    (void)state;
    start_with(340);
    assert_done(buy("dagger"));
    assert_int_equal(squire_cues(CUE_PURCHASE), 1);
    assert_near(squire_stat(CINDER_ATTACK), 3, 0);
    assert_string_equal(buy("dagger"), "You have that already");
    assert_int_equal(BOOK->wares[1].price, 300 - 60);
    assert_done(buy("sabre"));
    assert_int_equal(arena.snapshot->gold, 0);
    assert_near(squire_stat(CINDER_ATTACK), 10, 0);
    assert_string_equal(squire_id(HERO->gear[CINDER_WEAPON]), "sabre");
    assert_int_equal(HERO->buff_count, 1); /* the passive's alone */

    assert_string_equal(squire_do(COMMAND_SELL, 0, "dagger"), "You do not have that");
    assert_done(squire_do(COMMAND_SELL, 0, "sabre"));
    assert_int_equal(arena.snapshot->gold, 180);
    assert_near(squire_stat(CINDER_ATTACK), 0, 0);
    assert_string_equal(buy("cut"), "The shop does not sell that");
}

static void the_shop_needs_the_hero_alive_and_near(void **state) {
    (void)state;
    start_with(1000);
    squire_teleport(cinder_vec(ARENA_OBJECTIVE.x + 199, ARENA_OBJECTIVE.y));
    assert_true(HERO->is_at_objective);
    assert_done(buy("mail"));
    squire_teleport(cinder_vec(ARENA_OBJECTIVE.x + 201, ARENA_OBJECTIVE.y));
    assert_false(HERO->is_at_objective);
    assert_string_equal(buy("charm"), "Too far from the Corona Tree");
    assert_string_equal(squire_do(COMMAND_SELL, 0, "mail"), "Too far from the Corona Tree");
    squire_teleport(SQUIRE_START);
    squire_slay(arena.hero);
    assert_string_equal(buy("charm"), "Not while dead");
}

static void equipment_comes_back_with_the_hero(void **state) {
    (void)state;
    start_with(250);
    buy("mail");
    buy("charm");
    squire_slay(arena.hero);
    arena_run(620);
    assert_near(squire_health(arena.hero), 150, 0);
    assert_near(HERO->resources[0].amount, 100, 0);
}

static void taking_armour_off_and_on_heals_nothing(void **state) {
    (void)state;
    start_with(1000);
    buy("mail");
    squire_hurt(arena.hero, 70);
    squire_do(COMMAND_SELL, 0, "mail");
    assert_done(buy("mail"));
    assert_near(squire_health(arena.hero), 80, 0);
}

static void potions_are_limited_and_each_kind_cools_down(void **state) {
    (void)state;
    start_with(200);
    buy("tonic");
    buy("tonic");
    assert_string_equal(buy("tonic"), "You can carry only 2");
    assert_string_equal(drink("aegis"), "You have no such potion");
    buy("aegis");
    squire_teleport(ARENA_HERO_START);
    assert_string_equal(drink("tonic"), "That would be wasted now");
    squire_hurt(arena.hero, 90);
    assert_done(drink("tonic"));
    assert_near(squire_health(arena.hero), 60, 0);
    assert_int_equal(HERO->belt[0].count, 1);
    assert_done(drink("aegis"));
    assert_int_equal(HERO->belt[1].cooldown_left, 600);
    squire_hurt(arena.hero, 50);
    arena_run(119);
    assert_string_equal(drink("tonic"), "tonic is not ready yet");
    squire_hurt(arena.hero, 20);
    assert_near(squire_health(arena.hero), 40, 0);
    arena_run(1);
    assert_done(drink("tonic"));

    squire_teleport(SQUIRE_START);
    assert_done(buy("tonic"));
    assert_string_equal(drink("tonic"), "tonic is not ready yet");
}

static void a_new_build_refits_or_takes_away_equipment(void **state) {
    (void)state;
    static const CinderBuffDef light = {CINDER_BUFF("light"),
                                        .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 1}}};
    static const CinderBuffDef heavy = {CINDER_BUFF("heavy"),
                                        .modifiers = {{CINDER_ARMOUR, CINDER_ADD, 5}}};
    static const CinderUnitDef hero = {CINDER_UNIT("hero"), .health = 10};
    static CinderItemDef coat;
    static const CinderDef *const definitions[] = {&light.def, &heavy.def, &hero.def, &coat.def,
                                                   NULL};
    coat = (CinderItemDef){CINDER_ITEM("coat"), .buff = &light};
    const ArenaOptions options = {.definitions = definitions,
                                  .own_hero = &hero,
                                  .wares = (const CinderItemDef *const[]){&coat, NULL}};
    squire_start(&options);
    squire_teleport(SQUIRE_START);
    assert_done(buy("coat"));
    coat.buff = &heavy;
    squire_swap(&options);
    assert_near(squire_stat(CINDER_ARMOUR), 5, 0);
    coat.def.id = "cloak";
    squire_swap(&options);
    assert_near(squire_stat(CINDER_ARMOUR), 0, 0);
    assert_int_equal(HERO->gear[CINDER_WEAPON], 0);

    Error error;
    coat.buff = NULL;
    assert_false(arena_try_start(&options, &error));
    assert_contains(error.text, "item \"cloak\": it is equipment, so it needs a `buff`");
}

static void bounties_add_up_to_drops_that_rot_in_a_minute(void **state) {
    (void)state;
    CinderGame *game = squire_start(NULL);
    for (int i = 0; i < 28; i++) {
        squire_slay(squire_foe(&squire_rat, 0));
    }
    assert_false(cinder_is_unit(squire_find("wood-drop")));
    squire_slay(squire_foe(&squire_rat, 0));
    arena_run(39);
    assert_int_equal(game->match->wood(game), 0);
    arena_run(1);
    assert_int_equal(game->match->wood(game), 5);

    squire_slay(squire_foe(&squire_beaver, 300));
    arena_run(3599);
    assert_true(cinder_is_unit(squire_find("wood-drop")));
    arena_run(1);
    assert_false(cinder_is_unit(squire_find("wood-drop")));
    assert_false(game->match->add_wood(game, -6));
    assert_int_equal(arena.snapshot->wood, 5);
}

static void four_blows_fell_a_tree_and_clear_its_ground(void **state) {
    (void)state;
    CinderGame *game = squire_start(NULL);
    CinderUnit tree = squire_find("timber");
    assert_string_equal(fell(arena.objective), "That is no tree to fell");
    assert_false(game->terrain->ground(game, SQUIRE_TIMBER) & CINDER_WALKABLE);
    assert_done(fell(tree));
    arena_run(140);
    assert_int_equal(squire_cues(CUE_CHOP), 2);
    assert_near(HERO->body.at.y, SQUIRE_TIMBER.y, 10);
    squire_do(COMMAND_STOP, 0, NULL);
    arena_run(200);
    assert_int_equal(squire_cues(CUE_CHOP), 0);

    assert_done(fell(tree));
    arena_run(70);
    assert_int_equal(squire_cues(CUE_CHOP), 2);
    assert_int_equal(arena.snapshot->wood, 10);
    assert_int_equal(arena.snapshot->tally.kills + arena.snapshot->tally.hits, 0);
    assert_true(game->terrain->ground(game, SQUIRE_TIMBER) & CINDER_WALKABLE);
}

static void any_tree_in_reach_falls_whatever_stands_round_it(void **state) {
    (void)state;
    Random random = {7};
    int felled = 0;
    for (int round = 0; round < 60; round++) {
        ArenaOptions options = squire_options();
        Battlefield *field = arena_field();
        field->hero_start =
            cinder_vec(random_between(&random, 300, 700), random_between(&random, 300, 700));
        field->timber[field->timber_count++] =
            cinder_vec(random_between(&random, 480, 512), random_between(&random, 480, 512));
        for (int cell = 0; cell < 25; cell++) {
            field->ground[(13 + cell / 5) * ARENA_COLUMNS + 13 + cell % 5] =
                random_below(&random, 3) ? 0 : CINDER_GROUND_FLAGS;
        }
        squire_start(&options);
        bool is_taken = !*fell(squire_find("timber"));
        arena_run(400);
        assert_int_equal(arena.snapshot->wood, is_taken ? 10 : 0);
        felled += is_taken;
    }
    assert_in_range(felled, 30, 59);
}

static void a_repair_takes_no_more_wood_than_it_needs(void **state) {
    (void)state;
    squire_start(NULL);
    assert_string_equal(squire_do(COMMAND_REPAIR, 0, NULL), "The Corona Tree is unhurt");
    squire_hurt(arena.objective, 21);
    assert_contains(squire_do(COMMAND_REPAIR, 0, NULL), "no wood");
    squire_console(COMMAND_WOOD, 3);
    assert_done(squire_do(COMMAND_REPAIR, 0, NULL));
    assert_near(arena.snapshot->objective.health, 491, 0);
    squire_console(COMMAND_WOOD, 10);
    squire_teleport(ARENA_HERO_START);
    assert_contains(squire_do(COMMAND_REPAIR, 0, NULL), "Too far");
    squire_teleport(SQUIRE_START);
    assert_done(squire_do(COMMAND_REPAIR, 0, NULL));
    assert_near(arena.snapshot->objective.health, 500, 0);
    assert_int_equal(arena.snapshot->wood, 7);
}

/* A random command, and what the book says that it would be told; NULL if the book does not say. */
static const char *pick_command(Random *random, Command *command) {
    const CinderSlot slot = random_below(random, CINDER_SLOT_COMMAND_2);
    const PageView *page = &BOOK->pages[random_below(random, BOOK->page_count)];
    const TrainingView *training = &BOOK->trainings[random_below(random, BOOK->training_count)];
    const WareView *ware = &BOOK->wares[random_below(random, BOOK->ware_count)];
    const PotionView *potion = &HERO->belt[random_below(random, 2)];
    const struct {
        CommandKind kind;
        uint16_t named;
        const char *refusal;
    } choices[] = {
        {COMMAND_OPEN, 0, BOOK->locks[slot].refusal},
        {COMMAND_TRAIN, training->stat, training->refusal},
        {COMMAND_EQUIP, page->category, page->entries[slot].equip_refusal},
        {COMMAND_UPGRADE, page->category, page->entries[slot].upgrade_refusal},
        {COMMAND_BUY, ware->item, ware->buy_refusal},
        {COMMAND_SELL, ware->item, ware->sell_refusal},
        {COMMAND_DRINK, potion->item, potion->refusal},
        {COMMAND_REPAIR, 0, BOOK->repair.refusal},
        {COMMAND_CAST, 0, NULL},
        {random_below(random, 8) ? COMMAND_MOVE : COMMAND_FELL, 0, NULL},
    };
    uint32_t choice = random_below(random, COUNT_OF(choices));
    const Definition *named = &arena.world->definitions[choices[choice].named];
    *command = (Command){
        .kind = choices[choice].kind,
        .slot = slot,
        .aim = {.target = squire_find("timber"), .point = {random_between(random, 150, 350), 200}}};
    if (choices[choice].named) {
        text_format(command->name, sizeof command->name, "%s/%s", named->plugin_id, named->id);
    }
    return choices[choice].refusal;
}

static void stir(Random *random) {
    uint32_t event = random_below(random, 24);
    if (event < 4) {
        squire_slay(squire_foe(event == 0 ? &squire_beaver : &squire_rat, 30));
    } else if (event < 7) {
        squire_hurt(event == 4 ? arena.objective : arena.hero, event == 4 ? 5 : 4);
    } else if (event == 7) {
        squire_console(COMMAND_GOLD, 150);
    }
    arena_run((int32_t)random_below(random, 30));
}

static void random_commands_keep_the_purse_the_book_and_saves_sound(void **state) {
    (void)state;
    int done[COMMAND_KIND_COUNT] = {0};
    for (Random seeds = {1}; seeds.state <= 6; seeds.state++) {
        Random random = seeds;
        ArenaOptions options = squire_options();
        CinderHero table = *options.own_table;
        table.mixes = seeds.state % 2;
        options.own_table = &table;
        squire_start(&options);
        for (int step = 1; step <= 500; step++) {
            stir(&random);
            Command command;
            char foretold[REASON_SIZE];
            const char *in_book = pick_command(&random, &command);
            text_copy(foretold, sizeof foretold, in_book);
            uint64_t before = arena_hash();
            const char *refusal = arena_command(command);
            assert_string_equal(refusal, in_book ? foretold : refusal);
            done[command.kind] += !*refusal;
            assert_true(!*refusal || arena_hash() == before);
            assert_true(arena.snapshot->gold >= 0 && arena.snapshot->wood >= 0);
            assert_in_range(HERO->points, 0, HERO->level - 1);
            if (step % 25 == 0) {
                before = arena_hash();
                squire_swap(&options);
                assert_int_equal(arena_hash(), before);
            }
        }
    }
    for (CommandKind kind = COMMAND_UPGRADE; kind <= COMMAND_FELL; kind++) {
        assert_int_not_equal(done[kind], 0);
    }
}

static void start_bot(Bot bot) {
    ArenaOptions options = squire_options();
    options.bot = bot;
    squire_start(&options);
    squire_teleport(ARENA_HERO_START);
    squire_console(COMMAND_LEVEL, 7);
    squire_console(COMMAND_GOLD, 1000);
    squire_hurt(arena.objective, 80);
    squire_slay(squire_foe(&squire_beaver, -200));
}

static void the_expert_spends_shops_gathers_and_repairs_while_it_is_calm(void **state) {
    (void)state;
    start_bot(BOT_EXPERT);
    arena_run(1200);
    assert_false(HERO->slots[CINDER_SLOT_R].is_locked);
    assert_int_equal(HERO->points, 0);
    assert_string_equal(squire_id(HERO->slots[CINDER_SLOT_Q].skill), "deep-lunge");
    assert_string_equal(squire_id(HERO->gear[CINDER_WEAPON]), "sabre");
    assert_int_equal(HERO->belt[0].count, 1);
    assert_false(cinder_is_unit(squire_find("timber")));
    assert_near(arena.snapshot->objective.health + 4.0f * (float)arena.snapshot->wood, 420 + 4 * 13,
                0);
    assert_true(arena.snapshot->objective.health >= 460);

    squire_teleport(ARENA_HERO_START);
    squire_foe(&squire_post, 40);
    squire_hurt(arena.hero, 0.7f * HERO->body.max_health);
    arena_run(8);
    assert_near(HERO->body.health / HERO->body.max_health, 0.8, 1e-5);
}

static void the_novice_spends_late_and_fells_nothing(void **state) {
    (void)state;
    start_bot(BOT_NOVICE);
    arena_run(1200);
    assert_true(HERO->points > 0);
    assert_int_equal(HERO->gear[CINDER_WEAPON], 0);
    arena.watch = (Watch){0};
    arena_run(30000);
    assert_int_equal(HERO->points, 0);
    assert_int_not_equal(HERO->gear[CINDER_WEAPON], 0);
    assert_true(cinder_is_unit(squire_find("timber")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(new_equipment_takes_the_old_in_part_payment),
        arena_test(the_shop_needs_the_hero_alive_and_near),
        arena_test(equipment_comes_back_with_the_hero),
        arena_test(taking_armour_off_and_on_heals_nothing),
        arena_test(potions_are_limited_and_each_kind_cools_down),
        arena_test(a_new_build_refits_or_takes_away_equipment),
        arena_test(bounties_add_up_to_drops_that_rot_in_a_minute),
        arena_test(four_blows_fell_a_tree_and_clear_its_ground),
        arena_test(any_tree_in_reach_falls_whatever_stands_round_it),
        arena_test(a_repair_takes_no_more_wood_than_it_needs),
        arena_test(random_commands_keep_the_purse_the_book_and_saves_sound),
        arena_test(the_expert_spends_shops_gathers_and_repairs_while_it_is_calm),
        arena_test(the_novice_spends_late_and_fells_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

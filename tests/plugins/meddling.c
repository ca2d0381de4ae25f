/* Whole matches in which a player meddles with the bot, by the commands that bots never give. */
#include "plugins/yard.h"

#include "base/random.h"
#include "base/waves.h"
#include "content/map.h"
#include "world/world.h"

#define STEP_TICKS 45
#define MOST_STEPS 2400 /* half an hour */
#define STEPS_A_SAVE 37

typedef struct Pairing {
    const char *map, *boss, *hero, *category;
} Pairing;

static const Pairing sieges[] = {
    {"forest", "lich", "architect", "bastion/bastion"},
    {"marsh", "stalker", "warrior", "warrior/axe"},
    {"glacier", "rimehorn", "archmage", "archmage/fire"},
    {"shore", "tidemother", "architect", "wildwood/wildwood"},
    {"savanna", "gatelord", "warrior", "warrior/rapier"},
};

static const CommandKind kinds[] = {COMMAND_DASH, COMMAND_EQUIP,      COMMAND_EQUIP,
                                    COMMAND_SELL, COMMAND_CALL_WAVE,  COMMAND_DISMANTLE,
                                    COMMAND_BUY,  COMMAND_PRIORITISE, COMMAND_UPGRADE};

static Map map;
static int obeyed[COMMAND_KIND_COUNT];

static ArenaOptions options_of(const Pairing *siege, uint64_t seed) {
    char path[1024];
    text_format(path, sizeof path, "%s/assets/maps/%s/%s.tmj", SOURCE_DIR, siege->map, siege->map);
    Error error;
    assert_true(map_read(path, &map, &error));
    return (ArenaOptions){
        .plugins = {siege->hero, siege->boss, "undead", "armoury", "bastion", "wildwood"},
        .hero = siege->hero,
        .category = siege->category,
        .grows = true,
        .battlefield = map.battlefield,
        .seed = seed,
        .bot = BOT_EXPERT};
}

static void name_one_of(Command *command, Random *random, const DefId *ids, uint32_t count) {
    const Definition *named = &arena.world->definitions[ids[random_below(random, count)]];
    text_format(command->name, sizeof command->name, "%s/%s", named->plugin_id, named->id);
}

static void meddle(Random *random) {
    const Prospects *prospects = &arena.world->prospects;
    Command command = {.kind = kinds[random_below(random, COUNT_OF(kinds))]};
    command.slot = (CinderSlot)random_below(random, CINDER_SLOT_PASSIVE + 1);
    command.amount = (int32_t)random_below(random, CINDER_PRIORITY_COUNT);
    command.aim.point.x = random_between(random, 0, 1500);
    command.aim.point.y = random_between(random, 0, 1500);
    CinderQuery towers = {
        .at = command.aim.point, .radius = 120, .tag = "tower", .untargetable_too = true};
    command.aim.target = arena.game->query->best(arena.game, &towers, CINDER_NEAREST);
    if (command.kind == COMMAND_SELL && arena.world->now.growth.gear[CINDER_WEAPON]) {
        name_one_of(&command, random, &arena.world->now.growth.gear[CINDER_WEAPON], 1);
        arena.game->motion->teleport(arena.game, arena.hero, map.battlefield->hero_start);
    } else if (command.kind == COMMAND_BUY) {
        name_one_of(&command, random, prospects->wares, prospects->ware_count);
    } else {
        name_one_of(&command, random, prospects->pages, prospects->page_count);
    }
    obeyed[command.kind] += !*arena_command(command);
}

/* Plays on to the end, and returns the hash. Until the last wave the Tree is healed, and gold
 * given. */
static uint64_t play_out(const ArenaOptions *options, bool saves) {
    Random random = {options->seed};
    for (int step = 1; arena.snapshot->outcome == OUTCOME_RUNNING; step++) {
        assert_true(step < MOST_STEPS);
        if (arena.snapshot->wave < (int32_t)map.battlefield->wave_count) {
            arena.game->combat->heal(arena.game, arena.objective, 500);
            arena.game->match->add_gold(arena.game, 10);
        }
        meddle(&random);
        arena_run(STEP_TICKS);
        assert_string_equal(arena_take_mistake(), "");
        if (saves && step % STEPS_A_SAVE == 0) {
            arena_swap(options);
            arena_run(0);
        }
    }
    return arena_hash();
}

static void each_match_ends_and_saves_along_the_way_change_nothing(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sieges); i++) {
        ArenaOptions options = options_of(&sieges[i], i + 1);
        arena_start(&options);
        uint64_t unbroken = play_out(&options, false);
        assert_int_equal(arena.snapshot->wave, arena.snapshot->wave_count);
        arena_start(&options);
        assert_int_equal(play_out(&options, true), unbroken);
        map_free(&map);
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(obeyed[kinds[i]] > 0);
    }
}

static void on_each_map_a_fallen_hero_returns_at_the_tree(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(sieges); i++) {
        ArenaOptions options = options_of(&sieges[i], 1);
        arena_start(&options);
        arena_run(300);
        slay(arena.hero);
        assert_false(arena.snapshot->hero.is_at_objective);
        arena_run(601);
        assert_true(arena.snapshot->hero.is_at_objective);
        map_free(&map);
    }
}

static void the_last_endless_waves_can_be_played_and_saved(void **state) {
    (void)state;
    for (int32_t back = 0; back < REPEATED_WAVES; back++) {
        ArenaOptions options = options_of(&sieges[COUNT_OF(sieges) - 1], 1);
        options.endless = true;
        options.difficulty = CINDER_HARD;
        arena_start(&options);
        Command jump = {.kind = COMMAND_WAVE, .amount = ENDLESS_WAVES - back};
        assert_string_equal(arena_command(jump), "");
        arena_run(1);
        play_out(&options, true);
        assert_int_equal(arena.snapshot->outcome, OUTCOME_DEFEAT);
        assert_int_equal(arena.snapshot->hero.xp, 0); /* no foe's health has wrapped round */
        map_free(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(each_match_ends_and_saves_along_the_way_change_nothing),
        arena_test(on_each_map_a_fallen_hero_returns_at_the_tree),
        arena_test(the_last_endless_waves_can_be_played_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

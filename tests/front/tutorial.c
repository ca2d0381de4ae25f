/* The tutor on a real match, with a pupil who does what is asked and one who does anything. */
#include "base/testing.h"

#include "base/random.h"
#include "front/input/aiming.h"
#include "front/tutorial/survey.h"
#include "front/tutorial/tutor.h"
#include "scratch/scratch.h"

#define EXAMPLES BUILD_DIR "/tests/sdk/examples"
#define STEP 10       /* ticks between the pupil's looks at the screen */
#define INSISTENCE 12 /* steps, after which it gives an order again */
#define MOST_STEPS 3000
#define MISCHIEF_SEEDS 9
#define BIT(lesson) (1U << (lesson))

static Catalogue *catalogue;
static Tutor tutor;
static const Snapshot *snapshot;
static uint32_t asked, done; /* lessons, as bits */

static const struct {
    const char *hero, *category;
} pupils[] = {{"warrior", "long-sword"}, {"archmage", "ice"},       {"architect", "bastion"},
              {"warrior", "axe"},        {"archmage", "fire"},      {"architect", "wildwood"},
              {"warrior", "rapier"},     {"archmage", "lightning"}, {"druid", NULL},
              {"necromancer", NULL},     {"time-mage", NULL},       {"astronomer", NULL}};

static int set_up(void **state) {
    static const char *const folders[] = {EXAMPLES "/druid", EXAMPLES "/necromancer",
                                          EXAMPLES "/time-mage", EXAMPLES "/astronomer"};
    if (scratch_setup(state) != 0) {
        return -1;
    }
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    catalogue = catalogue_scan(&places,
                               &(CatalogueOptions){folders, COUNT_OF(folders), .unconfined = true});
    return 0;
}

static int tear_down(void **state) {
    catalogue_free(catalogue);
    return scratch_teardown(state);
}

static int end_match(void **state) {
    (void)state;
    match_end(tutor.match);
    tutor.match = NULL;
    return 0;
}

static void look_at(CinderUnit selected) {
    const float far = MAX_MAP_CELLS * CINDER_CELL_SIZE;
    match_watch(
        tutor.match,
        &(Watch){.on = true, .bottom_right = {far, far}, .wants_book = true, .selected = selected});
}

static void start(size_t pupil, uint64_t seed) {
    end_match(NULL);
    MatchOptions options = {
        .hero = pupils[pupil].hero, .category = pupils[pupil].category, .seed = seed};
    Error error = {""};
    assert_string_equal(tutor_start(&tutor, catalogue, options, &error) ? "" : error.text, "");
    snapshot = match_snapshot(tutor.match);
    asked = done = 0;
    look_at((CinderUnit){0});
}

static void step(void) {
    match_run_to(tutor.match, snapshot->tick + (tutor.task.stops_time ? 0 : STEP));
    Reply reply;
    while (match_next_reply(tutor.match, &reply)) {
        tutor_hear_reply(&tutor, &reply);
    }
    Cue cue;
    while (match_next_cue(tutor.match, &cue)) {
        tutor_hear_cue(&tutor, &cue);
    }
    bool is_done = tutor_update(&tutor, (float)STEP / CINDER_TICKS_PER_SECOND);
    done |= is_done ? BIT(tutor.lesson) : 0;
    asked |= tutor.task.ask != ASK_NOTHING ? BIT(tutor.lesson) : 0;
    assert_int_equal(snapshot->outcome, OUTCOME_RUNNING);
}

static void do_as_asked(void) {
    Situation now = tutor_situation(&tutor);
    if (tutor.task.command.kind == COMMAND_CAST && tutor.task.mark_radius == 0 &&
        aiming_is_needed(survey_definition(&now, tutor.task.subject)->targeting)) {
        return; /* there is nothing to aim at yet */
    }
    switch (tutor.task.ask) {
    case ASK_NOTHING:
    case ASK_DONE:
    case ASK_WATCH:
    case ASK_AWAIT_COOLDOWN:
    case ASK_AWAIT_RESOURCE:
    case ASK_AWAIT_REVIVAL:
    case ASK_GET_HURT:
        break;
    case ASK_SELECT:
        look_at(tutor.task.command.aim.target);
        break;
    case ASK_HELP:
        tutor.doings.has_seen_help = true;
        break;
    default:
        match_command(tutor.match, tutor.task.command);
    }
}

static void follow_to(Lesson lesson) {
    Task last = {0};
    for (int steps = 0; tutor.lesson < lesson; steps++) {
        if (steps == MOST_STEPS) {
            print_error("%s is stuck in lesson %d, asked for %d\n", match_setup(tutor.match)->hero,
                        tutor.lesson, tutor.task.ask);
        }
        step();
        assert_true(steps < MOST_STEPS);
        bool is_new = tutor.task.ask != last.ask ||
                      !cinder_same_unit(tutor.task.command.aim.target, last.command.aim.target);
        if (is_new || steps % INSISTENCE == 0) {
            do_as_asked();
        }
        last = tutor.task;
    }
}

static void every_hero_does_every_lesson_that_it_is_set(void **state) {
    (void)state;
    const uint32_t optional = BIT(LESSON_BUILD) | BIT(LESSON_IMPROVE) | BIT(LESSON_TRAIN) |
                              BIT(LESSON_AIM) | BIT(LESSON_OPEN) | BIT(LESSON_UPGRADE);
    for (size_t pupil = 0; pupil < COUNT_OF(pupils); pupil++) {
        start(pupil, 0);
        follow_to(LESSON_COUNT);
        print_message("%s %s: %d s\n", pupils[pupil].hero, match_setup(tutor.match)->category,
                      snapshot->tick / CINDER_TICKS_PER_SECOND);
        assert_int_equal(done, asked);
        assert_int_equal(done | optional, BIT(LESSON_COUNT) - 1);
        assert_true(tutor.knows.aims && tutor.knows.spends_points);
        if (pupils[pupil].category) {
            assert_true(done & BIT(LESSON_OPEN) && done & BIT(LESSON_UPGRADE));
            assert_int_equal(!!(done & BIT(LESSON_IMPROVE)),
                             text_equal(pupils[pupil].hero, "architect"));
        }
    }
}

/* Any of a player's commands, with arguments that are often good. */
static void do_mischief(Random *random) {
    const UnitView *unit = &snapshot->units[random_below(random, snapshot->unit_count)];
    const BookView *book = &snapshot->book;
    Command command = {.kind = (CommandKind)random_below(random, COMMAND_FIGHT_ON),
                       .slot = (CinderSlot)random_below(random, CINDER_SLOT_COUNT),
                       .aim = {.target = unit->unit, .point = unit->at, .end = unit->at}};
    command.aim.point.y += random_between(random, -90, 90);
    uint16_t named = book->wares[random_below(random, book->ware_count)].item;
    if (command.kind == COMMAND_TRAIN) {
        named = book->trainings[random_below(random, book->training_count)].stat;
    } else if (command.kind == COMMAND_EQUIP || command.kind == COMMAND_UPGRADE) {
        named = book->pages[random_below(random, book->page_count)].category;
    }
    text_copy(command.name, sizeof command.name,
              match_description(tutor.match)->definitions[named].id);
    match_command(tutor.match, command);
}

static void no_mischief_or_skipping_leaves_it_stuck(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < MISCHIEF_SEEDS; seed++) {
        Random random = {seed};
        start(seed % COUNT_OF(pupils), seed);
        while (tutor.lesson < LESSON_COUNT) {
            for (uint32_t left = random_below(&random, 40); left > 0; left--) {
                step();
                do_mischief(&random);
            }
            if (random_below(&random, 4) == 0) {
                tutor_skip(&tutor);
            } else if (tutor.lesson < LESSON_COUNT) {
                follow_to(tutor.lesson + 1);
            }
        }
        assert_true(asked & BIT(LESSON_HELP));
    }
}

static void no_wave_comes_unbidden_and_the_objective_cannot_fall(void **state) {
    (void)state;
    start(0, 0);
    match_run_to(tutor.match, 120 * CINDER_TICKS_PER_SECOND);
    assert_true(snapshot->wave_waits);
    assert_int_equal(snapshot->wave, 0);
    Command rush = {.kind = COMMAND_SPAWN, .amount = 100, .aim.point = snapshot->objective.at};
    text_copy(rush.name, sizeof rush.name, tutor.cast[ROLE_RUNNER]);
    match_command(tutor.match, rush);
    match_run_to(tutor.match, snapshot->tick + 5 * CINDER_TICKS_PER_SECOND);
    assert_in_range(snapshot->tally.leaks, 60, 100);
    assert_int_equal(snapshot->outcome, OUTCOME_RUNNING);

    int32_t gold = snapshot->gold;
    match_command(tutor.match, (Command){.kind = COMMAND_CALL_WAVE});
    match_run_to(tutor.match, snapshot->tick + 2);
    assert_int_equal(snapshot->wave, 1);
    assert_int_equal(snapshot->gold, gold);
}

static void a_fallen_hero_is_waited_for(void **state) {
    (void)state;
    start(1, 0);
    follow_to(LESSON_SKILL);
    Command mob = {.kind = COMMAND_SPAWN, .amount = 10, .aim.point = snapshot->hero.body.at};
    mob.aim.point.x += 2 * CINDER_CELL_SIZE; /* up the road */
    text_copy(mob.name, sizeof mob.name, tutor.cast[ROLE_BRUISER]);
    for (int mobs = 0; mobs < 100 && snapshot->hero_deaths == 0; mobs++) {
        match_command(tutor.match, mob);
        match_run_to(tutor.match, snapshot->tick + 2 * CINDER_TICKS_PER_SECOND);
    }
    step();
    assert_int_equal(tutor.task.ask, ASK_AWAIT_REVIVAL);
    follow_to(LESSON_COOLDOWN);
    assert_true(done & BIT(LESSON_SKILL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_hero_does_every_lesson_that_it_is_set, end_match),
        cmocka_unit_test_teardown(no_mischief_or_skipping_leaves_it_stuck, end_match),
        cmocka_unit_test_teardown(no_wave_comes_unbidden_and_the_objective_cannot_fall, end_match),
        cmocka_unit_test_teardown(a_fallen_hero_is_waited_for, end_match)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

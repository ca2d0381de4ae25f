/* Starting a test's match, and moving it on. */
#include <string.h>

#include "session/call.h"
#include "tester/tester.h"

#define LONGEST_MATCH_HOURS 3

/* A copy of the session's, so that a test's `game` outlives a resume or a new match. */
static Client client;

Rig *open_rig(void) {
    if (!tester.rig.session) {
        fail_test("there is no match yet: begin the test with TEST_START()");
    }
    return &tester.rig;
}

/* Takes the checkpoint from the exchange, if it has a `size`. */
static void begin(size_t size) {
    Exchange *exchange = &tester.trial->exchange;
    Description *description = exchange_description(exchange);
    description->definition_count = 0;
    Error error;
    if (!rig_begin(&tester.rig, &tester.plan, size ? exchange->checkpoint : NULL, size, &error)) {
        fail_test("the match does not %s: %s", size ? "resume" : "start", error.text);
    }
    session_describe(tester.rig.session, description);
    client = *(const Client *)tester.rig.game;
    tester.rig.world->gate.lines_logged = 0;
    judge_mistakes();
}

static Bot bot_of(TestBot bot) {
    static const Bot bots[] = {
        [TEST_NO_BOT] = BOT_NONE, [TEST_NOVICE] = BOT_NOVICE, [TEST_EXPERT] = BOT_EXPERT};
    if ((unsigned)bot >= COUNT_OF(bots)) {
        fail_test("there is no bot %d", (int)bot);
    }
    return bots[bot];
}

/* A test may have been built when a TestMatch was shorter. */
static TestMatch take_match(const TestMatch *given) {
    TestMatch match = {0};
    if (!given || given->size < sizeof given->size) {
        fail_test("the TestMatch has no `size`: use TEST_START");
    }
    memcpy(&match, given, given->size < sizeof match ? given->size : sizeof match);
    if ((unsigned)match.difficulty >= CINDER_DIFFICULTY_COUNT) {
        fail_test("there is no difficulty %d", (int)match.difficulty);
    }
    if (!match.map && tester.trial->subject.kind == PLUGIN_MAPS) {
        match.map = tester.trial->subject.id;
    }
    if (match.map && changes_the_yard(&match)) {
        fail_test("a match on a `map` takes no changes to the yard");
    }
    return match;
}

CinderGame *test_start(const TestMatch *given) {
    TestMatch match = take_match(given);
    Battlefield *field = &tester.trial->exchange.battlefield;
    rig_end(&tester.rig);
    tester.plan = (RigPlan){
        .setup = {.difficulty = match.difficulty, .seed = match.seed, .bot = bot_of(match.bot)},
        .guest = {.id = TESTS_ID, .definitions = match.definitions, .stock = stock_definitions},
        .battlefield = field,
        .locked = match.locked,
    };
    cast_match(&match, &tester.plan);
    if (!match.map) {
        lay_yard(&match, field);
    }
    begin(0);

    CinderGame *game = test_game();
    game->match->add_gold(game, match.gold);
    game->match->add_wood(game, match.wood);
    if (match.holds_fire) {
        test_hold_fire();
    }
    return game;
}

CinderGame *test_game(void) {
    open_rig();
    return &client.game;
}

CinderUnit test_hero(void) {
    return open_rig()->hero;
}

CinderUnit test_objective(void) {
    return open_rig()->objective;
}

void test_advance(int32_t ticks) {
    if (ticks < 0) {
        fail_test("a match cannot advance by %d ticks", ticks);
    }
    if (open_rig()->world->gate.depth > 0) {
        fail_test("a match cannot advance from inside a callback");
    }
    rig_run(&tester.rig, ticks);
}

static bool is_running(void) {
    return open_rig()->report->snapshot.outcome == OUTCOME_RUNNING;
}

bool test_play_out(void) {
    test_advance(LONGEST_MATCH_HOURS * 60 * 60 * CINDER_TICKS_PER_SECOND);
    const TestStatus *status = test_status();
    if (is_running()) {
        fail_test("the match has not ended in %d hours of play: it is at wave %d of %d",
                  LONGEST_MATCH_HOURS, status->wave, status->wave_count);
    }
    return status->won;
}

int32_t test_advance_until_hurt(CinderUnit unit, int32_t most) {
    CinderGame *game = test_game();
    float health = game->units->health(game, unit);
    int32_t ticks = 0;
    for (bool is_hurt = false; !is_hurt && ticks < most && is_running(); ticks++) {
        float before = health;
        test_advance(1);
        health = game->units->alive(game, unit) ? game->units->health(game, unit) : 0;
        is_hurt = health < before;
    }
    return ticks;
}

void test_save_and_resume(void) {
    Exchange *exchange = &tester.trial->exchange;
    test_advance(0);
    size_t size = 0;
    Error error;
    if (!rig_save(&tester.rig, exchange->checkpoint, sizeof exchange->checkpoint, &size, &error)) {
        fail_test("the match cannot be saved: %s", error.text);
    }
    begin(size);
}

void test_hand_over(TestBot bot) {
    tester.plan.setup.bot = bot_of(bot);
    test_save_and_resume();
}

const TestStatus *test_status(void) {
    static TestStatus status;
    test_advance(0);
    const Snapshot *snapshot = &tester.rig.report->snapshot;
    status = (TestStatus){
        .tick = snapshot->tick,
        .won = snapshot->outcome == OUTCOME_VICTORY,
        .lost = snapshot->outcome == OUTCOME_DEFEAT,
        .wave = snapshot->wave,
        .wave_count = snapshot->wave_count,
        .hero_deaths = snapshot->hero_deaths,
        .casts = (int64_t)snapshot->tally.casts,
        .hits = (int64_t)snapshot->tally.hits,
        .kills = (int64_t)snapshot->tally.kills,
        .leaks = (int64_t)snapshot->tally.leaks,
    };
    return &status;
}

uint64_t test_hash(void) {
    test_advance(0);
    return rig_hash(&tester.rig);
}

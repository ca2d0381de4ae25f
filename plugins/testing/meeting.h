/* What the tests of the bosses after the Lich share: a meeting with one, and the promises that each
 * must keep. Define BOSS, the id of its first phase, before including this. */
#ifndef TESTING_MEETING_H
#define TESTING_MEETING_H

#include <cinder/testing.h>

#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define THINKS_WITHIN 12 /* ticks */
#define REACTION 30
#define FOR_EVER 100000
#define NO_SLOT_AT_ALL CINDER_SLOT_COUNT

/* Each phase, by the share of health at which it is in it. */
#define FRESH 1.0f
#define WOUNDED 0.45f
#define DYING 0.3f

typedef struct Attack {
    float phase;
    CinderSlot slot;
    float east;       /* of the hero, where the boss stands */
    int32_t marks_at; /* ticks into the cast */
    int32_t lasts;
    float damage;     /* to a hero who stands still */
    CinderVec refuge; /* from the hero's place */
} Attack;

typedef struct Phase {
    const char *id;
    float below, health, speed, armour;
} Phase;

static CinderGame *game;
static CinderUnit boss;

static inline void run_seconds(int32_t seconds) {
    test_advance(seconds * CINDER_TICKS_PER_SECOND);
}

static inline void allow_only(CinderSlot allowed) {
    for (CinderSlot slot = CINDER_SLOT_Q; slot < CINDER_SLOT_COUNT; slot++) {
        game->skills->set_cooldown(game, boss, slot, slot == allowed ? 0 : FOR_EVER);
    }
}

static inline void allow_too(CinderSlot slot) {
    game->skills->set_cooldown(game, boss, slot, 0);
}

/* It stands `east` of an unarmoured hero as slow as the slowest, and casts nothing yet. The
 * objective lies to the north-west, so the hero is in its way. */
static inline void meet_with(float share, float east, TestBot bot) {
    static const CinderUnitDef bait = {CINDER_UNIT("bait"), .name = "Bait",
                                       .health = TEST_DUMMY_HEALTH, .radius = 15, .speed = 1.9f};
    static const CinderBuffDef numbed = {CINDER_BUFF("numbed"), .name = "Numbed",
                                         .duration = FOR_EVER, .grants = CINDER_STUNNED};
    static const CinderBuffDef mired = {CINDER_BUFF("mired"), .name = "Mired",
                                        .modifiers = {{CINDER_SPEED, CINDER_REDUCE, 1}}};
    static const CinderDef *const definitions[] = {&numbed.def, &mired.def, NULL};
    game = TEST_START(.definitions = definitions, .stand_in = &bait, .bot = bot);
    boss = test_spawn(BOSS, east, 0);
    allow_only(NO_SLOT_AT_ALL);
    test_wound_to(boss, share * test_stat(boss, CINDER_HEALTH));
    test_advance(2 * THINKS_WITHIN);
}

static inline void meet(float share, float east) {
    meet_with(share, east, TEST_NO_BOT);
}

static inline float hit_for(float amount) {
    CinderDamage blow = {.source = test_hero(), .amount = amount, .type = CINDER_ARCANE};
    return game->combat->damage(game, boss, &blow).dealt;
}

static inline void begin(const Attack *attacks, size_t which, TestBot bot) {
    printf("Trying attack %zu\n", which + 1);
    meet_with(attacks[which].phase, attacks[which].east, bot);
    allow_only(attacks[which].slot);
}

static inline void assert_each_hits(const Attack *attacks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        begin(attacks, i, TEST_NO_BOT);
        test_advance(attacks[i].lasts);
        ASSERT_ABOUT(test_health_lost(test_hero()), attacks[i].damage);
    }
}

static inline void assert_each_can_be_left(const Attack *attacks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        begin(attacks, i, TEST_NO_BOT);
        int32_t waits = THINKS_WITHIN / 2 + attacks[i].marks_at + REACTION;
        test_advance(waits);
        test_move(test_place(attacks[i].refuge.x, attacks[i].refuge.y));
        test_advance(attacks[i].lasts - waits);
        ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    }
}

static inline void assert_the_expert_dodges_each(const Attack *attacks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        begin(attacks, i, TEST_EXPERT);
        test_advance(attacks[i].lasts);
        ASSERT_ABOUT(test_health_lost(test_hero()), 0);
    }
}

static inline void assert_phase(Phase phase) {
    meet(phase.below + 0.001f, 300);
    ASSERT_EQUAL(test_count(phase.id), 0);
    test_wound_to(boss, phase.below * phase.health - 1);
    test_advance(THINKS_WITHIN);
    ASSERT_EQUAL(test_count(phase.id), 1);
    ASSERT_ABOUT(test_stat(boss, CINDER_HEALTH), phase.health);
    ASSERT_NEAR(test_stat(boss, CINDER_SPEED), phase.speed, 0.001);
    ASSERT_ABOUT(test_stat(boss, CINDER_ARMOUR), phase.armour);
}

static inline void assert_strikes_the_tree(float blow, float resists) {
    meet(FRESH, 0);
    game->motion->teleport(game, boss, cinder_add(TEST_OBJECTIVE, cinder_vec(140, 0)));
    test_advance(150);
    ASSERT_ABOUT(test_health_lost(test_objective()), blow);
    ASSERT_NEAR(test_stat(boss, CINDER_RESIST_PHYSICAL), resists, 0.001);
}

/* A hero who never dies keeps ahead of it, behind it or beside it, and so keeps it casting. */
static inline void assert_it_cannot_be_led_about(void) {
    const CinderVec lures[] = {{250, 0}, {70, 0}, {-100, 0}, {0, 200}};
    for (size_t i = 0; i < 2 * COUNT_OF(lures); i++) {
        meet(i % 2 ? DYING : FRESH, 0);
        for (CinderSlot slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
            allow_too(slot);
        }
        game->motion->put_on_lane(game, boss, 0, 600);
        for (int second = 0; second < 300 && !test_status()->lost; second++) {
            CinderVec at = game->units->position(game, boss);
            game->motion->teleport(game, test_hero(), cinder_add(at, lures[i / 2]));
            game->combat->heal(game, test_hero(), TEST_DUMMY_HEALTH);
            run_seconds(1);
        }
        ASSERT(test_status()->lost);
        ASSERT_EQUAL(test_status()->leaks, 0);
    }
}

#endif

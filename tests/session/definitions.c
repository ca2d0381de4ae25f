/* A plugin whose definitions are wrong is refused, with the definition and the cause. */
#include "support/arena.h"

#include "base/memory.h"

static void assert_refused(const CinderDef *first, const CinderDef *second, const char *reason) {
    const CinderDef *const definitions[] = {first, second, NULL};
    Error error = {""};
    assert_false(arena_try_start(&(ArenaOptions){.definitions = definitions}, &error));
    assert_contains(error.text, reason);
}

#define UNIT(...) &(const CinderUnitDef){CINDER_UNIT("x"), __VA_ARGS__}.def
#define SKILL(...) &(const CinderSkillDef){CINDER_SKILL("x"), __VA_ARGS__}.def
#define BUFF(...) &(const CinderBuffDef){CINDER_BUFF("x"), __VA_ARGS__}.def
#define EFFECT(...) &(const CinderEffectDef){CINDER_EFFECT("x"), __VA_ARGS__}.def

static void a_wrong_field_is_named(void **state) {
    (void)state;
    static const CinderBuffDef headless = {.name = "No macro"};
    static const CinderUnitDef stranger = {CINDER_UNIT("stranger"), .speed = -1};
    char essay[CINDER_MAX_TEXT + 2] = "";
    memset(essay, 'a', sizeof essay - 1);
    const struct {
        const CinderDef *def;
        const char *reason;
    } cases[] = {
        {UNIT(.speed = NAN), "unit \"x\": speed is nan"},
        {UNIT(.radius = 1000), "radius is 1000, and must be from 0 to 256"},
        {UNIT(.flags = 1 << 24), "flags has bits that mean nothing"},
        {UNIT(.look = "../../etc/passwd"), "look must be 1 to 39 lower-case letters"},
        {UNIT(.description = essay), "description is longer than 511 bytes"},
        {UNIT(.stats = {{"strenght", 1}}), "\"strenght\", and there is no such stat"},
        {UNIT(.resources = {{"test/rage", 1}}), "\"test/rage\", and there is no such stat"},
        {UNIT(.improvements = {{.into = &stranger}}), "unit \"stranger\": speed is -1"},
        {UNIT(.improvements = {{.gold = -1}}), "an improvement's gold is -1"},
        {SKILL(.building_limit = -1), "building_limit is -1"},
        {SKILL(.cooldown = -1), "skill \"x\": cooldown is -1"},
        {SKILL(.buff = &headless), "a definition that \"x\" points to does not start with a macro"},
        {SKILL(.buff = (const void *)&stranger), "buff is not a buff"},
        {SKILL(.inherits = true), "no skill has it as its `upgrade`"},
        {SKILL(.targeting = CINDER_TARGET_SITE), "needs `summons`"},
        {SKILL(.targeting = CINDER_TARGETING_COUNT), "targeting is 10"},
        {BUFF(.grants = CINDER_BOSS), "grants has bits"},
        {EFFECT(.delivery = CINDER_MISSILE), "needs a `speed`"},
        {&(const CinderListenerDef){CINDER_LISTENER("x"), .event = "death"}.def,
         "on_event is missing"},
        {&(const CinderBuffDef){CINDER_BUFF("Big Buff")}.def, "definition 1 (a buff) needs an id"},
        {&(const CinderBuffDef){.name = "No macro"}.def, "does not start with a macro"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i].def, NULL, cases[i].reason);
    }
    assert_refused(UNIT(.health = 1), BUFF(.duration = 1),
                   "two definitions have the id \"x\" (unit and buff)");
}

typedef struct Block {
    bool flag;
    int32_t count;
} Block;

static void a_state_block_must_be_declared_truly(void **state) {
    (void)state;
    static const CinderField wrong_type[] = {CINDER_FIELD(Block, flag, CINDER_FIELD_INT, 0)};
    static const CinderField twice[] = {CINDER_FIELD(Block, count, CINDER_FIELD_INT, 0),
                                        CINDER_FIELD(Block, count, CINDER_FIELD_FLOAT, 0)};
    static const CinderField outside[] = {{"count", CINDER_FIELD_INT, UINT32_MAX - 1, 4, 0, NULL}};
    assert_refused(&(const CinderStateDef)CINDER_STATE("x", Block, wrong_type).def, NULL,
                   "field flag is not of the type that it declares");
    assert_refused(&(const CinderStateDef)CINDER_STATE("x", Block, twice).def, NULL,
                   "field count is declared twice");
    assert_refused(&(const CinderStateDef)CINDER_STATE("x", Block, outside).def, NULL,
                   "field count lies outside the block");
}

static void a_definition_from_an_older_abi_has_zeroes_past_its_size(void **state) {
    (void)state;
    static CinderUnitDef old = {CINDER_UNIT("old"), .health = 30, .bounty = -1};
    old.def.size = offsetof(CinderUnitDef, bounty);
    CinderGame *game =
        arena_start(&(ArenaOptions){.definitions = (const CinderDef *const[]){&old.def, NULL}});
    CinderUnit unit = arena_spawn(&old, CINDER_ATTACKERS, cinder_vec(0, 0));
    assert_near(game->units->health(game, unit), 30, 0);

    old.def.size = sizeof old + 8;
    assert_refused(&old.def, NULL, "larger than this game's ABI allows");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(a_wrong_field_is_named),
        arena_test(a_state_block_must_be_declared_truly),
        arena_test(a_definition_from_an_older_abi_has_zeroes_past_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

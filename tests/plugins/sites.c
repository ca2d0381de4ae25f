#include "plugins/sites.h"

#define RICHES 10000
#define PATIENCE 480
#define DUMMY_RADIUS 10

static const CinderUnitDef flier = {CINDER_UNIT("flier"), .flags = CINDER_FLIES,
                                    .health = DUMMY_HEALTH, .radius = DUMMY_RADIUS, .speed = 1};
static const CinderUnitDef boss = {CINDER_UNIT("boss"), .flags = CINDER_BOSS,
                                   .health = DUMMY_HEALTH, .radius = DUMMY_RADIUS, .speed = 1};

ArenaOptions site_options(const char *set) {
    static char category[FULL_ID_SIZE];
    static const CinderDef *definitions[CINDER_MAX_DEFINITIONS] = {&flier.def, &boss.def};
    const CinderDef *const *yards = yard_options(NULL).definitions;
    for (size_t i = 0; yards[i]; i++) {
        definitions[i + 2] = yards[i];
    }
    text_format(category, sizeof category, "%s/%s", set, set);
    return (ArenaOptions){.plugins = {set, "architect", "undead"},
                          .definitions = definitions,
                          .hero = "architect",
                          .category = category};
}

CinderGame *site_start(const char *set) {
    ArenaOptions options = site_options(set);
    CinderGame *game = arena_start(&options);
    game->match->add_gold(game, RICHES);
    game->match->add_wood(game, RICHES);
    hold_fire();
    return game;
}

const char *tell_tower(CommandKind kind, CinderUnit tower, int32_t amount) {
    return arena_command((Command){.kind = kind, .aim.target = tower, .amount = amount});
}

CinderUnit raise_at(CinderSlot slot, int form, float east, float south) {
    CinderGame *game = arena.game;
    CinderQuery there = {.at = place(east, south), .owner = arena.hero, .untargetable_too = true};
    CinderUnit tower = {0};
    set_resource(200);
    game->skills->set_cooldown(game, arena.hero, slot, 0);
    cast(slot, there.at);
    for (int tick = 0; tick < PATIENCE && !cinder_is_unit(tower); tick++) {
        arena_run(1);
        tower = game->query->best(game, &there, CINDER_NEAREST);
    }
    assert_true(cinder_is_unit(tower));
    for (int step = LEVEL_2; step <= form && step <= BRANCH_A; step++) {
        bool is_other_branch = step == BRANCH_A && form == BRANCH_B;
        assert_string_equal(tell_tower(COMMAND_IMPROVE, tower, is_other_branch), "");
    }
    return tower;
}

CinderUnit start_with_tower(const char *set, CinderSlot slot, int form) {
    site_start(set);
    return raise_at(slot, form, SITE, 0);
}

CinderUnit flier_at(float east, float south) {
    return arena_spawn(&flier, CINDER_ATTACKERS, place(east, south));
}

CinderUnit boss_at(float east, float south) {
    return arena_spawn(&boss, CINDER_ATTACKERS, place(east, south));
}

float next_blow(CinderUnit foe) {
    float before = health_lost(foe);
    for (int tick = 0; tick < PATIENCE && health_lost(foe) == before; tick++) {
        arena_run(1);
    }
    return health_lost(foe) - before;
}

static int32_t ticks_to_next_cast(void) {
    uint64_t casts = arena.snapshot->tally.casts;
    int32_t ticks = 0;
    for (; ticks < PATIENCE && arena.snapshot->tally.casts == casts; ticks++) {
        arena_run(1);
    }
    return ticks;
}

static void assert_paid_for(const Form forms[FORMS], int form) {
    CinderGame *game = arena.game;
    int32_t gold = 0;
    int32_t wood = 0;
    for (int step = LEVEL_1; step <= form; step++) {
        if (step != BRANCH_A || form == BRANCH_A) {
            gold += step == LEVEL_1 ? 0 : forms[step].price;
            wood += forms[step].wood;
        }
    }
    assert_int_equal(game->match->gold(game), RICHES - gold);
    assert_int_equal(game->match->wood(game), RICHES - wood);
    assert_near(resource_held(), 200 - forms[LEVEL_1].price, 0.5);
}

static void assert_strikes(const Form *form) {
    CinderUnit beyond = foe_at(SITE + form->range + DUMMY_RADIUS + 2, 0);
    assert_int_equal(ticks_to_next_cast(), PATIENCE);
    slay(beyond);

    CinderUnit bird = flier_at(SITE + 80, 0);
    assert_int_equal(next_blow(bird) > 0, form->hits_fliers);
    slay(bird);

    CinderUnit foe = foe_at(SITE - form->range - DUMMY_RADIUS + 2, 0);
    assert_about(next_blow(foe), form->blow);
    ticks_to_next_cast();
    assert_int_equal(ticks_to_next_cast(), form->period);
}

void assert_forms(const char *set, CinderSlot slot, const Form forms[FORMS]) {
    for (int form = LEVEL_1; form < FORMS; form++) {
        CinderUnit tower = start_with_tower(set, slot, form);
        assert_string_equal(arena.game->units->definition(arena.game, tower)->def.id,
                            forms[form].id);
        assert_paid_for(forms, form);
        assert_about(stat_of(tower, CINDER_HEALTH), forms[form].health);
        if (forms[form].blow > 0) {
            assert_strikes(&forms[form]);
        }
    }
}

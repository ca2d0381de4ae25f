#include "plugins/yard.h"

static const CinderUnitDef dummy = {CINDER_UNIT("dummy"), .name = "Dummy", .health = DUMMY_HEALTH,
                                    .radius = 10, .speed = 1};
static const CinderBuffDef truce = {CINDER_BUFF("truce"), .name = "Truce",
                                    .grants = CINDER_DISARMED};
static const CinderDef *const definitions[] = {&dummy.def, &truce.def, NULL};

ArenaOptions yard_options(const char *hero) {
    static const char *const categories[][2] = {
        {"warrior", "warrior/long-sword"},
        {"archmage", "archmage/ice"},
        {"architect", "bastion/bastion"},
    };
    ArenaOptions options = {
        .plugins = {"bastion", "undead", "lich", hero},
        .definitions = definitions,
        .hero = hero,
    };
    for (size_t i = 0; hero && i < COUNT_OF(categories); i++) {
        if (text_equal(hero, categories[i][0])) {
            options.category = categories[i][1];
        }
    }
    return options;
}

CinderGame *yard_start(const char *hero) {
    ArenaOptions options = yard_options(hero);
    return arena_start(&options);
}

void hold_fire(void) {
    assert_true(arena.game->buffs->apply(arena.game, arena.hero, &truce, NULL));
}

CinderVec place(float east, float south) {
    return cinder_add(ARENA_HERO_START, cinder_vec(east, south));
}

CinderUnit foe_at(float east, float south) {
    return arena_spawn(&dummy, CINDER_ATTACKERS, place(east, south));
}

CinderUnit spawn_at(const char *name, float east, float south) {
    return arena_spawn(arena_find(CINDER_DEF_UNIT, name), CINDER_ATTACKERS, place(east, south));
}

float stat_of(CinderUnit unit, const char *stat) {
    return arena.game->stats->get(arena.game, unit, stat);
}

float health_lost(CinderUnit unit) {
    return stat_of(unit, CINDER_HEALTH) - arena.game->units->health(arena.game, unit);
}

void wound_to(CinderUnit unit, float health) {
    CinderDamage wound = {
        .amount = arena.game->units->health(arena.game, unit) - health,
        .type = CINDER_ARCANE,
        .flags = CINDER_IGNORES_ARMOUR,
    };
    arena.game->combat->damage(arena.game, unit, &wound);
}

void slay(CinderUnit unit) {
    assert_true(arena.game->combat->kill(arena.game, unit, arena.hero));
    arena_run(0);
}

uint32_t count_of(const char *name) {
    CinderQuery everywhere = {
        .shape = CINDER_EVERYWHERE,
        .def = arena_find(CINDER_DEF_UNIT, name),
        .untargetable_too = true,
    };
    return arena.game->query->all(arena.game, &everywhere).count;
}

float resource_held(void) {
    return arena.game->stats->resource(arena.game, arena.hero, NULL);
}

void set_resource(float amount) {
    arena.game->stats->gain(arena.game, arena.hero, NULL, amount - resource_held());
}

void cast(CinderSlot slot, CinderVec point) {
    Command command = {.kind = COMMAND_CAST, .slot = slot, .aim.point = point};
    assert_string_equal(arena_command(command), "");
}

/* Short ways to put units in a match, and to look at them. Nearly all go through the ABI. */
#include <string.h>

#include "protocol/ids.h"
#include "tester/tester.h"
#include "world/unit.h"

static bool is_in_match(const char *name) {
    const Setup *setup = &tester.trial->exchange.setup;
    PluginId plugin = plugin_of_id(name);
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        if (text_equal(setup->roster[i].id, plugin.text)) {
            return true;
        }
    }
    return text_equal(plugin.text, GAME_ID);
}

FullId full_id(CinderDefKind kind, const char *id) {
    CinderGame *game = test_game();
    if (!id || kind < CINDER_DEF_UNIT || kind > CINDER_DEF_OMEN) {
        fail_test("a definition is found by its kind and its id");
    }
    const char *const owners[] = {tester.trial->subject.id, TESTS_ID, GAME_ID};
    bool is_full = strchr(id, '/');
    for (size_t i = 0; i < COUNT_OF(owners); i++) {
        FullId full;
        text_format(full.text, sizeof full.text, "%s%s%s", is_full ? "" : owners[i],
                    is_full ? "" : "/", id);
        if (game->match->find(game, kind, full.text)) {
            return full;
        }
    }
    if (is_full && !is_in_match(id)) {
        fail_test("there is no %s \"%s\": name its plugin, as in TEST_START(.plugins = {\"%s\"})",
                  definition_kind_name(kind), id, plugin_of_id(id).text);
    }
    fail_test("there is no %s \"%s\"", definition_kind_name(kind), id);
}

const void *test_find(CinderDefKind kind, const char *id) {
    CinderGame *game = test_game();
    return game->match->find(game, kind, full_id(kind, id).text);
}

CinderVec test_place(float east, float south) {
    CinderVec start = tester.rig.session ? tester.plan.battlefield->hero_start : TEST_HERO_START;
    return cinder_add(start, cinder_vec(east, south));
}

static CinderUnit spawn(const char *unit, uint32_t team, CinderVec at) {
    CinderGame *game = test_game();
    return game->units->spawn(game, test_find(CINDER_DEF_UNIT, unit),
                              &(CinderSpawn){.at = at, .team = team});
}

CinderUnit test_foe(float east, float south) {
    return spawn(TESTS_ID "/" TEST_DUMMY, CINDER_ATTACKERS, test_place(east, south));
}

CinderUnit test_ally(float east, float south) {
    return spawn(TESTS_ID "/" TEST_DUMMY, CINDER_DEFENDERS, test_place(east, south));
}

CinderUnit test_spawn(const char *unit, float east, float south) {
    return spawn(unit, CINDER_ATTACKERS, test_place(east, south));
}

CinderUnit test_send(const char *unit, float progress) {
    CinderGame *game = test_game();
    const Battlefield *field = tester.plan.battlefield;
    CinderUnit walker = spawn(unit, CINDER_ATTACKERS, field->points[field->lanes[0].first_point]);
    game->motion->put_on_lane(game, walker, 0, progress);
    return walker;
}

static CinderQuery all_of(const char *unit) {
    return (CinderQuery){.shape = CINDER_EVERYWHERE,
                         .at = test_place(0, 0),
                         .def = test_find(CINDER_DEF_UNIT, unit),
                         .untargetable_too = true};
}

uint32_t test_count(const char *unit) {
    CinderGame *game = test_game();
    CinderQuery query = all_of(unit);
    return game->query->all(game, &query).count;
}

CinderUnit test_nearest(const char *unit) {
    CinderGame *game = test_game();
    CinderQuery query = all_of(unit);
    CinderUnit nearest = game->query->best(game, &query, CINDER_NEAREST);
    if (!cinder_is_unit(nearest)) {
        fail_test("no \"%s\" is alive", unit);
    }
    return nearest;
}

/* The match's own word for this would be a stale handle, in a call that the test never made. */
static CinderGame *game_holding(CinderUnit unit) {
    if (!unit_find(open_rig()->world, unit)) {
        fail_test("the unit is gone: it has died or left. `units->alive` can ask about that");
    }
    return test_game();
}

float test_stat(CinderUnit unit, const char *stat) {
    CinderGame *game = game_holding(unit);
    return game->stats->get(game, unit, full_id(CINDER_DEF_STAT, stat).text);
}

float test_health_lost(CinderUnit unit) {
    CinderGame *game = game_holding(unit);
    return game->stats->get(game, unit, CINDER_HEALTH) - game->units->health(game, unit);
}

float test_distance(CinderUnit unit, CinderVec point) {
    CinderGame *game = game_holding(unit);
    return cinder_distance(game->units->position(game, unit), point);
}

bool test_has_flag(CinderUnit unit, uint32_t flag) {
    CinderGame *game = game_holding(unit);
    return game->units->flags(game, unit) & flag;
}

bool test_has_buff(CinderUnit unit, const char *buff) {
    CinderGame *game = game_holding(unit);
    return game->buffs->has(game, unit, test_find(CINDER_DEF_BUFF, buff));
}

void test_give_buff(CinderUnit unit, const char *buff) {
    CinderGame *game = game_holding(unit);
    if (!game->buffs->apply(game, unit, test_find(CINDER_DEF_BUFF, buff), NULL)) {
        fail_test("the unit did not take the buff \"%s\"", buff);
    }
}

void test_wound_to(CinderUnit unit, float health) {
    CinderGame *game = game_holding(unit);
    CinderDamage wound = {.amount = game->units->health(game, unit) - health,
                          .type = CINDER_ARCANE,
                          .flags = CINDER_IGNORES_ARMOUR};
    game->combat->damage(game, unit, &wound);
}

void test_slay(CinderUnit unit) {
    CinderGame *game = game_holding(unit);
    if (!game->combat->kill(game, unit, test_hero())) {
        fail_test("the unit did not die");
    }
    test_advance(0);
}

void test_hold_fire(void) {
    CinderGame *game = test_game();
    game->buffs->apply(game, test_hero(), &stock_truce, NULL);
}

float test_resource(void) {
    CinderGame *game = test_game();
    return game->stats->resource(game, test_hero(), NULL);
}

void test_set_resource(float amount) {
    CinderGame *game = test_game();
    game->stats->gain(game, test_hero(), NULL, amount - test_resource());
}

int32_t test_cooldown(CinderSlot slot) {
    CinderGame *game = test_game();
    return game->skills->cooldown(game, test_hero(), slot);
}

const char *test_look(void) {
    CinderGame *game = test_game();
    test_advance(0);
    uint16_t form = tester.rig.report->snapshot.hero.body.form;
    const char *look = form ? tester.rig.world->definitions[form].buff.def.form
                            : game->units->definition(game, test_hero())->look;
    return look ? look : "";
}

/* The player's commands, as a test gives them. */
#include "tester/tester.h"

#include "world/world.h"

#define BUILDING_PATIENCE 60 /* seconds */

/* Returns whether it was obeyed. */
static bool give(Command command) {
    test_advance(0);
    const char *refusal = rig_command(&tester.rig, command);
    judge_refusal(refusal);
    return refusal[0] == '\0';
}

static void give_naming(Command command, CinderDefKind kind, const char *id) {
    text_copy(command.name, sizeof command.name, full_id(kind, id).text);
    give(command);
}

void test_set_level(int32_t level) {
    give((Command){.kind = COMMAND_LEVEL, .amount = level});
}

void test_move(CinderVec to) {
    give((Command){.kind = COMMAND_MOVE, .aim.point = to});
}

void test_attack(CinderUnit target) {
    give((Command){.kind = COMMAND_ATTACK, .aim.target = target});
}

void test_stop(void) {
    give((Command){.kind = COMMAND_STOP});
}

void test_dash(CinderVec toward) {
    give((Command){.kind = COMMAND_DASH, .aim.point = toward});
}

void test_cast(CinderSlot slot) {
    give((Command){.kind = COMMAND_CAST, .slot = slot});
}

void test_cast_at(CinderSlot slot, CinderVec point) {
    give((Command){.kind = COMMAND_CAST, .slot = slot, .aim.point = point});
}

void test_cast_on(CinderSlot slot, CinderUnit target) {
    give((Command){.kind = COMMAND_CAST, .slot = slot, .aim.target = target});
}

void test_cast_along(CinderSlot slot, CinderVec from, CinderVec to) {
    give((Command){.kind = COMMAND_CAST, .slot = slot, .aim = {.point = from, .end = to}});
}

void test_upgrade(CinderSlot slot) {
    give((Command){.kind = COMMAND_UPGRADE, .slot = slot});
}

int32_t test_grant_upgrade(CinderSlot slot) {
    CinderGame *game = test_game();
    const CinderSkillDef *skill = game->skills->equipped(game, test_hero(), slot);
    int32_t purse = game->match->gold(game);
    int32_t gift = skill ? skill->upgrade_price : 0;
    game->match->add_gold(game, gift);
    test_upgrade(slot);
    int32_t cost = purse + gift - game->match->gold(game);
    game->match->add_gold(game, cost - gift);
    return cost;
}

void test_unlock(CinderSlot slot) {
    give((Command){.kind = COMMAND_OPEN, .slot = slot});
}

void test_train(const char *stat) {
    give_naming((Command){.kind = COMMAND_TRAIN}, CINDER_DEF_STAT, stat);
}

void test_drink(const char *item) {
    give_naming((Command){.kind = COMMAND_DRINK}, CINDER_DEF_ITEM, item);
}

void test_call_wave(void) {
    give((Command){.kind = COMMAND_CALL_WAVE});
}

void test_take_omen(const char *omen) {
    if (omen) {
        give_naming((Command){.kind = COMMAND_OMEN}, CINDER_DEF_OMEN, omen);
    } else {
        give((Command){.kind = COMMAND_OMEN});
    }
}

const CinderOmenDef *test_offered_omen(int32_t place) {
    test_advance(0);
    const Rig *rig = open_rig();
    bool is_place = place >= 0 && place < OMEN_OFFERS;
    DefId omen = is_place ? rig->report->snapshot.omens.offers[place].omen : 0;
    return (const CinderOmenDef *)rig->world->definitions[omen].origin;
}

void test_equip(const char *category, CinderSlot slot) {
    give_naming((Command){.kind = COMMAND_EQUIP, .slot = slot}, CINDER_DEF_CATEGORY, category);
}

void test_buy(const char *item) {
    give_naming((Command){.kind = COMMAND_BUY}, CINDER_DEF_ITEM, item);
}

void test_sell(const char *item) {
    give_naming((Command){.kind = COMMAND_SELL}, CINDER_DEF_ITEM, item);
}

void test_repair(void) {
    give((Command){.kind = COMMAND_REPAIR});
}

CinderUnit test_build(CinderSlot slot, CinderVec site) {
    CinderGame *game = test_game();
    CinderUnit building = {0};
    if (!give((Command){.kind = COMMAND_CAST, .slot = slot, .aim.point = site})) {
        return building;
    }
    /* A site is moved to the grid, and neighbours may stand close by. */
    CinderQuery there = {.at = site,
                         .radius = CINDER_CELL_SIZE,
                         .owner = test_hero(),
                         .with_flags = CINDER_STRUCTURE,
                         .untargetable_too = true};
    CinderUnitList neighbours = game->query->all(game, &there);
    there.except = neighbours.units;
    there.except_count = neighbours.count;
    for (int32_t tick = 0; !cinder_is_unit(building); tick++) {
        if (tick == BUILDING_PATIENCE * CINDER_TICKS_PER_SECOND) {
            fail_test("no structure of the hero's stands there after %d seconds",
                      BUILDING_PATIENCE);
        }
        test_advance(1);
        building = game->query->best(game, &there, CINDER_NEAREST);
    }
    return building;
}

void test_improve(CinderUnit building, int32_t choice) {
    give((Command){.kind = COMMAND_IMPROVE, .aim.target = building, .amount = choice});
}

void test_prioritise(CinderUnit building, CinderPriority priority) {
    give(
        (Command){.kind = COMMAND_PRIORITISE, .aim.target = building, .amount = (int32_t)priority});
}

void test_dismantle(CinderUnit building) {
    give((Command){.kind = COMMAND_DISMANTLE, .aim.target = building});
}

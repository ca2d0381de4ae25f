/* The definitions that every test has. Tests count on their figures, which must never change. */
#include "tester/tester.h"

#define BODY .health = TEST_DUMMY_HEALTH, .radius = TEST_DUMMY_RADIUS, .speed = TEST_DUMMY_SPEED
#define HERO_BODY .health = TEST_DUMMY_HEALTH, .radius = 15, .speed = 2

static const CinderUnitDef dummy = {CINDER_UNIT(TEST_DUMMY), .name = "Dummy", BODY};
static const CinderUnitDef flier = {CINDER_UNIT(TEST_FLIER), .name = "Flier", BODY,
                                    .flags = CINDER_FLIES};
static const CinderUnitDef boss = {CINDER_UNIT(TEST_BOSS), .name = "Boss", BODY,
                                   .flags = CINDER_BOSS};

const CinderUnitDef stock_stand_in = {CINDER_UNIT("stock-stand-in"), .name = "Stand-in", HERO_BODY};
const CinderUnitDef stock_builder = {CINDER_UNIT("stock-builder"), .name = "Builder", HERO_BODY,
                                     .stats = {{CINDER_MANA, 1000}},
                                     .resources = {{CINDER_MANA, .starts_at = 1}}};

const CinderBuffDef stock_truce = {CINDER_BUFF("stock-truce"), .name = "Truce",
                                   .grants = CINDER_DISARMED};

const CinderDef *const stock_definitions[] = {
    &dummy.def,         &flier.def,       &boss.def, &stock_stand_in.def,
    &stock_builder.def, &stock_truce.def, NULL};

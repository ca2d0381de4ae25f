/* A hero that is harmless until a test gives it orders. */
#include <cinder/cinder.h>

#include "orders.h"

/* Volatile, because the compiler would otherwise build in the values that it sees here. */
static const volatile Orders written = {.mark = ORDERS_MARK};

static void reach(Moment moment) {
    Orders orders = written;
    if (orders.moment == moment) {
        carry_out(&orders);
    }
}

static void think(CinderGame *game, CinderUnit unit) {
    (void)unit;
    if (game->match->tick(game) == MISCHIEF_TICK) {
        reach(ON_THINK);
    }
}

static void start(CinderGame *game) {
    (void)game;
    reach(ON_START);
}

__attribute__((constructor)) static void load(void) {
    reach(ON_LOAD);
}

static const CinderUnitDef body = {
    CINDER_UNIT("body"), .name = "Unruly", .health = 100,
    .speed = 2,          .radius = 12,     .on_think = think,
};

static const CinderHero hero = {sizeof hero, .unit = &body};
static const CinderDef *const definitions[] = {&body.def, NULL};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    static CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero,
                                  .on_start = start};
    reach(ON_ENTRY);
    if (written.deed == DO_CLAIM_NEWER_ABI) {
        plugin.abi_major = (uint16_t)(host->abi_major + 1);
    }
    return written.deed == DO_DECLINE ? NULL : &plugin;
}

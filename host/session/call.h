/* One call from a plugin into the game, and the checks on its arguments.
 *
 * The first check that fails logs the mistake and clears `ok`; the rest are then harmless. So each
 * function of the ABI checks everything, and tests `ok` once.
 */
#ifndef SESSION_CALL_H
#define SESSION_CALL_H

#include "base/remarks.h"
#include "world/effect.h"
#include "world/gate.h"

/* What one plugin is handed as its `game`. */
typedef struct Client {
    CinderGame game;
    World *world;
    uint16_t plugin;
} Client;

typedef struct Call {
    World *world;
    uint16_t plugin;
    const char *name;
    bool ok;
} Call;

void client_init(Client *client, World *world, uint16_t plugin);

void call_reject(Call *call, const char *format, ...) PRINTF_LIKE(2, 3) __attribute__((cold));

/* A macro, so that static analysis sees `ok` cleared. */
#define REQUIRE(call, condition, ...)                                                              \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            call_reject((call), __VA_ARGS__);                                                      \
            (call)->ok = false;                                                                    \
        }                                                                                          \
    } while (0)

static inline Call call_to_read(CinderGame *game, const char *name) {
    const Client *client = (const Client *)game;
    return (Call){.world = client->world, .plugin = client->plugin, .name = name, .ok = true};
}

static inline Call call_to_change(CinderGame *game, const char *name) {
    Call call = call_to_read(game, name);
    REQUIRE(&call, !call.world->gate.read_only, "a `refuse` callback may not change the match");
    return call;
}

/* Dead or alive. */
static inline Unit *take_unit(Call *call, CinderUnit handle) {
    Unit *unit = unit_find(call->world, handle);
    REQUIRE(call, unit, "%s",
            cinder_is_unit(handle) ? "the unit's handle is stale" : "it was given no unit");
    return unit;
}

/* One that died in this tick ends the call too, but is no mistake. */
static inline Unit *take_living(Call *call, CinderUnit handle) {
    Unit *unit = take_unit(call, handle);
    call->ok = call->ok && !unit_is_dead(unit);
    return unit;
}

static inline DefId take_definition(Call *call, CinderDefKind kind, const void *def) {
    DefId id = registry_find(call->world->registry, kind, def);
    REQUIRE(call, id, "the game knows no such %s: " UNLISTED_ADVICE, definition_kind_name(kind));
    return id;
}

/* Gives 0 for NULL. */
static inline DefId take_optional_definition(Call *call, CinderDefKind kind, const void *def) {
    return def ? take_definition(call, kind, def) : 0;
}

static inline void check_given(Call *call, const char *what, const void *pointer) {
    REQUIRE(call, pointer, "`%s` is NULL", what);
}

static inline void check_signed(Call *call, const char *what, float value) {
    REQUIRE(call, is_sane(value), "`%s` is %g", what, (double)value);
}

static inline void check_amount(Call *call, const char *what, float value) {
    REQUIRE(call, is_sane(value) && value >= 0, "`%s` is %g", what, (double)value);
}

static inline void check_vec(Call *call, const char *what, CinderVec v) {
    REQUIRE(call, is_sane_vec(v), "`%s` is (%g, %g)", what, (double)v.x, (double)v.y);
}

static inline void check_ticks(Call *call, const char *what, int32_t ticks) {
    REQUIRE(call, ticks >= 0 && ticks <= CINDER_MAX_TICKS, "`%s` is %d", what, ticks);
}

/* One of an enum's `count` values. */
static inline void check_choice(Call *call, const char *what, uint32_t value, uint32_t count) {
    REQUIRE(call, value < count, "`%s` is %u", what, value);
}

static inline void check_flags(Call *call, const char *what, uint32_t flags, uint32_t known) {
    REQUIRE(call, !(flags & ~known), "`%s` has bits that mean nothing: 0x%x", what, flags & ~known);
}

/* One team: the given one, or else the owner's, or with no owner at all the attackers'. */
uint32_t take_team(Call *call, uint32_t team, CinderUnit owner);

extern const CinderMatchApi match_api;
extern const CinderUnitsApi units_api;
extern const CinderOrdersApi orders_api;
extern const CinderMotionApi motion_api;
extern const CinderQueryApi query_api;
extern const CinderStatsApi stats_api;
extern const CinderCombatApi combat_api;
extern const CinderBuffsApi buffs_api;
extern const CinderSkillsApi skills_api;
extern const CinderEffectsApi effects_api;
extern const CinderEventsApi events_api;
extern const CinderStateApi state_api;
extern const CinderTerrainApi terrain_api;
extern const CinderLooksApi looks_api;
extern const CinderMathsApi maths_api;

static inline void check_lane(Call *call, int32_t lane) {
    REQUIRE(call, lane >= 0 && (uint32_t)lane < call->world->lanes.count, "there is no lane %d",
            lane);
}

static inline void check_lane_walk(Call *call, const Unit *unit, int32_t lane, float progress) {
    check_lane(call, lane);
    check_signed(call, "progress", progress);
    REQUIRE(call, !call->ok || !(unit->flags & UNIT_PERSISTS),
            "the hero and the objective walk no lane");
}

#endif

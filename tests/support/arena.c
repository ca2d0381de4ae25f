#include "support/arena.h"

#include "content/manifest.h"
#include "modes/skill_book.h"
#include "os/clock.h"
#include "os/files.h"
#include "os/library.h"
#include "os/pages.h"
#include "world/world.h"

#define TEST_ID "test"

typedef const CinderPlugin *(*Entry)(const CinderHost *host);

typedef struct Member {
    RosterEntry entry;
    const CinderPlugin *table;
} Member;

Arena arena;

static Trail trail;
static Report report;
static uint64_t mistakes_taken;

static void keep_log_line(const char *line) {
    size_t used = strlen(arena.log);
    if (!text_format(arena.log + used, sizeof arena.log - used, "%s\n", line)) {
        text_format(arena.log, sizeof arena.log, "%s\n", line);
    }
}

static Member test_member(const ArenaOptions *options) {
    static const CinderUnitDef extra = {CINDER_UNIT("extra"), .name = "Extra"};
    static const CinderUnitDef *const minions[] = {&extra, NULL};
    static const CinderHorde horde = {sizeof horde, .minions = minions};
    static const CinderDef *definitions[CINDER_MAX_DEFINITIONS + 3];
    static CinderHero hero;
    static CinderPlugin plugin;

    uint32_t count = 0;
    for (; options->definitions && options->definitions[count]; count++) {
        definitions[count] = options->definitions[count];
    }
    definitions[count] = &extra.def;
    definitions[count + 1] = NULL;
    hero = options->own_table ? *options->own_table : (CinderHero){.size = sizeof hero};
    hero.unit = options->own_hero;
    plugin = (CinderPlugin){CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero,
                            .horde = &horde};
    return (Member){{.id = TEST_ID, .kind = options->own_hero ? PLUGIN_HERO : PLUGIN_HORDE},
                    &plugin};
}

static Member shop_member(const CinderItemDef *const *wares) {
    static CinderItems items;
    static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .items = &items};
    items = (CinderItems){sizeof items, .wares = wares};
    return (Member){{.id = "test-shop", .kind = PLUGIN_ITEMS}, &plugin};
}

static void or_fail(bool done, const Error *error) {
    if (!done) {
        print_error("%s\n", error->text);
        _fail(__FILE__, __LINE__);
        abort(); /* never reached, but static analysis cannot know that */
    }
}

static Member bundled_member(const char *id) {
    static const CinderHost host = {sizeof host, CINDER_ABI_MAJOR, CINDER_ABI_MINOR};
    Path folder = path_join(BUILD_DIR "/plugins", id);
    Manifest manifest;
    Error error;
    or_fail(manifest_read(path_join(folder.text, MANIFEST_FILE).text, &manifest, &error), &error);
    Entry entry = (Entry)library_load(library_path(folder.text, "plugin").text,
                                      "cinder_plugin_entry", &error);
    or_fail(entry, &error);
    Member member = {.entry.kind = manifest.kind, .table = entry(&host)};
    text_copy(member.entry.id, sizeof member.entry.id, id);
    return member;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(((const Member *)a)->entry.id, ((const Member *)b)->entry.id);
}

Battlefield *arena_field(void) {
    static Battlefield field;
    memset(&field, 0, offsetof(Battlefield, ground));
    memset(field.ground, CINDER_GROUND_FLAGS, (size_t)ARENA_COLUMNS * ARENA_ROWS);
    field.width = ARENA_COLUMNS;
    field.height = ARENA_ROWS;
    field.objective = ARENA_OBJECTIVE;
    field.hero_start = ARENA_HERO_START;
    field.lane_count = 1;
    field.lanes[0].point_count = field.point_count = 2;
    field.points[0] = ARENA_LANE_START;
    field.points[1] = ARENA_OBJECTIVE;
    return &field;
}

static void advance(Advance request) {
    request.watch = arena.watch;
    session_advance(arena.session, &request, &report);
}

static void end_match(void) {
    if (arena.session) {
        session_end(arena.session);
    }
    arena = (Arena){.report = &report, .snapshot = &report.snapshot};
    mistakes_taken = 0;
}

/* `checkpoint` is NULL for a new match. */
static bool begin(const ArenaOptions *options, const Bytes *checkpoint, Error *error) {
    end_match();
    Member members[ARENA_PLUGINS + 2] = {test_member(options)};
    Setup setup = {
        .mode = options->hero || options->own_hero ? MODE_SIEGE : MODE_SANDBOX,
        .difficulty = options->difficulty,
        .endless = options->endless,
        .seed = options->seed,
        .bot = options->bot,
        .roster_count = 1,
    };
    text_copy(setup.hero, sizeof setup.hero, options->own_hero ? TEST_ID : options->hero);
    text_copy(members[0].entry.version, VERSION_SIZE, options->version);
    setup.switched_off_count = options->switched_off != NULL;
    text_copy(setup.switched_off[0], FULL_ID_SIZE, options->switched_off);
    text_copy(setup.category, sizeof setup.category, options->category);
    for (uint32_t i = 0; i < ARENA_PLUGINS && options->plugins[i]; i++) {
        members[setup.roster_count++] = bundled_member(options->plugins[i]);
    }
    if (options->wares) {
        members[setup.roster_count++] = shop_member(options->wares);
    }
    qsort(members, setup.roster_count, sizeof *members, compare_ids);
    const CinderPlugin *tables[COUNT_OF(members)];
    uint32_t own_place = 0;
    for (uint32_t i = 0; i < setup.roster_count; i++) {
        setup.roster[i] = members[i].entry;
        tables[i] = members[i].table;
        own_place = text_equal(members[i].entry.id, TEST_ID) ? i : own_place;
    }

    const SessionHost host = {&os_pages, &trail, clock_cpu_nanoseconds, keep_log_line, NULL};
    const Battlefield *field = options->battlefield ? options->battlefield : arena_field();
    if (checkpoint) {
        arena.session = session_resume(&host, &setup, field, tables, checkpoint->data,
                                       checkpoint->size, &arena.migration, error);
    } else {
        arena.session = session_start(&host, &setup, field, tables, error);
    }
    if (!arena.session) {
        return false;
    }
    arena.world = session_world(arena.session);
    arena.game = arena.world->gate.games[own_place];
    arena.hero = arena.world->now.hero;
    arena.objective = arena.world->now.objective;
    Unit *hero = options->grows ? NULL : unit_find(arena.world, arena.hero);
    for (CinderSlot slot = 0; hero && slot < CINDER_SLOT_COUNT; slot++) {
        book_unlock(arena.world, hero, slot);
    }
    advance((Advance){0});
    return true;
}

bool arena_try_start(const ArenaOptions *options, Error *error) {
    return begin(options, NULL, error);
}

bool arena_try_resume(const ArenaOptions *options, Bytes checkpoint, Error *error) {
    return begin(options, &checkpoint, error);
}

Bytes arena_save(void) {
    static char room[4 << 20];
    Bytes checkpoint = {.data = room};
    Error error;
    world_settle(arena.world);
    or_fail(session_save(arena.session, room, sizeof room, &checkpoint.size, &error), &error);
    return checkpoint;
}

CinderGame *arena_swap(const ArenaOptions *options) {
    Error error;
    or_fail(arena_try_resume(options, arena_save(), &error), &error);
    return arena.game;
}

CinderGame *arena_start(const ArenaOptions *options) {
    Error error;
    or_fail(arena_try_start(options, &error), &error);
    return arena.game;
}

int arena_teardown(void **state) {
    (void)state;
    bool is_clean = !arena.session || arena.world->gate.mistakes == mistakes_taken;
    if (!is_clean) {
        print_error("a plugin made a mistake:\n%s", arena.log);
    }
    end_match();
    return is_clean ? 0 : -1;
}

void arena_run(int32_t ticks) {
    int32_t last = arena.world->now.tick + ticks;
    world_settle(arena.world); /* the test may have changed it through `game` */
    do {
        advance((Advance){.ticks = last - arena.world->now.tick});
    } while (arena.world->now.tick < last && report.snapshot.outcome == OUTCOME_RUNNING);
}

const char *arena_command(Command command) {
    command.id = 1;
    advance((Advance){.command_count = 1, .commands = {command}});
    return report.replies[0].refusal;
}

uint64_t arena_hash(void) {
    advance((Advance){.wants_hash = true});
    return report.hash;
}

const void *arena_find(CinderDefKind kind, const char *name) {
    const CinderDef *def = arena.game->match->find(arena.game, kind, name);
    Error error;
    error_set(&error, "there is no %s \"%s\"", definition_kind_name(kind), name);
    or_fail(def, &error);
    return def;
}

CinderUnit arena_spawn(const CinderUnitDef *def, uint32_t team, CinderVec at) {
    CinderUnit unit =
        arena.game->units->spawn(arena.game, def, &(CinderSpawn){.at = at, .team = team});
    assert_true(cinder_is_unit(unit));
    return unit;
}

const char *arena_take_mistake(void) {
    bool is_new = arena.world->gate.mistakes != mistakes_taken;
    mistakes_taken = arena.world->gate.mistakes;
    return is_new ? arena.world->gate.last_mistake : "";
}

void assert_near_at(double value, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", value, tolerance, expected);
        _fail(file, line);
    }
}

#include "support/arena.h"

#include "content/manifest.h"
#include "os/files.h"
#include "os/library.h"
#include "world/world.h"

typedef const CinderPlugin *(*Entry)(const CinderHost *host);

Arena arena;

static void keep_log_line(const char *line) {
    size_t used = strlen(arena.log);
    if (!text_format(arena.log + used, sizeof arena.log - used, "%s\n", line)) {
        text_format(arena.log, sizeof arena.log, "%s\n", line);
    }
}

static Trail trail;
static Report report;
static Rig rig = {.trail = &trail, .report = &report, .log = keep_log_line};

static RigGuest guest_of(const ArenaOptions *options) {
    static const CinderUnitDef extra = {CINDER_UNIT("extra"), .name = "Extra"};
    static const CinderDef *const stock[] = {&extra.def, NULL};
    return (RigGuest){.id = "test",
                      .version = options->version,
                      .definitions = options->definitions,
                      .hero = options->own_hero,
                      .hero_table = options->own_table ? *options->own_table : (CinderHero){0},
                      .stock = stock};
}

static RigMember shop_member(const ArenaOptions *options) {
    static CinderItems items;
    static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .items = &items};
    items = (CinderItems){sizeof items, .wares = options->wares, .omens = options->omens};
    return (RigMember){{.id = "test-shop", .kind = PLUGIN_ITEMS}, &plugin};
}

static void or_fail(bool done, const Error *error) {
    if (!done) {
        print_error("%s\n", error->text);
        _fail(__FILE__, __LINE__);
        abort(); /* never reached, but static analysis cannot know that */
    }
}

static RigMember bundled_member(const char *id) {
    static const CinderHost host = {sizeof host, CINDER_ABI_MAJOR, CINDER_ABI_MINOR};
    Path folder = path_join(BUILD_DIR "/plugins", id);
    Manifest manifest;
    Error error;
    or_fail(manifest_read(path_join(folder.text, MANIFEST_FILE).text, &manifest, &error), &error);
    Entry entry = (Entry)library_load(library_path(folder.text, "plugin").text,
                                      "cinder_plugin_entry", &error);
    or_fail(entry, &error);
    RigMember member = {.entry.kind = manifest.kind, .table = entry(&host)};
    text_copy(member.entry.id, sizeof member.entry.id, id);
    return member;
}

Battlefield *arena_field(void) {
    static Battlefield field;
    rig_lay_yard(&field);
    return &field;
}

static Rig *watching_rig(void) {
    rig.watch = arena.watch;
    return &rig;
}

static void end_match(void) {
    rig_end(&rig);
    arena = (Arena){.report = &report, .snapshot = &report.snapshot};
}

static RigPlan plan_of(const ArenaOptions *options) {
    RigPlan plan = {
        .setup = {.difficulty = options->difficulty,
                  .endless = options->endless,
                  .seed = options->seed,
                  .bot = options->bot,
                  .switched_off_count = options->switched_off != NULL},
        .guest = guest_of(options),
        .battlefield = options->battlefield ? options->battlefield : arena_field(),
        .locked = options->grows,
    };
    text_copy(plan.setup.hero, sizeof plan.setup.hero, options->hero);
    text_copy(plan.setup.category, sizeof plan.setup.category, options->category);
    text_copy(plan.setup.switched_off[0], FULL_ID_SIZE, options->switched_off);
    for (uint32_t i = 0; i < ARENA_PLUGINS && options->plugins[i]; i++) {
        plan.members[plan.member_count++] = bundled_member(options->plugins[i]);
    }
    if (options->wares) {
        plan.members[plan.member_count++] = shop_member(options);
    }
    return plan;
}

/* `checkpoint` has no data for a new match. */
static bool begin(const ArenaOptions *options, Bytes checkpoint, Error *error) {
    end_match();
    RigPlan plan = plan_of(options);
    bool has_begun = rig_begin(&rig, &plan, checkpoint.data, checkpoint.size, error);
    arena.game = rig.game;
    arena.hero = rig.hero;
    arena.objective = rig.objective;
    arena.session = rig.session;
    arena.world = rig.world;
    arena.migration = rig.migration;
    return has_begun;
}

bool arena_try_start(const ArenaOptions *options, Error *error) {
    return begin(options, (Bytes){0}, error);
}

bool arena_try_resume(const ArenaOptions *options, Bytes checkpoint, Error *error) {
    return begin(options, checkpoint, error);
}

Bytes arena_save(void) {
    static char room[4 << 20];
    Bytes checkpoint = {.data = room};
    Error error;
    or_fail(rig_save(&rig, room, sizeof room, &checkpoint.size, &error), &error);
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
    bool is_clean = !arena.session || rig_take_mistake(&rig)[0] == '\0';
    if (!is_clean) {
        print_error("a plugin made a mistake:\n%s", arena.log);
    }
    end_match();
    return is_clean ? 0 : -1;
}

void arena_run(int32_t ticks) {
    rig_run(watching_rig(), ticks);
}

const char *arena_command(Command command) {
    return rig_command(watching_rig(), command);
}

uint64_t arena_hash(void) {
    return rig_hash(watching_rig());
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
    return rig_take_mistake(&rig);
}

void assert_near_at(double value, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(value - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", value, tolerance, expected);
        _fail(file, line);
    }
}

/* A hero in three builds. The second changes its state in every way, and has lost its skill. The
 * third is the second, but slow to load. */
#include <cinder/cinder.h>
#include <time.h>

#if BUILD == 1
typedef struct Notes {
    int32_t thoughts;
    int32_t retyped;
    int32_t old_name;
    float dropped;
    int32_t shortened[3];
    CinderUnit self;
} Notes;

static const CinderField fields[] = {
    CINDER_FIELD(Notes, thoughts, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Notes, retyped, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Notes, old_name, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Notes, dropped, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Notes, shortened, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Notes, self, CINDER_FIELD_UNIT, 0),
};
static const CinderStateDef notes = CINDER_STATE("notes", Notes, fields);

static void think(CinderGame *game, CinderUnit unit) {
    Notes *own = game->state->of_unit(game, &notes, unit);
    *own = (Notes){own->thoughts + 1, 22, 33, 4.5f, {5, 6, 7}, unit};
}

/* It outlives any test, unless it is ended. */
static const CinderEffectDef bolt = {CINDER_EFFECT("bolt"), .delivery = CINDER_MISSILE,
                                     .speed = 0.1f, .damage = 1};

static void throw_at_objective(CinderGame *game, const CinderCast *cast) {
    CinderLaunch launch = {
        .owner = cast->caster, .at = cast->origin, .target = game->match->objective(game)};
    game->effects->start(game, &bolt, &launch);
}

static const CinderSkillDef hurl = {CINDER_SKILL("hurl"), .name = "Hurl",
                                    .on_cast = throw_at_objective};
#define SKILL (&hurl)

#else
typedef struct Notes {
    CinderUnit self;
    int32_t added;
    int32_t shortened[2];
    int32_t new_name;
    float retyped;
    float derived;
    int32_t migrations;
    int32_t thoughts;
} Notes;

static const CinderField fields[] = {
    CINDER_FIELD(Notes, self, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(Notes, added, CINDER_FIELD_INT, 99),
    CINDER_FIELD(Notes, shortened, CINDER_FIELD_INT, 0),
    CINDER_RENAMED_FIELD(Notes, new_name, CINDER_FIELD_INT, 0, "old_name"),
    CINDER_FIELD(Notes, retyped, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Notes, derived, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Notes, migrations, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Notes, thoughts, CINDER_FIELD_INT, 0),
};

static void migrate(void *block, const CinderOldBlock *old) {
    Notes *own = block;
    old->read(old, "dropped", CINDER_FIELD_FLOAT, &own->derived, sizeof own->derived);
    own->derived *= 2;
    own->migrations++;
}

static const CinderStateDef notes = CINDER_MIGRATING_STATE("notes", Notes, fields, migrate);

static void think(CinderGame *game, CinderUnit unit) {
    Notes *own = game->state->of_unit(game, &notes, unit);
    own->thoughts += 100;
}

#define SKILL NULL
#endif

static const CinderUnitDef body = {
    CINDER_UNIT("body"), .name = "Shifter", .health = 100,
    .speed = 2,          .radius = 12,      .skills = {[CINDER_SLOT_Q] = SKILL},
    .on_think = think,
};

static const CinderHero hero = {sizeof hero, .unit = &body};
static const CinderDef *const definitions[] = {
#if BUILD == 1
    &bolt.def, &hurl.def,
#endif
    &notes.def, &body.def, NULL};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
#if BUILD == 3
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 3;) {
    }
#endif
    return &plugin;
}

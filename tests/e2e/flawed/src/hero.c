/* A hero that shows two looks and earns a gold piece in each tick, so that a test can tell whether
 * any tick was lost or repeated. */
#include "defect.h"

/* Volatile, because the compiler would otherwise build in the values that it sees here. */
static const volatile Defect defect = {.mark = DEFECT_MARK};

static void reach(CinderGame *game, Site site) {
    if (defect.site == site) {
        commit(game, defect.flaw);
    }
}

static void show_and_reach(CinderGame *game, CinderUnit unit, const char *look, Site site) {
    game->looks->show(game, look, game->units->position(game, unit));
    if (game->match->tick(game) >= DEFECT_TICK) {
        reach(game, site);
    }
}

__attribute__((constructor)) static void load(void) {
    reach(NULL, IN_CONSTRUCTOR);
}

static void start(CinderGame *game) {
    reach(game, IN_START);
}

static void cast_trick(CinderGame *game, const CinderCast *cast) {
    (void)cast;
    reach(game, IN_CAST);
}

static const char *refuse_trick(CinderGame *game, const CinderCast *cast) {
    (void)cast;
    if (game->match->tick(game) >= DEFECT_TICK) {
        reach(game, IN_REFUSAL);
    }
    return NULL;
}

static void pulse(CinderGame *game, const CinderBuff *buff) {
    show_and_reach(game, buff->unit, PULSE_LOOK, IN_PULSE);
}

static void think(CinderGame *game, CinderUnit unit) {
    game->match->add_gold(game, 1);
    show_and_reach(game, unit, THOUGHT_LOOK, IN_THOUGHT);
}

static void hear_echo(CinderGame *game, const CinderEvent *event) {
    game->events->emit(game, &echo, event, 0);
}

static const CinderField hunt_fields[] = {
    CINDER_FIELD(Hunt, count, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Hunt, share, CINDER_FIELD_FLOAT, 0),
    CINDER_FIELD(Hunt, prey, CINDER_FIELD_UNIT, 0),
    CINDER_FIELD(Hunt, favourite, CINDER_FIELD_DEF, 0),
    CINDER_FIELD(Hunt, ready, CINDER_FIELD_BOOL, 0),
};
const CinderStateDef hunt = CINDER_STATE("hunt", Hunt, hunt_fields);

const CinderEventDef echo = {CINDER_EVENT("echo")};
static const CinderListenerDef ear = {CINDER_LISTENER("ear"), .event = "echo",
                                      .on_event = hear_echo};

static const CinderSkillDef trick = {CINDER_SKILL("trick"), .name = "Trick", .refuse = refuse_trick,
                                     .on_cast = cast_trick};

static const CinderBuffDef aura = {CINDER_BUFF("aura"), .name = "Aura", .period = 1,
                                   .on_pulse = pulse};
static const CinderSkillDef presence = {CINDER_SKILL("presence"), .name = "Presence",
                                        .targeting = CINDER_TARGET_PASSIVE, .buff = &aura};

static const CinderUnitDef body = {
    CINDER_UNIT("body"), .name = "Flawed",
    .health = 100,       .speed = 2,
    .radius = 12,        .skills = {[CINDER_SLOT_Q] = &trick, [CINDER_SLOT_PASSIVE] = &presence},
    .on_think = think,
};

static const CinderHero hero = {sizeof hero, .unit = &body};
static const CinderDef *const definitions[] = {&body.def, &trick.def, &presence.def, &aura.def,
                                               &echo.def, &ear.def,   &hunt.def,     NULL};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions,
                                        .hero = &hero, .on_start = start};
    return &plugin;
}

/* The plugins that are innocent, sloppy, stuck or slow. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "vice.h"

static volatile const Vice vice = {VICE_MARK, SIN_NONE};
int *volatile nowhere;

Sin chosen_sin(void) {
    return vice.sin;
}

/* Innocent: its skills need one another, and a death. */

typedef struct Tally {
    bool has_seen_death;
    int32_t deaths;
    bool is_padded;
} Tally;

static const CinderField tally_fields[] = {
    CINDER_FIELD(Tally, has_seen_death, CINDER_FIELD_BOOL, 0),
    CINDER_FIELD(Tally, deaths, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Tally, is_padded, CINDER_FIELD_BOOL, 0),
};
static const CinderStateDef tally = CINDER_STATE("tally", Tally, tally_fields);

static void count_death(CinderGame *game, const CinderEvent *event) {
    static char scratch[64]; /* a global that carries nothing from one call to the next */
    Tally *counted = game->state->of_match(game, &tally);
    assert(counted);
    counted->deaths++;
    snprintf(scratch, sizeof scratch, "%.0f", (double)fmodf(sqrtf(event->point.x), 7));
    printf("a death at %s, of %zu letters\n", scratch, strlen(scratch));
}

static const CinderListenerDef mourner = {CINDER_LISTENER("mourner"), .event = CINDER_ON_DEATH,
                                          .on_event = count_death};
static const CinderUnitDef ghost = {CINDER_UNIT("ghost"), .health = 10, .lifetime = 600};

static const char *without_a_death(CinderGame *game, const CinderCast *cast) {
    (void)cast;
    const Tally *counted = game->state->of_match(game, &tally);
    return counted->deaths > 0 ? NULL : "Nobody has died";
}

static const char *without_a_ghost(CinderGame *game, const CinderCast *cast) {
    CinderQuery ghosts = {.shape = CINDER_EVERYWHERE, .owner = cast->caster, .def = &ghost};
    return game->query->all(game, &ghosts).count > 0 ? NULL : "There is no ghost";
}

static void be_heard(CinderGame *game, const CinderCast *cast) {
    game->looks->play(game, "gold", cast->point);
}

static const CinderSkillDef order_ghosts = {CINDER_SKILL("order"), .hint = CINDER_HINT_NEVER,
                                            .refuse = without_a_ghost, .on_cast = be_heard};
static const CinderSkillDef raise_ghost = {CINDER_SKILL("raise"), .hint = CINDER_HINT_NEVER,
                                           .refuse = without_a_death, .summons = &ghost};
static const CinderUnitDef medium = {HERO_BODY, .skills = {NULL, &order_ghosts, &raise_ghost}};
static const CinderPlugin innocent = {CINDER_PLUGIN_HEAD, AS_HERO(&medium),
                                      DEFINITIONS(&medium.def, &order_ghosts.def, &raise_ghost.def,
                                                  &ghost.def, &mourner.def, &tally.def)};

/* Sloppy */

static void fumble(CinderGame *game, const CinderCast *cast) {
    CinderQuery near = {.at = cast->origin, .radius = 200, .teams = cast->foes};
    CinderUnit nearest = game->query->best(game, &near, CINDER_NEAREST);
    game->looks->show(game, "sparks", game->units->position(game, nearest));
    game->looks->play(game, "fizz", cast->origin);
}

static const CinderSkillDef grope = {CINDER_SKILL("grope"), .look = "stock-holy-brust",
                                     .description = "Deals {damage} in {cooldown}. :-{",
                                     .cooldown = 60, .on_cast = fumble};
static const CinderSkillDef ruin = {CINDER_SKILL("ruin"), .icon = "ruin", .cost = 9000};
static const CinderSkillDef stray = {CINDER_SKILL("stray")};
static const CinderUnitDef bungler = {HERO_BODY, .stats = {{CINDER_MANA, 100}},
                                      .resources = {{CINDER_MANA, 1}},
                                      .skills = {NULL, &grope, &ruin}};
static const CinderPlugin sloppy = {CINDER_PLUGIN_HEAD, AS_HERO(&bungler),
                                    DEFINITIONS(&bungler.def, &grope.def, &ruin.def, &stray.def)};

/* Unlisted: the game never hears of its state. */

static void count_cast(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(!game->state->of_unit(game, &tally, cast->caster));
}

static const CinderSkillDef reckon = {CINDER_SKILL("reckon"), .on_cast = count_cast};
static const CinderUnitDef reckoner = {HERO_BODY, .skills = {NULL, &reckon}};
static const CinderPlugin unlisted = {CINDER_PLUGIN_HEAD, AS_HERO(&reckoner)};

/* Stuck */

static void spin_at_flyers(CinderGame *game, const CinderCast *cast) {
    volatile uint32_t flags = game->units->flags(game, cast->target);
    while (flags & CINDER_FLIES) {
    }
}

static const CinderSkillDef stare = {CINDER_SKILL("stare"), .targeting = CINDER_TARGET_FOE,
                                     .range = 100, .on_cast = spin_at_flyers};
static const CinderUnitDef starer = {HERO_BODY, .skills = {NULL, &stare}};
static const CinderPlugin stuck = {CINDER_PLUGIN_HEAD, AS_HERO(&starer),
                                   DEFINITIONS(&starer.def, &stare.def)};

/* Slow: five million steps in a tick, each after the last, which no processor does in the tenth
 * of a millisecond that is allowed. It soon throws the match, to spare the test's time. */

static void waste_time(void) {
    volatile uint32_t sum = 1;
    for (uint32_t i = 0; i < 5000000; i++) {
        sum = sum * 3 + i;
    }
}

static void ponder(CinderGame *game, CinderUnit self) {
    const int32_t last_tick = 4;
    waste_time();
    if (game->match->tick(game) == last_tick) {
        game->combat->damage(game, game->match->objective(game),
                             &(CinderDamage){.source = self, .amount = 1e6f});
    }
}

static const CinderUnitDef thinker = {HERO_BODY, .on_think = ponder};
static const CinderPlugin slow = {CINDER_PLUGIN_HEAD, AS_HERO(&thinker), DEFINITIONS(&thinker.def)};

/* Dawdling: as slow in each of the thousands of ticks that its skill's trial would last. */

static void brood(CinderGame *game, const CinderCast *cast) {
    (void)game;
    (void)cast;
    waste_time();
}

static const CinderSkillDef muse = {CINDER_SKILL("muse"), .hint = CINDER_HINT_NEVER, .channel = 600,
                                    .on_channel = brood};
static const CinderUnitDef dawdler = {HERO_BODY, .skills = {NULL, &muse}};
static const CinderPlugin dawdling = {CINDER_PLUGIN_HEAD, AS_HERO(&dawdler)};

static const CinderUnitDef misnamed = {CINDER_UNIT("Not an id"), .health = 100};
static const CinderPlugin ill_defined = {CINDER_PLUGIN_HEAD, AS_HERO(&misnamed)};

static const CinderPlugin future = {.size = sizeof future, .abi_major = CINDER_ABI_MAJOR + 1};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    Sin sin = chosen_sin();
    const CinderPlugin *const found[] = {
        sin == SIN_NONE ? &innocent : NULL,
        sin == SIN_SLOPPINESS ? &sloppy : NULL,
        sin == SIN_UNLISTED ? &unlisted : NULL,
        sin == SIN_HANG ? &stuck : NULL,
        sin == SIN_COST ? &slow : NULL,
        sin == SIN_DAWDLING ? &dawdling : NULL,
        sin == SIN_BAD_DEFINITION ? &ill_defined : NULL,
        sin == SIN_FUTURE_ABI ? &future : NULL,
        crashing_plugin(sin),
        forgetful_plugin(sin),
        updated_plugin(sin),
    };
    for (size_t i = 0; i < sizeof found / sizeof(void *); i++) {
        if (found[i]) {
            return found[i];
        }
    }
    return NULL;
}

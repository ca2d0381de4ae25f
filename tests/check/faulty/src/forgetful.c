/* Heroes that keep something where no checkpoint finds it. */
#include "vice.h"

typedef struct Combo {
    int32_t finishers;
    bool is_armed;
    bool is_primed; /* never declared */
    int32_t streak; /* declared only by `whole_fields` */
} Combo;

static const CinderField whole_fields[] = {
    CINDER_FIELD(Combo, finishers, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Combo, is_armed, CINDER_FIELD_BOOL, 0),
    CINDER_FIELD(Combo, streak, CINDER_FIELD_INT, 0),
};
static const CinderField short_fields[] = {
    CINDER_FIELD(Combo, finishers, CINDER_FIELD_INT, 0),
    CINDER_FIELD(Combo, is_armed, CINDER_FIELD_BOOL, 0),
};
static const CinderStateDef combo = CINDER_STATE("combo", Combo, whole_fields);
static const CinderStateDef short_combo = CINDER_STATE("short", Combo, short_fields);

static int32_t blows_struck;
static int32_t *volatile set_at_start;

static void remember(CinderGame *game) {
    (void)game;
    set_at_start = &blows_struck;
}

static void strike(CinderGame *game, const CinderCast *cast) {
    Combo *state = game->state->of_unit(game, &combo, cast->caster);
    if (chosen_sin() == SIN_GLOBAL) {
        state->finishers += ++blows_struck % 5 == 0;
    } else if (chosen_sin() == SIN_GLOBAL_POINTER) {
        *set_at_start = 0;
    } else if (chosen_sin() == SIN_SMALL_MEMBER) {
        state->finishers += state->is_primed;
        state->is_primed = true;
    }
}

static const CinderSkillDef jab = {CINDER_SKILL("jab"), .targeting = CINDER_TARGET_FOE, .range = 50,
                                   .cooldown = 60, .on_cast = strike};
static const CinderUnitDef boxer = {HERO_BODY, .skills = {NULL, &jab}};
static const CinderPlugin forgetful = {CINDER_PLUGIN_HEAD, AS_HERO(&boxer), .on_start = remember,
                                       DEFINITIONS(&boxer.def, &jab.def, &combo.def)};
static const CinderPlugin undeclared = {
    CINDER_PLUGIN_HEAD, AS_HERO(&boxer),
    DEFINITIONS(&boxer.def, &jab.def, &combo.def, &short_combo.def)};

const CinderPlugin *forgetful_plugin(Sin sin) {
    if (sin == SIN_GLOBAL || sin == SIN_GLOBAL_POINTER || sin == SIN_SMALL_MEMBER) {
        return &forgetful;
    }
    return sin == SIN_MEMBER ? &undeclared : NULL;
}

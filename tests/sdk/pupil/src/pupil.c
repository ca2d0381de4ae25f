/* A hero for trying `cinder test`. Its second category is all that a plugin should not do. */
#include <cinder/cinder.h>

#include <stdlib.h>

typedef struct Notes {
    int32_t declared, undeclared;
} Notes;

static const CinderField fields[] = {CINDER_FIELD(Notes, declared, CINDER_FIELD_INT, 0)};
static const CinderStateDef notes_state = CINDER_STATE("notes", Notes, fields);

/* Pays a gold and a wood for each cast so far. */
static void count_casts(CinderGame *game, const CinderCast *cast) {
    (void)cast;
    Notes *notes = game->state->of_match(game, &notes_state);
    game->match->add_gold(game, ++notes->declared);
    game->match->add_wood(game, ++notes->undeclared);
}

static void heal_nobody(CinderGame *game, const CinderCast *cast) {
    (void)cast;
    game->combat->heal(game, (CinderUnit){77, 77}, 1);
}

static void give_up(CinderGame *game, const CinderCast *cast) {
    (void)game;
    (void)cast;
    abort();
}

static const CinderBuffDef robed = {CINDER_BUFF("robed"), .duration = 60, .form = "scholar"};
static const CinderEffectDef line = {CINDER_EFFECT("line"), .delivery = CINDER_AREA, .radius = 20};

static const CinderSkillDef poke = {CINDER_SKILL("poke"), .targeting = CINDER_TARGET_FOE,
                                    .range = 60, .cooldown = 30, .damage = 10};
static const CinderSkillDef count = {CINDER_SKILL("count"), .cost = 10, .on_cast = count_casts};
static const CinderSkillDef robe = {CINDER_SKILL("robe"), .cooldown = 100, .buff = &robed};
static const CinderSkillDef rule = {CINDER_SKILL("rule"), .targeting = CINDER_TARGET_VECTOR,
                                    .range = 300, .damage = 5, .effect = &line};
static const CinderSkillDef blunder = {CINDER_SKILL("blunder"), .on_cast = heal_nobody};
static const CinderSkillDef collapse = {CINDER_SKILL("collapse"), .on_cast = give_up};

static const CinderCategoryDef good = {CINDER_CATEGORY("good"),
                                       .skills = {&poke, &count, &robe, &rule}};
static const CinderCategoryDef bad = {CINDER_CATEGORY("bad"),
                                      .skills = {&poke, &blunder, &collapse}};

static const CinderUnitDef pupil = {
    CINDER_UNIT("pupil"),
    .look = "pupil",
    .flags = CINDER_AUTO_ATTACKS,
    .health = 100,
    .speed = 2,
    .radius = 10,
    .stats = {{CINDER_MANA, 50}},
    .resources = {{CINDER_MANA, .starts_at = 1}},
};

static const CinderDef *const definitions[] = {&notes_state.def, NULL};
static const CinderCategoryDef *const categories[] = {&good, &bad, NULL};
static const CinderHero hero = {.size = sizeof hero, .unit = &pupil, .categories = categories};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

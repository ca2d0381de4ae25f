/* A stranger's hero with as many categories and slots as there can be, and a foe that stands still.
 */
#include <cinder/cinder.h>

static const CinderSkillDef mastery = {CINDER_SKILL("mastery"), .name = "Mastery",
                                       .description = "Deals {damage}.", .damage = 30,
                                       .cooldown = 60};

static void do_harm(CinderGame *game, const CinderCast *cast) {
    const CinderDamage harm = {.amount = 100};
    game->combat->damage(game, cast->caster, &harm);
    game->combat->damage(game, game->match->objective(game), &harm);
}

static const CinderSkillDef blunder = {CINDER_SKILL("blunder"), .name = "Blunder",
                                       .description = "Hurts him and the objective.",
                                       .on_cast = do_harm};

static const CinderSkillDef dabble = {CINDER_SKILL("dabble"), .name = "Dabble"};

#define ART(n)                                                                                     \
    static const CinderSkillDef lesson_##n = {CINDER_SKILL("lesson-" #n),                          \
                                              .name = "Lesson " #n,                                \
                                              .description = "Deals {damage}.",                    \
                                              .damage = 10,                                        \
                                              .cooldown = 120,                                     \
                                              .upgrade = &mastery,                                 \
                                              .upgrade_price = 200};                               \
    static const CinderCategoryDef art_##n = {CINDER_CATEGORY("art-" #n), .name = "Art " #n,       \
                                              .skills = {[CINDER_SLOT_Q] = &lesson_##n}};
#define CATEGORY(n) &art_##n,
#define DEFINITIONS(n) &art_##n.def, &lesson_##n.def,
#define EACH(X)                                                                                    \
    X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15) X(16)

EACH(ART)

static const CinderUnitDef polymath = {
    CINDER_UNIT("polymath"),
    .name = "Polymath",
    .health = 130,
    .speed = 8,
    .radius = 12,
    .skills = {&blunder, NULL, &dabble, &dabble, &dabble, &dabble, &dabble, &dabble, &dabble,
               &dabble},
};

static const CinderUnitDef post = {CINDER_UNIT("post"), .name = "Post", .health = 10, .radius = 10};

static const CinderCategoryDef *const categories[] = {EACH(CATEGORY) NULL};

static const CinderHero hero = {sizeof hero,
                                .unit = &polymath,
                                .categories = categories,
                                .mixes = true,
                                .per_point = {{CINDER_HEALTH, 50}},
                                .per_level = {{CINDER_ATTACK, 1}}};

static const CinderDef *const definitions[] = {&mastery.def,  &blunder.def, &dabble.def,
                                               &polymath.def, &post.def,    EACH(DEFINITIONS) NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

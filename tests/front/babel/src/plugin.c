/* A stranger's hero that strains the interface: no art, every slot full, and long words in several
 * scripts. Only its last category can end a match. */
#include <cinder/cinder.h>

#define LONG_NAME "Wolfeschlegelsteinhausenbergerdorff the Very Long-Winded"
#define LONG_TEXT                                                                                                                                        \
    "Этот герой говорит без остановки. この英雄は止まることなく話し続け、誰も彼を止められない。" \
    "Ο ήρωας μιλά ασταμάτητα. AVeryLongWordWithNoSpacesInItThatCannotFitOnAnyLineOfTheCardAtAll, "                                   \
    "and then he goes on in plain words about his deeds, his forebears, his horse, and the "                                                             \
    "weather on the day that he was born, until the listener has gone."

static const CinderStatDef breath = {CINDER_STAT("breath"), .name = "Дыхание и красноречие",
                                     .base = 250000, .colour = 0x40c090};
static const CinderStatDef wit = {CINDER_STAT("wit"), .name = "機知", .base = 5};

static const CinderBuffDef hoarse = {CINDER_BUFF("hoarse"), .name = LONG_NAME,
                                     .description = LONG_TEXT, .duration = 36000};

static const CinderSkillDef bellow = {CINDER_SKILL("bellow"), .name = "大声で叫ぶ",
                                      .description = LONG_TEXT};

static const CinderSkillDef ramble = {
    CINDER_SKILL("ramble"), .name = LONG_NAME,  .description = LONG_TEXT,
    .cost = 12345,          .cooldown = 60000,  .range = 1500,
    .buff = &hoarse,        .upgrade = &bellow, .upgrade_price = 100};

static void fell_the_objective(CinderGame *game, const CinderCast *cast) {
    game->combat->kill(game, game->match->objective(game), cast->caster);
}

static const CinderSkillDef topple = {CINDER_SKILL("topple"), .name = "Topple",
                                      .on_cast = fell_the_objective};

static const CinderUnitDef babel = {
    CINDER_UNIT("babel"),
    .name = "巴别 Вавилон of the Innumerable Tongues and Towers",
    .description = LONG_TEXT,
    .health = 900000,
    .speed = 3,
    .radius = 12,
    .resources = {{"breath", .starts_at = 1}, {"wit", .starts_at = 0.5f}},
    .skills = {&ramble, &ramble, &ramble, &ramble, &ramble, &ramble, &ramble, &ramble, &ramble,
               &ramble},
};

static const CinderCategoryDef talker = {CINDER_CATEGORY("talker"), .name = LONG_NAME,
                                         .description = LONG_TEXT};
static const CinderCategoryDef wrecker = {CINDER_CATEGORY("wrecker"), .name = "Καταστροφέας",
                                          .skills = {[CINDER_SLOT_Q] = &topple}};
static const CinderCategoryDef *const categories[] = {&talker, &wrecker, NULL};

static const CinderHero hero = {sizeof hero, .unit = &babel, .categories = categories};

static const CinderDef *const definitions[] = {&breath.def,  &wit.def,    &hoarse.def, &bellow.def,
                                               &ramble.def,  &topple.def, &babel.def,  &talker.def,
                                               &wrecker.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* A hero for the window's test, last in the menu, and a foe that stands until it is struck. Nothing
 * happens in such a match unless the window turns a click or a key into the right command. */
#include <cinder/cinder.h>
#include <stdlib.h>

static const CinderUnitDef scarecrow = {CINDER_UNIT("scarecrow"), .name = "Scarecrow", .health = 10,
                                        .radius = 10};

static const CinderUnitDef ogre = {CINDER_UNIT("ogre"), .name = "Ogre", .flags = CINDER_BOSS,
                                   .health = 10, .radius = 10};

static const CinderSkillDef poke = {
    CINDER_SKILL("poke"), .name = "Poke", .targeting = CINDER_TARGET_FOE,
    .range = 40,          .cooldown = 10, .damage = 100};

static const CinderEffectDef blast = {CINDER_EFFECT("blast"), .delivery = CINDER_AREA,
                                      .radius = 40};

static const CinderSkillDef smite = {
    CINDER_SKILL("smite"), .name = "Smite", .targeting = CINDER_TARGET_POINT,
    .range = 500,          .damage = 100,   .effect = &blast};

static const CinderEffectDef wave = {CINDER_EFFECT("wave"), .delivery = CINDER_AREA, .radius = 500};

static const CinderSkillDef roar = {CINDER_SKILL("roar"), .name = "Roar", .damage = 100,
                                    .effect = &wave};

static const CinderSkillDef whisper = {CINDER_SKILL("whisper"), .name = "Whisper", .upgrade = &roar,
                                       .upgrade_price = 50};

static void crash(CinderGame *game, const CinderCast *cast) {
    (void)game, (void)cast;
#ifndef MENDED
    abort();
#endif
}

static const CinderSkillDef blunder = {CINDER_SKILL("blunder"), .name = "Blunder",
                                       .on_cast = crash};

static void fell_the_objective(CinderGame *game, const CinderCast *cast) {
    game->combat->kill(game, game->match->objective(game), cast->caster);
}

static const CinderSkillDef betray = {CINDER_SKILL("betray"), .name = "Betray",
                                      .on_cast = fell_the_objective};

static const CinderUnitDef zealot = {
    CINDER_UNIT("zealot"),
    .name = "100%s {damage} %n",
    .health = 100,
    .speed = 4,
    .radius = 10,
    .skills = {[CINDER_SLOT_ATTACK] = &poke,
               [CINDER_SLOT_Q] = &smite,
               [CINDER_SLOT_W] = &whisper,
               [CINDER_SLOT_R] = &blunder,
               [CINDER_SLOT_COMMAND_2] = &betray},
};

static const CinderHero hero = {sizeof hero, .unit = &zealot, .starts_open = true};

static const CinderDef *const definitions[] = {
    &scarecrow.def, &poke.def,    &blast.def,  &smite.def,  &wave.def, &roar.def,
    &whisper.def,   &blunder.def, &betray.def, &zealot.def, &ogre.def, NULL};

static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

/* A hero for the tests of `cinder dev`, which edit it. Its log tells which build is playing. */
#include <cinder/cinder.h>
#include <stdio.h>
#include <stdlib.h>

#define EDITION 1

static void think(CinderGame *game, CinderUnit self) {
    int edition = EDITION;
    (void)self;
    /* MORE */
    printf("edition %d at tick %d\n", edition, game->match->tick(game));
    game->match->log(game, "thinking");
}

static const CinderSkillDef wave = {CINDER_SKILL("wave"), .name = "Wave"};

static const CinderUnitDef unit = {
    CINDER_UNIT("hero"), .name = "Apprentice", .health = 100, .skills = {[CINDER_SLOT_R] = &wave},
    .on_think = think,   .think_period = 6,
};

static const CinderDef *const definitions[] = {&unit.def, &wave.def, NULL};
static const CinderHero hero = {.size = sizeof hero, .unit = &unit};
static const CinderPlugin plugin = {CINDER_PLUGIN_HEAD, .definitions = definitions, .hero = &hero};

const CinderPlugin *cinder_plugin_entry(const CinderHost *host) {
    (void)host;
    return &plugin;
}

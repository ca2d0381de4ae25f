/* Plugins of every kind, each of whose skills crashes at one sort of target. */
#include "vice.h"

#define SKILL(id, aim, callback)                                                                   \
    CINDER_SKILL(id), .targeting = (aim), .range = 100, .cooldown = 600,                           \
                      .hint = CINDER_HINT_NEVER, .on_cast = (callback)

static void at_flyer(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->units->flags(game, cast->target) & CINDER_FLIES);
}

static void at_boss(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->units->flags(game, cast->target) & CINDER_BOSS);
}

static void at_structure(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->units->flags(game, cast->target) & CINDER_STRUCTURE);
}

static void at_no_distance(CinderGame *game, const CinderCast *cast) {
    (void)game;
    CRASH_IF(cinder_distance(cast->origin, cast->point) == 0);
}

static void at_ally(CinderGame *game, const CinderCast *cast) {
    (void)game;
    CRASH_IF(!cinder_same_unit(cast->caster, cast->target));
}

static void at_self(CinderGame *game, const CinderCast *cast) {
    (void)game;
    CRASH_IF(cinder_same_unit(cast->caster, cast->target));
}

static const CinderUnitDef wolf;

static void at_summons(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->units->definition(game, cast->target) == &wolf);
}

static bool is_deserted(CinderGame *game, const CinderCast *cast) {
    CinderQuery foes = {.at = cast->point, .radius = 300, .teams = cast->foes};
    return game->query->all(game, &foes).count == 0;
}

static void at_bare_ground(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(is_deserted(game, cast));
}

static void at_rock(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->terrain->ground(game, cast->point) == 0);
}

static void off_the_map(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(cast->point.x > game->terrain->extent(game).x);
}

static void after_a_death(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(!game->units->alive(game, cast->target));
}

static void in_a_form(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(cinder_same_unit(cast->caster, game->match->hero(game)));
}

static void in_a_summons(CinderGame *game, const CinderCast *cast) {
    CRASH_IF(game->units->flags(game, cast->target) & CINDER_FLIES &&
             cinder_is_unit(game->units->owner(game, cast->caster)));
}

static const CinderSkillDef bite = {SKILL("bite", CINDER_TARGET_FOE, in_a_summons)};
static const CinderUnitDef wolf = {CINDER_UNIT("wolf"), .health = 900, .skills = {NULL, &bite}};
static const CinderSkillDef maul = {SKILL("maul", CINDER_TARGET_FOE, in_a_form)};
static const CinderUnitDef bear = {CINDER_UNIT("bear"), .health = 900, .skills = {NULL, &maul}};

static void become_bear(CinderGame *game, const CinderCast *cast) {
    game->units->transform(game, cast->caster, &bear);
}

static const CinderSkillDef call = {SKILL("call", CINDER_TARGET_SELF, NULL), .summons = &wolf};
static const CinderSkillDef shift = {SKILL("shift", CINDER_TARGET_SELF, become_bear)};
static const CinderSkillDef snipe = {SKILL("snipe", CINDER_TARGET_FOE, at_flyer)};
static const CinderSkillDef slay = {SKILL("slay", CINDER_TARGET_FOE, at_boss)};
static const CinderSkillDef poke = {SKILL("poke", CINDER_TARGET_FOE, NULL), .upgrade = &slay,
                                    .upgrade_price = 100000};
static const CinderSkillDef raze = {SKILL("raze", CINDER_TARGET_FOE, at_structure)};
static const CinderSkillDef shove = {SKILL("shove", CINDER_TARGET_FOE, at_no_distance)};
static const CinderSkillDef bless = {SKILL("bless", CINDER_TARGET_ALLY, at_ally)};
static const CinderSkillDef swap = {SKILL("swap", CINDER_TARGET_ALLY, at_self)};
static const CinderSkillDef feed = {SKILL("feed", CINDER_TARGET_OWNED, at_summons)};
static const CinderSkillDef blast = {SKILL("blast", CINDER_TARGET_POINT, at_bare_ground)};
static const CinderSkillDef leap = {SKILL("leap", CINDER_TARGET_POINT, at_rock)};
static const CinderSkillDef hurl = {SKILL("hurl", CINDER_TARGET_DIRECTION, off_the_map)};
static const CinderSkillDef drain = {SKILL("drain", CINDER_TARGET_FOE, NULL), .channel = 10,
                                     .on_finish = after_a_death};

static const CinderUnitDef ranger = {HERO_BODY};
static const CinderCategoryDef first = {
    CINDER_CATEGORY("first"),
    .skills = {NULL, &call, &shift, &snipe, &poke, NULL, &raze, &shove, &feed}};
static const CinderCategoryDef second = {
    CINDER_CATEGORY("second"), .skills = {NULL, &bless, &swap, &blast, &leap, NULL, &hurl, &drain}};
static const CinderCategoryDef *const categories[] = {&first, &second, NULL};
static const CinderHero hero = {.size = sizeof hero, .unit = &ranger, .categories = categories};
static const CinderPlugin as_hero = {
    CINDER_PLUGIN_HEAD, .hero = &hero,
    DEFINITIONS(&ranger.def, &first.def, &second.def, &bite.def, &wolf.def, &maul.def, &bear.def,
                &call.def, &shift.def, &snipe.def, &slay.def, &poke.def, &raze.def, &shove.def,
                &bless.def, &swap.def, &feed.def, &blast.def, &leap.def, &hurl.def, &drain.def)};

/* Only a siege has waves, so this shows that a stranger's unit was sent in one. */
static void in_the_waves(CinderGame *game, CinderUnit self) {
    (void)self;
    CRASH_IF(game->match->level(game) > 1 && game->match->gold(game) < 100000);
}

static const CinderUnitDef enraged = {CINDER_UNIT("enraged"), .flags = CINDER_BOSS, .health = 900,
                                      .speed = 1, .skills = {NULL, &raze}};
static const CinderUnitDef giant = {CINDER_UNIT("giant"), .flags = CINDER_BOSS, .health = 900,
                                    .speed = 1, .on_spawn = in_the_waves};
static const CinderBoss boss = {sizeof boss, &giant};
static const CinderPlugin as_boss = {CINDER_PLUGIN_HEAD, .boss = &boss,
                                     DEFINITIONS(&giant.def, &enraged.def, &raze.def)};

static const CinderUnitDef rat = {
    CINDER_UNIT("rat"),      .health = 50, .speed = 1, .bounty = 9, .skills = {NULL, &bless},
    .on_spawn = in_the_waves};
static const CinderUnitDef *const minions[] = {&rat, NULL};
static const CinderHorde horde = {sizeof horde, minions};
static const CinderPlugin as_horde = {CINDER_PLUGIN_HEAD, .horde = &horde,
                                      DEFINITIONS(&rat.def, &bless.def)};

#define TOWER .health = 100, .radius = 20, .flags = CINDER_STRUCTURE | CINDER_UNTARGETABLE

static const CinderUnitDef keep = {CINDER_UNIT("keep"), TOWER, .skills = {&snipe}};
static const CinderUnitDef post = {CINDER_UNIT("post"), TOWER, .improvements = {{&keep, 9000, 0}}};
static const CinderSkillDef build = {SKILL("build", CINDER_TARGET_SITE, NULL), .summons = &post};
static const CinderCategoryDef set = {CINDER_CATEGORY("set"), .skills = {NULL, &build}};
static const CinderTowers towers = {sizeof towers, &set};
static const CinderPlugin as_towers = {
    CINDER_PLUGIN_HEAD, .towers = &towers,
    DEFINITIONS(&set.def, &build.def, &post.def, &keep.def, &snipe.def)};

static void when_sold(CinderGame *game, const CinderBuff *buff) {
    CRASH_IF(game->units->alive(game, buff->unit));
}

static const CinderBuffDef cursed = {CINDER_BUFF("cursed"), .on_end = when_sold};
static const CinderItemDef ring = {CINDER_ITEM("ring"), .kind = CINDER_TRINKET, .price = 90000,
                                   .buff = &cursed};
static const CinderItemDef *const wares[] = {&ring, NULL};
static const CinderItems items = {sizeof items, .wares = wares};
static const CinderPlugin as_items = {CINDER_PLUGIN_HEAD, .items = &items,
                                      DEFINITIONS(&ring.def, &cursed.def)};

const CinderPlugin *crashing_plugin(Sin sin) {
    switch (sin) {
    case SIN_CRASHES:
        return &as_hero;
    case SIN_BOSS:
        return &as_boss;
    case SIN_HORDE:
        return &as_horde;
    case SIN_TOWERS:
        return &as_towers;
    case SIN_ITEMS:
        return &as_items;
    default:
        return NULL;
    }
}

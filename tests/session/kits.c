/* What spares an author words: definitions that the game finds, upgrades that inherit, and forms.
 */
#include "support/squire.h"

static CinderCast last_cast;

static void note_cast(CinderGame *game, const CinderCast *cast) {
    last_cast = *cast;
    game->skills->deliver(game, cast);
}

static const CinderBuffDef sore = {CINDER_BUFF("sore"), .duration = 90};
static const CinderEffectDef thud = {CINDER_EFFECT("thud"), .delivery = CINDER_AREA, .radius = 70,
                                     .buff = &sore};
static const CinderSkillDef quake = {CINDER_SKILL("quake"), .inherits = true, .cost = 5};
static const CinderSkillDef stomp = {CINDER_SKILL("stomp"), .inherits = true, .damage = 30,
                                     .upgrade = &quake, .upgrade_price = 20};
static const CinderSkillDef stamp = {
    CINDER_SKILL("stamp"), .cost = 10,        .cooldown = 100,
    .duration = 45,        .damage = 20,      .effect = &thud,
    .on_cast = note_cast,  .upgrade = &stomp, .upgrade_price = 10,
};
static const CinderSkillDef peck = {CINDER_SKILL("peck"), .cooldown = 10};
static const CinderSkillDef hoot = {CINDER_SKILL("hoot")};

#define BODY .speed = 2, .stats = {{CINDER_MANA, 50}}, .resources = {{CINDER_MANA, 1}}

static const CinderUnitDef shifter = {CINDER_UNIT("shifter"), BODY, .health = 100,
                                      .skills = {[CINDER_SLOT_E] = &hoot}};
static const CinderUnitDef ox = {CINDER_UNIT("ox"), BODY, .health = 400};
static const CinderCategoryDef as_ox = {CINDER_CATEGORY("as-ox"), .unit = &ox,
                                        .skills = {[CINDER_SLOT_Q] = &stamp}};
static const CinderCategoryDef plain = {
    CINDER_CATEGORY("plain"), .skills = {[CINDER_SLOT_Q] = &peck, [CINDER_SLOT_W] = &peck}};
static const CinderCategoryDef *const both[] = {&plain, &as_ox, NULL};
static const CinderHero table = {sizeof table, .categories = both};
static const CinderUnitDef post = {CINDER_UNIT("post"), .health = 1000};
static const CinderDef *const only_the_post[] = {&post.def, NULL};

static const ArenaOptions options = {.own_hero = &shifter,
                                     .own_table = &table,
                                     .category = "test/plain",
                                     .definitions = only_the_post};

static const CinderSkillDef *held(CinderSlot slot) {
    return arena.game->skills->equipped(arena.game, arena.hero, slot);
}

static const CinderUnitDef *body(void) {
    return arena.game->units->definition(arena.game, arena.hero);
}

static void upgrade_the_ox(void) {
    arena.game->match->add_gold(arena.game, 100);
    assert_done(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, "test/as-ox"));
}

static void the_game_finds_all_that_pointers_lead_to(void **state) {
    (void)state;
    arena_start(&options);
    assert_ptr_equal(arena_find(CINDER_DEF_UNIT, "test/ox"), &ox);
    assert_ptr_equal(arena_find(CINDER_DEF_SKILL, "test/quake"), &quake);
    assert_ptr_equal(arena_find(CINDER_DEF_BUFF, "test/sore"), &sore);
}

static void an_upgrade_inherits_through_its_whole_line(void **state) {
    (void)state;
    CinderGame *game = arena_start(&options);
    CinderUnit foe = arena_spawn(&post, CINDER_ATTACKERS, ARENA_HERO_START);
    game->skills->equip_category(game, &as_ox);
    upgrade_the_ox();
    upgrade_the_ox();
    assert_string_equal(squire_do(COMMAND_UPGRADE, CINDER_SLOT_Q, NULL), "quake has no upgrade");

    assert_done(squire_do(COMMAND_CAST, CINDER_SLOT_Q, NULL));
    arena_run(1);
    assert_ptr_equal(last_cast.skill, &quake);
    assert_near(last_cast.radius, 70, 0);
    assert_int_equal(last_cast.duration, 45);
    assert_near(squire_health(foe), 970, 0);
    assert_near(game->stats->resource(game, arena.hero, NULL), 45, 0);
    assert_in_range(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 98, 100);
}

static void assert_refused(const ArenaOptions *given, const char *reason) {
    Error error = {""};
    assert_false(arena_try_start(given, &error));
    assert_contains(error.text, reason);
}

static void an_heir_needs_one_parent_and_a_form_a_whole_hero(void **state) {
    (void)state;
    static const CinderSkillDef rival = {CINDER_SKILL("rival"), .upgrade = &stomp};
    static const CinderSkillDef ring = {CINDER_SKILL("ring"), .inherits = true, .upgrade = &ring};
    assert_refused(&(ArenaOptions){.definitions = (const CinderDef *[]){&stamp.def, &rival.def, 0}},
                   "is the upgrade of both \"stamp\" and \"rival\"");
    assert_refused(&(ArenaOptions){.definitions = (const CinderDef *[]){&ring.def, NULL}},
                   "a circle of upgrades");
    CinderHero mixer = {sizeof mixer, .categories = both, .mixes = true};
    assert_refused(&(ArenaOptions){.own_hero = &shifter, .own_table = &mixer},
                   "none can have a `unit`");
}

static void a_form_keeps_health_share_upgrades_and_shared_skills(void **state) {
    (void)state;
    CinderGame *game = arena_start(&options);
    squire_hurt(arena.hero, 25);
    upgrade_the_ox();
    game->skills->set_cooldown(game, arena.hero, CINDER_SLOT_Q, 77);

    assert_true(game->skills->equip_category(game, &as_ox));
    assert_ptr_equal(body(), &ox);
    assert_near(squire_health(arena.hero), 300, 0);
    assert_ptr_equal(held(CINDER_SLOT_Q), &stomp);
    assert_null(held(CINDER_SLOT_W));
    assert_ptr_equal(held(CINDER_SLOT_E), &hoot);
    assert_int_equal(game->skills->cooldown(game, arena.hero, CINDER_SLOT_Q), 77);

    uint64_t hash = arena_hash();
    game = arena_swap(&options);
    assert_int_equal(arena_hash(), hash);
    game->skills->equip_category(game, &plain);
    assert_ptr_equal(body(), &shifter);
    assert_near(squire_health(arena.hero), 75, 0);
    assert_ptr_equal(held(CINDER_SLOT_W), &peck);
}

static void only_the_plugin_changes_form_and_only_to_the_heros_own(void **state) {
    (void)state;
    static const CinderCategoryDef alien = {CINDER_CATEGORY("alien"), .unit = &ox};
    ArenaOptions with_alien = options;
    with_alien.definitions = (const CinderDef *[]){&alien.def, NULL};
    CinderGame *game = arena_start(&with_alien);
    squire_teleport(ARENA_OBJECTIVE);
    assert_string_equal(squire_do(COMMAND_EQUIP, CINDER_SLOT_Q, "test/as-ox"),
                        "A form is taken with a skill");
    assert_false(game->skills->equip_category(game, &alien));
    assert_contains(arena_take_mistake(), "not one of the hero's `categories`");
    assert_ptr_equal(body(), &shifter);
}

static void a_form_follows_a_build_that_renames_its_unit_or_drops_it(void **state) {
    (void)state;
    static const CinderUnitDef bull = {CINDER_UNIT("bull"), BODY, .health = 500};
    static const CinderCategoryDef as_bull = {CINDER_CATEGORY("as-ox"), .unit = &bull,
                                              .skills = {[CINDER_SLOT_Q] = &stamp}};
    CinderGame *game = arena_start(&options);
    game->skills->equip_category(game, &as_ox);

    CinderHero changed = {sizeof changed,
                          .categories = (const CinderCategoryDef *[]){&plain, &as_bull, NULL}};
    ArenaOptions next = {.own_hero = &shifter, .own_table = &changed, .category = "test/plain"};
    arena_swap(&next);
    assert_ptr_equal(body(), &bull);
    assert_ptr_equal(held(CINDER_SLOT_Q), &stamp);

    changed.categories = (const CinderCategoryDef *[]){&plain, NULL};
    arena_swap(&next);
    assert_ptr_equal(body(), &shifter);
    assert_ptr_equal(held(CINDER_SLOT_Q), &peck);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(the_game_finds_all_that_pointers_lead_to),
        arena_test(an_upgrade_inherits_through_its_whole_line),
        arena_test(an_heir_needs_one_parent_and_a_form_a_whole_hero),
        arena_test(a_form_keeps_health_share_upgrades_and_shared_skills),
        arena_test(only_the_plugin_changes_form_and_only_to_the_heros_own),
        arena_test(a_form_follows_a_build_that_renames_its_unit_or_drops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

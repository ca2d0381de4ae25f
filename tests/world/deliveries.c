/* The six deliveries, and the beam. */
#include "support/arena.h"

static CinderGame *game;
static CinderUnit owner;
static int ends;

static void count_end(CinderGame *caller, const CinderHit *hit) {
    ends += !caller->effects->alive(caller, hit->effect);
}

#define DEALS_ONE .damage = 1, .on_end = count_end

static const CinderUnitDef dummy = {CINDER_UNIT("dummy"), .health = 1000, .speed = 1, .radius = 10};
static const CinderUnitDef hulk = {CINDER_UNIT("hulk"), .health = 1000, .radius = 100};
static const CinderUnitDef bat = {CINDER_UNIT("bat"), .health = 1000, .radius = 10,
                                  .flags = CINDER_FLIES};

static const CinderEffectDef missile = {CINDER_EFFECT("missile"), DEALS_ONE,
                                        .delivery = CINDER_MISSILE, .speed = 10};
static const CinderEffectDef bomb = {
    CINDER_EFFECT("bomb"), DEALS_ONE,    .delivery = CINDER_MISSILE,
    .speed = 10,           .radius = 30, .misses = CINDER_FLIES};
static const CinderEffectDef bullet = {CINDER_EFFECT("bullet"), DEALS_ONE,
                                       .delivery = CINDER_PROJECTILE, .speed = 200,
                                       .distance = 500};
static const CinderEffectDef lance = {CINDER_EFFECT("lance"),
                                      DEALS_ONE,
                                      .delivery = CINDER_PROJECTILE,
                                      .flags = CINDER_EFFECT_PIERCES,
                                      .speed = 3,
                                      .radius = 5,
                                      .distance = 200};
static const CinderEffectDef storm = {
    CINDER_EFFECT("storm"), DEALS_ONE,   .delivery = CINDER_AREA, .radius = 50, .delay = 30,
    .duration = 120,        .period = 10};
static const CinderEffectDef wave = {
    CINDER_EFFECT("wave"), DEALS_ONE,  .delivery = CINDER_AREA, .flags = CINDER_EFFECT_ONCE,
    .radius = 20,          .speed = 4, .distance = 200};
static const CinderEffectDef halo = {
    CINDER_EFFECT("halo"),          DEALS_ONE,    .delivery = CINDER_AURA,
    .flags = CINDER_EFFECT_ENDLESS, .radius = 50, .period = 10};
static const CinderEffectDef ray = {CINDER_EFFECT("ray"), DEALS_ONE,    .delivery = CINDER_BEAM,
                                    .duration = 600,      .period = 10, .distance = 125};

static const CinderSkillDef shoot = {CINDER_SKILL("shoot"), .targeting = CINDER_TARGET_FOE,
                                     .range = 100, .cooldown = 20, .effect = &missile};
static const CinderUnitDef guardian = {CINDER_UNIT("guardian"), .flags = CINDER_AUTO_ATTACKS,
                                       .lifetime = 100, .skills = {&shoot}};
static const CinderUnitDef tower = {CINDER_UNIT("tower"),
                                    .flags = CINDER_AUTO_ATTACKS | CINDER_STRUCTURE | CINDER_BLOCKS,
                                    .radius = 20, .priority = CINDER_WEAKEST, .skills = {&shoot}};
static const CinderSkillDef summon = {CINDER_SKILL("summon"), .targeting = CINDER_TARGET_POINT,
                                      .range = 500, .summons = &guardian};
static const CinderSkillDef build = {CINDER_SKILL("build"), .targeting = CINDER_TARGET_SITE,
                                     .range = 500, .summons = &tower};

static const CinderDef *const definitions[] = {
    &dummy.def,    &bat.def,   &hulk.def,   &missile.def, &bomb.def, &bullet.def,
    &lance.def,    &storm.def, &wave.def,   &halo.def,    &ray.def,  &shoot.def,
    &guardian.def, &tower.def, &summon.def, &build.def,   NULL};

static const CinderVec origin = {400, 400};

static int start(void **state) {
    (void)state;
    Battlefield *field = arena_field();
    field->ground[0] = CINDER_WALKABLE;
    game = arena_start(&(ArenaOptions){.definitions = definitions, .battlefield = field});
    owner = arena_spawn(&dummy, CINDER_DEFENDERS, origin);
    ends = 0;
    return 0;
}

static CinderVec from_origin(float x, float y) {
    return cinder_add(origin, cinder_vec(x, y));
}

static CinderUnit foe_at(float x, float y) {
    return arena_spawn(&dummy, CINDER_ATTACKERS, from_origin(x, y));
}

static CinderEffect launch(const CinderEffectDef *def, CinderUnit target) {
    return game->effects->start(
        game, def,
        &(CinderLaunch){
            .owner = owner, .at = origin, .toward = from_origin(1, 0), .target = target});
}

static int hits_on(CinderUnit unit) {
    return (int)(1000 - game->units->health(game, unit));
}

static const CinderUnit nobody = {0, 0};

static void a_missile_homes_and_ends_when_its_target_goes(void **state) {
    (void)state;
    CinderUnit runner = foe_at(200, 0);
    CinderUnit doomed = foe_at(300, 0);
    CinderUnit bystander = foe_at(100, 0);
    game->orders->move(game, runner, from_origin(200, 300));
    launch(&missile, runner);
    launch(&missile, doomed);
    arena_run(18);
    assert_int_equal(hits_on(runner), 0);
    game->units->remove(game, doomed);
    arena_run(3);
    assert_int_equal(hits_on(runner), 1);
    assert_int_equal(hits_on(bystander), 0);
    assert_int_equal(ends, 2);
}

static void a_blast_reaches_the_edges_of_bodies_and_spares_allies_and_what_it_misses(void **state) {
    (void)state;
    CinderUnit target = foe_at(100, 0);
    CinderUnit inside = foe_at(140, 0);
    CinderUnit outside = foe_at(100, 40.1f);
    CinderUnit ally = arena_spawn(&dummy, CINDER_DEFENDERS, from_origin(100, 0));
    CinderUnit flier = arena_spawn(&bat, CINDER_ATTACKERS, from_origin(100, 0));
    launch(&bomb, target);
    arena_run(20);
    assert_int_equal(hits_on(target) + hits_on(inside), 2);
    assert_int_equal(hits_on(outside) + hits_on(ally) + hits_on(flier), 0);
}

static void a_fast_projectile_stops_at_the_first_body_in_its_way(void **state) {
    (void)state;
    CinderUnit second = foe_at(330, 0);
    CinderUnit first = foe_at(250, 9);
    launch(&bullet, nobody);
    arena_run(2);
    assert_int_equal(hits_on(first), 1);
    assert_int_equal(hits_on(second), 0);
    assert_int_equal(ends, 1);
}

static void piercing_and_drifting_effects_hit_each_victim_once_within_their_distance(void **state) {
    (void)state;
    CinderUnit far = foe_at(190, 0);
    CinderUnit near = foe_at(50, 0);
    CinderUnit beyond = foe_at(240, 0);
    launch(&lance, nobody);
    launch(&wave, nobody);
    arena_run(100);
    assert_int_equal(hits_on(near), 2);
    assert_int_equal(hits_on(far), 2);
    assert_int_equal(hits_on(beyond), 0);
    assert_int_equal(ends, 2);
}

static void an_area_waits_out_its_delay_and_pulses_through_its_last_tick(void **state) {
    (void)state;
    CinderUnit foe = foe_at(0, 0);
    launch(&storm, nobody);
    arena_run(40);
    assert_int_equal(hits_on(foe), 0);
    arena_run(1);
    assert_int_equal(hits_on(foe), 1);
    arena_run(500);
    assert_int_equal(hits_on(foe), 12);
}

static void a_live_area_can_be_extended_resized_and_sent_off(void **state) {
    (void)state;
    CinderUnit wide = foe_at(0, 100);
    CinderUnit downwind = foe_at(300, 0);
    CinderEffect effect = launch(&storm, nobody);
    assert_true(game->effects->extend(game, effect, 1000));
    assert_true(game->effects->resize(game, effect, 100));
    arena_run(231);
    assert_int_equal(hits_on(wide), 20);
    assert_true(game->effects->redirect(game, effect, cinder_vec(5, 0), 200));
    arena_run(40);
    assert_int_equal(hits_on(downwind), 1);
    assert_false(game->effects->alive(game, effect));
}

static void an_aura_goes_with_its_unit_and_ends_with_it(void **state) {
    (void)state;
    CinderUnit foe = foe_at(300, 0);
    launch(&halo, nobody);
    arena_run(51);
    game->motion->teleport(game, owner, from_origin(280, 0));
    arena_run(50);
    game->combat->kill(game, owner, nobody);
    arena_run(50);
    assert_int_equal(hits_on(foe), 5);
    assert_int_equal(ends, 1);
}

static void a_beam_holds_one_target_until_it_is_too_far(void **state) {
    (void)state;
    CinderUnit between = foe_at(50, 0);
    CinderUnit target = foe_at(100, 0);
    game->orders->move(game, target, from_origin(400, 0));
    launch(&ray, target);
    arena_run(100);
    assert_int_equal(hits_on(target), 3);
    assert_int_equal(hits_on(between), 0);
    assert_int_equal(ends, 1);
}

static const char *cast_at(const CinderSkillDef *skill, CinderVec point) {
    game->skills->equip(game, owner, CINDER_SLOT_Q, skill);
    return game->orders->cast(game, owner, CINDER_SLOT_Q, &(CinderAim){.point = point});
}

static void a_guardian_fires_by_itself_for_its_lifetime(void **state) {
    (void)state;
    CinderUnit foe = foe_at(200, 0);
    assert_null(cast_at(&summon, from_origin(120, 0)));
    arena_run(300);
    assert_int_equal(hits_on(foe), 5);
    assert_int_equal(
        game->query->all(game, &(CinderQuery){.shape = CINDER_EVERYWHERE, .owner = owner}).count,
        0);
}

static void a_tower_needs_a_free_site_blocks_it_and_shoots_by_its_priority(void **state) {
    (void)state;
    CinderUnit near = foe_at(150, 0);
    CinderUnit weak = foe_at(200, 0);
    game->combat->damage(game, weak, &(CinderDamage){.amount = 1});
    CinderVec site = from_origin(120, 0);
    assert_null(cast_at(&build, site));
    arena_run(200);
    assert_int_equal(hits_on(near), 0);
    assert_int_equal(hits_on(weak), 11);
    assert_false(game->terrain->ground(game, site) & CINDER_WALKABLE);
    assert_string_equal(cast_at(&build, from_origin(159, 0)), "Something already stands there");
    assert_string_equal(cast_at(&build, cinder_vec(40, 40)), "Cannot build on that ground");

    game->units->remove(
        game, game->query->best(game, &(CinderQuery){.at = site, .def = &tower}, CINDER_NEAREST));
    arena_run(1);
    assert_true(game->terrain->ground(game, site) & CINDER_WALKABLE);
}

static void a_projectile_meets_a_wide_body_before_a_nearer_centre(void **state) {
    (void)state;
    CinderUnit small = foe_at(120, 0);
    CinderUnit wide = arena_spawn(&hulk, CINDER_ATTACKERS, from_origin(180, 0));
    launch(&bullet, nobody);
    arena_run(1);
    assert_int_equal(hits_on(wide), 1);
    assert_int_equal(hits_on(small), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test_from(start, a_missile_homes_and_ends_when_its_target_goes),
        arena_test_from(start,
                        a_blast_reaches_the_edges_of_bodies_and_spares_allies_and_what_it_misses),
        arena_test_from(start, a_fast_projectile_stops_at_the_first_body_in_its_way),
        arena_test_from(start,
                        piercing_and_drifting_effects_hit_each_victim_once_within_their_distance),
        arena_test_from(start, an_area_waits_out_its_delay_and_pulses_through_its_last_tick),
        arena_test_from(start, a_live_area_can_be_extended_resized_and_sent_off),
        arena_test_from(start, an_aura_goes_with_its_unit_and_ends_with_it),
        arena_test_from(start, a_beam_holds_one_target_until_it_is_too_far),
        arena_test_from(start, a_guardian_fires_by_itself_for_its_lifetime),
        arena_test_from(start, a_tower_needs_a_free_site_blocks_it_and_shoots_by_its_priority),
        arena_test_from(start, a_projectile_meets_a_wide_body_before_a_nearer_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

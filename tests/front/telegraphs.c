/* Warnings, as they are drawn on a real stage. */
#include "base/testing.h"

#include "front/render/screen.h"
#include "front/render/telegraphs.h"

#define ASSETS SOURCE_DIR "/assets"
#define RADIUS 80.0f
#define DECAL 0x0000ff

static Screen screen;
static Map map;
static Snapshot *snapshot;
static Description *description;
static View view;

/* One circle that warns, over a blue decal that is larger. */
static int set_up(void **state) {
    (void)state;
    Error error;
    assert_true(screen_open_picture(&screen, &error));
    assert_true(map_read(ASSETS "/maps/forest/forest.tmj", &map, &error));
    description = memory_new(1, description_size(2));
    description->definitions[1] =
        (DefinitionInfo){.delivery = CINDER_AREA, .flags = CINDER_EFFECT_WARNS};
    snapshot = memory_new(1, sizeof *snapshot);
    snapshot->effect_count = 1;
    view = (View){.snapshot = snapshot, .description = description};
    view.art = art_new(screen.renderer, ASSETS);
    view.stage = stage_new(screen.renderer, &map, view.art, NULL, 1);
    camera_frame(&view.stage->camera, (SDL_Point){DESIGN_WIDTH, DESIGN_HEIGHT});
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    stage_free(view.stage);
    art_free(view.art);
    free(snapshot);
    free(description);
    map_free(&map);
    screen_close(&screen);
    return 0;
}

static CinderVec middle(void) {
    return camera_to_world(&view.stage->camera, (SDL_Point){DESIGN_WIDTH / 2, DESIGN_HEIGHT / 2});
}

static void draw(uint16_t team, float progress) {
    Emitter decal = {.count = 1,
                     .cap = 1,
                     .follows = true,
                     .life = {1, 1},
                     .layer = PARTICLES_UNDER,
                     .size = {1, {4 * RADIUS}},
                     .width = {1, {1}},
                     .opacity = {1, {1}},
                     .colour = {1, {DECAL}}};
    Plume plume = {.emitters = {.count = 1, .items = &decal}, .occasions = 1U << OCCASION_ALWAYS};
    snapshot->effects[0] = (EffectView){
        .definition = 1, .team = team, .at = middle(), .radius = RADIUS, .warmup = progress};
    stage_begin(view.stage);
    particles_run(view.stage->particles, &plume, OCCASION_ALWAYS, &(Source){.spot.at = middle()},
                  NULL);
    telegraphs_draw(&view);
}

static Colour colour_at(int east, int south) {
    return *pixel_at(view.stage->canvas, DESIGN_WIDTH / 2 + east, DESIGN_HEIGHT / 2 + south) &
           COLOUR_WHITE;
}

static void a_foes_warning_fills_outwards_over_any_decal(void **state) {
    (void)state;
    draw(CINDER_ATTACKERS, 0.3f);
    assert_int_equal(colour_at(90, 1), DECAL);
    assert_int_equal(colour_at(78, 1), COLOUR_DANGER);
    Colour filled = colour_at(10, 1);
    assert_true(colour_to_rgb(filled).r > 2 * colour_to_rgb(colour_at(50, 1)).r);
    draw(CINDER_ATTACKERS, 0.75f);
    assert_int_equal(colour_at(50, 1), colour_at(10, 1));
}

static int gaps_in_rim(void) {
    int gaps = 0;
    for (int east = -20; east <= 20; east++) {
        bool marked = false;
        for (int south = 45; south <= 52; south++) {
            marked |= colour_at(east, south) != DECAL;
        }
        gaps += !marked;
    }
    return gaps;
}

static void an_allys_differs_in_shape(void **state) {
    (void)state;
    draw(CINDER_ATTACKERS, 0.3f);
    assert_int_equal(gaps_in_rim(), 0);
    draw(CINDER_DEFENDERS, 0.3f);
    assert_in_range(gaps_in_rim(), 5, 30);
}

static bool alarms(uint16_t team, float east) {
    const Look look = {0};
    Actor hero = {.at = cinder_add(middle(), cinder_vec(east, 0)), .radius = 15};
    hero.sprite = (Sprite){.look = &look, .at = {DESIGN_WIDTH / 2 + 120, DESIGN_HEIGHT / 2}};
    draw(team, 0.5f);
    telegraphs_draw_alarm(&view, &hero);
    return colour_at(120, -16) != DECAL;
}

static void the_alarm_shows_while_any_of_the_hero_is_in_a_foes_circle(void **state) {
    (void)state;
    assert_true(alarms(CINDER_ATTACKERS, RADIUS + 14));
    assert_false(alarms(CINDER_ATTACKERS, RADIUS + 16));
    assert_false(alarms(CINDER_DEFENDERS, 0));
}

static void a_projectiles_warning_is_a_strip_that_fills_along_its_way(void **state) {
    (void)state;
    description->definitions[1].delivery = CINDER_PROJECTILE;
    snapshot->effects[0] = (EffectView){.definition = 1,
                                        .team = CINDER_ATTACKERS,
                                        .at = middle(),
                                        .to = cinder_add(middle(), cinder_vec(200, 0)),
                                        .radius = 40,
                                        .warmup = 0.3f};
    stage_begin(view.stage);
    SDL_FillRect(view.stage->canvas, NULL, PIXEL_OPAQUE | DECAL);
    telegraphs_draw(&view);
    description->definitions[1].delivery = CINDER_AREA;

    assert_true(colour_to_rgb(colour_at(50, 18)).r > 2 * colour_to_rgb(colour_at(150, 18)).r);
    assert_int_not_equal(colour_at(150, 18), DECAL);
    assert_int_equal(colour_at(150, 24), COLOUR_DANGER);
    assert_int_equal(colour_at(150, 30), DECAL);
    assert_int_not_equal(colour_at(230, 0), DECAL);
    assert_int_equal(colour_at(245, 0), DECAL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_foes_warning_fills_outwards_over_any_decal),
        cmocka_unit_test(a_projectiles_warning_is_a_strip_that_fills_along_its_way),
        cmocka_unit_test(an_allys_differs_in_shape),
        cmocka_unit_test(the_alarm_shows_while_any_of_the_hero_is_in_a_foes_circle)};
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

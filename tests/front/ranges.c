/* Each mark is measured from its pixels, at every zoom, and the real match is then tried just
 * inside and just outside it. The moor has fog and a gale, and night from its second wave. */
#include "front/hands.h"

#include <cinder/maths.h>

#include "front/render/marks.h"
#include "front/render/telegraphs.h"

#define BLANK 0x808080
#define SLACK 2.5f /* a pixel and a half, going north or south */
#define STAKE_RADIUS 3.0f
#define RICHES 5000
#define ROAD_VERGE 70 /* the waves' own stakes stand north of it */
#define WAYS 8
#define FARTHEST 160
#define SETTLING_TICKS 90

static const CinderVec aside = {60, 25}; /* from the hero, where skills are aimed */
static CinderSlot aimed;

static View *view(void) {
    return &hands.battle->view;
}

static CinderVec hero_at(void) {
    return hands.snapshot->hero.body.at;
}

static CinderVec way_number(int number) {
    float angle = 2 * CINDER_PI * (float)number / WAYS;
    return cinder_vec(cosf(angle), sinf(angle));
}

static CinderVec out_from(CinderVec centre, int way, float distance) {
    return cinder_add(centre, cinder_scale(way_number(way), distance));
}

static void command(Command command) {
    match_command(hands.battle->match, command);
    match_run_to(hands.battle->match, hands.snapshot->tick);
}

static void wait_ticks(int32_t ticks) {
    match_run_to(hands.battle->match, hands.snapshot->tick + ticks);
}

static void cast(CinderSlot slot, CinderVec point) {
    command((Command){.kind = COMMAND_CAST, .slot = slot, .aim.point = point});
}

static void start(bool by_night) {
    hands_leave(NULL);
    hands_start_on("moor.tmj", "surveyor", 640, 360);
    cheat(COMMAND_GOLD, RICHES);
    cheat(COMMAND_LEVEL, 10);
    for (CinderSlot slot = CINDER_SLOT_W; slot <= CINDER_SLOT_R; slot++) {
        command((Command){.kind = COMMAND_OPEN, .slot = slot});
    }
    if (by_night) {
        cheat(COMMAND_WAVE, 2);
        wait_ticks(1);
    }
    assert_int_equal(hands.snapshot->is_night, by_night);
}

/* How far out the last marked pixel is, looking no further than `limit`. */
static float edge_along(CinderVec centre, int way, int limit) {
    const Stage *stage = view()->stage;
    for (int distance = limit; distance > 0; distance--) {
        CinderVec at = out_from(centre, way, (float)distance);
        SDL_Point pixel = {to_pixel(at.x) - stage->camera.corner.x,
                           to_pixel(at.y * GROUND_SLANT) - stage->camera.corner.y};
        if (camera_sees(&stage->camera, (SDL_Rect){pixel.x, pixel.y, 1, 1}) &&
            (*pixel_at(stage->canvas, pixel.x, pixel.y) & COLOUR_WHITE) != BLANK) {
            return (float)distance;
        }
    }
    return 0;
}

static void measure(void (*draw)(void), CinderVec centre, int limit, float edges[WAYS]) {
    Stage *stage = view()->stage;
    Camera usual = stage->camera;
    SDL_Surface *canvas = stage->canvas;
    for (int steps = -1; steps <= 2; steps++) {
        stage->camera.zoom_steps = steps;
        camera_frame(&stage->camera, (SDL_Point){1280, 720});
        assert_int_equal(stage->camera.zoom, 2 + steps);
        SDL_Point middle = map_pixel(centre);
        stage->camera.corner =
            (SDL_Point){middle.x - stage->camera.size.x / 2, middle.y - stage->camera.size.y / 2};
        stage->canvas = pixels_new(stage->camera.size.x, stage->camera.size.y);
        particles_clear(stage->particles);
        SDL_FillRect(stage->canvas, NULL, PIXEL_OPAQUE | BLANK);
        draw();
        for (int way = 0; way < WAYS; way++) {
            float edge = edge_along(centre, way, limit);
            assert_true(edge > 0 && (steps == -1 || edge == edges[way]));
            edges[way] = edge;
        }
        SDL_FreeSurface(stage->canvas);
    }
    stage->canvas = canvas;
    stage->camera = usual;
}

/* Stakes whose bodies just touch the mark, or just miss it. */
static void plant_stakes(CinderVec centre, const float edges[WAYS], bool touching) {
    for (int way = 0; way < WAYS; way++) {
        CinderVec at =
            out_from(centre, way, edges[way] + STAKE_RADIUS + (touching ? -SLACK : SLACK));
        command((Command){
            .kind = COMMAND_SPAWN, .amount = 1, .name = "surveyor/stake", .aim.point = at});
    }
}

static void expect_struck(bool touching) {
    wait_ticks(SETTLING_TICKS);
    int unhurt = 0;
    for (uint32_t i = 0; i < hands.snapshot->unit_count; i++) {
        const UnitView *unit = &hands.snapshot->units[i];
        unhurt += unit->team == CINDER_ATTACKERS && unit->health == unit->max_health &&
                  unit->at.y > ROAD_VERGE;
    }
    assert_int_equal(unhurt, touching ? 0 : WAYS);
}

static void draw_aim(void) {
    mark_aim(view(), &(Watch){.slot = aimed, .aim.point = cinder_add(hero_at(), aside)}, NULL);
}

static void draw_aim_at_feet(void) {
    mark_aim(view(), &(Watch){.slot = aimed, .aim.point = hero_at()}, NULL);
}

static bool walks_to_cast(CinderVec point) {
    CinderVec before = hero_at();
    cast(CINDER_SLOT_Q, point);
    wait_ticks(10);
    return cinder_distance(before, hero_at()) > 0;
}

static void a_point_inside_the_ring_needs_no_step(void **state) {
    (void)state;
    aimed = CINDER_SLOT_Q;
    float edges[2][WAYS];
    for (int night = 0; night < 2; night++) {
        start(night);
        measure(draw_aim_at_feet, hero_at(), FARTHEST, edges[night]);
        for (int way = 0; way < WAYS; way++) {
            assert_false(walks_to_cast(out_from(hero_at(), way, edges[night][way] - SLACK)));
            assert_true(walks_to_cast(out_from(hero_at(), way, edges[night][way] + SLACK)));
        }
    }
    assert_true(edges[1][0] < edges[0][0]);
}

static void an_area_strikes_what_touches_its_mark(void **state) {
    (void)state;
    aimed = CINDER_SLOT_Q;
    for (int touching = 0; touching < 2; touching++) {
        start(false);
        float edges[WAYS];
        measure(draw_aim_at_feet, hero_at(), 85, edges); /* short of the range's own ring */
        plant_stakes(hero_at(), edges, touching);
        cast(aimed, hero_at());
        expect_struck(touching);
    }
}

static void a_shot_and_a_cloud_sweep_their_lanes_in_a_gale(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        aimed = trial < 2 ? CINDER_SLOT_W : CINDER_SLOT_E;
        start(false);
        CinderVec point = cinder_add(hero_at(), aside);
        float edges[WAYS];
        CinderVec middle = cinder_add(hero_at(), cinder_scale(aside, 0.5f));
        measure(draw_aim, middle, FARTHEST, edges);
        plant_stakes(middle, edges, trial % 2);
        cast(aimed, point);
        expect_struck(trial % 2);
    }
}

static void draw_warnings(void) {
    telegraphs_draw(view());
}

static void a_foes_warning_is_true_from_its_first_moment(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        start(false);
        cast(trial < 2 ? CINDER_SLOT_COMMAND_1 : CINDER_SLOT_COMMAND_2,
             cinder_add(hero_at(), aside));
        wait_ticks(2);
        float edges[WAYS];
        measure(draw_warnings, hero_at(), FARTHEST, edges);
        plant_stakes(hero_at(), edges, trial % 2);
        expect_struck(trial % 2);
    }
}

static void draw_reach(void) {
    uint16_t skill = hands.snapshot->hero.slots[CINDER_SLOT_R].skill;
    mark_reach(view(), view_definition(view(), skill)->summons, cinder_add(hero_at(), aside));
}

static void a_tower_shoots_what_touches_its_ring(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        start(trial >= 2);
        CinderVec site = cinder_add(hero_at(), aside);
        float edges[WAYS];
        measure(draw_reach, site, FARTHEST, edges);
        plant_stakes(site, edges, trial % 2);
        cast(CINDER_SLOT_R, site);
        expect_struck(trial % 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {hands_test(a_point_inside_the_ring_needs_no_step),
                                       hands_test(an_area_strikes_what_touches_its_mark),
                                       hands_test(a_shot_and_a_cloud_sweep_their_lanes_in_a_gale),
                                       hands_test(a_foes_warning_is_true_from_its_first_moment),
                                       hands_test(a_tower_shoots_what_touches_its_ring)};
    return cmocka_run_group_tests(tests, hands_setup, hands_teardown);
}

#include "base/testing.h"

#include "base/random.h"
#include "front/render/camera.h"

static const SDL_Point usual_screen = {1280, 720};
static const CinderVec extent = {3000, 3000};

static void any_screen_is_covered_and_shows_the_subject(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < 2000; round++) {
        SDL_Point screen = {.x = 640 + (int)random_below(&random, 3200)};
        screen.y = 360 + (int)random_below(&random, 1800);
        CinderVec subject = {.x = random_between(&random, 1, extent.x - 1)};
        subject.y = random_between(&random, 1, extent.y - 1);
        Camera camera = camera_at(extent, subject);
        camera_mark(&camera, cinder_vec(extent.y - subject.y, subject.y));
        camera.zoom_steps = (int)random_below(&random, 21) - 10;
        camera_frame(&camera, screen);

        assert_in_range(camera.size.x * camera.zoom, screen.x, screen.x + camera.zoom - 1);
        assert_in_range(camera.size.y * camera.zoom, screen.y, screen.y + camera.zoom - 1);
        SDL_Point at = camera_to_stage(&camera, subject);
        assert_true(camera_sees(&camera, (SDL_Rect){at.x, at.y, 1, 1}));
        assert_true(cinder_distance(camera_to_world(&camera, at), subject) < 1);
    }
}

static void a_walking_subject_never_shakes(void **state) {
    (void)state;
    CinderVec subject = {1000, 1000};
    Camera camera = camera_at(extent, subject);
    camera_frame(&camera, usual_screen);
    SDL_Point first = camera_to_stage(&camera, subject);
    for (int frame = 0; frame < 200; frame++) {
        subject = cinder_add(subject, cinder_vec(0.73f, 1.19f));
        camera_follow(&camera, subject, 0.008f);
        camera_frame(&camera, usual_screen);
        SDL_Point at = camera_to_stage(&camera, subject);
        assert_memory_equal(&at, &first, sizeof at);
    }
}

static void near_a_landmark_the_view_leans_and_never_steps_back(void **state) {
    (void)state;
    CinderVec subject = {500, 1000};
    Camera plain = camera_at(extent, subject);
    Camera camera = plain;
    camera_mark(&camera, subject);
    camera_frame(&plain, usual_screen);
    camera_frame(&camera, usual_screen);
    assert_true(camera.corner.x > plain.corner.x + 50 && camera.corner.y < plain.corner.y - 25);
    for (int frame = 0; frame < 1500; frame++) {
        SDL_Point before = camera.corner;
        subject.x += 0.37f;
        camera_follow(&camera, subject, 0.008f);
        camera_frame(&camera, usual_screen);
        assert_in_range(camera.corner.x - before.x, 0, 1);
        assert_in_range(camera.corner.y - before.y, 0, 1);
    }
    assert_int_equal(camera.corner.y, plain.corner.y);
}

static void it_stays_where_it_is_put_and_glides_back(void **state) {
    (void)state;
    CinderVec subject = {1000, 1000};
    Camera camera = camera_at(extent, subject);
    camera_roam_to(&camera, cinder_vec(2000, 1000));
    camera_follow(&camera, subject, 1);
    assert_float_equal(camera.focus.x, 2000, 0);
    camera_return(&camera);
    camera_follow(&camera, subject, 0.016f);
    assert_in_range(camera.focus.x, 1500, 1999);
    for (int frame = 0; frame < 200; frame++) {
        camera_follow(&camera, subject, 0.016f);
    }
    assert_float_equal(camera.focus.x, 1000, 0);
}

static void it_leans_to_a_near_rival_and_an_order_does_not_jolt_it(void **state) {
    (void)state;
    const CinderVec hero = {1000, 1000};
    Camera camera = camera_at(cinder_vec(2000, 2000), hero);
    camera_heed(&camera, &(CinderVec){1000, 750}, 10);
    camera_follow(&camera, hero, 10);
    float leaning = camera.focus.y;
    assert_true(leaning < 950 && leaning > 875);
    camera_return(&camera);
    camera_follow(&camera, hero, 0);
    assert_float_equal(camera.focus.y, leaning, 0.01f);
    for (int second = 0; second < 10; second++) {
        camera_heed(&camera, &(CinderVec){1000, 0}, 1);
        camera_follow(&camera, hero, 1);
    }
    assert_float_equal(camera.focus.y, hero.y, 0);
}

static int height_with_a_rival_above(bool is_at_landmark) {
    const CinderVec hero = {1000, 1000};
    Camera camera = camera_at(cinder_vec(2000, 2000), hero);
    if (is_at_landmark) {
        camera_mark(&camera, hero);
    }
    camera_heed(&camera, &(CinderVec){1000, 750}, 10);
    camera_follow(&camera, hero, 10);
    camera_frame(&camera, (SDL_Point){1280, 720});
    return camera_to_stage(&camera, hero).y;
}

static void a_rival_and_a_landmark_together_put_the_subject_no_lower(void **state) {
    (void)state;
    assert_int_equal(height_with_a_rival_above(true), height_with_a_rival_above(false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_leans_to_a_near_rival_and_an_order_does_not_jolt_it),
        cmocka_unit_test(a_rival_and_a_landmark_together_put_the_subject_no_lower),
        cmocka_unit_test(any_screen_is_covered_and_shows_the_subject),
        cmocka_unit_test(a_walking_subject_never_shakes),
        cmocka_unit_test(near_a_landmark_the_view_leans_and_never_steps_back),
        cmocka_unit_test(it_stays_where_it_is_put_and_glides_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/testing.h"

#include <float.h>

#include "base/maths.h"
#include "base/random.h"

enum {
    ROUNDS = 20000
};

/* Within a float's last place, or next to nothing where the true value is near zero. */
static void assert_close(float ours, double libm) {
    double allowed = fabs(libm) * (double)FLT_EPSILON + 1e-10;
    if (!(fabs((double)ours - libm) <= allowed)) {
        print_error("%.9g is not %.9g\n", (double)ours, libm);
        assert_true(false);
    }
}

static void trigonometry_agrees_with_libm(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        float x = random_between(&random, -1000, 1000);
        float y = random_between(&random, -1000, 1000);
        assert_close(maths_sin(x), sin((double)x));
        assert_close(maths_cos(x), cos((double)x));
        assert_close(maths_atan2(y, x), atan2((double)y, (double)x));
    }
}

static void powers_agree_with_libm(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        float base = random_between(&random, 0.01f, 1000);
        float power = random_between(&random, -10, 10);
        assert_close(maths_pow(base, power), pow((double)base, (double)power));
        assert_close(maths_exp(8 * power), exp(8 * (double)power));
    }
}

static void edges_have_stated_answers(void **state) {
    (void)state;
    assert_true(maths_atan2(0, 0) == 0);
    assert_true(isnan(maths_sin(INFINITY)));
    assert_true(isnan(maths_pow(-1, 2)));
    assert_true(maths_pow(0, 0) == 1);
    assert_true(maths_pow(0, 2) == 0);
    assert_true(isinf(maths_exp(1000)));
    assert_true(maths_exp(-1000) == 0);
    assert_true(clamp_float(NAN, 2, 3) == 2);
    assert_true(is_sane(-CINDER_MAX_NUMBER));
    assert_false(is_sane(NAN));
    assert_false(is_sane(2 * CINDER_MAX_NUMBER));
}

static void the_nearest_point_stays_on_its_segment(void **state) {
    (void)state;
    CinderVec start = {0, 0};
    CinderVec end = {8, 0};
    assert_true(nearest_on_segment(cinder_vec(2, 5), start, end).x == 2);
    assert_true(nearest_on_segment(cinder_vec(-3, 5), start, end).x == 0);
    assert_true(nearest_on_segment(cinder_vec(30, 5), start, end).x == 8);
    assert_true(nearest_on_segment(cinder_vec(1, 1), end, end).x == 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_libm),
        cmocka_unit_test(powers_agree_with_libm),
        cmocka_unit_test(edges_have_stated_answers),
        cmocka_unit_test(the_nearest_point_stays_on_its_segment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each palette, as the eyes that it is for see it. */
#include "base/testing.h"

#include "base/memory.h"
#include "front/render/palette.h"

/* In CIELAB, where about 2 can just be told apart side by side. */
#define OPPOSED 60
#define DISTINCT 30
#define LEAST_CONTRAST 4.5f /* for text, by WCAG 2 */

/* Machado, Oliveira and Fernandes (2009), at full severity, on linear light. */
static const Rgb eyes[VISION_COUNT][3] = {
    [VISION_USUAL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [VISION_DEUTERANOPIA] = {{0.367322f, 0.860646f, -0.227968f},
                             {0.280085f, 0.672501f, 0.047413f},
                             {-0.011820f, 0.042940f, 0.968881f}},
    [VISION_PROTANOPIA] = {{0.152286f, 1.052583f, -0.204868f},
                           {0.114503f, 0.786281f, 0.099216f},
                           {-0.003882f, -0.048116f, 1.051998f}},
    [VISION_TRITANOPIA] = {{1.255528f, -0.076749f, -0.178779f},
                           {-0.078411f, 0.930809f, 0.147602f},
                           {0.004733f, 0.691367f, 0.303900f}}};

static const struct {
    Meaning one, other;
    int least;
} pairs[] = {
    {MEANING_FRIEND, MEANING_FOE, OPPOSED},        {MEANING_GOOD, MEANING_BAD, OPPOSED},
    {MEANING_VALID, MEANING_INVALID, OPPOSED},     {MEANING_RANGE, MEANING_HARM, OPPOSED},
    {MEANING_HEALTH, MEANING_FOE_HEALTH, OPPOSED}, {MEANING_GOOD, MEANING_CAUTION, DISTINCT},
    {MEANING_BAD, MEANING_CAUTION, DISTINCT}};

static float linear(float share) {
    return share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
}

static float weigh(Rgb weights, Rgb light) {
    return clamp_float(weights.r * light.r + weights.g * light.g + weights.b * light.b, 0, 1);
}

static Rgb seen_by(ColourVision eye, Colour colour) {
    Rgb stored = colour_to_rgb(colour);
    Rgb light = {linear(stored.r), linear(stored.g), linear(stored.b)};
    return (Rgb){weigh(eyes[eye][0], light), weigh(eyes[eye][1], light),
                 weigh(eyes[eye][2], light)};
}

static float luminance(Rgb light) {
    return weigh((Rgb){0.2126f, 0.7152f, 0.0722f}, light);
}

static float lab_curve(float share) {
    return share > 0.008856f ? cbrtf(share) : 7.787f * share + 16.0f / 116;
}

typedef struct Lab {
    float l, a, b;
} Lab;

static Lab lab_of(Rgb light) {
    float x = lab_curve(weigh((Rgb){0.4339f, 0.3762f, 0.1899f}, light));
    float y = lab_curve(luminance(light));
    float z = lab_curve(weigh((Rgb){0.0177f, 0.1095f, 0.8728f}, light));
    return (Lab){116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

static float distance(ColourVision eye, Colour one, Colour other) {
    Lab a = lab_of(seen_by(eye, one));
    Lab b = lab_of(seen_by(eye, other));
    return hypotf(a.l - b.l, hypotf(a.a - b.a, a.b - b.b));
}

static void what_must_differ_does(void **state) {
    (void)state;
    for (ColourVision eye = 0; eye < VISION_COUNT; eye++) {
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            float apart = distance(eye, palette_colour(eye, pairs[i].one),
                                   palette_colour(eye, pairs[i].other));
            assert_in_range((int)apart, pairs[i].least, INT16_MAX);
        }
    }
}

static void the_usual_palette_would_not_do_for_all(void **state) {
    (void)state;
    assert_true(distance(VISION_DEUTERANOPIA, palette_colour(VISION_USUAL, MEANING_GOOD),
                         palette_colour(VISION_USUAL, MEANING_BAD)) < DISTINCT);
}

static void words_can_be_read_on_a_panel(void **state) {
    (void)state;
    for (ColourVision eye = 0; eye < VISION_COUNT; eye++) {
        for (Meaning meaning = MEANING_GOOD; meaning <= MEANING_CAUTION; meaning++) {
            float ink = luminance(seen_by(eye, palette_colour(eye, meaning)));
            float panel = luminance(seen_by(eye, COLOUR_NIGHT));
            assert_true((ink + 0.05f) / (panel + 0.05f) >= LEAST_CONTRAST);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_must_differ_does),
                                       cmocka_unit_test(the_usual_palette_would_not_do_for_all),
                                       cmocka_unit_test(words_can_be_read_on_a_panel)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

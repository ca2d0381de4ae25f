/* How blows and steps show: poses, numbers and the shaking of the view. */
#include "base/testing.h"

#include <cinder/maths.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "front/render/poses.h"
#include "front/render/shake.h"
#include "front/ui/numbers.h"

#define START 100.0f
#define FRAME (1.0f / CINDER_TICKS_PER_SECOND)

static const SheetTag cycle = {.milliseconds = 500};

/* 30 pixels tall, with a walk that covers 30 in a cycle. */
static Look walker(void) {
    Look look = {.height = 30};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        look.idle.tags[i] = &cycle;
    }
    return look;
}

static void a_walk_is_paced_by_the_ground_covered(void **state) {
    (void)state;
    const Look look = walker();
    for (int ticks = 10; ticks <= 80; ticks *= 2) {
        UnitView unit = {.velocity.x = 15.0f / (float)ticks, .facing.x = 1, .scale = 1};
        Recollection recollection = {0};
        for (int i = 0; i < ticks; i++) {
            pose_advance(&recollection, &unit, &look, FRAME);
        }
        assert_float_equal(recollection.steps, 0.5f, 0.001f);
    }
}

static int direction_after(Recollection *recollection, float degrees) {
    const Look look = walker();
    float angle = degrees * CINDER_PI / 180;
    pose_advance(recollection, &(UnitView){.facing = {cosf(angle), sinf(angle)}}, &look, FRAME);
    recollection->frame++;
    return recollection->direction;
}

static void a_heading_that_wavers_on_a_border_keeps_its_direction(void **state) {
    (void)state;
    Recollection recollection = {0};
    assert_int_equal(direction_after(&recollection, 24), 1);
    assert_int_equal(direction_after(&recollection, 18), 1);
    assert_int_equal(direction_after(&recollection, 5), 0);
    assert_int_equal(direction_after(&recollection, 28), 0);
    assert_int_equal(direction_after(&recollection, 180), 4);
}

static void rapid_blows_neither_strobe_nor_keep_a_unit_flinching(void **state) {
    (void)state;
    Recollection recollection = {0};
    int flashes = 0;
    int flinches = 0;
    for (int tick = 0; tick < 2 * CINDER_TICKS_PER_SECOND; tick++) {
        float at = START + (float)tick * FRAME;
        pose_strike(&recollection, 0.1f, at);
        flashes += recollection.flashed_at == at;
        flinches += recollection.flinched_at == at;
    }
    assert_int_equal(flashes, 7);
    assert_int_equal(flinches, 3);
    pose_strike(&recollection, 0.01f, START + 10);
    assert_true(recollection.flashed_at > recollection.flinched_at);
}

/* Each clip of the sheet is one frame, so the frame that a unit shows names the clip. */
static const char *clip_for(UnitView unit, const char *animation) {
    static Clip clips[] = {{.name = "attack"}, {.name = "cast"}, {.name = "whirl"}};
    SheetFrame frames[COUNT_OF(clips)] = {0};
    static SheetTag tags[COUNT_OF(clips)];
    for (uint32_t i = 0; i < COUNT_OF(clips); i++) {
        frames[i].milliseconds = 100;
        tags[i] = (SheetTag){.first = i, .last = i, .milliseconds = 100};
        clips[i].tags[0] = &tags[i];
    }
    Look look = {.sheet.frames = {.items = frames, .count = COUNT_OF(frames)},
                 .clips = {.items = clips, .count = COUNT_OF(clips)}};
    Description *description = memory_new(1, description_size(unit.skill + 1U));
    text_format(description->definitions[unit.skill].animation, ID_SIZE, "%s", animation);
    View view = {
        .description = description, .outfits = &(Outfit){.look = &look}, .stage = &(Stage){0}};
    unit.pose = POSE_WINDUP;
    Sprite sprite = pose_sprite(&view, &unit, &(Recollection){0});
    free(description);
    return clips[sprite.frame - frames].name;
}

static void the_attack_slot_swings_and_the_others_cast_unless_they_name_a_clip(void **state) {
    (void)state;
    assert_string_equal(clip_for((UnitView){.skill = 1, .attack = 1}, ""), "attack");
    assert_string_equal(clip_for((UnitView){.skill = 2, .attack = 1}, ""), "cast");
    assert_string_equal(clip_for((UnitView){.skill = 1, .attack = 1}, "whirl"), "whirl");
    assert_string_equal(clip_for((UnitView){.skill = 1, .attack = 1}, "missing"), "attack");
}

static Number blow(uint32_t unit, CinderVec at, float amount, float born) {
    return (Number){
        .kind = CUE_DAMAGE, .unit = {unit, 1}, .at = at, .amount = amount, .born = born};
}

static int count_of(const Numbers *numbers, float amount) {
    int count = 0;
    for (int i = 0; i < MAX_NUMBERS; i++) {
        count += numbers->items[i].amount == amount;
    }
    return count;
}

static void quick_blows_of_one_type_on_one_unit_add_up(void **state) {
    (void)state;
    Numbers numbers = {0};
    for (int i = 0; i < 6; i++) {
        numbers_add(&numbers, blow(1, cinder_vec(0, 0), 7, START + 0.17f * (float)i));
    }
    Number burn = blow(1, cinder_vec(0, 0), 5, START + 0.9f);
    burn.type = CINDER_FIRE;
    numbers_add(&numbers, burn);
    assert_int_equal(count_of(&numbers, 42), 1);
    assert_int_equal(count_of(&numbers, 5), 1);
}

static void in_a_crowd_numbers_keep_apart_and_the_great_and_ours_are_shown(void **state) {
    (void)state;
    Numbers numbers = {0};
    Random random = {1};
    for (uint32_t unit = 1; unit < 500; unit++) {
        CinderVec at = {random_between(&random, 0, 150), random_between(&random, 0, 80)};
        Number number = blow(unit, at, unit == 300 ? 900 : random_between(&random, 5, 50), START);
        if (unit == 400) {
            number.amount = 1;
            number.is_ours = true;
        }
        numbers_add(&numbers, number);
    }
    assert_int_equal(count_of(&numbers, 900), 1);
    assert_int_equal(count_of(&numbers, 1), 1);
    for (int i = 0; i < MAX_NUMBERS; i++) {
        for (int k = 0; k < i; k++) {
            const Number *a = &numbers.items[i];
            const Number *b = &numbers.items[k];
            assert_true(a->amount == 0 || b->amount == 0 || cinder_distance(a->at, b->at) > 10);
        }
    }
}

static void a_shake_is_brief_and_bounded_and_can_be_switched_off(void **state) {
    (void)state;
    Shake shake = {0};
    for (int i = 0; i < 50; i++) {
        shake_jolt(&shake, 1, START);
    }
    int widest = 0;
    for (int tick = 0; tick < CINDER_TICKS_PER_SECOND; tick++) {
        float now = START + (float)tick * FRAME;
        SDL_Point offset = shake_offset(&shake, now, 1);
        SDL_Point calm = shake_offset(&shake, now, 0);
        widest = max_int(widest, max_int(abs(offset.x), abs(offset.y)));
        assert_true(tick < 20 || (offset.x == 0 && offset.y == 0));
        assert_true(calm.x == 0 && calm.y == 0);
    }
    assert_int_equal(widest, WIDEST_SHAKE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_is_paced_by_the_ground_covered),
        cmocka_unit_test(a_heading_that_wavers_on_a_border_keeps_its_direction),
        cmocka_unit_test(rapid_blows_neither_strobe_nor_keep_a_unit_flinching),
        cmocka_unit_test(the_attack_slot_swings_and_the_others_cast_unless_they_name_a_clip),
        cmocka_unit_test(quick_blows_of_one_type_on_one_unit_add_up),
        cmocka_unit_test(in_a_crowd_numbers_keep_apart_and_the_great_and_ours_are_shown),
        cmocka_unit_test(a_shake_is_brief_and_bounded_and_can_be_switched_off)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

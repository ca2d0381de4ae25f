/* What small models look like once baked. */
#include "base/random.h"
#include "forge/sketch.h"

static void a_box_stands_on_its_pivot_inside_an_outline(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .shapes = "{'shape': 'box', 'size': [3, 1, 5], 'at': [0, 0, 5]}",
        .lit = true,
    });
    assert_true(baked.sheet.has_pivot);
    assert_int_equal(baked.sheet.frames.count, 1);
    assert_frame(frame_of(&baked, "idle", 0), -4, -11, 8, 12);
    assert_int_equal(step_at(&baked, -4, -11), CLEAR);
    assert_int_equal(step_at(&baked, 3, -5), 0);
    assert_int_equal(step_at(&baked, 0, -5), 3);
    baked_free(&baked);
}

static void light_comes_from_the_upper_left(void **state) {
    (void)state;
    Baked baked = bake((Sketch){.shapes = "{'shape': 'ball', 'size': 10}", .lit = true});
    assert_int_equal(step_at(&baked, -6, -6), 4);
    assert_int_equal(step_at(&baked, 5, 5), 1);
    baked_free(&baked);
}

static void each_clip_has_a_tag_for_each_direction(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'directions': true, 'clips': {'idle': {}, 'walk': {'frames': 3, 'ms': 70}},",
        .shapes = "{'shape': 'box', 'size': 2, 'at': [0, 10, 0]}",
    });
    assert_int_equal(baked.sheet.tags.count, 2 * 8);
    assert_int_equal(baked.sheet.frames.count, (1 + 3) * 8);
    assert_int_equal(frame_of(&baked, "walk-nw", 2).milliseconds, 70);
    assert_frame(frame_of(&baked, "idle-s", 0), -2, -2, 4, 4);
    assert_frame(frame_of(&baked, "idle-e", 0), 8, -2, 4, 4);
    assert_frame(frame_of(&baked, "walk-w", 1), -12, -2, 4, 4);
    baked_free(&baked);
}

static void a_loop_stops_short_of_its_last_key(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'b': {}}, 'clips': {"
                "'round': {'frames': 3, 'bones': {'b': {'at': [0, [0, 0, 12]]}}},"
                "'once': {'frames': 3, 'bones': {'b': {'at': [0, [0, 0, 12]]}}, 'loop': false}},",
        .shapes = "{'shape': 'box', 'bone': 'b'}",
    });
    assert_int_equal(frame_of(&baked, "round", 2).top, -9);
    assert_int_equal(frame_of(&baked, "once", 2).top, -13);
    baked_free(&baked);
}

static void a_joint_bends_to_keep_its_length(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'end': {'at': [0, 0, 16]}, "
                "'joint': {'reach': 'end', 'length': 10, 'bend': [1, 0, 0]}},",
        .shapes = "{'shape': 'box', 'bone': 'joint'}",
    });
    assert_frame(frame_of(&baked, "idle", 0), 5, -9, 2, 2);
    baked_free(&baked);
}

static void a_mirror_image_takes_the_twin_bone(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'arm-l': {'at': [4, 0, 0]}, 'arm-r': {'at': [-9, 0, 0]}},",
        .part = "'bone': 'arm-l', 'mirror': true,",
        .shapes = "{'shape': 'box', 'at': [2, 0, 0]}",
    });
    assert_frame(frame_of(&baked, "idle", 0), -12, -1, 19, 2);
    baked_free(&baked);
}

static void cuts_remove_and_paint_only_colours(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .shapes = "{'shape': 'box', 'size': 6}, {'shape': 'box', 'op': 'cut', 'size': [2, 9, 2]},"
                  "{'shape': 'box', 'op': 'paint', 'size': [9, 9, 2], 'at': [0, 0, 6], 'shade': 2}",
    });
    assert_frame(frame_of(&baked, "idle", 0), -6, -6, 12, 12);
    assert_int_equal(step_at(&baked, 0, 0), CLEAR);
    assert_int_equal(step_at(&baked, 0, -5), 5);
    assert_int_equal(step_at(&baked, 0, 4), 3);
    baked_free(&baked);
}

static void a_particle_moves_and_is_gone_after_its_time(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'clips': {'idle': {'frames': 5, 'loop': false}},",
        .part = "'during': [0, 0.5], 'life': {'velocity': [20, 0, 0], 'fall': 8},",
        .shapes = "{'shape': 'box'}",
    });
    assert_frame(frame_of(&baked, "idle", 1), 9, 1, 2, 2);
    assert_frame(frame_of(&baked, "idle", 2), 19, 7, 2, 2);
    SheetFrame last = frame_of(&baked, "idle", 4);
    assert_frame(last, 0, 0, 1, 1);
    assert_int_equal(image_pixel(&baked.image, last.x, last.y) & 0xff, 0);
    baked_free(&baked);
}

static void tiles_are_a_grid_with_a_row_to_a_clip(void **state) {
    (void)state;
    Forged forged = forge_sketch((Sketch){
        .keys = "'layout': 'tiles', 'canvas': [6, 4], "
                "'clips': {'a': {'frames': 3}, 'b': {'frames': 3}},",
        .part = "'clips': ['b'],",
        .shapes = "{'shape': 'box', 'size': 9}",
    });
    assert_false(file_exists(scratch_path("out/model.json").text));
    Image image = image_read(forged.picture.text);
    assert_int_equal(image.width, 18);
    assert_int_equal(image.height, 8);
    assert_int_equal(image_pixel(&image, 17, 3), 0);
    assert_int_equal(image_pixel(&image, 17, 4), 0x030000ff);
    free(image.rgba);
}

static void a_stamp_has_inks_and_may_flip_in_a_mirror(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .shapes = "{'shape': 'stamp', 'pixels': ['1a'], 'inks': {'a': ['white', 5]}, "
                  "'at': [4, 0, -0.5], 'mirror': true, 'flips': true}",
    });
    assert_int_equal(step_at(&baked, 3, 0), 1);
    assert_int_equal(step_at(&baked, 4, 0), 0xff);
    assert_int_equal(step_at(&baked, -4, 0), 1);
    assert_int_equal(step_at(&baked, -5, 0), 0xff);
    baked_free(&baked);
}

static void contrast_parts_the_light_from_the_shade(void **state) {
    (void)state;
    Baked baked = bake(
        (Sketch){.keys = "'contrast': 0,", .shapes = "{'shape': 'ball', 'size': 10}", .lit = true});
    assert_int_equal(step_at(&baked, -6, -6), 3);
    assert_int_equal(step_at(&baked, 5, 5), 3);
    baked_free(&baked);
}

static void lines_decide_how_small_a_gap_darkens(void **state) {
    (void)state;
    static const char *const KEYS[] = {"'lines': 1,", "'lines': 3,"};
    for (int i = 0; i < 2; i++) {
        Baked baked = bake((Sketch){
            .keys = KEYS[i],
            .part = "'repeat': {'count': 2, 'move': [4, 1, 0]},",
            .shapes = "{'shape': 'box', 'size': 4}",
            .lit = true,
        });
        assert_int_equal(step_at(&baked, -1, 0), 3 - i);
        baked_free(&baked);
    }
}

/* Bounding spheres and boxes make marching quick, and one that is too small would clip its shape.
 */
static void no_shape_is_clipped_however_it_is_turned(void **state) {
    (void)state;
    /* Each reaches exactly 20 along z. */
    static const char *const SHAPES[] = {
        "'ball', 'size': [4, 4, 20]",
        "'box', 'size': [2, 2, 20]",
        "'limb', 'to': [0, 0, 17], 'via': [9, 0, 0], 'radius': 3",
        "'cone', 'height': 20, 'radius': [6, 2], 'pleats': 5, 'fold': 1",
        "'blade', 'size': [3, 3, 20], 'tip': 2",
        "'gem', 'size': [20, 20, 20]",
        "'ring', 'radius': [17, 3], 'arc': 100, 'turn': [-90, 0, 0]",
    };
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(SHAPES) * 8; i++) {
        char turn[64];
        char shapes[256];
        text_format(turn, sizeof turn, "'turn': [0, %u, 0],", random_below(&random, 360));
        text_format(shapes, sizeof shapes,
                    "{'shape': %s}, {'shape': 'ball', 'op': 'paint', "
                    "'at': [0, 0, 20], 'size': [3, 30, 3], 'shade': 2}",
                    SHAPES[i % COUNT_OF(SHAPES)]);
        Baked baked = bake((Sketch){.part = turn, .shapes = shapes});
        uint32_t tip_pixels = 0;
        for (int32_t p = 0; p < baked.image.width * baked.image.height; p++) {
            tip_pixels +=
                image_pixel(&baked.image, p % baked.image.width, p / baked.image.width) >> 24 == 5;
        }
        assert_in_range(tip_pixels, 4, 30);
        baked_free(&baked);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_box_stands_on_its_pivot_inside_an_outline),
        scratch_test(light_comes_from_the_upper_left),
        scratch_test(each_clip_has_a_tag_for_each_direction),
        scratch_test(a_loop_stops_short_of_its_last_key),
        scratch_test(a_joint_bends_to_keep_its_length),
        scratch_test(a_mirror_image_takes_the_twin_bone),
        scratch_test(cuts_remove_and_paint_only_colours),
        scratch_test(a_particle_moves_and_is_gone_after_its_time),
        scratch_test(tiles_are_a_grid_with_a_row_to_a_clip),
        scratch_test(a_stamp_has_inks_and_may_flip_in_a_mirror),
        scratch_test(contrast_parts_the_light_from_the_shade),
        scratch_test(lines_decide_how_small_a_gap_darkens),
        scratch_test(no_shape_is_clipped_however_it_is_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

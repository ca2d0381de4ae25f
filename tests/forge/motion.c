/* How clips move bones. */
#include "forge/sketch.h"

static void an_opposite_bone_is_mirrored_and_half_a_loop_behind(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'l': {}, 'r': {}}, 'clips': {'walk': {'frames': 4, 'bones': {"
                "'l': {'at': [0, [4, 0, 0], [8, 0, 6], [12, 0, 0], 0]}, 'r': {'opposite': 'l'}}}},",
        .shapes = "{'shape': 'box', 'bone': 'r'}",
    });
    assert_frame(frame_of(&baked, "walk", 0), -9, -7, 2, 2);
    assert_frame(frame_of(&baked, "walk", 3), -5, -1, 2, 2);
    baked_free(&baked);
}

static void a_track_that_replaces_an_opposite_one_is_on_time(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'l': {}, 'r': {}}, 'clips': {"
                "'walk': {'frames': 2, 'bones': {'l': {'at': [0, 8, 0]}, 'r': {'opposite': 'l'}}},"
                "'limp': {'like': 'walk', 'bones': {'r': {'at': [0, [6, 0, 0], 0]}}}},",
        .shapes = "{'shape': 'box', 'bone': 'r'}",
    });
    assert_int_equal(frame_of(&baked, "limp", 0).left, -1);
    assert_int_equal(frame_of(&baked, "limp", 1).left, 5);
    baked_free(&baked);
}

static void a_clip_like_another_may_delay_or_drop_its_tracks(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'b': {}}, 'only': ['late', 'still'], 'clips': {"
                "'first': {'frames': 3, 'loop': false, 'bones': {'b': {'at': [0, [8, 0, 0]]}}},"
                "'late': {'like': 'first', 'bones': {'b': {'delay': 0.5}}},"
                "'still': {'like': 'first', 'bones': {'b': null}}},",
        .shapes = "{'shape': 'box', 'bone': 'b'}",
    });
    assert_null(sheet_tag(&baked.sheet, "first"));
    assert_int_equal(frame_of(&baked, "late", 0).left, -1);
    assert_int_equal(frame_of(&baked, "late", 2).left, 3);
    assert_int_equal(frame_of(&baked, "still", 2).left, -1);
    baked_free(&baked);
}

static void copies_that_lag_trail_behind_their_bone(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'b': {}}, 'clips': {'idle': {'frames': 3, 'loop': false, "
                "'bones': {'b': {'at': [0, [16, 0, 0]]}}}},",
        .shapes = "{'shape': 'box', 'bone': 'b', 'repeat': {'count': 3, 'lag': 0.125}}",
    });
    assert_frame(frame_of(&baked, "idle", 0), -1, -1, 2, 2);
    assert_frame(frame_of(&baked, "idle", 2), 11, -1, 6, 2);
    baked_free(&baked);
}

static void what_a_snapped_bone_carries_keeps_its_pixels(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'b': {'snap': true}}, 'clips': {'idle': {'frames': 7, "
                "'bones': {'b': {'at': [0, [3, 0, 5]]}}}},",
        .shapes = "{'shape': 'ball', 'bone': 'b', 'size': 4.3}",
        .lit = true,
    });
    SheetFrame first = frame_of(&baked, "idle", 0);
    for (uint32_t i = 1; i < 7; i++) {
        SheetFrame frame = frame_of(&baked, "idle", i);
        for (int32_t y = 0; y < first.height; y++) {
            for (int32_t x = 0; x < first.width; x++) {
                assert_int_equal(image_pixel(&baked.image, frame.x + x, frame.y + y),
                                 image_pixel(&baked.image, first.x + x, first.y + y));
            }
        }
    }
    assert_int_equal(frame_of(&baked, "idle", 6).left, first.left + 3);
    baked_free(&baked);
}

static void a_fixed_bone_does_not_turn_with_the_model(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'directions': true, 'bones': {'b': {'fixed': true, 'at': [6, 0, 0]}},",
        .shapes = "{'shape': 'box', 'bone': 'b'}",
    });
    assert_frame(frame_of(&baked, "idle-nw", 0), 5, -1, 2, 2);
    baked_free(&baked);
}

static void a_clip_that_plays_once_cheats_only_if_it_asks(void **state) {
    (void)state;
    Baked baked = bake((Sketch){
        .keys = "'bones': {'b': {'cheats': {'s': {'at': [6, 0, 0]}}}}, 'clips': {"
                "'honest': {'loop': false}, 'sly': {'loop': false, 'cheats': true}},",
        .shapes = "{'shape': 'box', 'bone': 'b'}",
    });
    assert_int_equal(frame_of(&baked, "honest", 0).left, -1);
    assert_int_equal(frame_of(&baked, "sly", 0).left, 5);
    baked_free(&baked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_opposite_bone_is_mirrored_and_half_a_loop_behind),
        scratch_test(a_track_that_replaces_an_opposite_one_is_on_time),
        scratch_test(a_clip_like_another_may_delay_or_drop_its_tracks),
        scratch_test(copies_that_lag_trail_behind_their_bone),
        scratch_test(what_a_snapped_bone_carries_keeps_its_pixels),
        scratch_test(a_fixed_bone_does_not_turn_with_the_model),
        scratch_test(a_clip_that_plays_once_cheats_only_if_it_asks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

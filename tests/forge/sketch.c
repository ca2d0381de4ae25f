#include "forge/sketch.h"

Forged forge_sketch(Sketch sketch) {
    char keys[2048];
    text_format(keys, sizeof keys,
                "'camera': {'elevation': 0}, 'floor': false, 'materials': {'ink': {%s 'ramp': "
                "['#000000', '#010000', '#020000', '#030000', '#040000', '#050000']}}, "
                "%s 'parts': {'p': {'material': 'ink', %s 'shapes': [%s]}}",
                sketch.lit ? "" : "'finish': 'flat', 'outline': false,",
                sketch.keys ? sketch.keys : "", sketch.part ? sketch.part : "", sketch.shapes);
    Forged forged;
    Error error;
    assert_done(bake_keys(keys, &forged, &error), &error);
    return forged;
}

Baked bake(Sketch sketch) {
    Forged forged = forge_sketch(sketch);
    Baked baked = {.image = image_read(forged.picture.text)};
    Error error;
    assert_done(sheet_read(forged.sheet.text, &baked.sheet, &error), &error);
    return baked;
}

void baked_free(Baked *baked) {
    sheet_free(&baked->sheet);
    free(baked->image.rgba);
}

SheetFrame frame_of(const Baked *baked, const char *tag_name, uint32_t index) {
    const SheetTag *tag = sheet_tag(&baked->sheet, tag_name);
    assert_non_null(tag);
    assert_in_range(tag->first + index, tag->first, tag->last);
    SheetFrame frame = baked->sheet.frames.items[tag->first + index];
    frame.left -= baked->sheet.pivot_x;
    frame.top -= baked->sheet.pivot_y;
    return frame;
}

int step_at(const Baked *baked, int32_t x, int32_t y) {
    SheetFrame frame = frame_of(baked, "idle", 0);
    uint32_t pixel = image_pixel(&baked->image, frame.x + x - frame.left, frame.y + y - frame.top);
    return (pixel & 0xff) == 0 ? CLEAR : (int)(pixel >> 24);
}

void assert_frame(SheetFrame frame, int left, int top, int width, int height) {
    assert_int_equal(frame.left, left);
    assert_int_equal(frame.top, top);
    assert_int_equal(frame.width, width);
    assert_int_equal(frame.height, height);
}

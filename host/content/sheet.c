#include "content/sheet.h"

#include "base/maths.h"

void sheet_free(Sheet *sheet) {
    free(sheet->picture.encoded.data);
    free(sheet->frames.items);
    free(sheet->tags.items);
    *sheet = (Sheet){0};
}

const SheetTag *sheet_tag(const Sheet *sheet, const char *name) {
    for (uint32_t i = 0; i < sheet->tags.count; i++) {
        if (text_equal(sheet->tags.items[i].name, name)) {
            return &sheet->tags.items[i];
        }
    }
    return NULL;
}

static bool turns_back(const SheetTag *tag) {
    return (tag->direction == TAG_PINGPONG || tag->direction == TAG_PINGPONG_REVERSE) &&
           tag->last > tag->first;
}

/* Going back, a ping-pong does not repeat either end. */
static uint32_t steps_in_cycle(const SheetTag *tag) {
    uint32_t span = tag->last - tag->first;
    return turns_back(tag) ? 2 * span : span + 1;
}

static uint32_t steps_in_round(const SheetTag *tag) {
    uint32_t span = tag->last - tag->first;
    uint32_t passes = (uint32_t)tag->passes;
    if (passes == 0) {
        return steps_in_cycle(tag);
    }
    return turns_back(tag) ? passes * span + 1 : passes * (span + 1);
}

static const SheetFrame *frame_at_step(const Sheet *sheet, const SheetTag *tag, uint32_t step) {
    uint32_t span = tag->last - tag->first;
    uint32_t offset = step > span ? 2 * span - step : step;
    bool backwards = tag->direction == TAG_REVERSE || tag->direction == TAG_PINGPONG_REVERSE;
    return &sheet->frames.items[backwards ? tag->last - offset : tag->first + offset];
}

static int64_t time_of_steps(const Sheet *sheet, const SheetTag *tag, uint32_t count) {
    int64_t milliseconds = 0;
    for (uint32_t step = 0; step < count; step++) {
        milliseconds += frame_at_step(sheet, tag, step)->milliseconds;
    }
    return milliseconds;
}

void sheet_time_tag(const Sheet *sheet, SheetTag *tag) {
    const int64_t longest = 1 << 30;
    uint32_t cycle = steps_in_cycle(tag);
    uint32_t round = steps_in_round(tag);
    int64_t milliseconds = time_of_steps(sheet, tag, cycle) * (round / cycle) +
                           time_of_steps(sheet, tag, round % cycle);
    tag->milliseconds = (int32_t)(milliseconds < longest ? milliseconds : longest);
}

const SheetFrame *sheet_frame(const Sheet *sheet, const SheetTag *tag, float share) {
    int32_t time = (int32_t)(clamp_float(share, 0, 1) * (float)tag->milliseconds);
    int64_t left = min_int(time, tag->milliseconds - 1);
    uint32_t steps = steps_in_cycle(tag);
    int64_t cycle = tag->passes > 0 ? time_of_steps(sheet, tag, steps) : 0;
    if (cycle > 0) {
        left %= cycle;
    }
    for (uint32_t step = 0; step + 1 < steps; step++) {
        const SheetFrame *frame = frame_at_step(sheet, tag, step);
        left -= frame->milliseconds;
        if (left < 0) {
            return frame;
        }
    }
    return frame_at_step(sheet, tag, steps - 1);
}

#include "tools/forge/plan.h"

#include "tools/forge/fields.h"

enum {
    SOUTH = 1 << 0,
    SOUTH_EAST = 1 << 1,
    EVERY_WAY = (1 << DIRECTIONS) - 1,
};

const char *const FORGE_DIRECTION_NAMES[DIRECTIONS] = {"s", "se", "e", "ne", "n", "nw", "w", "sw"};

static bool has_directions(const Model *model) {
    return model->directions && model->layout != LAYOUT_STILL;
}

static void add_strip(Plan *plan, Strip strip) {
    plan->strips[plan->count++] = strip;
    plan->frames += strip.count;
}

static void add_clip(Plan *plan, const Model *model, uint32_t index, uint32_t facings) {
    const Clip *clip = &model->clips.items[index];
    bool turns = has_directions(model);
    for (uint32_t direction = 0; direction < DIRECTIONS; direction++) {
        if ((turns ? facings : SOUTH) & (1u << direction)) {
            Strip strip = {.first = {index, 0, direction},
                           .count = model->layout == LAYOUT_STILL ? 1 : clip->frames};
            text_format(strip.name, sizeof strip.name, "%s%s%s", clip->name.text, turns ? "-" : "",
                        turns ? FORGE_DIRECTION_NAMES[direction] : "");
            add_strip(plan, strip);
        }
    }
}

bool forge_plan(const ForgeJob *job, const Model *model, Plan *plan, Error *error) {
    *plan = (Plan){0};
    uint32_t clips = model->only;
    uint32_t facings = job->facings != 0 ? job->facings : EVERY_WAY;
    if (job->clip) {
        uint32_t place = NOTHING;
        Name name;
        text_copy(name.text, sizeof name.text, job->clip);
        text_make_lower(name.text);
        if (!REQUIRE_NAMED(model->clips, "clip", name.text, &place, error)) {
            return false;
        }
        clips = 1u << (place - 1);
    } else if (job->preview && job->facings == 0 && has_directions(model)) {
        add_strip(plan, (Strip){.name = "directions", .count = DIRECTIONS, .turns = true});
        facings = SOUTH_EAST;
    }
    for (uint32_t clip = 0; clip < model->clips.count; clip++) {
        bool is_full = model->layout == LAYOUT_STILL && plan->count > 0;
        if (clips_hold(clips, clip) && !is_full) {
            add_clip(plan, model, clip, facings);
        }
    }
    return true;
}

Shot strip_shot(const Strip *strip, uint32_t index) {
    Shot shot = strip->first;
    *(strip->turns ? &shot.direction : &shot.frame) = index;
    return shot;
}

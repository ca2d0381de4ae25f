#include "tools/forge/frame.h"

/* Room round a solid for its outline, its leaves, or the pixels of a stamp. */
static const float MARGIN = MAX_STAMP_SIDE / 2.0f + 1;

static bool has_canvas(const Model *model) {
    return model->canvas.first >= 1;
}

static Area area_to_draw(const Scene *scene) {
    if (has_canvas(scene->model)) {
        int32_t width = (int32_t)scene->model->canvas.first;
        int32_t height = (int32_t)scene->model->canvas.second;
        return (Area){-width / 2, -height / 2, width, height};
    }
    Area area = {0, 0, 1, 1};
    for (uint32_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (solid->shape->operation == OPERATION_ADD) {
            area = area_union(area, area_around(solid->centre, solid->reach + MARGIN));
        }
    }
    return area;
}

static Area area_drawn(const Canvas *canvas) {
    Area whole = canvas->area;
    Area drawn = {0};
    for (int32_t y = whole.top; y < whole.top + whole.height; y++) {
        for (int32_t x = whole.left; x < whole.left + whole.width; x++) {
            if (canvas_cell(canvas, x, y)->material != NOTHING) {
                drawn = area_union(drawn, (Area){x, y, 1, 1});
            }
        }
    }
    return area_size(drawn) > 0 ? drawn : (Area){0, 0, 1, 1};
}

static Frame crop(const Canvas *canvas, Area area) {
    Frame frame = {area, memory_new(area_size(area), sizeof(Ink))};
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const Cell *cell = canvas_cell(canvas, area.left + x, area.top + y);
            frame.inks[y * area.width + x] =
                (Ink)(cell->material * RAMP_STEPS + (uint32_t)cell->step);
        }
    }
    return frame;
}

static bool draw_scene(const Scene *scene, Frame *frame, Error *error) {
    const Model *model = scene->model;
    Area area = area_to_draw(scene);
    if (area.width > MAX_CANVAS_SIDE || area.height > MAX_CANVAS_SIDE) {
        return fail(error, "its shapes reach over %d by %d pixels, and a frame's limit is %d by %d",
                    area.width, area.height, MAX_CANVAS_SIDE, MAX_CANVAS_SIDE);
    }
    Canvas canvas = {area, memory_new(area_size(area), sizeof(Cell))};
    canvas_draw_solids(scene, &canvas);
    canvas_draw_leaves(scene, &canvas);
    canvas_draw_light(model, &canvas);
    canvas_draw_lines(model, &canvas);
    canvas_draw_stamps(scene, &canvas);
    if (model->backdrop != NOTHING) {
        canvas_draw_backdrop(model, &canvas);
    }
    *frame = crop(&canvas, has_canvas(model) ? area : area_drawn(&canvas));
    free(canvas.cells);
    return true;
}

bool frame_draw(const Model *model, Shot shot, Frame *frame, Error *error) {
    Scene scene;
    bool drawn = scene_build(model, shot, &scene, error) && draw_scene(&scene, frame, error);
    scene_free(&scene);
    return drawn;
}

Ink frame_ink(const Frame *frame, int32_t x, int32_t y) {
    x -= frame->area.left;
    y -= frame->area.top;
    bool inside = x >= 0 && y >= 0 && x < frame->area.width && y < frame->area.height;
    return inside ? frame->inks[y * frame->area.width + x] : 0;
}

/* What a pixel artist would do by hand: merge stray pixels, draw a line where one piece passes
 * behind another, and outline the whole. */
#include "tools/forge/canvas.h"

enum {
    NEIGHBOURS = 4,
    BRIGHT_STEP = 4,
};

/* Below and right come first: a clear cell that has them is on the lit side of the figure. */
static const int32_t NEIGHBOUR_OFFSETS[NEIGHBOURS][2] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};

/* How much nearer a neighbour must be to darken a cell by one step, and by two. */
static const float NEAR = 2.2f;
static const float MUCH_NEARER = 4.5f;

static bool is_lit(const Model *model, const Cell *cell) {
    Finish finish = model_material(model, cell->material)->finish;
    return finish == FINISH_MATTE || finish == FINISH_METAL;
}

/* A cell like none of its neighbours takes the step that most of them share. Glints stay. */
static int32_t merged_step(const Cell *cell, const Cell *around) {
    uint32_t votes[RAMP_STEPS] = {0};
    for (size_t i = 0; i < NEIGHBOURS; i++) {
        votes[around[i].step] += around[i].material == cell->material;
    }
    if (votes[cell->step] > 0 || cell->step == 0 || cell->step == RAMP_STEPS - 1) {
        return cell->step;
    }
    for (int32_t step = 0; step < RAMP_STEPS; step++) {
        if (votes[step] > NEIGHBOURS / 2) {
            return step;
        }
    }
    return cell->step;
}

static int32_t inner_step(const Model *model, const Cell *cell, const Cell *around) {
    float gap = 0;
    for (size_t i = 0; i < NEIGHBOURS; i++) {
        const Cell *other = &around[i];
        if (other->material != NOTHING && other->piece != cell->piece && is_lit(model, other)) {
            gap = max_float(gap, (other->depth - cell->depth) * model->lines);
        }
    }
    int32_t step = merged_step(cell, around);
    if (gap > MUCH_NEARER) {
        return max_int(step - 2, model_material(model, cell->material)->outline ? 0 : 1);
    }
    return gap > NEAR && step > 1 ? step - 1 : step;
}

static Cell outline(const Model *model, const Cell *around) {
    Cell line = {0};
    for (size_t i = 0; i < NEIGHBOURS; i++) {
        const Cell *other = &around[i];
        if (other->material != NOTHING && model_material(model, other->material)->outline) {
            bool sunlit = i < NEIGHBOURS / 2 && other->step >= BRIGHT_STEP;
            line = *other;
            line.step = sunlit || !is_lit(model, other) ? 1 : 0;
        }
    }
    return line;
}

void canvas_draw_lines(const Model *model, Canvas *canvas) {
    Area area = canvas->area;
    Canvas before = {area, memory_copy(canvas->cells, area_size(area) * sizeof(Cell))};
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        for (int32_t x = area.left; x < area.left + area.width; x++) {
            Cell around[NEIGHBOURS];
            for (size_t i = 0; i < NEIGHBOURS; i++) {
                const Cell *other =
                    canvas_cell(&before, x + NEIGHBOUR_OFFSETS[i][0], y + NEIGHBOUR_OFFSETS[i][1]);
                around[i] = other ? *other : (Cell){0};
            }
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->material == NOTHING) {
                *cell = outline(model, around);
            } else if (is_lit(model, cell)) {
                cell->step = inner_step(model, cell, around);
            }
        }
    }
    free(before.cells);
}

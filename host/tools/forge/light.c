/* Chooses each cell's step on its ramp. Levels here are in steps: 3.5 is the middle of step 3. */
#include "tools/forge/canvas.h"

static const float AMBIENT = 2.6f;
static const float DIFFUSE = 2.0f;
static const float MIDDLE = 3.3f;
static const float METAL_CONTRAST = 1.3f;
static const float GLINT = 1.4f;
static const float GLINT_WITHIN = 0.955f;
static const float RIM = 0.9f;
static const float SHADOWED_LIGHT = 0.35f;

/* Only a shade this far down reaches step 0, which is otherwise kept for lines. */
static const float PITCH_DARK = -2;

/* Walks towards the light through the depth buffer, looking for something just overhead. */
static bool is_shadowed(const Canvas *canvas, int32_t x, int32_t y, const Cell *cell) {
    const int32_t reach = 5;
    const float clearance = 1.2f;
    const float thickness = 9;
    for (int32_t i = 1; i <= reach; i++) {
        const Cell *other = canvas_cell(canvas, x - i, y - i);
        if (other && other->material != NOTHING && other->piece != cell->piece) {
            float above = other->depth - (cell->depth + (float)i * LIGHT.z / LIGHT.y);
            if (above > clearance && above < thickness) {
                return true;
            }
        }
    }
    return false;
}

static float lit_level(const Cell *cell, Finish finish, bool shadowed, float contrast) {
    float light = vec3_dot(cell->normal, LIGHT);
    float level = AMBIENT + DIFFUSE * light * (shadowed && light > 0 ? SHADOWED_LIGHT : 1);
    level += (level - MIDDLE) * (contrast - 1);
    level += cell->shade;
    if (finish == FINISH_METAL) {
        Vec3 halfway = vec3_unit(vec3_add(LIGHT, (Vec3){0, 0, 1}));
        bool glints = !shadowed && vec3_dot(cell->normal, halfway) > GLINT_WITHIN;
        level = MIDDLE + (level - MIDDLE) * METAL_CONTRAST + (glints ? GLINT : 0);
    }
    /* A little light from behind keeps the dark side off the outline. */
    bool on_rim = cell->normal.x > 0.72f && cell->normal.y > -0.2f && level < AMBIENT;
    return level + (on_rim ? RIM : 0);
}

static float level_of(const Model *model, const Canvas *canvas, int32_t x, int32_t y) {
    const Cell *cell = canvas_cell(canvas, x, y);
    Finish finish = model_material(model, cell->material)->finish;
    float facing = max_float(cell->normal.z, 0);
    float core = facing * facing * facing;
    switch (finish) {
    case FINISH_GLOW:
        return 2.9f + 1.35f * (vec3_dot(cell->normal, LIGHT) + core) + cell->shade;
    case FINISH_FLAME:
        return 2.1f + 3.2f * core + cell->shade;
    case FINISH_FLAT:
        return 3.5f + cell->shade;
    default:
        return lit_level(cell, finish, is_shadowed(canvas, x, y, cell), model->contrast);
    }
}

void canvas_draw_light(const Model *model, Canvas *canvas) {
    Area area = canvas->area;
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        for (int32_t x = area.left; x < area.left + area.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->material != NOTHING) {
                float level = level_of(model, canvas, x, y);
                cell->step =
                    level < PITCH_DARK ? 0 : (int32_t)clamp_float(level, 1, RAMP_STEPS - 1);
            }
        }
    }
}

/* A pool of light behind the middle, dithered out to the corners. */
void canvas_draw_backdrop(const Model *model, Canvas *canvas) {
    const float brightest = 3.1f;
    const float dither = 0.25f;
    Area area = canvas->area;
    float radius = length_2d((float)area.width, (float)area.height) / 2;
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        for (int32_t x = area.left; x < area.left + area.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell->material == NOTHING) {
                float out = length_2d((float)x + 0.5f, (float)y + 0.5f) / radius;
                float level = brightest * (1 - out) + ((x + y) % 2 == 0 ? dither : 0);
                cell->material = model->backdrop;
                cell->step = (int32_t)clamp_float(level, 0, 2);
            }
        }
    }
}

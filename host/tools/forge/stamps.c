/* What is too small to march, and so is drawn pixel by pixel: leaves, eyes and sparks. */
#include "tools/forge/canvas.h"

enum {
    LEAF_SIDE = 4,
    MAX_LEAVES = 4096, /* on one clump */
};

/* Leaves that hang to the left, straight down, and to the right. */
static const char LEAVES[][LEAF_SIDE][LEAF_SIDE + 1] = {
    {"..##", ".###", "###.", "#..."},
    {".##.", "####", "####", ".#.."},
    {"##..", "###.", ".###", "...#"},
};

static const float LEAVES_PER_SQUARE_PIXEL = 1.25f;
static const float LEAF_MOTTLE = 0.55f;
static const float LEAF_STRAY =
    0.2f; /* how far a leaf may lie in or out, as a share of its clump */
static const float CROWN_SHARE = 0.33f;  /* how far a leaf is lit as its tree is, not its clump */
static const float STAMP_SINKING = 2.5f; /* how far under a surface a stamp still shows */

static void draw_leaf(Canvas *canvas, Vec3 point, Vec3 outward, Cell leaf) {
    const float sideways = 0.3f;
    size_t kind = (size_t)(outward.x > -sideways) + (size_t)(outward.x > sideways);
    Area corner = area_around(point, LEAF_SIDE / 2.0f);
    for (int32_t y = 0; y < LEAF_SIDE; y++) {
        for (int32_t x = 0; x < LEAF_SIDE; x++) {
            Cell *cell = canvas_cell(canvas, corner.left + x, corner.top + y);
            if (cell && LEAVES[kind][y][x] == '#' &&
                (cell->material == NOTHING || cell->depth < leaf.depth)) {
                *cell = leaf;
            }
        }
    }
}

static void draw_clump(const Scene *scene, const Group *group, uint32_t index, Canvas *canvas) {
    const Solid *clump = &scene->solids.items[index];
    Random random = {clump->seed};
    Vec3 from_crown = vec3_unit(vec3_sub(clump->centre, group->origin));
    float wanted = clump->reach * clump->reach * LEAVES_PER_SQUARE_PIXEL;
    uint32_t count = (uint32_t)clamp_float(wanted, 1, MAX_LEAVES);
    for (uint32_t i = 0; i < count; i++) {
        Vec3 direction = vec3_unit(random_in_ball(&random));
        Vec3 local = vec3_times(direction, clump->shape->size);
        local = vec3_scale(local, random_between(&random, 1 - LEAF_STRAY, 1 + LEAF_STRAY));
        Vec3 point = transform_point(&clump->to_view, local);
        Vec3 outward = vec3_unit(vec3_sub(point, clump->centre));
        Cell leaf = {
            .material = clump->shape->node.material,
            .piece = index,
            .depth = point.z,
            .normal = vec3_scale(vec3_mix(outward, from_crown, CROWN_SHARE), 1 + CROWN_SHARE),
            .shade = clump->shade + random_between(&random, -LEAF_MOTTLE, LEAF_MOTTLE),
        };
        draw_leaf(canvas, point, outward, leaf);
    }
}

void canvas_draw_leaves(const Scene *scene, Canvas *canvas) {
    for (uint32_t i = 0; i < scene->groups.count; i++) {
        const Group *group = &scene->groups.items[i];
        for (uint32_t index = group->first; index < group->first + group->count; index++) {
            if (scene->solids.items[index].shape->kind == SHAPE_LEAVES) {
                draw_clump(scene, group, index, canvas);
            }
        }
    }
}

/* Paint shows only on something, and only while its front is to the viewer. */
static bool shows_on(const Solid *solid, const Cell *cell) {
    bool paint = solid->shape->operation == OPERATION_PAINT;
    if (cell->material == NOTHING) {
        return !paint;
    }
    return cell->depth < solid->centre.z + STAMP_SINKING && (!paint || solid->to_view.y.z > 0);
}

static StampInk ink_of(const Shape *shape, char mark) {
    return mark >= 'a' ? shape->stamp.inks[mark - 'a']
                       : (StampInk){shape->node.material, (uint32_t)(mark - '0')};
}

static void draw_stamp(const Solid *solid, Canvas *canvas) {
    const Stamp *stamp = &solid->shape->stamp;
    Vec3 to_corner = {-(float)(stamp->width - 1) / 2, (float)(stamp->height - 1) / 2, 0};
    Area corner = area_around(vec3_add(solid->centre, to_corner), 0);
    int32_t shift = (int32_t)floorf(solid->shade + 0.5f);
    for (int32_t y = 0; y < stamp->height; y++) {
        for (int32_t x = 0; stamp->rows[y][x]; x++) {
            int32_t across = solid->mirrored && stamp->flips ? stamp->width - 1 - x : x;
            Cell *cell = canvas_cell(canvas, corner.left + across, corner.top + y);
            if (cell && stamp->rows[y][x] != '.' && shows_on(solid, cell)) {
                cell->depth = cell->material == NOTHING ? solid->centre.z : cell->depth;
                StampInk ink = ink_of(solid->shape, stamp->rows[y][x]);
                cell->material = ink.material;
                cell->step = clamp_int((int32_t)ink.step + shift, 0, RAMP_STEPS - 1);
            }
        }
    }
}

void canvas_draw_stamps(const Scene *scene, Canvas *canvas) {
    for (uint32_t i = 0; i < scene->solids.count; i++) {
        const Solid *solid = &scene->solids.items[i];
        if (solid->shape->kind == SHAPE_STAMP && solid->shape->operation != OPERATION_CUT) {
            draw_stamp(solid, canvas);
        }
    }
}

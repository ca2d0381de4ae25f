/* Ray marching. Each group is marched alone, over only the pixels that it may cover, into a depth
 * buffer of several rays a pixel. The rays then vote: colours are chosen, never averaged. */
#include "tools/forge/canvas.h"
#include "tools/forge/distance.h"
#include "tools/forge/pattern.h"

enum {
    RAYS = 5,
    RAYS_TO_FILL = 2,
    MAX_STEPS = 96,
};

static const Pair RAY_OFFSETS[RAYS] = {
    {0, 0}, {-0.3f, -0.15f}, {0.15f, -0.3f}, {0.3f, 0.15f}, {-0.15f, 0.3f}};
static const float TOUCHING = 0.05f;
static const float CAUTION = 0.85f; /* distances are estimates, so a step falls short of them */
static const float FLOOR_SLACK = 0.5f;
static const float BOX_MARGIN = 0.6f; /* covers the spread of a pixel's rays */
static const float BOLD_VOTE = 1.6f;

typedef struct Hit {
    const Solid *solid; /* whose colour shows; NULL for a miss */
    const Group *group;
    Vec3 point;
} Hit;

/* Those of a group's solids that matter to one pixel, and the depths between which they lie. */
typedef struct Column {
    const Solid *solids[MAX_GROUP_SOLIDS];
    uint32_t count;
    float blend, front, back;
} Column;

static bool is_marched(const Solid *solid) {
    return solid->shape->kind != SHAPE_LEAVES && solid->shape->kind != SHAPE_STAMP;
}

static Vec3 ray_origin(int32_t x, int32_t y, uint32_t ray) {
    return (Vec3){(float)x + 0.5f + RAY_OFFSETS[ray].first,
                  -((float)y + 0.5f + RAY_OFFSETS[ray].second), 0};
}

static void gather(const Scene *scene, const Group *group, Vec3 point, Column *column) {
    column->count = 0;
    column->blend = group->blend;
    column->front = -INFINITY;
    column->back = INFINITY;
    for (uint32_t i = 0; i < group->count; i++) {
        const Solid *solid = &scene->solids.items[group->first + i];
        float reach = solid->reach + group->blend + 1;
        float aside = length_2d(solid->centre.x - point.x, solid->centre.y - point.y);
        if (!is_marched(solid) || !(aside < reach)) {
            continue;
        }
        column->solids[column->count++] = solid;
        if (solid->shape->operation == OPERATION_ADD) {
            float half = sqrtf(reach * reach - aside * aside);
            column->front = max_float(column->front, solid->centre.z + half);
            column->back = min_float(column->back, solid->centre.z - half);
        }
    }
}

static float blended(float a, float b, float blend) {
    float overlap = max_float(blend - fabsf(a - b), 0);
    return min_float(a, b) - (overlap > 0 ? overlap * overlap / (4 * blend) : 0);
}

static float column_distance(const Column *column, Vec3 point) {
    float distance = CINDER_MAX_NUMBER;
    for (uint32_t i = 0; i < column->count; i++) {
        const Solid *solid = column->solids[i];
        if (solid->shape->operation == OPERATION_ADD) {
            distance = blended(distance, solid_distance(solid, point), column->blend);
        } else if (solid->shape->operation == OPERATION_CUT) {
            distance = max_float(distance, -solid_distance(solid, point));
        }
    }
    return distance;
}

/* The solid that gives a point on the surface its colour. */
static const Solid *column_surface(const Column *column, Vec3 point) {
    const Solid *surface = NULL;
    float nearest = INFINITY;
    for (uint32_t i = 0; i < column->count; i++) {
        const Solid *solid = column->solids[i];
        float distance = solid_distance(solid, point);
        if (solid->shape->operation == OPERATION_ADD) {
            surface = distance < nearest ? solid : surface;
            nearest = min_float(nearest, distance);
        } else if (solid->shape->node.material != NOTHING && distance < 2 * TOUCHING) {
            surface = solid;
        }
    }
    return surface;
}

static Vec3 column_normal(const Column *column, Vec3 point) {
    static const Vec3 TETRAHEDRON[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    const float spread = 0.2f;
    Vec3 slope = {0};
    for (size_t i = 0; i < COUNT_OF(TETRAHEDRON); i++) {
        Vec3 probe = vec3_add(point, vec3_scale(TETRAHEDRON[i], spread));
        slope = vec3_add(slope, vec3_scale(TETRAHEDRON[i], column_distance(column, probe)));
    }
    return vec3_unit(slope);
}

static bool is_buried(const Scene *scene, Vec3 point) {
    return scene->model->floor &&
           vec3_dot(vec3_sub(point, scene->ground), scene->up) < -FLOOR_SLACK;
}

/* Replaces `hit` if the ray meets the column in front of it. */
static void march(const Scene *scene, const Group *group, const Column *column, Vec3 point,
                  Hit *hit) {
    float back = hit->solid ? max_float(column->back, hit->point.z) : column->back;
    point.z = column->front;
    for (uint32_t step = 0; step < MAX_STEPS && point.z > back; step++) {
        float distance = column_distance(column, point);
        if (distance < TOUCHING) {
            if (!is_buried(scene, point)) {
                *hit = (Hit){column_surface(column, point), group, point};
            }
            return;
        }
        point.z -= distance * CAUTION;
    }
}

/* No ray of the pixel round `point` meets the column nearer than this. */
static float nearest_possible(const Column *column, Vec3 point) {
    float margin = BOX_MARGIN + (column->count > 1 ? column->blend / 2 : 0);
    float nearest = -INFINITY;
    for (uint32_t i = 0; i < column->count; i++) {
        const Solid *solid = column->solids[i];
        if (solid->shape->operation == OPERATION_ADD) {
            nearest = max_float(nearest, solid_box_front(solid, point, margin));
        }
    }
    return nearest;
}

static void march_pixel(const Scene *scene, const Group *group, const Column *column, int32_t x,
                        int32_t y, Hit *pixel) {
    float nearest = nearest_possible(column, ray_origin(x, y, 0));
    for (uint32_t ray = 0; ray < RAYS; ray++) {
        if (nearest > (pixel[ray].solid ? pixel[ray].point.z : -INFINITY)) {
            march(scene, group, column, ray_origin(x, y, ray), &pixel[ray]);
        }
    }
}

static Hit *hits_at(const Canvas *canvas, Hit *hits, int32_t x, int32_t y) {
    return &hits[(canvas_cell(canvas, x, y) - canvas->cells) * RAYS];
}

static void march_group(const Scene *scene, const Group *group, const Canvas *canvas, Hit *hits) {
    Area area = {0};
    for (uint32_t i = 0; i < group->count; i++) {
        const Solid *solid = &scene->solids.items[group->first + i];
        if (is_marched(solid) && solid->shape->operation == OPERATION_ADD) {
            area = area_union(area, area_around(solid->centre, solid->reach + group->blend));
        }
    }
    area = area_overlap(area, canvas->area);

    Column column;
    for (int32_t y = area.top; y < area.top + area.height; y++) {
        for (int32_t x = area.left; x < area.left + area.width; x++) {
            gather(scene, group, ray_origin(x, y, 0), &column);
            march_pixel(scene, group, &column, x, y, hits_at(canvas, hits, x, y));
        }
    }
}

static uint32_t material_of(const Hit *hit) {
    return hit->solid ? hit->solid->shape->node.material : NOTHING;
}

/* The first hit on the material that most rays met, or NULL if too few met anything. */
static const Hit *vote(const Model *model, const Hit *pixel) {
    const Hit *winner = NULL;
    float most = 0;
    uint32_t filled = 0;
    for (uint32_t ray = 0; ray < RAYS; ray++) {
        uint32_t material = material_of(&pixel[ray]);
        if (material == NOTHING) {
            continue;
        }
        filled++;
        float weight = model_material(model, material)->bold ? BOLD_VOTE : 1;
        float votes = 0;
        for (uint32_t other = 0; other < RAYS; other++) {
            votes += material_of(&pixel[other]) == material ? weight : 0;
        }
        if (votes > most) {
            most = votes;
            winner = &pixel[ray];
        }
    }
    return filled >= RAYS_TO_FILL ? winner : NULL;
}

void canvas_draw_solids(const Scene *scene, Canvas *canvas) {
    size_t size = area_size(canvas->area);
    Hit *hits = memory_new(size * RAYS, sizeof *hits);
    for (uint32_t i = 0; i < scene->groups.count; i++) {
        march_group(scene, &scene->groups.items[i], canvas, hits);
    }

    Column column;
    for (size_t i = 0; i < size; i++) {
        const Hit *hit = vote(scene->model, &hits[i * RAYS]);
        if (!hit || !hit->solid) {
            continue;
        }
        gather(scene, hit->group, hit->point, &column);
        canvas->cells[i] = (Cell){
            .material = material_of(hit),
            .piece = hit->group->first,
            .depth = hit->point.z,
            .normal = column_normal(&column, hit->point),
            .shade = hit->solid->shade + pattern_shade(hit->solid, hit->point),
        };
    }
    free(hits);
}

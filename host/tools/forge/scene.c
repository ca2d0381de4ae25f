#include "tools/forge/scene.h"

#include <string.h>

#include "tools/forge/distance.h"
#include "tools/forge/fields.h"

typedef struct Builder {
    Scene *scene;
    Shot shot;
    Pose pose;
    float time;     /* through the stretch of the clip that shows the part */
    uint32_t tried; /* shapes so far, seen or not */
} Builder;

/* One of the copies that a node's mirror, repeat and life make. */
typedef struct Copy {
    bool mirrored;
    uint32_t index;
    Random random;
} Copy;

static Vec3 random_in_cube(Random *random) {
    Vec3 point;
    point.x = random_between(random, -1, 1);
    point.y = random_between(random, -1, 1);
    point.z = random_between(random, -1, 1);
    return point;
}

Vec3 random_in_ball(Random *random) {
    Vec3 point = random_in_cube(random);
    while (vec3_dot(point, point) > 1) {
        point = random_in_cube(random);
    }
    return point;
}

static uint32_t count_copies(const Node *node) {
    return node->repeat.count * (node->mirror ? 2 : 1);
}

static Copy nth_copy(const Node *node, uint32_t n, uint64_t seed) {
    return (Copy){.mirrored = n >= node->repeat.count,
                  .index = n % node->repeat.count,
                  .random = {hash_add(hash_add(seed, node->repeat.seed), n)}};
}

/* Mirrored, "hand-l" is "hand-r", and the other way about. */
static const Transform *bone_for(const Builder *builder, uint32_t bone, bool mirrored) {
    const Model *model = builder->scene->model;
    if (mirrored && bone != NOTHING) {
        Name name = model->bones.items[bone - 1].name;
        char *side = strrchr(name.text, '-');
        if (side && (text_equal(side, "-l") || text_equal(side, "-r"))) {
            side[1] = side[1] == 'l' ? 'r' : 'l';
        }
        uint32_t twin = FIND_NAMED(model->bones, name.text);
        bone = twin == NOTHING ? bone : twin;
    }
    return &builder->pose.bones[bone];
}

static Transform mirror_if(bool mirrored, Transform transform) {
    return transform_scaled(transform, (Vec3){mirrored ? -1.0f : 1.0f, 1, 1});
}

/* From 0 at its birth to 1 at its end. Births are spread evenly over the clip. */
static float age_of(const Builder *builder, const Node *node, uint32_t index) {
    float span = node->life.span;
    if (span == 0) {
        return 0;
    }
    float turn = (float)index / (float)node->repeat.count;
    return (builder->pose.loop ? fraction(builder->time - turn)
                               : builder->time - turn * (1 - span)) /
           span;
}

/* Carries `transform` and `shade` from a node's parent to one copy. False if that is not alive. */
static bool place(const Builder *builder, const Node *node, Copy *copy, Transform *transform,
                  float *shade) {
    const Repeat *repeat = &node->repeat;
    const Life *life = &node->life;
    float age = age_of(builder, node, copy->index);
    if (age < 0 || age > 1) {
        return false;
    }
    float index = (float)copy->index;
    Vec3 scatter = vec3_times(repeat->scatter, random_in_ball(&copy->random));
    Vec3 tumble = vec3_times(repeat->tumble, random_in_cube(&copy->random));
    Vec3 luck = vec3_scale(random_in_cube(&copy->random), repeat->vary);
    float mottle = repeat->mottle * random_between(&copy->random, -1, 1);
    float growth = max_float(1 + repeat->grow * index, 0);

    Vec3 offset = vec3_add(vec3_scale(repeat->move, index), scatter);
    offset.z -= life->fall * age * age;
    Transform placed = transform_moved(*transform, offset);
    placed = transform_turned(placed, vec3_add(vec3_scale(repeat->turn, index), tumble));
    placed = transform_scaled(placed, (Vec3){growth, growth, growth});

    Vec3 travel = vec3_scale(life->velocity, age * (1 + luck.x));
    Vec3 size = vec3_scale(track_value(&life->sizes, age, (Vec3){1, 1, 1}), 1 + luck.y);
    placed = transform_moved(placed, vec3_add(node->placement.at, travel));
    placed = transform_turned(placed, vec3_add(node->placement.turn, vec3_scale(life->spin, age)));
    *transform = transform_scaled(placed, vec3_times(node->placement.scale, size));
    *shade += node->shade + mottle + track_value(&life->shades, age, (Vec3){0}).x;
    return true;
}

static Vec3 resolve(const Builder *builder, const Solid *solid, Anchor anchor, bool mirrored) {
    if (anchor.bone == NOTHING) {
        return anchor.point;
    }
    return transform_point(&solid->to_local, bone_for(builder, anchor.bone, mirrored)->origin);
}

/* A straight line, or a quadratic Bezier curve. */
static void trace_limb(const Builder *builder, Solid *solid, bool mirrored) {
    const Shape *shape = solid->shape;
    Vec3 from = resolve(builder, solid, shape->from, mirrored);
    Vec3 to = resolve(builder, solid, shape->to, mirrored);
    Vec3 via =
        shape->via.given ? resolve(builder, solid, shape->via, mirrored) : vec3_mix(from, to, 0.5f);
    solid->point_count = shape->via.given ? MAX_LIMB_POINTS : 2;
    for (uint32_t i = 0; i < solid->point_count; i++) {
        float along = (float)i / (float)(solid->point_count - 1);
        float share = mix(shape->span.first, shape->span.second, along);
        solid->points[i] = vec3_mix(vec3_mix(from, via, share), vec3_mix(via, to, share), share);
    }
}

/* Where a part's copy puts a shape: on the shape's own bone, if it names one. */
static bool place_shape(const Builder *builder, const Part *part, Copy part_copy, Copy *copy,
                        Solid *solid) {
    const Node *node = &solid->shape->node;
    bool own_bone = node->bone != NOTHING;
    solid->to_view = own_bone ? *bone_for(builder, node->bone, part_copy.mirrored != copy->mirrored)
                              : *bone_for(builder, part->node.bone, part_copy.mirrored);
    solid->to_view = mirror_if(part_copy.mirrored, solid->to_view);
    if (!place(builder, &part->node, &part_copy, &solid->to_view, &solid->shade)) {
        return false;
    }
    solid->to_view = mirror_if(copy->mirrored, solid->to_view);
    return place(builder, node, copy, &solid->to_view, &solid->shade) &&
           transform_invert(&solid->to_view, &solid->to_local);
}

static void add_solid(Builder *builder, const Part *part, Copy part_copy, const Shape *shape,
                      Copy copy) {
    Solid solid = {.shape = shape,
                   .time = builder->pose.time,
                   .mirrored = part_copy.mirrored != copy.mirrored};
    if (!place_shape(builder, part, part_copy, &copy, &solid)) {
        return;
    }
    if (shape->kind == SHAPE_LIMB) {
        trace_limb(builder, &solid, solid.mirrored);
    }
    solid.seed = random_bits(&copy.random);
    solid_bound(&solid);
    LIST_PUSH(builder->scene->solids, solid);
}

/* A copy that lags hangs from its bones as they were earlier. */
static void add_copy(Builder *builder, const Part *part, Copy part_copy, const Shape *shape,
                     Copy copy) {
    float lag =
        part->node.repeat.lag * (float)part_copy.index + shape->node.repeat.lag * (float)copy.index;
    if (lag == 0) {
        add_solid(builder, part, part_copy, shape, copy);
        return;
    }
    Builder earlier = *builder;
    earlier.pose = pose_model(builder->scene->model, builder->shot, lag);
    add_solid(&earlier, part, part_copy, shape, copy);
}

static bool add_group(Builder *builder, const Part *part, Copy copy, Error *error) {
    Scene *scene = builder->scene;
    Group group = {.first = scene->solids.count, .blend = part->blend * scene->model->camera.zoom};
    uint32_t tried = 0;
    for (uint32_t i = 0; i < part->shapes.count; i++) {
        const Shape *shape = &part->shapes.items[i];
        tried += count_copies(&shape->node);
        if (tried > MAX_GROUP_SOLIDS) {
            return fail(error, "its repeats make more than %d shapes", MAX_GROUP_SOLIDS);
        }
        for (uint32_t n = 0; n < count_copies(&shape->node); n++) {
            Copy shape_copy = nth_copy(&shape->node, n, hash_add(copy.random.state, i));
            add_copy(builder, part, copy, shape, shape_copy);
        }
    }
    builder->tried += tried;
    if (builder->tried > MAX_SOLIDS) {
        return fail(error, "with its repeats, a frame has more than %d shapes", MAX_SOLIDS);
    }
    group.count = scene->solids.count - group.first;
    group.origin =
        transform_point(bone_for(builder, part->node.bone, copy.mirrored), part->node.placement.at);
    LIST_PUSH(scene->groups, group);
    return true;
}

static bool is_shown(const Builder *builder, const Part *part) {
    float time = builder->pose.time;
    float zoom = builder->scene->model->camera.zoom;
    return clips_hold(part->clips, builder->shot.clip) && time >= part->during.first &&
           time <= part->during.second && zoom >= part->zooms.first && zoom < part->zooms.second;
}

bool scene_build(const Model *model, Shot shot, Scene *scene, Error *error) {
    Builder builder = {.scene = scene, .shot = shot, .pose = pose_model(model, shot, 0)};
    const Transform *view = &builder.pose.bones[NOTHING];
    *scene = (Scene){.model = model, .ground = view->origin, .up = vec3_unit(view->z)};
    /* Frames of an animation share their luck. Tiles are each a new throw. */
    uint64_t luck = model->layout == LAYOUT_TILES ? shot.frame : 0;

    for (uint32_t i = 0; i < model->parts.count; i++) {
        const Part *part = &model->parts.items[i];
        if (!is_shown(&builder, part)) {
            continue;
        }
        builder.time =
            (builder.pose.time - part->during.first) / (part->during.second - part->during.first);
        uint64_t seed = hash_text(luck, part->name.text);
        for (uint32_t n = 0; n < count_copies(&part->node); n++) {
            if (!add_group(&builder, part, nth_copy(&part->node, n, seed), error)) {
                return fail_in(error, "parts: %s", part->name.text);
            }
        }
    }
    return true;
}

void scene_free(Scene *scene) {
    free(scene->solids.items);
    free(scene->groups.items);
}

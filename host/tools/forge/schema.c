#include "tools/forge/schema.h"

/* Ranges that many fields share. */
#define POSITION .low = -1000, .high = 1000
#define ANGLE .low = -3600, .high = 3600
#define EXTENT .low = 0.05f, .high = 500
#define LENGTH .low = 0, .high = 500
#define FACTOR .low = 0, .high = 100
#define SHARE .low = 0, .high = 1
#define STEPS .low = -10, .high = 10

#define FIELD(name, reader, type, member)                                                          \
    .key = (name), .read = (reader), .offset = offsetof(type, member)
/* A key that model.c reads itself. */
#define ELSEWHERE(name) .key = (name)
#define THEN(table, type, member) .fields = (table), .offset = offsetof(type, member)

static const char *const LAYOUTS[] = {"sheet", "still", "tiles", NULL};
static const char *const FINISHES[] = {"matte", "metal", "glow", "flame", "flat", NULL};
static const char *const OPERATIONS[] = {"add", "cut", "paint", NULL};
static const char *const SHAPES[] = {"ball",  "box", "limb",   "cone",  "ring",
                                     "blade", "gem", "leaves", "stamp", NULL};
static const char *const PATTERNS[] = {"none",  "bricks",  "shingles", "planks",
                                       "grain", "cobbles", "swirl",    NULL};

static const Field CAMERA_FIELDS[] = {
    {FIELD("elevation", field_number, Camera, elevation), .low = -90, .high = 90},
    {FIELD("turn", field_number, Camera, turn), ANGLE},
    {FIELD("zoom", field_number, Camera, zoom), .low = 0.05f, .high = 20},
    {FIELD("target", field_vector, Camera, target), POSITION},
    {0},
};

const Field MODEL_FIELDS[] = {
    {FIELD("layout", field_choice, Model, layout), .choices = LAYOUTS},
    {FIELD("camera", field_object, Model, camera), .fields = CAMERA_FIELDS},
    {FIELD("canvas", field_pair, Model, canvas), .high = MAX_CANVAS_SIDE},
    {FIELD("backdrop", field_material, Model, backdrop)},
    {FIELD("directions", field_flag, Model, directions)},
    {FIELD("floor", field_flag, Model, floor)},
    {FIELD("contrast", field_number, Model, contrast), .high = 3},
    {FIELD("lines", field_number, Model, lines), .high = 10},
    {ELSEWHERE("only")},
    {ELSEWHERE("version")},
    {ELSEWHERE("include")},
    {ELSEWHERE("materials")},
    {ELSEWHERE("bones")},
    {ELSEWHERE("clips")},
    {ELSEWHERE("parts")},
    {0},
};

const Field ONLY_FIELD = {FIELD("only", field_clips, Model, only)};
const Field OPPOSITE_FIELD = {.key = "opposite", .read = field_bone};
const Field LIKE_CLIP_FIELD = {.key = "like", .read = field_clip};

const Field MATERIAL_FIELDS[] = {
    {FIELD("ramp", field_ramp, Material, ramp)},
    {FIELD("finish", field_choice, Material, finish), .choices = FINISHES},
    {FIELD("opacity", field_number, Material, opacity), SHARE},
    {FIELD("outline", field_flag, Material, outline)},
    {FIELD("bold", field_flag, Material, bold)},
    {ELSEWHERE("like")},
    {0},
};

static const Field OFFSET_FIELDS[] = {
    {FIELD("at", field_vector, Placement, at), POSITION},
    {FIELD("turn", field_vector, Placement, turn), ANGLE},
    {0},
};

static const Field PLACEMENT_FIELDS[] = {
    {FIELD("scale", field_vector, Placement, scale), FACTOR},
    {.fields = OFFSET_FIELDS},
};

static const Field DIRECTION_FIELDS[] = {
    {FIELD("s", field_object, Bone, cheats[0]), .fields = OFFSET_FIELDS},
    {FIELD("se", field_object, Bone, cheats[1]), .fields = OFFSET_FIELDS},
    {FIELD("e", field_object, Bone, cheats[2]), .fields = OFFSET_FIELDS},
    {FIELD("ne", field_object, Bone, cheats[3]), .fields = OFFSET_FIELDS},
    {FIELD("n", field_object, Bone, cheats[4]), .fields = OFFSET_FIELDS},
    {FIELD("nw", field_object, Bone, cheats[5]), .fields = OFFSET_FIELDS},
    {FIELD("w", field_object, Bone, cheats[6]), .fields = OFFSET_FIELDS},
    {FIELD("sw", field_object, Bone, cheats[7]), .fields = OFFSET_FIELDS},
    {0},
};

const Field BONE_FIELDS[] = {
    {.key = "cheats", .read = field_object, .fields = DIRECTION_FIELDS},
    {FIELD("parent", field_bone, Bone, parent)},
    {FIELD("glance", field_number, Bone, glance), .high = 90},
    {FIELD("flat", field_flag, Bone, flat)},
    {FIELD("snap", field_flag, Bone, snap)},
    {FIELD("fixed", field_flag, Bone, fixed)},
    {FIELD("reach", field_bone, Bone, reach)},
    {FIELD("length", field_number, Bone, length), LENGTH},
    {FIELD("bend", field_vector, Bone, bend), POSITION},
    {THEN(PLACEMENT_FIELDS, Bone, rest)},
};

const Field CLIP_FIELDS[] = {
    {FIELD("frames", field_count, Clip, frames), .low = 1, .high = MAX_CLIP_FRAMES},
    {FIELD("ms", field_count, Clip, milliseconds), .low = 1, .high = 10000},
    {FIELD("loop", field_flag, Clip, loop)},
    {FIELD("cheats", field_flag, Clip, cheats)},
    {ELSEWHERE("like")},
    {ELSEWHERE("bones")},
    {0},
};

const Field MOTION_FIELDS[] = {
    {FIELD("at", field_track, Motion, at), POSITION},
    {FIELD("turn", field_track, Motion, turn), ANGLE},
    {FIELD("scale", field_track, Motion, scale), FACTOR},
    {FIELD("delay", field_number, Motion, delay), SHARE},
    {ELSEWHERE("opposite")},
    {0},
};

static const Field REPEAT_FIELDS[] = {
    {FIELD("count", field_count, Repeat, count), .low = 1, .high = MAX_COPIES},
    {FIELD("move", field_vector, Repeat, move), POSITION},
    {FIELD("turn", field_vector, Repeat, turn), ANGLE},
    {FIELD("grow", field_number, Repeat, grow), .low = -1, .high = 1},
    {FIELD("scatter", field_vector, Repeat, scatter), LENGTH},
    {FIELD("tumble", field_vector, Repeat, tumble), ANGLE},
    {FIELD("vary", field_number, Repeat, vary), SHARE},
    {FIELD("mottle", field_number, Repeat, mottle), STEPS},
    {FIELD("lag", field_number, Repeat, lag), SHARE},
    {FIELD("seed", field_count, Repeat, seed), .high = 1000000},
    {0},
};

static const Field LIFE_FIELDS[] = {
    {FIELD("span", field_number, Life, span), .low = 0.01f, .high = 1},
    {FIELD("velocity", field_vector, Life, velocity), POSITION},
    {FIELD("spin", field_vector, Life, spin), ANGLE},
    {FIELD("fall", field_number, Life, fall), POSITION},
    {FIELD("sizes", field_track, Life, sizes), FACTOR},
    {FIELD("shades", field_track, Life, shades), STEPS},
    {0},
};

static bool field_life(Reading reading, Error *error) {
    ((Life *)reading.into)->span = 1;
    return field_object(reading, error);
}

static const Field NODE_FIELDS[] = {
    {FIELD("bone", field_bone, Node, bone)},
    {FIELD("material", field_material, Node, material)},
    {FIELD("shade", field_number, Node, shade), STEPS},
    {FIELD("mirror", field_flag, Node, mirror)},
    {FIELD("repeat", field_object, Node, repeat), .fields = REPEAT_FIELDS},
    {FIELD("life", field_life, Node, life), .fields = LIFE_FIELDS},
    {THEN(PLACEMENT_FIELDS, Node, placement)},
};

const Field PART_FIELDS[] = {
    {FIELD("blend", field_number, Part, blend), .high = 20},
    {FIELD("clips", field_clips, Part, clips)},
    {FIELD("during", field_pair, Part, during), SHARE},
    {FIELD("zooms", field_pair, Part, zooms), .high = 1000},
    {ELSEWHERE("shapes")},
    {THEN(NODE_FIELDS, Part, node)},
};

const Field SHAPE_KIND_FIELD = {.choices = SHAPES};

static const Field SHAPE_FIELDS[] = {
    {FIELD("op", field_choice, Shape, operation), .choices = OPERATIONS},
    {ELSEWHERE("shape")},
    {THEN(NODE_FIELDS, Shape, node)},
};

static const Field ROUGH_FIELDS[] = {
    {FIELD("depth", field_number, Rough, depth), .high = 50},
    {FIELD("size", field_number, Rough, size), EXTENT},
    {FIELD("flow", field_count, Rough, flow), .high = 64},
    {0},
};

static const Field SOLID_FIELDS[] = {
    {FIELD("rough", field_object, Shape, rough), .fields = ROUGH_FIELDS},
    {FIELD("pattern", field_choice, Shape, pattern), .choices = PATTERNS},
    {FIELD("cell", field_pair, Shape, cell), EXTENT},
    {.fields = SHAPE_FIELDS},
};

static const Field SIZED_FIELDS[] = {
    {FIELD("size", field_vector, Shape, size), EXTENT},
    {.fields = SOLID_FIELDS},
};

static const Field BOX_FIELDS[] = {
    {FIELD("round", field_number, Shape, round), LENGTH},
    {.fields = SIZED_FIELDS},
};

static const Field BLADE_FIELDS[] = {
    {FIELD("tip", field_number, Shape, tip), EXTENT},
    {.fields = SIZED_FIELDS},
};

static const Field LIMB_FIELDS[] = {
    {FIELD("from", field_anchor, Shape, from), POSITION},
    {FIELD("via", field_anchor, Shape, via), POSITION},
    {FIELD("to", field_anchor, Shape, to), POSITION},
    {FIELD("radius", field_pair, Shape, radius), LENGTH},
    {FIELD("span", field_pair, Shape, span), .low = -1, .high = 2},
    {.fields = SOLID_FIELDS},
};

static const Field CONE_FIELDS[] = {
    {FIELD("height", field_number, Shape, height), EXTENT},
    {FIELD("radius", field_pair, Shape, radius), LENGTH},
    {FIELD("pleats", field_count, Shape, pleats), .high = 64},
    {FIELD("fold", field_number, Shape, fold), LENGTH},
    {FIELD("rag", field_number, Shape, rag), LENGTH},
    {.fields = SOLID_FIELDS},
};

static const Field RING_FIELDS[] = {
    {FIELD("radius", field_pair, Shape, radius), LENGTH},
    {FIELD("arc", field_number, Shape, arc), .low = 1, .high = FULL_TURN},
    {.fields = SOLID_FIELDS},
};

static const Field LEAVES_FIELDS[] = {
    {FIELD("size", field_vector, Shape, size), EXTENT},
    {ELSEWHERE("shape")},
    {THEN(NODE_FIELDS, Shape, node)},
};

static const Field STAMP_FIELDS[] = {
    {FIELD("pixels", field_stamp, Shape, stamp)},
    {FIELD("flips", field_flag, Shape, stamp.flips)},
    {FIELD("inks", field_inks, Shape, stamp)},
    {.fields = SHAPE_FIELDS},
};

const Field *const FIELDS_OF_SHAPE[] = {
    [SHAPE_BALL] = SIZED_FIELDS, [SHAPE_BOX] = BOX_FIELDS,       [SHAPE_LIMB] = LIMB_FIELDS,
    [SHAPE_CONE] = CONE_FIELDS,  [SHAPE_RING] = RING_FIELDS,     [SHAPE_BLADE] = BLADE_FIELDS,
    [SHAPE_GEM] = SIZED_FIELDS,  [SHAPE_LEAVES] = LEAVES_FIELDS, [SHAPE_STAMP] = STAMP_FIELDS,
};

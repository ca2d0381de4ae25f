/* A model as its files describe it. docs/forge.md explains every field. */
#ifndef TOOLS_FORGE_MODEL_H
#define TOOLS_FORGE_MODEL_H

#include "base/error.h"
#include "base/memory.h"
#include "tools/forge/space.h"

enum {
    MODEL_VERSION = 1,
    MAX_MODEL_BYTES = 1 << 20,
    MAX_INCLUDE_DEPTH = 8,
    MAX_MODEL_FILES = 32,
    MAX_MODEL_NAME = 31,
    MAX_TAG_NAME = MAX_MODEL_NAME + 3, /* with "-se" */
    MAX_MATERIALS = 128,
    MAX_BONES = 64,
    MAX_PARTS = 256,
    MAX_SHAPES = 64, /* in a part */
    MAX_CLIPS = 16,
    MAX_CLIP_FRAMES = 32,
    MAX_KEYS = MAX_CLIP_FRAMES + 1,
    MAX_COPIES = 512,
    MAX_STAMP_SIDE = 16,
    MAX_CANVAS_SIDE = 512,
    RAMP_STEPS = 6,
    DIRECTIONS = 8,
};

/* Bones and materials are referred to by their place in the model, counted from 1. */
enum {
    NOTHING = 0
};

/* Materials, bones, parts and clips each begin with one. */
typedef struct Name {
    char text[MAX_MODEL_NAME + 1];
} Name;

typedef struct Pair {
    float first, second;
} Pair;

/* Values spread evenly over a time. */
typedef struct Track {
    Vec3 keys[MAX_KEYS];
    uint32_t count;
    bool late; /* by half a loop, as the copy of an opposite bone's */
} Track;

typedef struct Placement {
    Vec3 at, turn, scale;
} Placement;

typedef enum Finish {
    FINISH_MATTE,
    FINISH_METAL,
    FINISH_GLOW,
    FINISH_FLAME,
    FINISH_FLAT,
} Finish;

typedef struct Material {
    Name name;
    uint32_t ramp[RAMP_STEPS]; /* 0xRRGGBB, darkest first */
    Finish finish;
    float opacity;
    bool outline;
    bool bold;
} Material;

typedef struct Bone {
    Name name;
    uint32_t parent;
    Placement rest;
    float glance;
    bool flat, snap, fixed;
    Placement cheats[DIRECTIONS]; /* added to `rest` in clips that loop or ask */
    /* An elbow or a knee: it lies `length` from both its parent and the bone that it reaches. */
    uint32_t reach;
    float length;
    Vec3 bend;
} Bone;

typedef struct Repeat {
    uint32_t count, seed;
    Vec3 move, turn, scatter, tumble;
    float grow, vary, mottle, lag;
} Repeat;

typedef struct Life {
    float span; /* 0 for a thing that simply stays */
    Vec3 velocity, spin;
    float fall;
    Track sizes, shades;
} Life;

/* What parts and shapes have in common: where they are, in what colour, and how many times. */
typedef struct Node {
    uint32_t bone, material;
    Placement placement;
    float shade;
    bool mirror;
    Repeat repeat;
    Life life;
} Node;

typedef enum ShapeKind {
    SHAPE_BALL,
    SHAPE_BOX,
    SHAPE_LIMB,
    SHAPE_CONE,
    SHAPE_RING,
    SHAPE_BLADE,
    SHAPE_GEM,
    SHAPE_LEAVES,
    SHAPE_STAMP,
} ShapeKind;

typedef enum Operation {
    OPERATION_ADD,
    OPERATION_CUT,
    OPERATION_PAINT,
} Operation;

typedef enum Pattern {
    PATTERN_NONE,
    PATTERN_BRICKS,
    PATTERN_SHINGLES,
    PATTERN_PLANKS,
    PATTERN_GRAIN,
    PATTERN_COBBLES,
    PATTERN_SWIRL,
} Pattern;

/* A bone's origin, or else a point. */
typedef struct Anchor {
    bool given;
    uint32_t bone;
    Vec3 point;
} Anchor;

typedef struct Rough {
    float depth, size;
    uint32_t flow;
} Rough;

/* What a letter in a stamp's rows stands for. */
typedef struct StampInk {
    uint32_t material, step;
} StampInk;

typedef struct Stamp {
    StampInk inks['z' - 'a' + 1];
    char rows[MAX_STAMP_SIDE][MAX_STAMP_SIDE + 1];
    int32_t width, height;
    bool flips; /* in a mirror image */
} Stamp;

typedef struct Shape {
    Node node;
    ShapeKind kind;
    Operation operation;
    Vec3 size;
    Pair radius, span, cell;
    float height, round, tip, arc, fold, rag;
    uint32_t pleats;
    Anchor from, via, to;
    Rough rough;
    Pattern pattern;
    Stamp stamp;
} Shape;

typedef struct Part {
    Name name;
    Node node;
    float blend;
    uint32_t clips; /* a bit for each clip that shows it, or 0 for all */
    Pair during, zooms;
    LIST(Shape) shapes;
} Part;

typedef struct Motion {
    Track at, turn, scale;
    float delay;
} Motion;

typedef struct Clip {
    Name name;
    uint32_t frames, milliseconds;
    bool loop, cheats;
    Motion motions[MAX_BONES];
} Clip;

typedef struct Camera {
    float elevation, turn, zoom;
    Vec3 target;
} Camera;

typedef enum Layout {
    LAYOUT_SHEET,
    LAYOUT_STILL,
    LAYOUT_TILES,
} Layout;

typedef struct Model {
    Layout layout;
    Camera camera;
    Pair canvas; /* zeros to fit whatever is drawn */
    uint32_t backdrop;
    uint32_t only; /* a bit for each clip to bake, or 0 for all */
    float contrast, lines;
    bool directions, floor;
    LIST(Material) materials;
    LIST(Bone) bones;
    LIST(Part) parts;
    LIST(Clip) clips; /* never empty */
    uint64_t digest;  /* of all that its files say, however they are laid out */
} Model;

/* Includes are looked for beside the file that names them, and then in the folder `library`.
 * Release the model with model_free, whether or not this succeeds. */
bool model_read(const char *path, const char *library, Model *model, Error *error);
void model_free(Model *model);

/* As if its zoom and canvas had been written `factor` times larger. */
void model_scale(Model *model, float factor);

/* Whether a clip is among those that a `clips` or an `only` names. */
static inline bool clips_hold(uint32_t clips, uint32_t clip) {
    return clips == 0 || (clips & (1u << clip));
}

static inline const Material *model_material(const Model *model, uint32_t material) {
    return &model->materials.items[material - 1];
}

#endif

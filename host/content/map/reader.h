/* What the parts of the map reader share. It works in two steps. The first takes the layers apart
 * and counts, and fails for a file that is not well formed. The second makes a battlefield of the
 * pieces, and goes on past whatever is wrong, to give every reason. */
#ifndef CONTENT_MAP_READER_H
#define CONTENT_MAP_READER_H

#include "content/map/tiled.h"

#define MAX_GROUP_DEPTH 16
#define MAX_BLOCK_CELLS (1 << 24)   /* in one layer or chunk that is counted */
#define MAX_COUNTED_CELLS (1 << 26) /* over all of them */
#define MAX_PLAYED_CELLS (1 << 24)  /* over all tile layers that are played */

/* What a layer hands down to everything in it. */
typedef struct LayerScope {
    CinderVec offset; /* in Tiled's pixels */
    bool visible;
    bool blocks; /* its props do, unless they say otherwise */
    int32_t depth;
} LayerScope;

/* A rectangle of tiles: a whole layer, or one chunk. */
typedef struct TileBlock {
    int32_t x, y, width, height; /* in cells from Tiled's origin, with the layer's offset */
    uint32_t *tiles;
} TileBlock;

typedef struct Layer {
    const json_t *json;
    LayerScope scope;
    LIST(TileBlock) blocks; /* a tile layer's, but for the empty ones */
} Layer;

/* In cells from Tiled's origin. It includes `left` and `top`, and not the other two. */
typedef struct Extent {
    int32_t left, top, right, bottom;
} Extent;

/* The ids that one tileset answers to. */
typedef struct TileRange {
    uint32_t first_id;
    const TiledSet *set; /* NULL if it could not be read */
} TileRange;

typedef struct MapReader {
    Map *map;
    MapSurvey *survey;
    Findings *reasons, *warnings; /* the survey's */
    SideFiles files;
    Lifted lifted;
    int32_t tile_width, tile_height;

    LIST(Layer) tile_layers, object_layers; /* lowest first */
    size_t cells;                           /* in all blocks */
    Extent extent;                          /* the battlefield's */

    LIST(TileRange) ranges; /* in order of id */
    bool has_grid;          /* the battlefield has its size, and objects have a place on it */
    bool has_ground;        /* every tile is known */
    bool has_odd_tiles;     /* some that are drawn are not the size of a cell */
    LIST(CinderVec) obstacles;
    const char *lane_names[MAX_LANES]; /* lent by the JSON */
    uint32_t lanes_met, objectives_met, heroes_met, bad_objects;
    bool has_objective, has_hero_start; /* each in a good place */
} MapReader;

/* layers.c: the first step. Reads the "layers" of the map or of a group. */
bool layers_read(MapReader *reader, const json_t *holder, LayerScope scope, Error *error);

/* tilesets.c */
void tilesets_read(MapReader *reader, const json_t *entries);
/* The range that an id without flip bits falls in, or NULL. */
const TileRange *tilesets_find(const MapReader *reader, uint32_t id);

/* ground.c: gives the battlefield its size and its ground, and the map its layers. */
void ground_lay(MapReader *reader);

/* object.c: one object, with all that it takes from its template and its tile. */

typedef struct Object {
    const json_t *own, *template;
    const TiledSet *set; /* these two for a tile object */
    const json_t *tile;
    Properties properties;
    Word class;
    const char *name;
    bool visible; /* along with its layer */
    LayerScope scope;
} Object;

/* Release `properties.own` with json_decref, even on failure. */
bool object_resolve(MapReader *reader, const json_t *json, LayerScope scope, Object *object,
                    Error *error);
/* One of "point", "ellipse", "capsule", "polygon" and "polyline", if that is its shape; or NULL. */
const json_t *object_shape(const Object *object, const char *shape);

typedef struct Placing {
    CinderVec origin; /* in Tiled's pixels, from the battlefield's corner */
    CinderVec size;
    float degrees;
} Placing;

bool object_placing(const MapReader *reader, const Object *object, Placing *placing, Error *error);
bool read_xy(const json_t *holder, CinderVec *xy, Error *error);
/* From a point of the object's own to world pixels. It may be off the map. */
CinderVec placing_to_world(const MapReader *reader, const Placing *placing, CinderVec point);

/* groves.c */
bool grove_read(MapReader *reader, const Object *object, Error *error);

/* objects.c: reads every object, closes the cells under props, and checks that a match can be
 * played. */
void objects_read(MapReader *reader);

#endif

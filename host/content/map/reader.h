/* What the parts of the map reader share. */
#ifndef CONTENT_MAP_READER_H
#define CONTENT_MAP_READER_H

#include <cinder/vec.h>

#include "content/fields.h"
#include "content/map.h"

#define MAX_MAP_BYTES (16 << 20)
#define MAX_SIDE_FILE_BYTES (4 << 20) /* a tileset, or the waves */
#define MAX_GROUP_DEPTH 16

/* Longer than any class, property or file extension that means something here. */
typedef struct Word {
    char text[32];
} Word;

/* The ground flags that a tile sets, and those that it takes from the tiles beneath it. */
typedef struct TileGround {
    uint8_t opens, closes;
} TileGround;

/* The ids that one tileset answers to. */
typedef struct TileRange {
    uint32_t first_id;
    uint32_t count;     /* 0 for a collection of pictures, which cannot be drawn as ground */
    TileGround *ground; /* one for each tile */
} TileRange;

/* What a layer hands down to everything in it. */
typedef struct LayerScope {
    CinderVec offset; /* in Tiled's pixels */
    bool visible;
    bool blocks; /* its props do, unless they say otherwise */
    int32_t depth;
} LayerScope;

typedef struct MapReader {
    Map *map;
    Path folder;
    int32_t tile_width, tile_height;
    LIST(TileRange) ranges; /* in order of id */
    int32_t tile_layer_count;
    LIST(CinderVec) obstacles;
    const char *lane_names[MAX_LANES]; /* lent by the map's JSON */
    bool has_objective, has_hero_start;
} MapReader;

/* tiled.c: Tiled's own conventions. */

/* In lower case. ASCII only, so that the player's locale has no say. */
Word tiled_word(const char *text);
/* Reads one of Tiled's files, and tells the author of an XML one what to do. */
json_t *tiled_file_read(const char *path, size_t limit, Error *error);
/* Its custom properties as a plain object with lower-case keys. Release with json_decref. */
json_t *tiled_properties(const json_t *holder, Error *error);
/* One bool among the custom properties; `*value` stays as it is if there is none. */
bool tiled_flag(const json_t *holder, const char *name, bool *value, Error *error);
/* In lower case; "" for none. */
Word tiled_class(const json_t *object);
/* "" for a layer, object or tileset with none. */
const char *tiled_name(const json_t *holder);

/* tile_data.c: fills `tiles` from a layer's data in any of its encodings. */
bool tile_data_read(const json_t *layer, uint32_t *tiles, size_t count, Error *error);

/* tilesets.c */
bool tilesets_read(MapReader *reader, const json_t *root, Error *error);
/* What the tile with this id does to the ground. Fails if no tileset can draw it. */
bool tilesets_ground(const MapReader *reader, uint32_t id, TileGround *ground, Error *error);

/* layers.c: reads the "layers" of the map or of a group. */
bool layers_read(MapReader *reader, const json_t *holder, LayerScope scope, Error *error);

/* shapes.c: where objects lie. */

/* One of the map's own points, in world pixels. It may be off the map. */
CinderVec shape_to_world(const MapReader *reader, CinderVec pixels);
bool shape_read_xy(const json_t *holder, CinderVec *xy, Error *error);
/* An object's origin and turn. */
typedef struct Placing {
    CinderVec origin;
    float degrees;
} Placing;
bool shape_read_placing(const json_t *object, LayerScope scope, Placing *placing, Error *error);
/* From a point of the object's own to the map's pixels. */
CinderVec shape_place(Placing placing, CinderVec point);

/* groves.c */
bool grove_read(MapReader *reader, const json_t *object, LayerScope scope, Error *error);

/* objects.c */
bool objects_read(MapReader *reader, const json_t *layer, LayerScope scope, Error *error);
/* Once every layer is read: closes the cells under props, and checks that a match can be played. */
bool objects_finish(MapReader *reader, Error *error);

/* waves.c: `lane_names` has a name for each of the battlefield's lanes. */
bool waves_read(const char *path, const char *const *lane_names, Battlefield *field, Error *error);

#endif

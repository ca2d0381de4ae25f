/* Tiled's files and conventions, from its first JSON on. Nothing here knows the game's rules. */
#ifndef CONTENT_MAP_TILED_H
#define CONTENT_MAP_TILED_H

#include <cinder/vec.h>

#include "content/fields.h"
#include "content/map_survey.h"

#define MAX_SIDE_FILE_BYTES (8 << 20)   /* a tileset, a template, or the waves */
#define MAX_SIDE_FILES_BYTES (32 << 20) /* a map's tilesets and templates together */
#define MAX_TILED_VALUES 2000000        /* in one file, but for its lists of tiles */
#define MAX_TEMPLATES 1024
#define MAX_PLACE_CELLS (1 << 24) /* from Tiled's origin, along either axis */

/* tiled.c */

/* In lower case, and longer than any class or property that means something here. */
typedef struct Word {
    char text[32];
} Word;

/* The long "data" members of a file, which are kept out of its JSON tree. */
typedef struct Lifted {
    LIST(uint32_t) ids;
    LIST(char) base64;
} Lifted;

/* ASCII only, so that the player's locale has no say. */
Word tiled_word(const char *text);
/* An object's or a tile's; "" for none. */
Word tiled_class(const json_t *holder);
/* "" for a layer, object or tileset with none. */
const char *tiled_name(const json_t *holder);
/* Reads "#RRGGBB" or "#AARRGGBB" as 0xRRGGBB. Returns what follows it, or NULL if it is neither. */
const char *tiled_colour(const char *text, uint32_t *colour);
/* A tile's id with its flip bits. */
bool tiled_tile_id(const json_t *number, uint32_t *id);

/* Takes the file's size from `*bytes_left`. Unless `lifted` is NULL, long tile data is moved
 * there, for `tile_data_read` to find. */
json_t *tiled_file_read(const char *path, size_t *bytes_left, Lifted *lifted, Error *error);

/* tile_data.c: fills `tiles` from the "data" of `block`, which is the layer or a chunk of it. */
bool tile_data_read(const json_t *layer, const json_t *block, const Lifted *lifted, uint32_t *tiles,
                    size_t count, Error *error);

/* properties.c */

/* Custom properties, as plain objects with lower-case keys. The first to have a name decides. */
typedef struct Properties {
    json_t *own;
    const json_t *of_template, *of_tile;
} Properties;

/* Release with json_decref. `written` is a "properties" member, or NULL. */
json_t *properties_flatten(const json_t *written);
/* With nothing inherited. Release `own` with json_decref. */
Properties properties_of(const json_t *holder);

/* One that is absent leaves `*value` alone. Numbers and bools may be written as text. */
bool property_bool(const Properties *properties, const char *name, bool *value, Error *error);
bool property_int(const Properties *properties, const char *name, int32_t low, int32_t high,
                  int32_t *value, Error *error);
bool property_float(const Properties *properties, const char *name, float low, float high,
                    float *value, Error *error);
/* A list of texts comes with commas between. */
bool property_text(const Properties *properties, const char *name, const char **value,
                   Error *error);

/* side_files.c: the tilesets and templates that a map names, each read once. */

/* The ground flags that a tile sets, and those that it takes from the tiles beneath it. */
typedef struct TileGround {
    uint8_t opens, closes;
} TileGround;

typedef struct TileFacts {
    const json_t *json; /* these two may be NULL */
    json_t *properties;
    TileGround ground;
} TileFacts;

typedef struct TiledSet {
    struct TiledSet *earlier;
    json_t *root;
    char *file;        /* its own, or the map's */
    const char *fence; /* as in SideFiles */
    bool is_external;
    const char *picture; /* as written; NULL for a collection of images */
    Tileset drawn;       /* but for its first id and its picture's bytes and size */
    TileFacts *tiles;    /* one for each of `drawn.tile_count` */
    CinderVec anchor; /* the point of a tile object that its x and y give, as shares of its size */
    bool is_animated;
} TiledSet;

typedef struct Template {
    json_t *root; /* NULL if it could not be read */
    const json_t *object;
    json_t *properties;
    const TiledSet *set; /* these two for a tile object */
    uint32_t tile;
    char *written;
} Template;

typedef struct SideFiles {
    const char *map_file;
    const char *fence; /* the folder that every file must lie in, or NULL */
    size_t bytes_left;
    TiledSet *sets; /* the latest, which leads to the rest */
    LIST(Template) templates;
} SideFiles;

/* Where the file is that `owner` names. */
bool side_file_find(const char *owner, const char *written, const char *fence, Path *path,
                    Error *error);
/* `entry` is a tileset inside the file `owner`, or names one. */
const TiledSet *side_files_tileset(SideFiles *files, const char *owner, const json_t *entry,
                                   Error *error);
/* One that cannot be read fails the first time, and has no `root` after. Valid until the next
 * call. */
const Template *side_files_template(SideFiles *files, const char *written, Error *error);
void side_files_free(SideFiles *files);

/* tiled_set.c */

/* Fills in a set that has its `root` and `file`. */
bool tiled_set_read(TiledSet *set, Error *error);
/* Reads the picture into a copy of `drawn`, or says in it why not. */
Tileset tiled_set_draw(const TiledSet *set, Findings *warnings);
void tiled_set_free(TiledSet *set);

#endif

/* A map: a Tiled JSON file, and the waves that it names. One tile is one cell of the world,
 * whatever its size in pixels. */
#ifndef CONTENT_MAP_H
#define CONTENT_MAP_H

#include "base/shown.h"
#include "content/picture.h"
#include "protocol/battlefield.h"

#define MAPS_FOLDER "maps"
#define MAX_MAP_BYTES (64 << 20)
#define MAX_TILE_PIXELS 4096
#define MAX_TILESETS 256
#define MAX_TILESET_TILES 65536
#define MAX_MAP_PICTURE_BYTES ((size_t)64 << 20)    /* over all tilesets */
#define MAX_TILESET_PIXELS (4 * MAX_PICTURE_PIXELS) /* of one map */
#define MAX_TILE_LAYERS 64
#define MAX_PROPS 65536
#define MAX_GROVES 256
#define MAX_GROVE_KINDS 16
#define MAX_GROVE_SHARE 1000
#define MAX_GROVE_CORNERS 1024
#define MAX_GROVE_REACH 65536.0f /* of a corner from the map's origin, on either axis */
#define MIN_GROVE_GAP 4.0f
#define MAX_GROVE_GAP 1024.0f
#define MAX_LANE_SPREAD 256.0f
#define MAX_STARTING_GOLD 1000000
#define MIN_STRENGTH 0.01f
#define MAX_STRENGTH 1000.0f

typedef struct Tileset {
    uint32_t first_id;
    int32_t tile_width, tile_height, columns, tile_count, margin, spacing;
    Picture picture;   /* all zeroes if it could not be read, which leaves the map playable */
    Error problem;     /* why, if so */
    char terrain[256]; /* its property, for the renderer: a word for each row, or "" */
} Tileset;

/* Tiled's flip bits, above a tile's id. */
#define TILE_FLIPPED_ACROSS 0x80000000U
#define TILE_FLIPPED_DOWN 0x40000000U
#define TILE_FLIPPED_DIAGONALLY 0x20000000U
#define TILE_ID_MASK 0x0fffffffU

typedef struct TileLayer {
    uint32_t *tiles; /* row by row over the whole map; 0 for none */
} TileLayer;

/* Scenery: an object of class "prop", whose name is a look. */
typedef struct Prop {
    char look[ID_SIZE];
    CinderVec at; /* its foot, in world pixels */
} Prop;

typedef struct GroveKind {
    char look[ID_SIZE];
    int32_t share; /* against the grove's other kinds */
} GroveKind;

/* An area to scatter props over. They are only seen: they close no ground. */
typedef struct Grove {
    LIST(CinderVec) corners; /* three or more, in world pixels; they may lie off the map */
    LIST(GroveKind) kinds;   /* one or more */
    float gap;               /* the least distance between two props, in world pixels */
    int32_t count;           /* at most so many; MAX_PROPS for as many as fit */
    bool on_any_ground;      /* else only on cells that are neither walkable nor buildable */
    char on[128];            /* the terrains that it keeps to, with spaces between; "" for all */
} Grove;

typedef struct Map {
    char id[FULL_ID_SIZE]; /* if a match found it among the game's own or a plugin's; or "" */
    char written_name[CINDER_MAX_NAME + 1];
    char written_about[CINDER_MAX_TEXT + 1]; /* for the menu, and so not kept in a save */
    char name[SHOWN_NAME_SIZE], about[SHOWN_TEXT_SIZE]; /* those two, as the player reads them */
    char music[ID_SIZE];                                /* a piece, or "" */
    uint32_t ambient;                                   /* the light of its sky, 0xRRGGBB */
    Path file, waves_file;                              /* "" unless it came from map_read */
    Path home; /* the plugin that holds it, outside which it reads nothing; or "" */
    Battlefield *battlefield;
    LIST(Tileset) tilesets;
    LIST(TileLayer) layers; /* the visible ones, lowest first */
    LIST(Prop) props;
    LIST(Grove) groves;
} Map;

/* On failure there is nothing to free. */
bool map_read(const char *path, Map *map, Error *error);
void map_free(Map *map);

size_t battlefield_cells(const Battlefield *field);

/* The folder that has a prop or a piece of music of the map's: its plugin's, or else NULL for the
 * game's own. */
const char *map_prop_folder(const Path *home, const char *look);
const char *map_music_folder(const Map *map);

/* Whether it is the id of a map: see match/map_list.h. */
bool is_map_id(const char *name);
/* Whether the last of a group comes within a day of its wave's start. */
bool wave_group_ends_in_time(const WaveGroup *group);

#endif

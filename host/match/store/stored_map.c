#include "match/store/stored_map.h"

#include <string.h>

#include "content/map/climate.h"
#include "match/journal.h"
#include "protocol/ids.h"

#define GROUND_FLAGS (CINDER_GROUND_FLAGS | CINDER_SLIPPERY)
#define SHORTEST_LANE_STEP 1.0f

static const ListLimit prop_list = {"props", MAX_PROPS};
static const ListLimit grove_list = {"groves", MAX_GROVES};

static json_t *encode_group(const WaveGroup *group) {
    return json_pack("{ss si si si si sf}", "unit", group->unit, "lane", (int)group->lane, "count",
                     group->count, "delay", group->delay, "gap", group->gap, "strength",
                     (double)group->strength);
}

static WaveGroup decode_group(Decoder *decoder, const json_t *object, const Battlefield *field) {
    WaveGroup group = {0};
    decode_text(decoder, object, "unit", group.unit, sizeof group.unit);
    decoder_require(decoder, is_full_id(group.unit), "\"unit\" is not a unit's id");
    group.lane = (uint32_t)decode_int(decoder, object, "lane", 0, (int32_t)field->lane_count - 1);
    group.count = decode_int(decoder, object, "count", 1, MAX_GROUP_COUNT);
    group.delay = decode_ticks(decoder, object, "delay");
    group.gap = decode_ticks(decoder, object, "gap");
    group.strength = decode_float(decoder, object, "strength", MIN_STRENGTH, MAX_STRENGTH);
    decoder_require(decoder, wave_group_ends_in_time(&group), "a wave lasts more than a day");
    return group;
}

static json_t *encode_shops(const Battlefield *field) {
    json_t *shops = json_array();
    for (uint32_t i = 0; i < field->shop_count; i++) {
        json_array_append_new(shops, json_pack("{ss}", "id", field->shops[i]));
    }
    return shops;
}

static void decode_shops(Decoder *decoder, const json_t *object, Battlefield *field) {
    const json_t *shops = decode_array(decoder, object, "shop", 0, MAX_SHOPS);
    field->shop_count = (uint32_t)json_array_size(shops);
    for (uint32_t i = 0; i < field->shop_count; i++) {
        decode_text(decoder, json_array_get(shops, i), "id", field->shops[i], ID_SIZE);
        decoder_require(decoder, text_is_id(field->shops[i]), "a shop's \"id\" is not one");
    }
}

json_t *encode_waves(const Battlefield *field) {
    json_t *waves = json_array();
    for (uint32_t i = 0; i < field->wave_count; i++) {
        const Wave *wave = &field->waves[i];
        json_t *groups = json_array();
        for (uint32_t j = 0; j < wave->group_count; j++) {
            json_array_append_new(groups, encode_group(&field->groups[wave->first_group + j]));
        }
        json_array_append_new(waves,
                              json_pack("{si so}", "lead_in", wave->lead_in, "groups", groups));
    }
    json_t *object = json_pack("{si si so so}", "gold", field->starting_gold, "wood",
                               field->starting_wood, "shop", encode_shops(field), "waves", waves);
    climate_write(&field->climate, object);
    if (field->is_rehearsal) {
        json_object_set_new(object, "rehearsal", json_true());
    }
    return object;
}

void decode_waves(Decoder *decoder, const json_t *object, Battlefield *field) {
    field->starting_gold = decode_int(decoder, object, "gold", 0, MAX_STARTING_GOLD);
    field->starting_wood = decode_int(decoder, object, "wood", 0, MAX_STARTING_GOLD);
    field->is_rehearsal = json_is_true(json_object_get(object, "rehearsal"));
    decode_shops(decoder, object, field);
    Error error = {""};
    decoder_require(decoder, climate_read(object, &field->climate, &error), "%s", error.text);
    field->wave_count = field->group_count = 0;
    const json_t *waves = decode_array(decoder, object, "waves", 1, MAX_WAVES);
    for (size_t i = 0; i < json_array_size(waves); i++) {
        const json_t *source = json_array_get(waves, i);
        const json_t *groups =
            decode_array(decoder, source, "groups", 1, MAX_WAVE_GROUPS - field->group_count);
        Wave wave = {decode_ticks(decoder, source, "lead_in"), field->group_count, 0};
        for (; wave.group_count < json_array_size(groups); wave.group_count++) {
            field->groups[field->group_count++] =
                decode_group(decoder, json_array_get(groups, wave.group_count), field);
        }
        field->waves[field->wave_count++] = wave;
    }
}

static CinderVec decode_place(Decoder *decoder, const json_t *point, const Battlefield *field) {
    CinderVec at;
    at.x = decode_float(decoder, point, "x", 0, (float)(field->width * CINDER_CELL_SIZE - 1));
    at.y = decode_float(decoder, point, "y", 0, (float)(field->height * CINDER_CELL_SIZE - 1));
    return at;
}

static json_t *encode_lanes(const Battlefield *field) {
    json_t *lanes = json_array();
    for (uint32_t i = 0; i < field->lane_count; i++) {
        const LaneSpec *lane = &field->lanes[i];
        json_t *points = json_array();
        for (uint32_t j = 0; j < lane->point_count; j++) {
            json_array_append_new(points, encode_point(field->points[lane->first_point + j]));
        }
        json_array_append_new(
            lanes, json_pack("{sf so}", "spread", (double)lane->spread, "points", points));
    }
    return lanes;
}

static LaneSpec decode_lane(Decoder *decoder, const json_t *object, Battlefield *field) {
    LaneSpec lane = {.first_point = field->point_count};
    lane.spread = decode_float(decoder, object, "spread", 0, MAX_LANE_SPREAD);
    const json_t *points =
        decode_array(decoder, object, "points", 2, MAX_LANE_POINTS - field->point_count);
    for (; lane.point_count < json_array_size(points); lane.point_count++) {
        CinderVec point = decode_place(decoder, json_array_get(points, lane.point_count), field);
        bool apart =
            lane.point_count == 0 ||
            cinder_distance(point, field->points[field->point_count - 1]) >= SHORTEST_LANE_STEP;
        decoder_require(decoder, apart, "a lane has two points in one place");
        field->points[field->point_count++] = point;
    }
    return lane;
}

static json_t *encode_timber(const Battlefield *field) {
    json_t *timber = json_array();
    for (uint32_t i = 0; i < field->timber_count; i++) {
        json_array_append_new(timber, encode_point(field->timber[i]));
    }
    return timber;
}

static void decode_timber(Decoder *decoder, const json_t *object, Battlefield *field) {
    const json_t *timber = decode_array(decoder, object, "timber", 0, MAX_TIMBER);
    field->timber_count = (uint32_t)json_array_size(timber);
    for (uint32_t i = 0; i < field->timber_count; i++) {
        field->timber[i] = decode_place(decoder, json_array_get(timber, i), field);
    }
}

static void decode_ground(Decoder *decoder, const json_t *object, Battlefield *field) {
    Bytes ground =
        decode_bytes(decoder, object, "ground", battlefield_cells(field), battlefield_cells(field));
    memcpy(field->ground, ground.data, ground.size);
    unsigned flags = 0;
    for (size_t i = 0; i < ground.size; i++) {
        flags |= field->ground[i];
    }
    decoder_require(decoder, (flags | GROUND_FLAGS) == GROUND_FLAGS, "unknown flags in \"ground\"");
}

static void decode_battlefield(Decoder *decoder, const json_t *object, Battlefield *field) {
    field->width = decode_int(decoder, object, "width", 1, MAX_MAP_CELLS);
    field->height = decode_int(decoder, object, "height", 1, MAX_MAP_CELLS);
    field->objective = decode_place(decoder, json_object_get(object, "objective"), field);
    field->hero_start = decode_place(decoder, json_object_get(object, "hero_start"), field);
    const json_t *lanes = decode_array(decoder, object, "lanes", 1, MAX_LANES);
    for (size_t i = 0; i < json_array_size(lanes); i++) {
        field->lanes[field->lane_count++] = decode_lane(decoder, json_array_get(lanes, i), field);
    }
    decode_waves(decoder, json_object_get(object, "waves"), field);
    decode_timber(decoder, object, field);
    decode_ground(decoder, object, field);
}

static json_t *encode_tileset(Encoder *encoder, const Tileset *set) {
    return json_pack("{si si si si si si si ss sI so}", "first_id", (int)set->first_id,
                     "tile_width", set->tile_width, "tile_height", set->tile_height, "columns",
                     set->columns, "tile_count", set->tile_count, "margin", set->margin, "spacing",
                     set->spacing, "terrain", set->terrain, "unseen",
                     (json_int_t)set->picture.unseen, "picture",
                     encode_bytes(encoder, set->picture.encoded.data, set->picture.encoded.size));
}

static Tileset decode_tileset(Decoder *decoder, const json_t *object) {
    Tileset set = {.problem = {"the map had no such picture when it was played"}};
    set.first_id = (uint32_t)decode_int(decoder, object, "first_id", 1, TILE_ID_MASK);
    set.tile_width = decode_int(decoder, object, "tile_width", 1, MAX_TILE_PIXELS);
    set.tile_height = decode_int(decoder, object, "tile_height", 1, MAX_TILE_PIXELS);
    set.columns = decode_int(decoder, object, "columns", 1, MAX_TILESET_TILES);
    set.tile_count = decode_int(decoder, object, "tile_count", 1, MAX_TILESET_TILES);
    set.margin = decode_int(decoder, object, "margin", 0, MAX_TILE_PIXELS);
    set.spacing = decode_int(decoder, object, "spacing", 0, MAX_TILE_PIXELS);
    decode_text(decoder, object, "terrain", set.terrain, sizeof set.terrain);
    set.picture.unseen = decode_word(decoder, object, "unseen");
    Bytes encoded = decode_bytes(decoder, object, "picture", 0, MAX_PICTURE_BYTES);
    if (encoded.size > 0) {
        set.picture.encoded = bytes_from(encoded.data, encoded.size);
        bool measured = picture_measure(&set.picture, &set.problem);
        decoder_require(decoder, measured, "\"picture\": %s", set.problem.text);
    }
    return set;
}

static json_t *encode_layer(Encoder *encoder, const TileLayer *layer, size_t cells) {
    uint32_t *words = memory_new(cells, sizeof *words);
    for (size_t i = 0; i < cells; i++) {
        put_word(&words[i], layer->tiles[i]);
    }
    json_t *tiles = encode_bytes(encoder, words, cells * sizeof *words);
    free(words);
    return json_pack("{so}", "tiles", tiles);
}

/* An id that is in no tileset is drawn as no tile. */
static TileLayer decode_layer(Decoder *decoder, const json_t *object, size_t cells) {
    TileLayer layer = {memory_new(cells, sizeof *layer.tiles)};
    size_t size = cells * sizeof *layer.tiles;
    Bytes words = decode_bytes(decoder, object, "tiles", size, size);
    for (size_t i = 0; i < words.size / sizeof *layer.tiles; i++) {
        layer.tiles[i] = get_word(words.data + i * sizeof *layer.tiles);
    }
    return layer;
}

static json_t *encode_prop(Encoder *encoder, const void *props, uint32_t index) {
    (void)encoder;
    const Prop *prop = (const Prop *)props + index;
    return json_pack("{ss so}", "look", prop->look, "at", encode_point(prop->at));
}

static void decode_look(Decoder *decoder, const json_t *object, char look[ID_SIZE]) {
    decode_text(decoder, object, "look", look, ID_SIZE);
    decoder_require(decoder, text_is_id(look), "\"look\" is not an id");
}

static void decode_prop(Decoder *decoder, const json_t *object, void *owner) {
    Map *map = owner;
    Prop prop = {.at = decode_place(decoder, json_object_get(object, "at"), map->battlefield)};
    decode_look(decoder, object, prop.look);
    LIST_PUSH(map->props, prop);
}

static json_t *encode_grove(Encoder *encoder, const void *groves, uint32_t index) {
    (void)encoder;
    const Grove *grove = (const Grove *)groves + index;
    json_t *corners = json_array();
    for (uint32_t i = 0; i < grove->corners.count; i++) {
        json_array_append_new(corners, encode_point(grove->corners.items[i]));
    }
    json_t *kinds = json_array();
    for (uint32_t i = 0; i < grove->kinds.count; i++) {
        const GroveKind *kind = &grove->kinds.items[i];
        json_array_append_new(kinds,
                              json_pack("{ss si}", "look", kind->look, "share", kind->share));
    }
    return json_pack("{so so sf si ss sb}", "corners", corners, "kinds", kinds, "gap",
                     (double)grove->gap, "count", grove->count, "on", grove->on, "on_any_ground",
                     grove->on_any_ground);
}

static void decode_grove(Decoder *decoder, const json_t *object, void *owner) {
    Grove grove = {0};
    const json_t *corners = decode_array(decoder, object, "corners", 3, MAX_GROVE_CORNERS);
    for (size_t i = 0; i < json_array_size(corners); i++) {
        const json_t *point = json_array_get(corners, i);
        CinderVec corner;
        corner.x = decode_float(decoder, point, "x", -MAX_GROVE_REACH, MAX_GROVE_REACH);
        corner.y = decode_float(decoder, point, "y", -MAX_GROVE_REACH, MAX_GROVE_REACH);
        LIST_PUSH(grove.corners, corner);
    }
    const json_t *kinds = decode_array(decoder, object, "kinds", 1, MAX_GROVE_KINDS);
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        const json_t *source = json_array_get(kinds, i);
        GroveKind kind = {.share = decode_int(decoder, source, "share", 1, MAX_GROVE_SHARE)};
        decode_look(decoder, source, kind.look);
        LIST_PUSH(grove.kinds, kind);
    }
    grove.gap = decode_float(decoder, object, "gap", MIN_GROVE_GAP, MAX_GROVE_GAP);
    grove.count = decode_int(decoder, object, "count", 0, MAX_PROPS);
    decode_text(decoder, object, "on", grove.on, sizeof grove.on);
    grove.on_any_ground = decode_bool(decoder, object, "on_any_ground");
    Map *map = owner;
    LIST_PUSH(map->groves, grove);
}

json_t *encode_map(Encoder *encoder, const Map *map) {
    const Battlefield *field = map->battlefield;
    json_t *object = json_pack(
        "{so si si so so so so so}", "name", encode_text(map->written_name), "width", field->width,
        "height", field->height, "objective", encode_point(field->objective), "hero_start",
        encode_point(field->hero_start), "lanes", encode_lanes(field), "waves", encode_waves(field),
        "ground", encode_bytes(encoder, field->ground, battlefield_cells(field)));
    json_object_set_new(object, "timber", encode_timber(field));

    json_t *tilesets = json_array();
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        json_array_append_new(tilesets, encode_tileset(encoder, &map->tilesets.items[i]));
    }
    json_object_set_new(object, "tilesets", tilesets);

    json_t *layers = json_array();
    for (uint32_t i = 0; i < map->layers.count; i++) {
        json_array_append_new(
            layers, encode_layer(encoder, &map->layers.items[i], battlefield_cells(field)));
    }
    json_object_set_new(object, "layers", layers);
    encode_list(encoder, object, prop_list, encode_prop, map->props.items, map->props.count);
    encode_list(encoder, object, grove_list, encode_grove, map->groves.items, map->groves.count);
    if (map->id[0]) {
        json_object_set_new(object, "id", json_string(map->id));
    }
    json_object_set_new(object, "music", json_string(map->music));
    json_object_set_new(object, "ambient", json_integer(map->ambient));
    return object;
}

void decode_map(Decoder *decoder, const json_t *object, Map *map) {
    decode_text(decoder, object, "name", map->written_name, sizeof map->written_name);
    text_copy(map->name, sizeof map->name, map->written_name);
    map->battlefield = memory_new(1, sizeof *map->battlefield);
    decode_battlefield(decoder, object, map->battlefield);

    const json_t *tilesets = decode_array(decoder, object, "tilesets", 0, MAX_TILESETS);
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        LIST_PUSH(map->tilesets, decode_tileset(decoder, json_array_get(tilesets, i)));
    }
    const json_t *layers = decode_array(decoder, object, "layers", 0, MAX_TILE_LAYERS);
    for (size_t i = 0; i < json_array_size(layers); i++) {
        LIST_PUSH(map->layers, decode_layer(decoder, json_array_get(layers, i),
                                            battlefield_cells(map->battlefield)));
    }
    decode_list(decoder, object, prop_list, decode_prop, map);
    decode_list(decoder, object, grove_list, decode_grove, map);
    map->ambient = (uint32_t)decode_int(decoder, object, "ambient", 0, 0xffffff);
    decode_text(decoder, object, "music", map->music, sizeof map->music);
    decoder_require(decoder, text_equal(map->music, "") || text_is_id(map->music),
                    "\"music\" is not an id");
    if (json_object_get(object, "id")) {
        decode_text(decoder, object, "id", map->id, sizeof map->id);
        decoder_require(decoder, is_map_id(map->id), "the map's \"id\" is not an id");
    }
}

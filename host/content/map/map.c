#include <string.h>

#include "content/asset.h"
#include "content/manifest.h"
#include "content/map/reader.h"
#include "protocol/ids.h"

#define MOONLIGHT 0xb8d1ff

static bool read_header(MapReader *reader, const json_t *root, Error *error) {
    if (!json_object_get(root, "layers") || !json_object_get(root, "tilewidth")) {
        return fail(error, "not a Tiled map: it lacks \"layers\" or \"tilewidth\"");
    }
    MapSurvey *survey = reader->survey;
    const json_t *infinite = json_object_get(root, "infinite");
    survey->infinite = json_is_true(infinite) || json_integer_value(infinite) != 0;
    FieldNeed need = survey->infinite ? FIELD_OPTIONAL : FIELD_REQUIRED;
    const int32_t pixels = MAX_TILE_PIXELS;
    return field_int(root, "width", need, 0, MAX_PLACE_CELLS, &survey->width, error) &&
           field_int(root, "height", need, 0, MAX_PLACE_CELLS, &survey->height, error) &&
           field_int(root, "tilewidth", FIELD_REQUIRED, 1, pixels, &reader->tile_width, error) &&
           field_int(root, "tileheight", FIELD_REQUIRED, 1, pixels, &reader->tile_height, error);
}

static bool read_layout(MapReader *reader, const json_t *root, Error *error) {
    const char *orientation = "orthogonal";
    if (!field_text(root, "orientation", FIELD_OPTIONAL, &orientation, error)) {
        return false;
    }
    if (!text_equal(tiled_word(orientation).text, "orthogonal")) {
        findings_add(reader->reasons,
                     "the layout is %.32s, and only an orthogonal one can be played; change "
                     "Orientation under Map > Map Properties",
                     orientation);
    }
    return true;
}

static void settle_extent(MapReader *reader) {
    MapSurvey *survey = reader->survey;
    if (survey->infinite) {
        survey->width = reader->extent.right - reader->extent.left;
        survey->height = reader->extent.bottom - reader->extent.top;
    } else {
        reader->extent = (Extent){0, 0, survey->width, survey->height};
    }
}

static bool read_name(MapReader *reader, const Properties *properties, Error *error) {
    Map *map = reader->map;
    const char *name = "";
    if (!property_text(properties, "name", &name, error)) {
        return false;
    }
    bool fits = text_copy(map->written_name, sizeof map->written_name, name);
    if (text_equal(name, "")) {
        const char *file = path_name(map->file.text);
        text_format(map->written_name, sizeof map->written_name, "%.*s", (int)strcspn(file, "."),
                    file);
    }
    text_make_printable(map->written_name, sizeof map->written_name);
    text_copy(map->name, sizeof map->name, map->written_name);
    return fits || fail(error, "the property \"name\" is longer than %d bytes", CINDER_MAX_NAME);
}

static bool read_about(MapReader *reader, const Properties *properties, Error *error) {
    Map *map = reader->map;
    const char *about = "";
    if (!property_text(properties, "about", &about, error)) {
        return false;
    }
    bool fits = text_copy(map->written_about, sizeof map->written_about, about);
    for (char *end = strpbrk(map->written_about, "\r\n"); end; end = strpbrk(end, "\r\n")) {
        *end = ' ';
    }
    text_make_printable(map->written_about, sizeof map->written_about);
    text_copy(map->about, sizeof map->about, map->written_about);
    return fits || fail(error, "the property \"about\" is longer than %d bytes", CINDER_MAX_TEXT);
}

static bool read_music(MapReader *reader, const Properties *properties, Error *error) {
    const char *music = "";
    if (!property_text(properties, "music", &music, error)) {
        return false;
    }
    if (!text_equal(music, "") && !text_is_id(music)) {
        return fail(error,
                    "the property \"music\" must name a piece, in lower case and without \".mid\"");
    }
    return text_copy(reader->map->music, sizeof reader->map->music, music);
}

/* Tiled writes a colour as "#aarrggbb", and one that is not set as "". */
static bool read_ambient(MapReader *reader, const Properties *properties, Error *error) {
    const char *written = "";
    if (!property_text(properties, "ambient", &written, error)) {
        return false;
    }
    reader->map->ambient = MOONLIGHT;
    const char *rest = tiled_colour(written, &reader->map->ambient);
    bool is_colour = rest && text_equal(rest, "");
    return is_colour || text_equal(written, "") ||
           fail(error, "the property \"ambient\" must be a colour, such as #b8d1ff");
}

static bool read_waves(MapReader *reader, const Properties *properties, Error *error) {
    const char *file = "";
    if (!property_text(properties, "waves", &file, error)) {
        return false;
    }
    if (text_equal(file, "")) {
        return fail(error, "it names no waves; add the file property \"waves\" under Map > Map "
                           "Properties");
    }
    Map *map = reader->map;
    /* A lane that is at fault has its own reason, and the waves are not to blame for naming it. */
    bool lanes_known = reader->lanes_met > 0 && reader->lanes_met == map->battlefield->lane_count;
    return side_file_find(map->file.text, file, reader->files.fence, &map->waves_file, error) &&
           waves_read(map->waves_file.text, lanes_known ? reader->lane_names : NULL,
                      map->battlefield, error);
}

static void read_properties(MapReader *reader, const json_t *root) {
    static bool (*const readers[])(MapReader *, const Properties *, Error *) = {
        read_name, read_about, read_music, read_ambient, read_waves};
    Properties properties = properties_of(root);
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        Error error;
        if (!readers[i](reader, &properties, &error)) {
            findings_add(reader->reasons, "%s", error.text);
        }
    }
    json_decref(properties.own);
}

static bool read_root(MapReader *reader, const json_t *root, Error *error) {
    const json_t *tilesets = NULL;
    if (!read_header(reader, root, error) || !read_layout(reader, root, error) ||
        !field_array(root, "tilesets", FIELD_OPTIONAL, &tilesets, error) ||
        !layers_read(reader, root, (LayerScope){.visible = true}, error)) {
        return false;
    }
    settle_extent(reader);
    tilesets_read(reader, tilesets);
    ground_lay(reader);
    objects_read(reader);
    read_properties(reader, root);
    return true;
}

static void reader_free(MapReader *reader) {
    for (uint32_t i = 0; i < reader->tile_layers.count; i++) {
        Layer *layer = &reader->tile_layers.items[i];
        for (uint32_t k = 0; k < layer->blocks.count; k++) {
            free(layer->blocks.items[k].tiles);
        }
        free(layer->blocks.items);
    }
    side_files_free(&reader->files);
    free(reader->lifted.ids.items);
    free(reader->lifted.base64.items);
    free(reader->tile_layers.items);
    free(reader->object_layers.items);
    free(reader->ranges.items);
    free(reader->obstacles.items);
}

/* The plugin's folder, if the path is PLUGIN/maps/NAME/FILE; or "". */
static Path home_of(const char *path) {
    Path maps = path_folder(path_folder(path).text);
    Path home = path_folder(maps.text);
    bool is_plugin = text_equal(path_name(maps.text), MAPS_FOLDER) &&
                     file_exists(path_join(home.text, MANIFEST_FILE).text);
    return is_plugin ? home : (Path){""};
}

bool map_survey(const char *path, Map *map, MapSurvey *survey, Error *error) {
    *map = (Map){.home = home_of(path)};
    *survey = (MapSurvey){0};
    const char *fence = map->home.text[0] != '\0' ? map->home.text : NULL;
    if (fence && !asset_is_inside(fence, path, error)) {
        return false;
    }
    map->battlefield = memory_new(1, sizeof *map->battlefield);
    text_copy(map->file.text, sizeof map->file.text, path);
    MapReader reader = {
        .map = map,
        .survey = survey,
        .reasons = &survey->verdict.reasons,
        .warnings = &survey->verdict.warnings,
        .files = {.map_file = path, .fence = fence, .bytes_left = MAX_SIDE_FILES_BYTES},
    };
    size_t bytes_left = MAX_MAP_BYTES;
    json_t *root = tiled_file_read(path, &bytes_left, &reader.lifted, error);
    bool read = root && (read_root(&reader, root, error) || fail_in(error, "%s", path));
    reader_free(&reader);
    json_decref(root);
    if (!read) {
        map_free(map);
        verdict_free(&survey->verdict);
        text_make_printable(error->text, sizeof error->text); /* it quotes the file */
    }
    return read;
}

bool map_read(const char *path, Map *map, Error *error) {
    MapSurvey survey;
    if (!map_survey(path, map, &survey, error)) {
        return false;
    }
    bool playable = verdict_allows(&survey.verdict, error);
    verdict_free(&survey.verdict);
    if (!playable) {
        map_free(map);
    }
    return playable || fail_in(error, "%s", path);
}

const char *map_prop_folder(const Path *home, const char *look) {
    return home->text[0] != '\0' && has_look(home->text, look) ? home->text : NULL;
}

const char *map_music_folder(const Map *map) {
    const char *home = map->home.text;
    return home[0] != '\0' && asset_exists(home, "music", map->music, "mid") ? home : NULL;
}

bool is_map_id(const char *name) {
    return text_is_id(name) || is_full_id(name);
}

size_t battlefield_cells(const Battlefield *field) {
    return (size_t)field->width * (size_t)field->height;
}

void map_free(Map *map) {
    for (uint32_t i = 0; i < map->layers.count; i++) {
        free(map->layers.items[i].tiles);
    }
    for (uint32_t i = 0; i < map->tilesets.count; i++) {
        free(map->tilesets.items[i].picture.encoded.data);
    }
    for (uint32_t i = 0; i < map->groves.count; i++) {
        free(map->groves.items[i].corners.items);
        free(map->groves.items[i].kinds.items);
    }
    free(map->groves.items);
    free(map->layers.items);
    free(map->tilesets.items);
    free(map->props.items);
    free(map->battlefield);
    *map = (Map){0};
}

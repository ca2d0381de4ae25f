/* A map's tilesets, and which of them an id belongs to. */
#include "base/sort.h"
#include "content/map/reader.h"

static int compare_ranges(const void *a, const void *b) {
    uint32_t first = ((const TileRange *)a)->first_id;
    uint32_t second = ((const TileRange *)b)->first_id;
    return (first > second) - (first < second);
}

static bool read_entry(MapReader *reader, const json_t *entry, Error *error) {
    int32_t first_id = 0;
    if (!field_int(entry, "firstgid", FIELD_REQUIRED, 1, TILE_ID_MASK, &first_id, error)) {
        return false;
    }
    const TiledSet *set = side_files_tileset(&reader->files, reader->files.map_file, entry, error);
    LIST_PUSH(reader->ranges, (TileRange){(uint32_t)first_id, set});
    return set != NULL;
}

/* The map holds its pictures, so that a save of it is whole whatever becomes of the files. */
static void add_drawn(MapReader *reader, const TileRange *range, uint32_t room,
                      size_t *bytes_left) {
    Tileset drawn = range->set->drawn;
    if (*bytes_left > 0) {
        drawn = tiled_set_draw(range->set, reader->warnings);
    }
    if (drawn.picture.encoded.size >= *bytes_left) {
        error_set(&drawn.problem, "%.200s: a map's pictures may take %zu bytes in all",
                  range->set->picture, MAX_MAP_PICTURE_BYTES);
        free(drawn.picture.encoded.data);
        drawn.picture = (Picture){0};
        *bytes_left = 0;
    }
    *bytes_left -= drawn.picture.encoded.size;
    drawn.first_id = range->first_id;
    /* A tileset may have grown since the map was saved, into the ids of the next. */
    if ((uint32_t)drawn.tile_count > room) {
        drawn.tile_count = (int32_t)room;
    }
    LIST_PUSH(reader->map->tilesets, drawn);
}

void tilesets_read(MapReader *reader, const json_t *entries) {
    size_t count = json_array_size(entries);
    if (count > MAX_TILESETS) {
        findings_add(reader->reasons, "more than %d tilesets", MAX_TILESETS);
        LIST_PUSH(reader->ranges, (TileRange){.first_id = 1});
        return;
    }
    for (size_t i = 0; i < count; i++) {
        Error error;
        if (!read_entry(reader, json_array_get(entries, i), &error)) {
            findings_add(reader->reasons, "tileset %zu: %s", i + 1, error.text);
        }
    }
    TileRange spare[MAX_TILESETS];
    sort_stable(reader->ranges.items, spare, reader->ranges.count, sizeof *spare, compare_ranges);

    size_t bytes_left = MAX_MAP_PICTURE_BYTES;
    for (uint32_t i = 0; i < reader->ranges.count; i++) {
        const TileRange *range = &reader->ranges.items[i];
        uint32_t end = i + 1 < reader->ranges.count ? range[1].first_id : TILE_ID_MASK + 1;
        if (range->set && range->set->picture && end > range->first_id) {
            add_drawn(reader, range, end - range->first_id, &bytes_left);
        }
    }
}

const TileRange *tilesets_find(const MapReader *reader, uint32_t id) {
    uint32_t low = 0;
    uint32_t high = reader->ranges.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (reader->ranges.items[middle].first_id <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &reader->ranges.items[low - 1] : NULL;
}

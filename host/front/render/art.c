#include "front/render/art.h"

#include <string.h>
#include <zlib.h>

#include "base/hash.h"
#include "content/asset.h"
#include "front/render/particles.h"
#include "protocol/setup.h"

#define MAX_ART_PIXELS (4 * MAX_PICTURE_PIXELS) /* in one scene */
#define BLANK_SIDE 16

typedef struct Entry {
    uint64_t key; /* of its folder and name */
    char name[ID_SIZE];
    char *folder;
    Look *look; /* NULL if it could not be loaded */
    uLong sheet_sum, picture_sum;
    bool in_doubt; /* under review, and not yet compared with its files */
} Entry;

struct Art {
    SDL_Renderer *renderer;
    Path assets;
    LIST(Entry) entries;
    Particles *particles;
    int32_t pixels_left;
    Look *blank; /* for when even a stand-in is missing */
};

static Look *blank_look(SDL_Renderer *renderer) {
    SDL_Surface *pixels = pixels_new(BLANK_SIDE, BLANK_SIDE);
    SDL_FillRect(pixels, NULL, PIXEL_OPAQUE | COLOUR_LIGHT_IRON);
    Sheet sheet = {.whole.milliseconds = 1};
    LIST_PUSH(sheet.frames, (SheetFrame){.width = BLANK_SIDE,
                                         .height = BLANK_SIDE,
                                         .canvas_width = BLANK_SIDE,
                                         .canvas_height = BLANK_SIDE,
                                         .milliseconds = 1});
    Error error;
    Look *look = look_new(renderer, sheet, pixels, &error);
    if (!look) {
        SDL_Log("No room for any art: %s", error.text);
        abort();
    }
    return look;
}

Art *art_new(SDL_Renderer *renderer, const char *assets_folder) {
    Art *art = memory_new(1, sizeof *art);
    art->renderer = renderer;
    text_copy(art->assets.text, sizeof art->assets.text, assets_folder);
    art->pixels_left = MAX_ART_PIXELS;
    art->blank = blank_look(renderer);
    art->particles = particles_new(art, assets_folder);
    return art;
}

static void entry_free(Art *art, Entry *entry) {
    if (entry->look) {
        art->pixels_left += entry->look->pixels->w * entry->look->pixels->h;
    }
    look_free(entry->look);
    free(entry->folder);
}

void art_free(Art *art) {
    for (uint32_t i = 0; i < art->entries.count; i++) {
        entry_free(art, &art->entries.items[i]);
    }
    particles_free(art->particles);
    look_free(art->blank);
    free(art->entries.items);
    free(art);
}

static SDL_Surface *decode(const Art *art, const Picture *picture, Error *error) {
    int32_t size = picture->width * picture->height;
    if (size > art->pixels_left) {
        error_set(error, "a scene's art may hold %d pixels in all", MAX_ART_PIXELS);
        return NULL;
    }
    return pixels_decode(picture, error);
}

static uLong bytes_sum(Bytes bytes) {
    return crc32_z(0, (const Bytef *)bytes.data, bytes.size);
}

/* 0 for a file that cannot be read. */
static uLong file_sum(const char *path, size_t limit) {
    Bytes bytes;
    Error error;
    if (!file_read(path, limit, &bytes, &error)) {
        return 0;
    }
    uLong sum = bytes_sum(bytes);
    free(bytes.data);
    return sum;
}

static Path sheet_path(const char *folder, const char *name) {
    return asset_path(folder, "art", name, "json");
}

/* By content, because a build copies art again whether or not it has changed. */
static bool is_as_in(const Entry *entry, const char *folder) {
    if (!entry->look) {
        return false;
    }
    Path sheet = sheet_path(folder, entry->name);
    Path picture = path_join(path_folder(sheet.text).text, entry->look->sheet.picture_name.text);
    return file_sum(sheet.text, MAX_SHEET_BYTES) == entry->sheet_sum &&
           file_sum(picture.text, MAX_PICTURE_BYTES) == entry->picture_sum;
}

/* Fills in the entry's sums. */
static Look *load(Art *art, const char *folder, const char *name, Entry *entry, Error *error) {
    if (!text_is_id(name)) {
        error_set(error, "a look's name must be lower-case letters, digits and hyphens");
        return NULL;
    }
    Path path = sheet_path(folder, name);
    if (!asset_is_inside(folder, path.text, error)) {
        return NULL;
    }
    entry->sheet_sum = file_sum(path.text, MAX_SHEET_BYTES);
    Sheet sheet;
    if (!sheet_read(path.text, &sheet, error)) {
        return NULL;
    }
    entry->picture_sum = bytes_sum(sheet.picture.encoded);
    SDL_Surface *pixels = decode(art, &sheet.picture, error);
    free(sheet.picture.encoded.data);
    sheet.picture.encoded = (Bytes){0};
    Look *look = NULL;
    if (pixels) {
        look = look_new(art->renderer, sheet, pixels, error);
    } else {
        sheet_free(&sheet);
    }
    if (look) {
        art->pixels_left -= pixels->w * pixels->h;
    } else {
        error_prefix(error, "%s", path.text);
    }
    return look;
}

static void file_under(Entry *entry, uint64_t key, const char *folder) {
    free(entry->folder);
    entry->folder = memory_copy(folder, strlen(folder) + 1);
    entry->key = key;
    entry->in_doubt = false;
}

static Look *find_or_load(Art *art, const char *folder, const char *name) {
    folder = asset_home(folder, art->assets.text, name);
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (uint32_t i = 0; i < art->entries.count; i++) {
        if (art->entries.items[i].key == key && !art->entries.items[i].in_doubt) {
            return art->entries.items[i].look;
        }
    }
    for (uint32_t i = 0; i < art->entries.count; i++) {
        Entry *old = &art->entries.items[i];
        if (old->in_doubt && text_equal(old->name, name) && is_as_in(old, folder)) {
            file_under(old, key, folder);
            return old->look;
        }
    }
    Entry entry = {0};
    Error error;
    entry.look = load(art, folder, name, &entry, &error);
    if (!entry.look) {
        text_make_printable(error.text, sizeof error.text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Showing a stand-in: %s", error.text);
    }
    text_copy(entry.name, sizeof entry.name, name);
    file_under(&entry, key, folder);
    LIST_PUSH(art->entries, entry);
    return entry.look;
}

static Look *or_stand_in(Art *art, const char *folder, const char *name, const char *stand_in) {
    Look *look = *name ? find_or_load(art, folder, name) : NULL;
    look = look ? look : find_or_load(art, NULL, stand_in);
    return look ? look : art->blank;
}

Look *art_look(Art *art, const char *folder, const char *name) {
    return or_stand_in(art, folder, name, "unknown");
}

Look *art_icon(Art *art, const char *folder, const char *name) {
    return or_stand_in(art, folder, name, "icon-unknown");
}

static bool has_sheet(const Art *art, const char *folder, const char *name) {
    return file_exists(sheet_path(asset_home(folder, art->assets.text, name), name).text);
}

Look *art_find(Art *art, const char *folder, const char *name) {
    return has_sheet(art, folder, name) ? find_or_load(art, folder, name) : NULL;
}

Guise art_guise(Art *art, const char *folder, const char *name) {
    Plume *plume = particles_find(art->particles, folder, name);
    bool is_bare = plume && !has_sheet(art, folder, name);
    return (Guise){is_bare ? NULL : art_look(art, folder, name), plume};
}

Particles *art_particles(const Art *art) {
    return art->particles;
}

void art_begin_review(Art *art) {
    particles_reload(art->particles);
    for (uint32_t i = 0; i < art->entries.count; i++) {
        art->entries.items[i].in_doubt = true;
    }
}

void art_end_review(Art *art) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < art->entries.count; i++) {
        Entry *entry = &art->entries.items[i];
        if (entry->in_doubt && !is_as_in(entry, entry->folder)) {
            entry_free(art, entry);
        } else {
            entry->in_doubt = false;
            art->entries.items[kept++] = *entry;
        }
    }
    art->entries.count = kept;
}

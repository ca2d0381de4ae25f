#include "front/render/art.h"

#include "base/hash.h"

#define MAX_ART_PIXELS (4 * MAX_PICTURE_PIXELS) /* in one scene */
#define BLANK_SIDE 16

typedef struct Entry {
    uint64_t key;
    Look *look; /* NULL if it could not be loaded */
} Entry;

struct Art {
    SDL_Renderer *renderer;
    Path assets;
    LIST(Entry) entries;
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
    return art;
}

void art_free(Art *art) {
    for (uint32_t i = 0; i < art->entries.count; i++) {
        look_free(art->entries.items[i].look);
    }
    look_free(art->blank);
    free(art->entries.items);
    free(art);
}

static SDL_Surface *decode(Art *art, const Picture *picture, Error *error) {
    int32_t size = picture->width * picture->height;
    if (size > art->pixels_left) {
        error_set(error, "a scene's art may hold %d pixels in all", MAX_ART_PIXELS);
        return NULL;
    }
    art->pixels_left -= size;
    return pixels_decode(picture, error);
}

static Look *load(Art *art, const char *folder, const char *name, Error *error) {
    if (!text_is_id(name)) {
        error_set(error, "a look's name must be lower-case letters, digits and hyphens");
        return NULL;
    }
    Path file;
    text_format(file.text, sizeof file.text, "art/%s.json", name);
    Path path = path_join(folder, file.text);
    if (file_exists(path.text) && !folder_holds(folder, path.text)) {
        error_set(error, "%s: it is a link that leads out of %s", path.text, folder);
        return NULL;
    }
    Sheet sheet;
    if (!sheet_read(path.text, &sheet, error)) {
        return NULL;
    }
    SDL_Surface *pixels = decode(art, &sheet.picture, error);
    free(sheet.picture.png.data);
    sheet.picture.png = (Bytes){0};
    Look *look = NULL;
    if (pixels) {
        look = look_new(art->renderer, sheet, pixels, error);
    } else {
        sheet_free(&sheet);
    }
    if (!look) {
        error_prefix(error, "%s", path.text);
    }
    return look;
}

static Look *find_or_load(Art *art, const char *folder, const char *name) {
    folder = folder ? folder : art->assets.text;
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (uint32_t i = 0; i < art->entries.count; i++) {
        if (art->entries.items[i].key == key) {
            return art->entries.items[i].look;
        }
    }
    Error error;
    Look *look = load(art, folder, name, &error);
    if (!look) {
        text_make_printable(error.text, sizeof error.text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Showing a stand-in: %s", error.text);
    }
    LIST_PUSH(art->entries, (Entry){key, look});
    return look;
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

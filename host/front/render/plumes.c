#include "front/render/plumes.h"

#include "base/hash.h"
#include "content/asset.h"

#define MAX_PLUMES 2048 /* names asked for in one scene */

static Plume *load(Art *art, const char *folder, const char *name) {
    Path path = asset_path(folder, "particles", name, "json");
    if (!text_is_id(name) || !file_exists(path.text)) {
        return NULL;
    }
    Emitters emitters;
    Error error;
    if (!asset_is_inside(folder, path.text, &error) ||
        !emitters_read(path.text, &emitters, &error)) {
        text_make_printable(error.text, sizeof error.text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Showing no particles: %s", error.text);
        return NULL;
    }
    Plume *plume = memory_new(1, sizeof *plume);
    plume->emitters = emitters;
    for (uint32_t i = 0; i < emitters.count; i++) {
        const Emitter *emitter = &emitters.items[i];
        plume->occasions |= 1U << emitter->occasion;
        if (emitter->figure == FIGURE_SHEET) {
            plume->sheets[i] = art_look(art, folder, emitter->sheet);
        }
    }
    return plume;
}

Plume *plumes_find(Plumes *plumes, const char *folder, const char *name) {
    folder = asset_home(folder, plumes->assets.text, name);
    uint64_t key = hash_text(hash_text(0, folder), name);
    for (uint32_t i = 0; i < plumes->entries.count; i++) {
        if (plumes->entries.items[i].key == key) {
            return plumes->entries.items[i].plume;
        }
    }
    if (plumes->entries.count == MAX_PLUMES) {
        return NULL;
    }
    Plume *plume = load(plumes->art, folder, name);
    LIST_PUSH(plumes->entries, (PlumeEntry){key, plume});
    return plume;
}

void plumes_clear(Plumes *plumes) {
    for (uint32_t i = 0; i < plumes->entries.count; i++) {
        Plume *plume = plumes->entries.items[i].plume;
        if (plume) {
            emitters_free(&plume->emitters);
            free(plume);
        }
    }
    free(plumes->entries.items);
    *plumes = (Plumes){.art = plumes->art, .assets = plumes->assets};
}

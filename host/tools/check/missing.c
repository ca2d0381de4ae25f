/* How to mend a name for which there is no look. */
#include "content/choice.h"
#include "tools/check/judges.h"

static void add_stems(const char *folder, const char *shelf, Names *stems) {
    Names files;
    Error ignored; /* it need have no such folder */
    if (!folder_list(path_join(folder, shelf).text, &files, &ignored)) {
        return;
    }
    for (uint32_t i = 0; i < files.count; i++) {
        char stem[ID_SIZE];
        if (asset_stem(files.items[i], ".json", stem, sizeof stem)) {
            LIST_PUSH(*stems, text_print("%s", stem));
        }
    }
    names_free(&files);
}

/* The start of a sentence of advice, or "" if no name is like it. */
static Error guess_meant(const char *folder, const char *name, bool particles_will_do) {
    Names stems = {0};
    add_stems(folder, "art", &stems);
    if (particles_will_do) {
        add_stems(folder, "particles", &stems);
    }
    Error guess = {""};
    const char *meant = choice_nearest((const char *const *)stems.items, stems.count, name);
    if (meant) {
        error_set(&guess, "did you mean \"%s\"? If not, ", meant);
    }
    names_free(&stems);
    return guess;
}

Error missing_look_advice(const char *folder, const char *assets, const char *name,
                          bool particles_will_do) {
    Error guess = guess_meant(asset_home(folder, assets, name), name, particles_will_do);
    Error advice;
    if (asset_is_stock(name)) {
        error_set(&advice, "%ssee the game's stock in docs/sdk/art.md", guess.text);
    } else if (asset_exists(folder, "models", name, "json")) {
        error_set(&advice, "run `cinder build` to bake models/%s.json", name);
    } else if (particles_will_do) {
        error_set(&advice, "%sadd art/%s.json or particles/%s.json", guess.text, name, name);
    } else {
        error_set(&advice, "%sadd art/%s.json", guess.text, name);
    }
    return advice;
}

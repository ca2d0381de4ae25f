/* models/NAME.json becomes art/NAME.png and art/NAME.json. */
#include "content/asset.h"
#include "tools/builder/steps.h"
#include "tools/forge/forge.h"

static bool bake_if_changed(const BuildJob *job, const char *model, Built *built, Error *error) {
    Path art = path_join(job->folder, "art");
    const ForgeJob baking = {
        .model = model, .library = job->places->models.text, .folder = art.text};
    bool is_stale = false;
    if (!forge_is_stale(&baking, &is_stale, error)) {
        return false;
    }
    if (!is_stale) {
        return true;
    }
    if (job->on_baking) {
        job->on_baking(model);
    }
    built->baked++;
    Forged forged;
    return forge_bake(&baking, &forged, error);
}

bool bake_changed_models(const BuildJob *job, Built *built, Error *error) {
    Path models = path_join(job->folder, "models");
    if (!folder_exists(models.text)) {
        return true;
    }
    Names names;
    bool done = folder_list(models.text, &names, error);
    for (uint32_t i = 0; done && i < names.count; i++) {
        char stem[ID_SIZE];
        if (asset_stem(names.items[i], ".json", stem, sizeof stem)) {
            done = bake_if_changed(job, path_join(models.text, names.items[i]).text, built, error);
        }
    }
    names_free(&names);
    return done;
}

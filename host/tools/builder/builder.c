#include "match/plugin_folder.h"
#include "tools/builder/steps.h"

bool build_plugin(const BuildJob *job, Built *built, Error *error) {
    *built = (Built){0};
    if (!plugin_manifest_read(job->folder, &built->manifest, error) ||
        !bake_changed_models(job, built, error)) {
        return false;
    }
    if (!plugin_has_code(&built->manifest) || job->only_bakes) {
        return (!job->with_tests || compile_sources(job, built, error)) &&
               path_resolve(job->folder, &built->output, error);
    }
    return compile_sources(job, built, error);
}

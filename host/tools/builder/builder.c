#include "tools/builder/steps.h"

bool build_plugin(const BuildJob *job, Built *built, Error *error) {
    *built = (Built){0};
    return manifest_read(path_join(job->folder, MANIFEST_FILE).text, &built->manifest, error) &&
           bake_changed_models(job, built, error) && compile_sources(job, built, error);
}

/* The two steps of a build. */
#ifndef TOOLS_BUILDER_STEPS_H
#define TOOLS_BUILDER_STEPS_H

#include "tools/builder/builder.h"

bool bake_changed_models(const BuildJob *job, Built *built, Error *error);
bool compile_sources(const BuildJob *job, Built *built, Error *error);

#endif

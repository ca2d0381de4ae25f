/* The steps of a build. */
#ifndef TOOLS_BUILDER_STEPS_H
#define TOOLS_BUILDER_STEPS_H

#include "tools/builder/builder.h"

bool bake_changed_models(const BuildJob *job, Built *built, Error *error);
bool compile_sources(const BuildJob *job, Built *built, Error *error);

/* Does build_forget for each source that is not as the last build in `output` found it. */
bool forget_changed_sources(const char *folder, const char *output, Error *error);
/* Removes the copy in `output` of each file that an older one has replaced, which make would miss.
 */
void forget_replaced_assets(const char *folder, const char *output);
/* Release it with free. */
char *names_in_lines(const Names *names);

#endif

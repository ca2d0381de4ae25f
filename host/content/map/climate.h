/* The members "weather", "wind" and "nightfall", of a waves file and of a stored match's waves. */
#ifndef CONTENT_MAP_CLIMATE_H
#define CONTENT_MAP_CLIMATE_H

#include "base/weather.h"
#include "content/fields.h"

bool climate_read(const json_t *root, Climate *climate, Error *error);
void climate_write(const Climate *climate, json_t *root);

#endif

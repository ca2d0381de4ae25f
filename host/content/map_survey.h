/* Reading a map and its side files for their author: all that they hold, and all that is wrong. */
#ifndef CONTENT_MAP_SURVEY_H
#define CONTENT_MAP_SURVEY_H

#include "content/findings.h"
#include "content/map.h"

typedef struct MapSurvey {
    bool infinite;
    int32_t width, height; /* in cells; for an infinite map, of what is painted */
    size_t tiles;          /* cells that are not empty, over all tile layers */
    size_t objects;
    Verdict verdict; /* a picture that is lacking is not here, but in its Tileset */
} MapSurvey;

/* Fails only for a file that is not well formed, and then there is nothing to free. If the verdict
 * has reasons, `map` holds only what could be read. */
bool map_survey(const char *path, Map *map, MapSurvey *survey, Error *error);

/* A tileset by itself. `set` has no columns if it is a collection of images. Release its picture
 * with free. */
bool tileset_survey(const char *path, Tileset *set, Findings *warnings, Error *error);

/* `lane_names` has a name for each of the battlefield's lanes. With NULL, any lane will do. */
bool waves_read(const char *path, const char *const *lane_names, Battlefield *field, Error *error);

#endif

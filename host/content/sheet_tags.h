/* The part of the sheet reader that reads tags. */
#ifndef CONTENT_SHEET_TAGS_H
#define CONTENT_SHEET_TAGS_H

#include <jansson.h>

#include "content/sheet.h"

#define MAX_WORD 65535 /* Aseprite's own limit on durations, repeats and sizes */
#define MAX_PLACE (1 << 24)

/* For once the frames have been read. */
bool sheet_tags_read(const json_t *root, Sheet *sheet, SheetSurvey *survey, Error *error);

#endif

/* A sprite sheet, in the JSON that Aseprite exports: "hash" or "array", trimmed or not. */
#ifndef CONTENT_SHEET_H
#define CONTENT_SHEET_H

#include "content/findings.h"
#include "content/picture.h"

#define MAX_SHEET_BYTES (4 << 20)
#define MAX_SHEET_FRAMES 4096
#define MAX_SHEET_TAGS 1024
#define MAX_FRAME_SIDE 1024
#define TAG_NAME_SIZE 64

typedef struct SheetFrame {
    int32_t x, y, width, height; /* in the picture */
    int32_t left, top;           /* where that lies on the canvas, before it was trimmed */
    int32_t canvas_width, canvas_height;
    int32_t milliseconds; /* at least 1 */
} SheetFrame;

typedef enum TagDirection {
    TAG_FORWARD,
    TAG_REVERSE,
    TAG_PINGPONG,
    TAG_PINGPONG_REVERSE,
    TAG_DIRECTION_COUNT
} TagDirection;

/* An animation. */
typedef struct SheetTag {
    char name[TAG_NAME_SIZE]; /* in lower case, with hyphens for spaces and underscores */
    uint32_t first, last;     /* frames, both included */
    TagDirection direction;
    int32_t passes;       /* from one end to the other in a round; 0 for one whole cycle */
    int32_t milliseconds; /* of one round */
} SheetTag;

typedef struct Sheet {
    Picture picture;         /* every frame lies inside it */
    Path picture_name;       /* from the sheet's own folder */
    LIST(SheetFrame) frames; /* at least one */
    LIST(SheetTag) tags;
    SheetTag whole; /* all the frames, forward */
    bool has_pivot;
    int32_t pivot_x, pivot_y; /* on the canvas */
} Sheet;

/* Reads the picture too, only ever from the sheet's own folder or below it. On failure there is
 * nothing to free. */
bool sheet_read(const char *path, Sheet *sheet, Error *error);
void sheet_free(Sheet *sheet);

/* What a well-formed file holds, whether or not the game can use it. */
typedef struct SheetSurvey {
    size_t frames, animations;
    Verdict verdict;
} SheetSurvey;

/* Fails only for a file that is not well formed, and then there is nothing to free. `sheet` keeps
 * its promises only if the verdict has no reasons. */
bool sheet_survey(const char *path, Sheet *sheet, SheetSurvey *survey, Error *error);

/* Sets `milliseconds` from the rest. */
void sheet_time_tag(const Sheet *sheet, SheetTag *tag);
/* The first with this name, or NULL. */
const SheetTag *sheet_tag(const Sheet *sheet, const char *name);
/* The frame that shows `share` of the way through one round. Past either end, that end's. */
const SheetFrame *sheet_frame(const Sheet *sheet, const SheetTag *tag, float share);

#endif

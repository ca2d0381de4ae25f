/* A PNG or WebP file whose size has been judged. */
#ifndef CONTENT_PICTURE_H
#define CONTENT_PICTURE_H

#include "os/files.h"

#define MAX_PICTURE_SIDE 8192
#define MAX_PICTURE_PIXELS (4096 * 4096)
#define MAX_PICTURE_BYTES (32 << 20)

typedef struct Picture {
    Bytes encoded; /* release `data` with free */
    int32_t width, height;
    uint32_t unseen; /* a colour to draw as transparent, as 0xffRRGGBB; or 0 */
} Picture;

/* Fills in the size of one whose `encoded` is there already. */
bool picture_measure(Picture *picture, Error *error);

/* On failure it is all zeroes. */
bool picture_read(const char *path, Picture *picture, Error *error);

/* What to hand a decoder, for one that has been measured. On failure there is nothing to free. */
bool picture_for_decoder(const Picture *picture, Bytes *bytes, Error *error);

#endif

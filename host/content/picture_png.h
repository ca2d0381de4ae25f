/* The part of the picture reader that knows PNG's chunks. */
#ifndef CONTENT_PICTURE_PNG_H
#define CONTENT_PICTURE_PNG_H

#include "content/picture.h"

/* Four bytes, highest first. */
uint32_t png_number(const uint8_t *bytes);
/* A copy with only the chunks that give the pixels. */
bool png_pare(const Picture *picture, Bytes *pared, Error *error);

#endif

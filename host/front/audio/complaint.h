/* Telling of a sound or a piece that cannot be played. */
#ifndef FRONT_AUDIO_COMPLAINT_H
#define FRONT_AUDIO_COMPLAINT_H

#include <SDL.h>

#include "base/error.h"

static inline void complain_unplayed(Error *error) {
    text_make_printable(error->text, sizeof error->text);
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Not played: %s", error->text);
}

#endif

#include "front/front.h"
#include "front/render/pixels.h"

bool front_decodes(const Picture *picture, Error *error) {
    SDL_Surface *pixels = pixels_decode(picture, error);
    bool decoded = pixels != NULL;
    SDL_FreeSurface(pixels);
    return decoded;
}

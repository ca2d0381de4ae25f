#include "front/render/land/style.h"

#include <SDL.h>
#include <string.h>

const StyleTraits style_traits[STYLE_COUNT] = {
    [STYLE_TILES] = {"tiles", STYLE_TILES, 1, 0.5f, 0.55f},
    [STYLE_GRASS] = {"grass", STYLE_GRASS, 1, 0.5f, 0.55f},
    [STYLE_MOSS] = {"moss", STYLE_GRASS, 0.9f, 0.5f, 0.3f},
    [STYLE_SNOW] = {"snow", STYLE_GRASS, 0.36f, 0.3f, 0},
    [STYLE_STRAW] = {"straw", STYLE_GRASS, 0.62f, 0.5f, 0.9f},
    [STYLE_WOODS] = {"woods", STYLE_WOODS, 1, 0.5f, 0.55f},
    [STYLE_DRIFTS] = {"drifts", STYLE_WOODS, 0.42f, 0.3f, 0},
    [STYLE_SCRUB] = {"scrub", STYLE_WOODS, 0.75f, 0.5f, 0.9f},
    [STYLE_BLIGHT] = {"blight", STYLE_BLIGHT, 1, 0.5f, 0.55f},
    [STYLE_SAND] = {"sand", STYLE_SAND, 0.45f, 0.3f, 0},
    [STYLE_CLAY] = {"clay", STYLE_CLAY, 0.55f, 0.5f, 0},
    [STYLE_ICE] = {"ice", STYLE_ICE, 0.55f, 0.1f, 0},
    [STYLE_ROAD] = {"road", STYLE_ROAD, 1, 0.5f, 0},
    [STYLE_BOARDS] = {"boards", STYLE_BOARDS, 1, 0, 0},
    [STYLE_COBBLES] = {"cobbles", STYLE_COBBLES, 1, 0, 0},
    [STYLE_PLAZA] = {"plaza", STYLE_PLAZA, 1, 0, 0},
    [STYLE_WATER] = {"water", STYLE_WATER, 1, 0, 0},
    [STYLE_BOG] = {"bog", STYLE_WATER, 0.9f, 0.25f, 0},
    [STYLE_SEA] = {"sea", STYLE_WATER, 0.8f, 0, 0},
    [STYLE_LAVA] = {"lava", STYLE_LAVA, 1.4f, 0.3f, 0},
    [STYLE_CHASM] = {"chasm", STYLE_CHASM, 1.5f, 0.45f, 0},
    [STYLE_CRAG] = {"crag", STYLE_CRAG, 0.9f, 0.3f, 0},
};

Style style_in_words(const char *words, uint32_t index) {
    size_t length = 0;
    for (uint32_t i = 0; i <= index; i++) {
        words += length;
        words += strspn(words, " ,");
        length = strcspn(words, " ,");
        if (length == 0) {
            return STYLE_COUNT;
        }
    }
    for (Style style = 0; style < STYLE_COUNT; style++) {
        const char *word = style_traits[style].word;
        if (strlen(word) == length && SDL_strncasecmp(words, word, length) == 0) {
            return style;
        }
    }
    return STYLE_TILES;
}

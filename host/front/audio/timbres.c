#include "front/audio/timbres.h"

#include "base/memory.h"

static const Timbre piano = {.ratios = {1, 1.001f, 2.001f, 3.004f, 4.01f, 5.02f, 6.03f},
                             .levels = {0.75f, 0.25f, 0.45f, 0.2f, 0.12f, 0.05f, 0.03f},
                             .attack = 0.002f,
                             .release = 0.08f,
                             .decay = 1.4f,
                             .dulling = 0.5f};

static const Timbre music_box = {.ratios = {1, 1.002f, 2, 4, 6.27f},
                                 .levels = {0.8f, 0.2f, 0.1f, 0.2f, 0.04f},
                                 .attack = 0.002f,
                                 .release = 0.4f,
                                 .decay = 1.3f,
                                 .dulling = 1.2f};

static const Timbre bell = {.ratios = {0.5f, 1, 1.003f, 2, 2.007f, 3, 4.07f, 5.4f},
                            .levels = {0.2f, 0.6f, 0.2f, 0.4f, 0.12f, 0.2f, 0.1f, 0.05f},
                            .attack = 0.002f,
                            .release = 1,
                            .decay = 2.2f,
                            .dulling = 0.45f};

static const Timbre organ = {.ratios = {1, 2, 2.003f, 3, 4, 4.005f, 6, 8},
                             .levels = {0.55f, 0.3f, 0.1f, 0.16f, 0.14f, 0.05f, 0.06f, 0.05f},
                             .attack = 0.012f,
                             .release = 0.06f};

static const Timbre harp = {.ratios = {1, 2, 3, 4, 5, 6, 7},
                            .levels = {1, 0.42f, 0.24f, 0.13f, 0.08f, 0.04f, 0.02f},
                            .attack = 0.002f,
                            .release = 0.3f,
                            .decay = 0.9f,
                            .dulling = 0.7f};

static const Timbre bass = {.ratios = {1, 2, 3, 4, 5, 6},
                            .levels = {0.85f, 0.55f, 0.3f, 0.16f, 0.08f, 0.04f},
                            .attack = 0.004f,
                            .release = 0.05f,
                            .decay = 0.9f,
                            .dulling = 0.5f};

static const Timbre bowed = {.ratios = {1, 2, 3, 4, 5, 6, 7, 8},
                             .levels = {0.6f, 0.36f, 0.24f, 0.14f, 0.1f, 0.06f, 0.04f, 0.02f},
                             .attack = 0.03f,
                             .release = 0.09f,
                             .vibrato = 0.1f};

static const Timbre pizzicato = {.ratios = {1, 2, 3, 4, 5, 6},
                                 .levels = {1, 0.6f, 0.36f, 0.2f, 0.1f, 0.05f},
                                 .attack = 0.002f,
                                 .release = 0.12f,
                                 .decay = 0.2f,
                                 .dulling = 0.4f};

static const Timbre timpani = {.ratios = {1, 1.5f, 1.98f, 2.44f, 2.9f},
                               .levels = {1, 0.5f, 0.35f, 0.16f, 0.08f},
                               .attack = 0.002f,
                               .release = 0.4f,
                               .decay = 0.36f,
                               .dulling = 0.7f,
                               .drop = 1.2f,
                               .hiss = 0.25f,
                               .hiss_hertz = 260,
                               .hiss_decay = 0.03f};

static const Timbre strings = {.ratios = {1, 1.004f, 2, 1.994f, 3.005f, 3.99f, 5.01f, 6},
                               .levels = {0.55f, 0.18f, 0.28f, 0.13f, 0.2f, 0.12f, 0.07f, 0.04f},
                               .attack = 0.11f,
                               .release = 0.2f,
                               .vibrato = 0.04f};

static const Timbre choir = {.ratios = {1, 0.996f, 2, 2.007f, 3, 2.991f, 4.004f},
                             .levels = {0.58f, 0.2f, 0.3f, 0.13f, 0.13f, 0.06f, 0.04f},
                             .attack = 0.15f,
                             .release = 0.26f,
                             .vibrato = 0.08f};

static const Timbre horn = {.ratios = {1, 2, 3, 4, 5, 6, 7},
                            .levels = {0.58f, 0.44f, 0.27f, 0.15f, 0.08f, 0.04f, 0.02f},
                            .attack = 0.022f,
                            .release = 0.08f,
                            .vibrato = 0.04f};

static const Timbre reed = {.ratios = {1, 2, 3, 4, 5, 7},
                            .levels = {0.7f, 0.1f, 0.32f, 0.06f, 0.12f, 0.03f},
                            .attack = 0.018f,
                            .release = 0.06f,
                            .vibrato = 0.07f};

static const Timbre flute = {.ratios = {1, 2, 3, 4},
                             .levels = {0.8f, 0.2f, 0.08f, 0.02f},
                             .attack = 0.025f,
                             .release = 0.07f,
                             .vibrato = 0.13f};

static const Timbre kick = {.ratios = {1, 2.3f},
                            .levels = {1.5f, 0.25f},
                            .attack = 0.0015f,
                            .decay = 0.05f,
                            .dulling = 1,
                            .drop = 14};

static const Timbre tom = {.ratios = {1, 1.59f, 2.14f},
                           .levels = {1.1f, 0.35f, 0.15f},
                           .attack = 0.0015f,
                           .decay = 0.11f,
                           .dulling = 1.5f,
                           .drop = 5,
                           .hiss = 0.15f,
                           .hiss_hertz = 700,
                           .hiss_decay = 0.02f};

static const Timbre snare = {.ratios = {1, 1.7f},
                             .levels = {0.55f, 0.25f},
                             .attack = 0.0015f,
                             .decay = 0.04f,
                             .drop = 3,
                             .hiss = 0.55f,
                             .hiss_hertz = 2600,
                             .hiss_decay = 0.06f};

static const Timbre shaker = {
    .attack = 0.004f, .decay = 0.03f, .hiss = 0.3f, .hiss_hertz = 6500, .hiss_decay = 0.03f};

static const Timbre cymbal = {.ratios = {1, 1.47f, 2.09f, 2.56f},
                              .levels = {0.02f, 0.02f, 0.015f, 0.01f},
                              .attack = 0.005f,
                              .decay = 0.9f,
                              .hiss = 0.2f,
                              .hiss_hertz = 5500,
                              .hiss_decay = 0.55f};

static const Timbre block = {
    .ratios = {1, 2.4f}, .levels = {0.6f, 0.15f}, .attack = 0.0015f, .decay = 0.035f, .dulling = 1};

const Timbre *timbre_of_program(uint8_t program) {
    static const struct {
        uint8_t last;
        const Timbre *timbre;
    } ranges[] = {{5, &piano},    {7, &harp},        {13, &music_box}, {14, &bell},
                  {15, &harp},    {23, &organ},      {31, &harp},      {39, &bass},
                  {44, &bowed},   {45, &pizzicato},  {46, &harp},      {47, &timpani},
                  {51, &strings}, {55, &choir},      {63, &horn},      {71, &reed},
                  {79, &flute},   {87, &reed},       {103, &choir},    {108, &harp},
                  {111, &reed},   {114, &music_box}, {127, &tom}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(ranges) && program > ranges[i].last) {
        i++;
    }
    return ranges[i].timbre;
}

Drum drum_of_key(uint8_t key) {
    switch (key) {
    case 35:
    case 36:
        return (Drum){&kick, (float)key - 2, 0};
    case 38:
    case 39:
    case 40:
        return (Drum){&snare, 55, 0.1f};
    case 41:
    case 43:
    case 45:
    case 47:
    case 48:
    case 50:
        return (Drum){&tom, 1.5f * (float)key - 23, (45 - (float)key) / 12};
    case 42:
    case 44:
    case 54:
    case 69:
    case 70:
    case 82:
        return (Drum){&shaker, 60, 0.35f};
    case 46:
    case 49:
    case 51:
    case 52:
    case 53:
    case 55:
    case 57:
    case 59:
        return (Drum){&cymbal, 96, -0.3f};
    case 60:
    case 61:
    case 62:
    case 63:
    case 64:
    case 65:
    case 66:
        return (Drum){&tom, 122 - (float)key, -0.25f};
    default:
        return (Drum){&block, 74 + (float)(key % 8), -0.2f};
    }
}

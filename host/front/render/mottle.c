#include "front/render/mottle.h"

#define TONES 5
#define TONE_RANGE 0.5f /* from the darkest patch to the lightest */
#define GREENNESS 1.15f /* how much its green must exceed its red and blue */
#define PLOT_WIDTH 11   /* each plot of ground may hold one tuft */
#define PLOT_HEIGHT 8
#define TUFT_WIDTH 5
#define TUFT_HEIGHT 5
#define PLOTS_PER_CLUMP 5.0f
#define TUFT_CHANCE 0.75f /* in the thick of a clump */
#define BLADE 1.55f
#define ROOT 0.68f

static const char tufts[][TUFT_HEIGHT][TUFT_WIDTH + 1] = {
    {"  |  ", "| | |", "| | |", " ||| ", " ... "},
    {"     ", "   | ", "| |  ", " ||  ", " ... "},
    {" |   ", " |  |", "  | |", "| || ", ".... "},
    {"     ", "     ", "| |  ", " |   ", "..   "}};

static float patch_tone(int x, int y) {
    static const Octave octaves[] = {{48, 24, 0.5f}, {13, 7, 0.32f}, {1, 2, 0.18f}};
    int tone = to_pixel(noise_layered(x, y, octaves, COUNT_OF(octaves), 0) * TONES);
    return 1 + TONE_RANGE * ((float)tone / (TONES - 1) - 0.5f);
}

static float tuft_tone(int x, int y) {
    int column = to_pixel((float)x / PLOT_WIDTH);
    int row = to_pixel((float)y / PLOT_HEIGHT);
    int across = x - column * PLOT_WIDTH -
                 to_pixel(noise_white(column, row, 1) * (PLOT_WIDTH - TUFT_WIDTH + 1));
    int down = y - row * PLOT_HEIGHT -
               to_pixel(noise_white(column, row, 2) * (PLOT_HEIGHT - TUFT_HEIGHT + 1));
    if (across < 0 || across >= TUFT_WIDTH || down < 0 || down >= TUFT_HEIGHT) {
        return 1;
    }
    float clump = noise_smooth((float)column / PLOTS_PER_CLUMP, (float)row / PLOTS_PER_CLUMP, 3);
    if (noise_white(column, row, 4) > clump * clump * TUFT_CHANCE) {
        return 1;
    }
    const size_t shapes = COUNT_OF(tufts);
    char mark = tufts[(size_t)(noise_white(column, row, 5) * (float)shapes)][down][across];
    return mark == '|' ? BLADE : mark == '.' ? ROOT : 1;
}

Rgb mottle(Rgb bare, int x, int y) {
    bool green = bare.g > GREENNESS * max_float(bare.r, bare.b);
    return rgb_scale(bare, patch_tone(x, y) * (green ? tuft_tone(x, y) : 1));
}

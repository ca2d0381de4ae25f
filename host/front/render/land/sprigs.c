/* The small things that grow or lie on the soil. */
#include <string.h>

#include "front/render/land/plot.h"

#define TALLEST 12
#define ON(style) (1U << (style))
#define ON_TURF (ON(STYLE_GRASS) | ON(STYLE_WOODS))
#define ON_SNOW (ON(STYLE_SNOW) | ON(STYLE_DRIFTS))
#define ON_STRAW (ON(STYLE_STRAW) | ON(STYLE_SCRUB))
#define ON_POOLS (ON(STYLE_WATER) | ON(STYLE_BOG))

/* Rows from the top, which stand on the middle of the last. A digit is that tone of the soil at the
 * root, with 5 for the same; a letter is one of the paints. */
typedef const char *const Shape[TALLEST];

typedef enum Habit {
    HABIT_ANYWHERE,
    HABIT_VERGE, /* of a road */
    HABIT_SHADE, /* near woods */
    HABIT_SHORE, /* on either side of it */
    HABIT_TIDELINE,
    HABIT_SHALLOWS
} Habit;

typedef struct Sprig {
    const Shape *shapes;
    size_t shape_count;
    uint32_t styles;
    Habit habit;
    SDL_Point bed; /* each of this size holds one at most */
    float chance;  /* in the thick of a clump */
    float clump;   /* their size in pixels; 0 for an even spread */
    float rarity;  /* of clumps, from 0 to 1 */
} Sprig;

static const Colour paints['z' + 1] = {
    ['w'] = 0xe6ecdc, ['y'] = 0xf0c84a, ['b'] = 0x7c9cf0, ['v'] = 0xb47ad8, ['p'] = 0xf0a0bc,
    ['S'] = 0x9a968e, ['s'] = 0x66646c, ['k'] = 0x2a2428, ['B'] = 0xbab094, ['n'] = 0x7a7260,
    ['L'] = 0x98c860, ['l'] = 0x5c9848, ['d'] = 0x24503a, ['c'] = 0xb87038, ['o'] = 0xc0782a,
    ['t'] = 0x60d8c8, ['m'] = 0x7c489c};

static const Shape specks[] = {
    {"6.6", ".6."}, {"6..", "6.6"}, {"4.4", ".4."}, {".6", "6."}, {"4..4", ".44."}};
static const Shape tufts[] = {{"..7..", "7.6.7", "6.6.6", ".656.", ".4.4."},
                              {"...7", "7.6.", ".66.", ".44."},
                              {".7...", ".6..7", "..6.6", "6.56.", ".4.4."},
                              {"7..", "6.7", ".6.", ".4."}};
static const Shape tussocks[] = {
    {"...8.....", "...7..8..", "8..7..7..", ".7.6.7..8", ".7.6.6.7.", "..65656..", ".3454543.",
     "..3.3.3.."},
    {".....8.", ".8..7..", ".7..7.8", "..7.6.7", "7.6.66.", ".55454.", ".43.34."},
    {"..8......", "..7...8..", "...7.7...", "87.6.6.78", "..66566..", ".3344433.", "...3.3..."}};
static const Shape clover[] = {
    {".77.", "7667", ".44."}, {"77.77", "66.66", "3.7.3", "..3.."}, {"76", "4."}};
static const Shape ferns[] = {{"......8......", ".88..878..88.", "8.77..7..77.8", "..6.7.6.7.6..",
                               ".777.666.777.", "76.666566.667", "6..3.444.3..6", "...4.3.3.4..."},
                              {"...8...8...", "..877.778..", "....7.7....", "887.666.788",
                               "7.6665666.7", "..3.444.3..", "...3.3.3..."}};
static const Shape daisies[] = {
    {".w.", "wyw", ".w.", ".3."}, {"w", "6", "3"}, {"w..", "6.w", ".6."}};
static const Shape bluebells[] = {
    {".b", "b7", "b6", ".3"}, {"b.v", "6.6", ".4."}, {"v.", "vv", "6.", "3."}};
static const Shape buttercups[] = {
    {"y", "6", "3"}, {"yy", "oo", "6.", "3."}, {"y..", "6.y", ".6."}};
static const Shape pebbles[] = {
    {"Ss", "33"}, {".SS.", "Ssss", ".333"}, {"7", "3"}, {"77", "33"}, {"876", "333"}};
static const Shape scuffs[] = {{"666"}, {"44.4"}, {"66.", ".44"}, {"4"}, {"7"}};
static const Shape bones[] = {
    {"B...B", "nBBBn", ".222."}, {".BBB.", "BkBkB", ".nBn.", ".222."}, {"B.B.B", "n.n.n", "nnnnn"}};
static const Shape stubble[] = {
    {"8...8", ".7.7.", ".7.7.", ".222."}, {"..8", "8.7", ".7.", "22."}, {"88", "22"}};
static const Shape lilies[] = {
    {"..LLLll..", ".LLllll..", "LLlll..ll", ".dlllllld", "..ddddd..", "...2222.."},
    {".LLLl..", "LLlll.l", ".lllld.", "..222.."},
    {".LLl.", "Ll.ld", ".222."},
    {"...p.p...", "..pwywp..", ".LLpppll.", "LLllll.ld", ".dlllld..", "..22222.."},
    {"Lll", ".22"}};
static const Shape reeds[] = {{"...c...", "...c...", "...c..L", "L..l..l", "l..l.l.", ".l.l.l.",
                               ".l.l.l.", ".ldldl.", "..ddd..", ".22222."},
                              {".c....", ".c..c.", ".c..c.", ".l..c.", ".l..l.", ".l.Ll.", "Ll.ll.",
                               "ll.ld.", ".ldld.", ".ddd..", "22222."},
                              {"..L..", "L.l..", "l.l.L", "l.l.l", ".ldl.", ".ddd.", ".222."}};
static const Shape toadstools[] = {{".vv.", "vvmm", ".B..", ".n3."},
                                   {"tt", "B.", "3."},
                                   {".t...", "ttt.t", ".B..B", ".33.3"},
                                   {"vm", "n.", "3."}};
static const Shape duckweed[] = {{"ld"}, {"l.d", ".d."}, {"d"}, {".ll", "dd."}};
static const Shape stalks[] = {
    {"n...", ".n.n", ".nn.", "8338"}, {"..s", "s.s", ".s.", "383"}, {".88.", "sssk", "3333"}};
static const Shape seed_heads[] = {
    {"..9....", "..9..9.", "9.8..9.", "8.7.8..", ".77.7.9", ".76.7.8", ".66667.", "..545..",
     ".32323."},
    {"....9", ".9..9", ".9.8.", ".8.7.", "..77.", "8.66.", ".655.", ".323."}};
static const Shape shells[] = {{".w.", "wBw", "333"},
                               {"pw", "33"},
                               {"..c..", "ccocc", ".c.c.", ".3.3."},
                               {"Ss", "33"},
                               {"8", "3"}};
static const Shape wrack[] = {
    {"dd..d", ".ddd.", "..33."}, {"d.dd", ".d3."}, {"..ddd.", "dd.3dd", "33...3"}};

#define SHAPES(list) list, COUNT_OF(list)

/* Later ones cover earlier ones. */
static const Sprig sprigs[] = {
    {SHAPES(specks), ON_TURF, HABIT_ANYWHERE, {7, 5}, 0.4f, 0, 0},
    {SHAPES(clover), ON(STYLE_GRASS), HABIT_ANYWHERE, {7, 5}, 0.6f, 30, 0.74f},
    {SHAPES(scuffs), ON(STYLE_ROAD) | ON(STYLE_BLIGHT), HABIT_ANYWHERE, {8, 5}, 0.4f, 0, 0},
    {SHAPES(pebbles), ON(STYLE_ROAD), HABIT_ANYWHERE, {8, 6}, 0.6f, 30, 0.4f},
    {SHAPES(tufts), ON_TURF, HABIT_ANYWHERE, {8, 6}, 0.75f, 44, 0.35f},
    {SHAPES(tufts), ON(STYLE_GRASS), HABIT_VERGE, {6, 4}, 0.7f, 0, 0},
    {SHAPES(daisies), ON(STYLE_GRASS), HABIT_ANYWHERE, {8, 6}, 0.55f, 40, 0.77f},
    {SHAPES(bluebells), ON_TURF, HABIT_ANYWHERE, {7, 6}, 0.6f, 46, 0.78f},
    {SHAPES(buttercups), ON(STYLE_GRASS), HABIT_ANYWHERE, {8, 6}, 0.5f, 36, 0.82f},
    {SHAPES(tussocks), ON_TURF, HABIT_ANYWHERE, {10, 7}, 0.85f, 38, 0.6f},
    {SHAPES(ferns), ON_TURF, HABIT_SHADE, {15, 10}, 0.8f, 40, 0.25f},
    {SHAPES(stubble), ON(STYLE_BLIGHT), HABIT_ANYWHERE, {12, 9}, 0.45f, 30, 0.3f},
    {SHAPES(bones), ON(STYLE_BLIGHT), HABIT_ANYWHERE, {30, 20}, 0.3f, 0, 0},
    {SHAPES(lilies), ON(STYLE_WATER), HABIT_SHALLOWS, {12, 8}, 0.75f, 30, 0.5f},
    {SHAPES(reeds), ON_POOLS | ON_TURF | ON(STYLE_MOSS), HABIT_SHORE, {6, 5}, 0.8f, 30, 0.4f},
    {SHAPES(clover), ON(STYLE_MOSS), HABIT_ANYWHERE, {7, 5}, 0.6f, 30, 0.4f},
    {SHAPES(tufts), ON(STYLE_MOSS) | ON_STRAW, HABIT_ANYWHERE, {8, 6}, 0.7f, 40, 0.3f},
    {SHAPES(ferns), ON(STYLE_MOSS), HABIT_ANYWHERE, {15, 10}, 0.7f, 36, 0.62f},
    {SHAPES(toadstools), ON(STYLE_MOSS), HABIT_ANYWHERE, {9, 7}, 0.55f, 30, 0.62f},
    {SHAPES(duckweed), ON(STYLE_BOG), HABIT_SHALLOWS, {5, 3}, 0.7f, 40, 0.72f},
    {SHAPES(lilies), ON(STYLE_BOG), HABIT_SHALLOWS, {12, 8}, 0.7f, 36, 0.72f},
    {SHAPES(stalks), ON_SNOW, HABIT_ANYWHERE, {13, 9}, 0.45f, 34, 0.66f},
    {SHAPES(tussocks), ON_STRAW, HABIT_VERGE, {8, 6}, 0.6f, 0, 0},
    {SHAPES(seed_heads), ON_STRAW, HABIT_ANYWHERE, {8, 6}, 0.85f, 42, 0.45f},
    {SHAPES(pebbles), ON(STYLE_CLAY), HABIT_ANYWHERE, {12, 8}, 0.4f, 30, 0.5f},
    {SHAPES(shells), ON(STYLE_SAND), HABIT_ANYWHERE, {16, 11}, 0.45f, 40, 0.4f},
    {SHAPES(wrack), ON(STYLE_SAND), HABIT_TIDELINE, {6, 4}, 0.7f, 34, 0.35f}};

static bool suits(const Plot *plot, Habit habit, int x, int y) {
    if (habit == HABIT_ANYWHERE) {
        return true;
    }
    const Land *land = plot->land;
    Survey survey = plot_site(plot, x, y).survey;
    float water = land->first[STYLE_WATER] ? survey.cover[land->first[STYLE_WATER]] : 0;
    switch (habit) {
    case HABIT_VERGE:
        return land->first[STYLE_ROAD] && survey.cover[land->first[STYLE_ROAD]] > 0.3f;
    case HABIT_SHADE:
        return survey.woods > 0.1f;
    case HABIT_SHORE:
        return water > 0.3f && water < 0.62f;
    case HABIT_TIDELINE:
        return survey.water > 0.08f && survey.water < 0.16f;
    default:
        return water > 0.8f;
    }
}

static void stamp(Plot *plot, const Shape shape, int x, int y) {
    Soil root = plot->soil[y][x];
    int rows = 0;
    while (rows < TALLEST && shape[rows]) {
        rows++;
    }
    for (int row = 0; row < rows; row++) {
        int width = (int)strlen(shape[row]);
        for (int column = 0; column < width; column++) {
            SDL_Point at = {x + column - width / 2, y + row + 1 - rows};
            int mark = (unsigned char)shape[row][column];
            if (mark != '.' && plot_holds(at.x, at.y)) {
                plot->colours[at.y][at.x] = paints[mark]
                                                ? colour_to_rgb(paints[mark])
                                                : soil_colour(plot->land, root, mark - '5');
            }
        }
    }
}

static float thickness(const Sprig *sprig, SDL_Point pixel, uint32_t seed) {
    if (sprig->clump == 0) {
        return 1;
    }
    float noise =
        noise_smooth((float)pixel.x / sprig->clump, 1.6f * (float)pixel.y / sprig->clump, seed);
    return min_float(3 * (noise - sprig->rarity) / (1 - sprig->rarity), 1);
}

static void sow(Plot *plot, const Sprig *sprig, uint32_t seed) {
    SDL_Point bed = sprig->bed;
    SDL_Point first = {floor_divide(plot->corner.x, bed.x), floor_divide(plot->corner.y, bed.y)};
    for (int row = first.y; row <= first.y + PLOT_HEIGHT / bed.y + 1; row++) {
        for (int column = first.x; column <= first.x + PLOT_WIDTH / bed.x + 1; column++) {
            SDL_Point pixel = {
                column * bed.x + to_pixel(noise_white(column, row, seed) * (float)bed.x),
                row * bed.y + to_pixel(noise_white(column, row, seed + 1) * (float)bed.y)};
            int x = pixel.x - plot->corner.x;
            int y = pixel.y - plot->corner.y;
            if (plot_holds(x, y) && (sprig->styles & ON(plot_style(plot, x, y))) &&
                noise_white(column, row, seed + 2) <
                    sprig->chance * thickness(sprig, pixel, seed + 3) &&
                suits(plot, sprig->habit, x, y)) {
                size_t shape =
                    (size_t)(noise_white(column, row, seed + 4) * (float)sprig->shape_count);
                stamp(plot, sprig->shapes[shape], x, y);
            }
        }
    }
}

static void stir_water(Plot *plot) {
    for (int y = 0; y < PLOT_HEIGHT; y++) {
        for (int x = 0; x < PLOT_WIDTH; x++) {
            if (style_traits[plot_style(plot, x, y)].family == STYLE_WATER &&
                plot_chance(plot, x, y, 30) < 0.014f && suits(plot, HABIT_SHALLOWS, x, y)) {
                plot_add_glint(plot, x, y, GLINT_RIPPLE, plot_chance(plot, x, y, 31));
            }
        }
    }
}

void plot_plant_sprigs(Plot *plot) {
    for (uint32_t i = 0; i < COUNT_OF(sprigs); i++) {
        sow(plot, &sprigs[i], plot->land->seed + 100 * (i + 1));
    }
    stir_water(plot);
}

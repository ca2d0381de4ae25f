#include "front/render/brush.h"

#include "base/memory.h"
#include "front/render/canvas.h"

#define THINNEST_STROKE 1.5f /* a thinner polygon would break up */
#define LONGEST_LINE 2048
#define RUNE_SIDE 5

void brush_take_up(Brush *brush, SDL_Renderer *renderer, SDL_Point size, int zoom) {
    brush->renderer = renderer;
    brush->canvas = NULL;
    brush->size = size;
    brush->zoom = zoom;
    brush->colour = (SDL_Color){0};
    brush->blend = SDL_BLENDMODE_BLEND;
    brush->count = 0;
}

void brush_take_up_on(Brush *brush, SDL_Surface *canvas) {
    brush_take_up(brush, NULL, (SDL_Point){canvas->w, canvas->h}, 1);
    brush->canvas = canvas;
}

void brush_put_down(Brush *brush) {
    if (brush->canvas) {
        canvas_fill(brush->canvas, brush->runs, brush->count, brush->colour, brush->blend);
        brush->count = 0;
    } else if (brush->count > 0) {
        SDL_Color colour = brush->colour;
        SDL_SetRenderDrawBlendMode(brush->renderer, brush->blend);
        SDL_SetRenderDrawColor(brush->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRects(brush->renderer, brush->runs, brush->count);
        brush->count = 0;
    }
}

void brush_dip(Brush *brush, Colour colour, float opacity, bool additive) {
    SDL_Color ink = colour_to_sdl(colour, opacity);
    SDL_BlendMode plain = opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE;
    SDL_BlendMode blend = additive ? SDL_BLENDMODE_ADD : plain;
    if (blend != brush->blend || SDL_memcmp(&ink, &brush->colour, sizeof ink) != 0) {
        brush_put_down(brush);
        brush->colour = ink;
        brush->blend = blend;
    }
}

void brush_rect(Brush *brush, int x, int y, int width, int height) {
    int left = max_int(x, 0);
    int top = max_int(y, 0);
    int right = min_int(x + width, brush->size.x);
    int bottom = min_int(y + height, brush->size.y);
    if (left >= right || top >= bottom) {
        return;
    }
    if (brush->count == BRUSH_RUNS) {
        brush_put_down(brush);
    }
    int zoom = brush->zoom;
    brush->runs[brush->count++] =
        (SDL_Rect){left * zoom, top * zoom, (right - left) * zoom, (bottom - top) * zoom};
}

/* The pixels of a row whose middles lie between two points. */
static void fill_between(Brush *brush, int row, float left, float right) {
    int first = to_nearest_pixel(left);
    brush_rect(brush, first, row, to_nearest_pixel(right) - first, 1);
}

static float half_span(CinderVec radii, float from_middle) {
    if (radii.x <= 0 || fabsf(from_middle) >= radii.y) {
        return 0;
    }
    float share = from_middle / radii.y;
    return radii.x * sqrtf(1 - share * share);
}

void brush_band(Brush *brush, CinderVec centre, CinderVec outer, CinderVec inner) {
    int last = min_int(to_nearest_pixel(centre.y + outer.y), brush->size.y);
    for (int row = max_int(to_nearest_pixel(centre.y - outer.y), 0); row < last; row++) {
        float from_middle = (float)row + 0.5f - centre.y;
        float wide = half_span(outer, from_middle);
        float hollow = half_span(inner, from_middle);
        if (hollow > 0) {
            fill_between(brush, row, centre.x - wide, centre.x - hollow);
            fill_between(brush, row, centre.x + hollow, centre.x + wide);
        } else {
            fill_between(brush, row, centre.x - wide, centre.x + wide);
        }
    }
}

void brush_ellipse(Brush *brush, CinderVec centre, CinderVec radii) {
    brush_band(brush, centre, radii, cinder_vec(0, 0));
}

void brush_balls(Brush *brush, const Ball *balls, int count) {
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = min_float(top, balls[i].centre.y - balls[i].radius);
        bottom = max_float(bottom, balls[i].centre.y + balls[i].radius);
    }
    int last = min_int(to_nearest_pixel(bottom), brush->size.y);
    for (int row = max_int(to_nearest_pixel(top), 0); row < last; row++) {
        float left = INFINITY;
        float right = -INFINITY;
        for (const Ball *ball = balls; ball < balls + count; ball++) {
            float half = half_span(cinder_vec(ball->radius, ball->radius),
                                   (float)row + 0.5f - ball->centre.y);
            left = half > 0 ? min_float(left, ball->centre.x - half) : left;
            right = half > 0 ? max_float(right, ball->centre.x + half) : right;
        }
        fill_between(brush, row, left, right);
    }
}

static void fill_polygon_row(Brush *brush, const CinderVec *corners, int count, int row) {
    float y = (float)row + 0.5f;
    float left = INFINITY;
    float right = -INFINITY;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        bool falls = corners[before].y < corners[i].y;
        CinderVec upper = corners[falls ? before : i];
        CinderVec lower = corners[falls ? i : before];
        if (upper.y < y && y <= lower.y) {
            float x = upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
            left = min_float(left, x);
            right = max_float(right, x);
        }
    }
    if (left < right) {
        fill_between(brush, row, left, right);
    }
}

void brush_polygon(Brush *brush, const CinderVec *corners, int count) {
    float top = corners[0].y;
    float bottom = top;
    for (int i = 1; i < count; i++) {
        top = min_float(top, corners[i].y);
        bottom = max_float(bottom, corners[i].y);
    }
    int last = min_int(to_nearest_pixel(bottom), brush->size.y);
    for (int row = max_int(to_nearest_pixel(top), 0); row < last; row++) {
        fill_polygon_row(brush, corners, count, row);
    }
}

void brush_line(Brush *brush, CinderVec from, CinderVec to) {
    SDL_Point first = {to_pixel(from.x), to_pixel(from.y)};
    SDL_Point span = {to_pixel(to.x) - first.x, to_pixel(to.y) - first.y};
    int steps = clamp_int(max_int(abs(span.x), abs(span.y)), 1, LONGEST_LINE);
    for (int i = 0; i < steps; i++) {
        float share = (float)i / (float)steps;
        brush_rect(brush, first.x + to_nearest_pixel((float)span.x * share),
                   first.y + to_nearest_pixel((float)span.y * share), 1, 1);
    }
}

void brush_stroke(Brush *brush, CinderVec from, CinderVec to, float first_width, float last_width) {
    if (max_float(first_width, last_width) < THINNEST_STROKE) {
        brush_line(brush, from, to);
        return;
    }
    CinderVec along = cinder_direction(from, to);
    CinderVec first = cinder_scale(cinder_vec(-along.y, along.x), max_float(first_width, 1) / 2);
    CinderVec last = cinder_scale(cinder_vec(-along.y, along.x), max_float(last_width, 1) / 2);
    const CinderVec corners[] = {cinder_add(from, first), cinder_add(to, last),
                                 cinder_sub(to, last), cinder_sub(from, first)};
    brush_polygon(brush, corners, COUNT_OF(corners));
}

void brush_rune(Brush *brush, CinderVec centre, uint32_t seed) {
    static const char *const runes[][RUNE_SIDE] = {{"# # #", " ### ", "  #  ", "  #  ", "  #  "},
                                                   {"  #  ", " # # ", "  #  ", " # # ", "#   #"},
                                                   {" #   ", " ##  ", " # # ", " ##  ", " #   "},
                                                   {"#   #", "## ##", "# # #", "## ##", "#   #"},
                                                   {"  #  ", " ### ", "# # #", "  #  ", "  #  "},
                                                   {" #  #", " # # ", " ## #", " # # ", " #   "},
                                                   {"   # ", "  #  ", " ### ", "  #  ", " #   "},
                                                   {" ### ", " #  #", " ### ", " # # ", " #  #"}};
    const char *const *rune = runes[seed % COUNT_OF(runes)];
    SDL_Point corner = {to_pixel(centre.x) - RUNE_SIDE / 2, to_pixel(centre.y) - RUNE_SIDE / 2};
    for (int y = 0; y < RUNE_SIDE; y++) {
        for (int x = 0; x < RUNE_SIDE; x++) {
            if (rune[y][x] == '#') {
                brush_rect(brush, corner.x + x, corner.y + y, 1, 1);
            }
        }
    }
}

#include "front/render/shapes.h"

#define LONGEST_ARROW 1500.0f
#define WIDEST_ARROW 200.0f
#define ARROWHEAD_FLARE 6.0f

static void use_ink(SDL_Renderer *renderer, Ink ink) {
    SDL_Color colour = colour_to_sdl(ink.colour, ink.opacity);
    SDL_SetRenderDrawBlendMode(renderer,
                               ink.opacity < 1 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
}

void fill_rect(SDL_Renderer *renderer, SDL_Rect rect, Ink ink) {
    if (!SDL_RectEmpty(&rect)) {
        use_ink(renderer, ink);
        SDL_RenderFillRect(renderer, &rect);
    }
}

void fill_triangle(SDL_Renderer *renderer, const CinderVec corners[3], Ink ink) {
    SDL_Vertex vertices[3];
    for (int i = 0; i < 3; i++) {
        vertices[i] = (SDL_Vertex){.position = {corners[i].x, corners[i].y},
                                   .color = colour_to_sdl(ink.colour, ink.opacity)};
    }
    use_ink(renderer, ink);
    SDL_RenderGeometry(renderer, NULL, vertices, 3, NULL, 0);
}

/* Half the width of an ellipse, at a row counted from its middle. */
static int half_span(float half_width, float half_height, int row) {
    if (half_width <= 0 || half_height <= 0) {
        return 0;
    }
    float share = ((float)row + 0.5f) / half_height;
    return to_nearest_pixel(half_width * sqrtf(max_float(1 - share * share, 0)));
}

static void draw_ellipse(const Stage *stage, CinderVec centre, float radius, float thickness,
                         Ink ink) {
    SDL_Point at = camera_to_stage(&stage->camera, centre);
    float half_height = radius * GROUND_SLANT;
    int rows = to_pixel(half_height) + 1;
    int last = min_int(rows, stage->camera.size.y - at.y);
    for (int row = max_int(-rows, -at.y); row < last; row++) {
        int outer = half_span(radius, half_height, row);
        int inner = half_span(radius - thickness, half_height - thickness, row);
        int y = at.y + row;
        if (inner == 0) {
            fill_rect(stage->renderer, (SDL_Rect){at.x - outer, y, 2 * outer, 1}, ink);
        } else {
            fill_rect(stage->renderer, (SDL_Rect){at.x - outer, y, outer - inner, 1}, ink);
            fill_rect(stage->renderer, (SDL_Rect){at.x + inner, y, outer - inner, 1}, ink);
        }
    }
}

void draw_disc(const Stage *stage, CinderVec centre, float radius, Ink ink) {
    draw_ellipse(stage, centre, radius, radius, ink);
}

void draw_ring(const Stage *stage, CinderVec centre, float radius, int thickness, Ink ink) {
    draw_ellipse(stage, centre, radius, (float)thickness, ink);
}

static void draw_triangle(const Stage *stage, CinderVec a, CinderVec b, CinderVec c, Ink ink) {
    CinderVec corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        SDL_Point at = camera_to_stage(&stage->camera, corners[i]);
        corners[i] = cinder_vec((float)at.x, (float)at.y);
    }
    fill_triangle(stage->renderer, corners, ink);
}

void draw_arrow(const Stage *stage, CinderVec from, CinderVec to, float half_width, Ink ink) {
    half_width = min_float(half_width, WIDEST_ARROW);
    float length = min_float(cinder_distance(from, to), LONGEST_ARROW);
    float head = half_width + ARROWHEAD_FLARE;
    CinderVec along = cinder_direction(from, to);
    CinderVec side = cinder_vec(-along.y, along.x);
    CinderVec tip = cinder_toward(from, to, length);
    CinderVec neck = cinder_toward(from, to, max_float(length - head, 0));
    CinderVec edge = cinder_scale(side, half_width);
    CinderVec barb = cinder_scale(side, head);
    draw_triangle(stage, cinder_add(from, edge), cinder_sub(from, edge), cinder_add(neck, edge),
                  ink);
    draw_triangle(stage, cinder_sub(from, edge), cinder_add(neck, edge), cinder_sub(neck, edge),
                  ink);
    draw_triangle(stage, cinder_add(neck, barb), cinder_sub(neck, barb), tip, ink);
}

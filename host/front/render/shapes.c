#include "front/render/shapes.h"

#include <cinder/maths.h>

#define FEWEST_ROUND 4
#define MOST_ROUND 128
#define HATCHING_ROWS 3
#define STRIPE_WIDTH 1.5f
#define DASH_PIECES 3
#define CAP_CORNERS 17 /* round each end of a strip */
#define STRIP_CORNERS (2 * CAP_CORNERS)
#define CHEVRON_SLOPE 0.7f
#define CHEVRON_THICKNESS 4.0f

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

void chalk_take_up(Chalk *chalk, const Stage *stage, CinderVec centre) {
    SDL_Point at = camera_to_stage(&stage->camera, centre);
    brush_take_up_on(&chalk->brush, stage->canvas);
    chalk->centre = cinder_vec((float)at.x, (float)at.y);
}

void chalk_put_down(Chalk *chalk) {
    brush_put_down(&chalk->brush);
}

void chalk_dip(Chalk *chalk, Colour colour, float opacity) {
    brush_dip(&chalk->brush, colour, opacity, false);
}

CinderVec chalk_point(const Chalk *chalk, CinderVec offset) {
    return cinder_add(chalk->centre, cinder_vec(offset.x, offset.y * GROUND_SLANT));
}

Round round_of(float radius, float gap, float turn) {
    int fours = to_nearest_pixel(2 * CINDER_PI * radius / gap / 4);
    return (Round){radius, clamp_int(4 * fours, FEWEST_ROUND, MOST_ROUND), turn};
}

/* The direction of a place in a round, which need not be a whole one. */
static CinderVec way_of(Round round, float place) {
    float angle = round.turn + 2 * CINDER_PI * place / (float)round.count;
    return cinder_vec(cosf(angle), sinf(angle));
}

static CinderVec out_at(const Chalk *chalk, CinderVec way, float radius) {
    return chalk_point(chalk, cinder_scale(way, radius));
}

static CinderVec radii_of(float radius) {
    return cinder_vec(radius, radius * GROUND_SLANT);
}

void chalk_disc(Chalk *chalk, float radius) {
    brush_ellipse(&chalk->brush, chalk->centre, radii_of(radius));
}

void chalk_band(Chalk *chalk, float outer, float inner) {
    brush_band(&chalk->brush, chalk->centre, radii_of(outer), radii_of(inner));
}

void chalk_hatching(Chalk *chalk, float radius) {
    float tall = radius * GROUND_SLANT;
    SDL_Point at = {to_pixel(chalk->centre.x), to_pixel(chalk->centre.y)};
    int last = min_int(to_pixel(tall), chalk->brush.size.y - at.y);
    for (int row = max_int(-to_pixel(tall), -at.y); row < last; row++) {
        if (row % HATCHING_ROWS == 0) {
            float down = (float)row / tall;
            int half = to_pixel(radius * sqrtf(1 - down * down));
            brush_rect(&chalk->brush, at.x - half, at.y + row, 2 * half, 1);
        }
    }
}

void chalk_stripes(Chalk *chalk, float radius, float gap) {
    const CinderVec along = {sqrtf(0.5f), -sqrtf(0.5f)};
    int each_side = min_int(to_pixel(radius / gap), MOST_ROUND);
    for (int i = -each_side; i <= each_side; i++) {
        float aside = (float)i * gap;
        CinderVec middle = cinder_scale(cinder_vec(-along.y, along.x), aside);
        CinderVec half = cinder_scale(along, sqrtf(max_float(radius * radius - aside * aside, 0)));
        brush_stroke(&chalk->brush, chalk_point(chalk, cinder_sub(middle, half)),
                     chalk_point(chalk, cinder_add(middle, half)), STRIPE_WIDTH, STRIPE_WIDTH);
    }
}

void chalk_ring(Chalk *chalk, float radius, float thickness) {
    brush_band(&chalk->brush, chalk->centre, radii_of(radius),
               cinder_sub(radii_of(radius), cinder_vec(thickness, thickness)));
}

void chalk_dashes(Chalk *chalk, Round round, float thickness, float filled) {
    for (int i = 0; i < round.count * DASH_PIECES; i++) {
        int dash = i / DASH_PIECES;
        float piece = filled / DASH_PIECES;
        float start = (float)dash + piece * (float)(i % DASH_PIECES) - filled / 2;
        CinderVec first = way_of(round, start);
        CinderVec last = way_of(round, start + piece);
        CinderVec from = out_at(chalk, first, round.radius);
        CinderVec to = out_at(chalk, last, round.radius);
        const CinderVec corners[] = {from, to, cinder_sub(to, cinder_scale(last, thickness)),
                                     cinder_sub(from, cinder_scale(first, thickness))};
        brush_polygon(&chalk->brush, corners, COUNT_OF(corners));
    }
}

void chalk_ticks(Chalk *chalk, Round round, float length) {
    for (int i = 0; i < round.count; i++) {
        CinderVec way = way_of(round, (float)i);
        brush_line(&chalk->brush, out_at(chalk, way, round.radius - length),
                   out_at(chalk, way, round.radius));
    }
}

void chalk_teeth(Chalk *chalk, Round round, float length, float width) {
    for (int i = 0; i < round.count; i++) {
        CinderVec way = way_of(round, (float)i);
        CinderVec root = cinder_scale(way, round.radius);
        CinderVec side = cinder_scale(cinder_vec(-way.y, way.x), width / 2);
        const CinderVec corners[] = {chalk_point(chalk, cinder_add(root, side)),
                                     chalk_point(chalk, cinder_sub(root, side)),
                                     out_at(chalk, way, round.radius - length)};
        brush_polygon(&chalk->brush, corners, COUNT_OF(corners));
    }
}

void chalk_runes(Chalk *chalk, Round round) {
    for (int i = 0; i < round.count; i++) {
        brush_rune(&chalk->brush, out_at(chalk, way_of(round, (float)i), round.radius),
                   (uint32_t)i * 3);
    }
}

static void outline_strip(const Chalk *chalk, CinderVec end, float radius, CinderVec *corners) {
    Round cap = {radius, 2 * (CAP_CORNERS - 1), atan2f(end.y, end.x) - CINDER_PI / 2};
    for (int i = 0; i < CAP_CORNERS; i++) {
        CinderVec out = cinder_scale(way_of(cap, (float)i), radius);
        corners[i] = chalk_point(chalk, cinder_add(end, out));
        corners[CAP_CORNERS + i] = chalk_point(chalk, cinder_scale(out, -1));
    }
}

void chalk_strip(Chalk *chalk, CinderVec end, float radius) {
    CinderVec corners[STRIP_CORNERS];
    outline_strip(chalk, end, radius, corners);
    brush_polygon(&chalk->brush, corners, STRIP_CORNERS);
}

void chalk_strip_edge(Chalk *chalk, CinderVec end, float radius, float thickness) {
    CinderVec outer[STRIP_CORNERS];
    CinderVec inner[STRIP_CORNERS];
    outline_strip(chalk, end, radius, outer);
    outline_strip(chalk, end, max_float(radius - thickness, 0), inner);
    for (int i = 0; i < STRIP_CORNERS; i++) {
        int next = (i + 1) % STRIP_CORNERS;
        const CinderVec corners[] = {outer[i], outer[next], inner[next], inner[i]};
        brush_polygon(&chalk->brush, corners, COUNT_OF(corners));
    }
}

void chalk_cross(Chalk *chalk, CinderVec offset, float arm, float thickness) {
    CinderVec middle = chalk_point(chalk, offset);
    for (int side = -1; side <= 1; side += 2) {
        CinderVec half = {arm, (float)side * arm};
        brush_stroke(&chalk->brush, cinder_sub(middle, half), cinder_add(middle, half), thickness,
                     thickness);
    }
}

void chalk_chevron(Chalk *chalk, CinderVec tip, CinderVec way, float half_width) {
    CinderVec depth = cinder_scale(way, -CHEVRON_THICKNESS);
    for (int side = -1; side <= 1; side += 2) {
        CinderVec wing =
            cinder_add(cinder_scale(cinder_vec(-way.y, way.x), (float)side * half_width),
                       cinder_scale(way, -half_width * CHEVRON_SLOPE));
        CinderVec end = cinder_add(tip, wing);
        const CinderVec corners[] = {chalk_point(chalk, tip), chalk_point(chalk, end),
                                     chalk_point(chalk, cinder_add(end, depth)),
                                     chalk_point(chalk, cinder_add(tip, depth))};
        brush_polygon(&chalk->brush, corners, COUNT_OF(corners));
    }
}

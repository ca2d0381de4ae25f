#include "front/ui/minimap.h"

#include <cinder/maths.h>

#include "front/ui/widgets.h"

#define SECTORS 12 /* there is at most one arrow for each */
#define ARROW_SIDE 22
#define ARROW_BOB 2.0f
#define ARROW_BOB_RATE 6.0f
#define BOSS_FACE (ICON_SIDE + 2 * SOCKET_WIDTH)
#define BOSS_FACE_GAP 27 /* behind its arrow */
#define PIN_SIDE 7
#define BOSS_PIN 9
#define CROSS_GAP 3 /* in squares */
#define BRACKET 4   /* the arms at the corners of what is in view */

void minimap_free(Minimap *minimap) {
    chart_free(&minimap->chart);
}

static CinderVec square_middle(CinderVec extent, int square) {
    int column = square % MINIMAP_SIDE;
    int row = square / MINIMAP_SIDE;
    return cinder_vec(((float)column + 0.5f) * extent.x / MINIMAP_SIDE,
                      ((float)row + 0.5f) * extent.y / MINIMAP_SIDE);
}

static void draw_view_frame(const Ui *ui, const Chart *chart, const Camera *camera) {
    SDL_Point low = chart_point(chart, camera_to_world(camera, (SDL_Point){0}));
    SDL_Point high = chart_point(chart, camera_to_world(camera, camera->size));
    int arm = min_int(BRACKET, min_int(high.x - low.x, high.y - low.y));
    for (int corner = 0; corner < 4; corner++) {
        SDL_Point at = {corner % 2 ? high.x : low.x, corner / 2 ? high.y : low.y};
        ui_fill(ui, (Box){at.x - corner % 2 * (arm - 1), at.y, arm, 1}, COLOUR_PARCHMENT);
        ui_fill(ui, (Box){at.x, at.y - corner / 2 * (arm - 1), 1, arm}, COLOUR_PARCHMENT);
    }
}

/* A foe's mark, where a friend's is a jewel. The variant is its colour. */
static uint32_t paint_cross(const Plate *plate, int x, int y) {
    SDL_Point inset = plate_inset(plate, x, y);
    int aside = abs(inset.x - inset.y);
    int thickness = plate->size.x / PIN_SIDE;
    if (aside <= thickness) {
        return PIXEL_OPAQUE | colour_mix(plate->variant, COLOUR_WHITE, 0.35f);
    }
    return aside <= thickness + 1 ? PIXEL_OPAQUE | COLOUR_BLACK : 0;
}

static bool is_near_a_cross(const bool *crossed, int square) {
    int column = square % MINIMAP_SIDE;
    int row = square / MINIMAP_SIDE;
    for (int y = max_int(row - CROSS_GAP, 0); y <= row; y++) {
        for (int x = max_int(column - CROSS_GAP, 0);
             x <= min_int(column + CROSS_GAP, MINIMAP_SIDE - 1); x++) {
            if (crossed[y * MINIMAP_SIDE + x]) {
                return true;
            }
        }
    }
    return false;
}

/* Close foes share a cross, since crosses on top of each other would be a blot. */
static void draw_crowd(const Ui *ui, const Chart *chart, const Snapshot *snapshot) {
    bool crossed[MINIMAP_SIDE * MINIMAP_SIDE] = {0};
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        if (!snapshot->minimap[square]) {
            continue;
        }
        SDL_Point at = chart_point(chart, square_middle(chart->extent, square));
        Box mark = box_round(at, PIN_SIDE - 2, PIN_SIDE - 2);
        if (!(snapshot->minimap[square] & MINIMAP_FOE)) {
            ui_plate(ui, mark, paint_jewel, ui_colour(ui, MEANING_FRIEND));
        } else if (!is_near_a_cross(crossed, square)) {
            crossed[square] = true;
            ui_plate(ui, mark, paint_cross, ui_colour(ui, MEANING_FOE));
        }
    }
}

bool minimap_draw(Minimap *minimap, Ui *ui, const View *view, Box box, CinderVec *place) {
    const Snapshot *snapshot = view->snapshot;
    Chart *chart = &minimap->chart;
    chart_draw(chart, ui, view->stage, snapshot->objective.at, ui_panel(ui, box));
    draw_view_frame(ui, chart, &view->stage->camera);
    draw_crowd(ui, chart, snapshot);
    if (view_seen_boss(view)) {
        ui_plate(ui, box_round(chart_point(chart, snapshot->boss.at), BOSS_PIN, BOSS_PIN),
                 paint_cross, ui_colour(ui, MEANING_FOE));
    }
    chart_pin(chart, ui, snapshot->hero.body.at, PIN_SIDE, COLOUR_WHITE);

    minimap->dragging = ui_clicked(ui, chart->box) || (minimap->dragging && ui->input.left_held);
    *place = chart_place(chart, ui->pointer);
    return minimap->dragging || ui_hovered(ui, chart->box);
}

/* In so many equal steps, clockwise from the right. */
static int bearing_of(CinderVec way, int steps) {
    float turns = atan2f(way.y, way.x) / (2 * CINDER_PI);
    return (to_nearest_pixel(turns * (float)steps) + steps) % steps;
}

/* From the middle of `room` to a place on the map. It is zero if that is in sight, which what
 * is above `ceiling` is not. */
static CinderVec way_out_to(const Ui *ui, const Camera *camera, Box room, int ceiling,
                            CinderVec place) {
    SDL_Point at = camera_to_stage(camera, place);
    if (camera_sees(camera, (SDL_Rect){at.x, at.y, 1, 1}) &&
        (float)(at.y * camera->zoom) >= (float)ceiling * ui->scale) {
        return cinder_vec(0, 0);
    }
    CinderVec middle = {(float)box_middle(room).x, (float)box_middle(room).y};
    return cinder_direction(middle, cinder_scale(cinder_vec((float)at.x, (float)at.y),
                                                 (float)camera->zoom / ui->scale));
}

static SDL_Point moved(SDL_Point from, CinderVec way, float distance) {
    return (SDL_Point){from.x + to_pixel(way.x * distance), from.y + to_pixel(way.y * distance)};
}

static bool meets_any(Box box, const Box *others, int count) {
    for (int i = 0; i < count; i++) {
        if (SDL_HasIntersection(&box, &others[i])) {
            return true;
        }
    }
    return false;
}

/* Returns its middle. */
static SDL_Point draw_arrow(const Ui *ui, Box room, const Box *avoided, int count, CinderVec way) {
    float reach = 1 / max_float(2 * fabsf(way.x) / (float)room.w, 2 * fabsf(way.y) / (float)room.h);
    reach += ARROW_BOB * sinf(ui->seconds * ARROW_BOB_RATE);
    Box box = box_round(moved(box_middle(room), way, reach), ARROW_SIDE, ARROW_SIDE);
    while (reach > 0 && meets_any(box_inset(box, -SOCKET_WIDTH), avoided, count)) {
        reach -= SOCKET_WIDTH;
        box = box_round(moved(box_middle(room), way, reach), ARROW_SIDE, ARROW_SIDE);
    }
    ui_plate(ui, box, paint_arrow,
             arrow_variant(bearing_of(way, ARROW_WAYS), ui_colour(ui, MEANING_FOE)));
    return box_middle(box);
}

void draw_foe_arrows(const Ui *ui, const View *view, Box room, const Box *avoided, int count) {
    const Camera *camera = &view->stage->camera;
    const UnitView *boss = view_seen_boss(view);
    CinderVec to_boss =
        boss ? way_out_to(ui, camera, room, room.y - ARROW_SIDE, boss->at) : cinder_vec(0, 0);
    int boss_sector = cinder_length(to_boss) > 0 ? bearing_of(to_boss, SECTORS) : -1;
    CinderVec sums[SECTORS] = {{0}};
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        if (view->snapshot->minimap[square] & MINIMAP_FOE) {
            CinderVec way = way_out_to(ui, camera, room, 0, square_middle(camera->extent, square));
            int sector = bearing_of(way, SECTORS);
            sums[sector] = cinder_add(sums[sector], way);
        }
    }
    for (int sector = 0; sector < SECTORS; sector++) {
        if (sector != boss_sector && cinder_length(sums[sector]) > 0) {
            draw_arrow(ui, room, avoided, count, cinder_direction(cinder_vec(0, 0), sums[sector]));
        }
    }
    if (boss && boss_sector >= 0) {
        SDL_Point behind =
            moved(draw_arrow(ui, room, avoided, count, to_boss), to_boss, -BOSS_FACE_GAP);
        ui_face(ui, view->outfits[boss->definition].icon,
                ui_socket(ui, box_round(behind, BOSS_FACE, BOSS_FACE), ui_colour(ui, MEANING_FOE)));
    }
}

#include "front/ui/minimap.h"

#include <cinder/maths.h>

#include "front/ui/widgets.h"

#define SECTORS 12 /* there is at most one arrow for each */
#define ARROW_SIZE 7.0f
#define ARROW_OUTLINE 2.5f
#define ARROW_BOB 2.0f
#define ARROW_BOB_RATE 6.0f

Minimap minimap_new(const Stage *stage) {
    CinderVec extent = stage->scenery.extent;
    float scale = min_float((MINIMAP_WIDTH - 2 * FRAME_WIDTH) / extent.x,
                            (MINIMAP_HEIGHT - 2 * FRAME_WIDTH) / extent.y);
    SDL_Point size = {max_int(to_nearest_pixel(extent.x * scale), 1),
                      max_int(to_nearest_pixel(extent.y * scale), 1)};
    return (Minimap){.picture = ground_overview(stage->ground, size), .size = size};
}

void minimap_free(Minimap *minimap) {
    texture_free(minimap->picture);
}

static CinderVec square_middle(CinderVec extent, int square) {
    int column = square % MINIMAP_SIDE;
    int row = square / MINIMAP_SIDE;
    return cinder_vec(((float)column + 0.5f) * extent.x / MINIMAP_SIDE,
                      ((float)row + 0.5f) * extent.y / MINIMAP_SIDE);
}

static SDL_Point on_minimap(Box box, CinderVec extent, CinderVec at) {
    return (SDL_Point){box.x + clamp_int(to_pixel(at.x / extent.x * (float)box.w), 0, box.w - 1),
                       box.y + clamp_int(to_pixel(at.y / extent.y * (float)box.h), 0, box.h - 1)};
}

static void draw_pin(const Ui *ui, Box box, CinderVec extent, const UnitView *unit, Colour colour) {
    if (cinder_is_unit(unit->unit)) {
        SDL_Point at = on_minimap(box, extent, unit->at);
        Box pin = box_inset((Box){at.x, at.y, 1, 1}, -1);
        ui_fill(ui, box_inset(pin, -1), COLOUR_BLACK);
        ui_fill(ui, pin, colour);
    }
}

static void draw_view_frame(const Ui *ui, Box box, const Camera *camera) {
    SDL_Point low = on_minimap(box, camera->extent, camera_to_world(camera, (SDL_Point){0}));
    SDL_Point high = on_minimap(box, camera->extent, camera_to_world(camera, camera->size));
    SDL_Rect frame = ui_to_pixels(ui, (Box){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1});
    SDL_Color colour = colour_to_sdl(COLOUR_PARCHMENT, 1);
    SDL_SetRenderDrawColor(ui->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderDrawRect(ui->renderer, &frame);
}

bool minimap_draw(Minimap *minimap, Ui *ui, const View *view, Box box, CinderVec *place) {
    const Snapshot *snapshot = view->snapshot;
    CinderVec extent = view->stage->scenery.extent;
    SDL_Point middle = box_middle(ui_panel(ui, box));
    box = (Box){middle.x - minimap->size.x / 2, middle.y - minimap->size.y / 2, minimap->size.x,
                minimap->size.y};
    ui_texture(ui, minimap->picture, box);
    draw_view_frame(ui, box, &view->stage->camera);
    draw_pin(ui, box, extent, &snapshot->objective, COLOUR_LIGHT_GOLD);
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        if (snapshot->minimap[square]) {
            SDL_Point at = on_minimap(box, extent, square_middle(extent, square));
            ui_fill(ui, (Box){at.x, at.y, 2, 2},
                    snapshot->minimap[square] & MINIMAP_FOE ? COLOUR_DANGER : COLOUR_SKY);
        }
    }
    draw_pin(ui, box, extent, &snapshot->boss, COLOUR_DANGER);
    draw_pin(ui, box, extent, &snapshot->hero.body, COLOUR_WHITE);

    minimap->dragging = ui_clicked(ui, box) || (minimap->dragging && ui->input.left_held);
    *place = cinder_vec(((float)(ui->pointer.x - box.x) + 0.5f) / (float)box.w * extent.x,
                        ((float)(ui->pointer.y - box.y) + 0.5f) / (float)box.h * extent.y);
    return minimap->dragging || ui_hovered(ui, box);
}

static void draw_arrowhead(const Ui *ui, CinderVec at, CinderVec way, float size, Colour colour) {
    CinderVec side = cinder_scale(cinder_vec(-way.y, way.x), size * 0.7f);
    CinderVec base = cinder_sub(at, cinder_scale(way, size / 2));
    CinderVec corners[3] = {cinder_add(at, cinder_scale(way, size)), cinder_add(base, side),
                            cinder_sub(base, side)};
    for (int i = 0; i < 3; i++) {
        corners[i] = cinder_scale(corners[i], ui->scale);
    }
    fill_triangle(ui->renderer, corners, (Ink){colour, 1});
}

void draw_foe_arrows(const Ui *ui, const View *view, Box room) {
    const Camera *camera = &view->stage->camera;
    CinderVec middle = {(float)box_middle(room).x, (float)box_middle(room).y};
    CinderVec sums[SECTORS] = {{0}};
    for (int square = 0; square < MINIMAP_SIDE * MINIMAP_SIDE; square++) {
        if (!(view->snapshot->minimap[square] & MINIMAP_FOE)) {
            continue;
        }
        SDL_Point at = camera_to_stage(camera, square_middle(camera->extent, square));
        if (!camera_sees(camera, (SDL_Rect){at.x, at.y, 1, 1})) {
            CinderVec foe =
                cinder_scale(cinder_vec((float)at.x, (float)at.y), (float)camera->zoom / ui->scale);
            CinderVec way = cinder_direction(middle, foe);
            float turns = atan2f(way.y, way.x) / (2 * CINDER_PI);
            int sector = (to_nearest_pixel(turns * SECTORS) + SECTORS) % SECTORS;
            sums[sector] = cinder_add(sums[sector], way);
        }
    }
    for (int sector = 0; sector < SECTORS; sector++) {
        if (cinder_length(sums[sector]) > 0) {
            CinderVec way = cinder_direction(cinder_vec(0, 0), sums[sector]);
            float reach =
                1 / max_float(2 * fabsf(way.x) / (float)room.w, 2 * fabsf(way.y) / (float)room.h);
            reach += ARROW_BOB * sinf(ui->seconds * ARROW_BOB_RATE);
            CinderVec at = cinder_add(middle, cinder_scale(way, reach));
            draw_arrowhead(ui, at, way, ARROW_SIZE + ARROW_OUTLINE, COLOUR_BLACK);
            draw_arrowhead(ui, at, way, ARROW_SIZE, COLOUR_DANGER);
        }
    }
}

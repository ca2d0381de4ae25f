#include "front/scenes/backdrop.h"

#include "match/siege.h"

#define OBJECTIVE_LOOK "corona-tree"

/* From the objective to the middle of the view, which leaves the right-hand side for a menu. */
static const CinderVec framing = {150, -130};

void backdrop_init(Backdrop *backdrop, SDL_Renderer *renderer, const Places *places) {
    *backdrop = (Backdrop){.art = art_new(renderer, places->assets.text)};
    Path path;
    Error error;
    if (!siege_find_map(places, NULL, &path, &error) ||
        !map_read(path.text, &backdrop->map, &error)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Showing no backdrop: %s", error.text);
        return;
    }
    backdrop->stage = stage_new(renderer, &backdrop->map, backdrop->art,
                                art_look(backdrop->art, NULL, OBJECTIVE_LOOK), 0);
}

void backdrop_free(Backdrop *backdrop) {
    if (backdrop->stage) {
        stage_free(backdrop->stage);
        map_free(&backdrop->map);
    }
    art_free(backdrop->art);
}

void backdrop_draw(Backdrop *backdrop, const Ui *ui) {
    Stage *stage = backdrop->stage;
    if (!stage) {
        fill_rect(ui->renderer, (SDL_Rect){0, 0, ui->screen.x, ui->screen.y},
                  (Ink){COLOUR_BLACK, 1});
        return;
    }
    CinderVec objective = backdrop->map.battlefield->objective;
    stage->seconds = ui->seconds;
    stage->camera.focus = cinder_add(objective, framing);
    camera_frame(&stage->camera, ui->screen);
    stage_begin(stage);
    stage_queue_objective(stage);
    stage_draw_sprites(stage, NULL);
    stage_end(stage, 0);
}

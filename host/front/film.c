#include "front/film.h"

#include "front/render/screen.h"
#include "front/scenes/battle.h"

struct Film {
    Screen screen;
    Settings settings;
    Ui ui;
    Battle *battle;
};

Film *film_start(const Places *places, Match *match, Error *error) {
    Film *film = memory_new(1, sizeof *film);
    if (!screen_open_picture(&film->screen, error)) {
        free(film);
        return NULL;
    }
    if (!ui_open(&film->ui, film->screen.renderer, places->assets.text, error)) {
        screen_close(&film->screen);
        free(film);
        return NULL;
    }
    film->settings = *settings_defaults();
    film->ui.settings = &film->settings;
    film->battle = battle_new(&film->ui, places->assets.text, match);
    battle_watch(film->battle, &film->ui, 0);
    return film;
}

void film_end(Film *film) {
    battle_free(film->battle);
    ui_close(&film->ui);
    screen_close(&film->screen);
    free(film);
}

Settings *film_settings(Film *film) {
    return &film->settings;
}

void film_frame(Film *film) {
    const float seconds = ticks_to_seconds(1);
    Battle *battle = film->battle;
    film->ui.seconds += seconds;
    ui_begin(&film->ui);
    battle_run(battle, &film->ui, seconds);
    /* The window would draw without a tick that is late. Here every frame has its own. */
    match_run_to(battle->match, 0);
    battle_listen(battle, &film->ui);
    battle_watch(battle, &film->ui, seconds);
    battle_draw(battle, &film->ui);
    SDL_RenderFlush(film->screen.renderer);
}

void film_view(const Film *film, CinderVec *top_left, CinderVec *bottom_right) {
    const Camera *camera = &film->battle->view.stage->camera;
    *top_left = camera_to_world(camera, (SDL_Point){0, 0});
    *bottom_right = camera_to_world(camera, camera->size);
}

bool film_save(const Film *film, const char *path, Error *error) {
    return screen_save_picture(&film->screen, path, error);
}

#include "front/hands.h"

#include "base/hash.h"
#include "front/virtual_pad.h"
#include "scratch/scratch.h"

#define FRAME_SECONDS 0.01f

Hands hands;

static Catalogue *catalogue;
static SDL_Window *window;
static SDL_Surface *picture;

int hands_setup(void **state) {
    static const char *const folders[] = {BUILD_DIR "/tests/front/polymath",
                                          BUILD_DIR "/tests/front/surveyor",
                                          BUILD_DIR "/tests/front/zealot"};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    if (scratch_setup(state) != 0 || SDL_Init(SDL_INIT_VIDEO) != 0) {
        return -1;
    }
    Places places = places_at(BUILD_DIR, scratch_path("home").text);
    catalogue = catalogue_scan(&places,
                               &(CatalogueOptions){folders, COUNT_OF(folders), .unconfined = true});
    return 0;
}

int hands_teardown(void **state) {
    catalogue_free(catalogue);
    SDL_Quit();
    return scratch_teardown(state);
}

int hands_leave(void **state) {
    (void)state;
    if (hands.battle) {
        Match *match = hands.battle->match;
        battle_free(hands.battle);
        match_end(match);
        ui_close(&hands.ui);
        SDL_DestroyRenderer(hands.ui.renderer);
        SDL_FreeSurface(picture);
        SDL_DestroyWindow(window);
    }
    hands = (Hands){0};
    return 0;
}

/* The window's frame, but it waits for the worker, and runs no tick of its own accord. */
static void frame(void) {
    Ui *ui = &hands.ui;
    Battle *battle = hands.battle;
    input_poll(&ui->input, window, ui->screen);
    ui->seconds += FRAME_SECONDS;
    ui_begin(ui);
    battle_watch(battle, ui, 1);
    match_run_to(battle->match, hands.snapshot->tick);
    battle_listen(battle, ui);
    battle_play(battle, ui, FRAME_SECONDS);
    SDL_RenderFlush(ui->renderer);
}

void hands_start(const char *hero, int width, int height) {
    hands_start_on("market.tmj", hero, width, height);
}

void hands_start_on(const char *map, const char *hero, int width, int height) {
    Words path = words("%s/tests/front/yard/%s", SOURCE_DIR, map);
    Error error = {{0}};
    MatchOptions options = {.hero = hero, .map = path.text};
    Match *match = match_start(catalogue, &options, &error);
    assert_string_equal(match ? "" : error.text, "");
    window = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_HIDDEN);
    picture = pixels_new(width, height);
    const char *assets = catalogue->places.assets.text;
    assert_true(ui_open(&hands.ui, SDL_CreateSoftwareRenderer(picture), assets, &error));
    hands.battle = battle_new(&hands.ui, assets, match);
    hands.snapshot = match_snapshot(match);
    frame();
}

void hands_set_density(float density) {
    SDL_SetWindowSize(window, to_nearest_pixel((float)picture->w / density),
                      to_nearest_pixel((float)picture->h / density));
    frame();
}

/* The window's point that is on the middle of one of the interface's units. */
static SDL_Point in_points(SDL_Point at) {
    SDL_Rect pixel = ui_to_pixels(&hands.ui, (Box){at.x, at.y, 1, 1});
    SDL_Point points;
    SDL_GetWindowSize(window, &points.x, &points.y);
    return (SDL_Point){(pixel.x + pixel.w / 2) * points.x / picture->w,
                       (pixel.y + pixel.h / 2) * points.y / picture->h};
}

static void send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    frame();
}

void hold_key(SDL_Keycode key, bool down) {
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void press(SDL_Keycode key) {
    hold_key(key, true);
    hold_key(key, false);
}

void press_with_control(SDL_Keycode key) {
    hold_key(SDLK_LCTRL, true);
    press(key);
    hold_key(SDLK_LCTRL, false);
}

void work_pad(const char *line) {
    assert_true(virtual_pad_obey(line));
    do {
        frame();
    } while (SDL_HasEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERDEVICEREMAPPED));
    frame();
}

void set_focus(bool has_focus) {
    Uint8 change = has_focus ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

void point_at(SDL_Point at) {
    SDL_Point point = in_points(at);
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = point.x, .y = point.y}});
}

void click(Uint8 button, SDL_Point at) {
    SDL_Point point = in_points(at);
    SDL_MouseButtonEvent event = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = button,
                                  .state = SDL_PRESSED,
                                  .x = point.x,
                                  .y = point.y};
    send((SDL_Event){.button = event});
    event.type = SDL_MOUSEBUTTONUP;
    event.state = SDL_RELEASED;
    send((SDL_Event){.button = event});
}

void run_ticks(int32_t ticks) {
    match_run_to(hands.battle->match, hands.snapshot->tick + ticks);
    frame();
}

void cheat(CommandKind kind, int32_t amount) {
    match_command(hands.battle->match, (Command){.kind = kind, .amount = amount});
    frame();
}

SDL_Point on_screen(CinderVec place) {
    const Camera *camera = &hands.battle->view.stage->camera;
    SDL_Point pixel = map_pixel(place);
    float factor = (float)camera->zoom / hands.ui.scale;
    return (SDL_Point){to_pixel((float)(pixel.x - camera->corner.x) * factor),
                       to_pixel((float)(pixel.y - camera->corner.y) * factor)};
}

const char *latest_toast(void) {
    return hands.battle->hud.toasts.items[0].words.text;
}

uint64_t picture_of(Box box) {
    SDL_Rect area = ui_to_pixels(&hands.ui, box);
    uint64_t hash = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            hash = hash_add(hash, *pixel_at(picture, x, y));
        }
    }
    return hash;
}

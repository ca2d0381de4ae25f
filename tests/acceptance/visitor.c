#include "acceptance/visitor.h"

#include "front/audio/channels.h"
#include "scratch/scratch.h"

/* The linker sends the game's calls of four functions here. */
bool open_unseen_window(Screen *screen, WindowShape shape,
                        Error *error) __asm__("__wrap_screen_open_window");
void poll_in_turn(Input *input, SDL_Window *window, SDL_Point screen) __asm__("__wrap_input_poll");
void poll_really(Input *input, SDL_Window *window, SDL_Point screen) __asm__("__real_input_poll");
Battle *note_battle(const Ui *ui, const char *assets, Match *match) __asm__("__wrap_battle_new");
Battle *make_battle(const Ui *ui, const char *assets, Match *match) __asm__("__real_battle_new");
Painting *note_painting(const Places *places, const char *name) __asm__("__wrap_painting_new");
Painting *make_painting(const Places *places, const char *name) __asm__("__real_painting_new");

Visit visit;
bool visit_paints;

static FrontOptions options;
static SDL_Thread *thread;
static SDL_sem *games_turn, *tests_turn;
static Error failure;

bool open_unseen_window(Screen *screen, WindowShape shape, Error *error) {
    (void)shape;
    *screen = (Screen){0};
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        screen->window = SDL_CreateWindow("", 0, 0, DESIGN_WIDTH, DESIGN_HEIGHT, 0);
        screen->renderer = SDL_CreateRenderer(screen->window, -1, SDL_RENDERER_SOFTWARE);
    }
    return screen->renderer || fail(error, "%s", SDL_GetError());
}

void poll_in_turn(Input *input, SDL_Window *window, SDL_Point screen) {
    Game *game = (Game *)(void *)((char *)input - offsetof(Game, ui.input));
    if (game->match) {
        match_run_to(game->match, match_snapshot(game->match)->tick); /* waits for the worker */
    }
    visit.game = game;
    SDL_SemPost(tests_turn);
    SDL_SemWait(games_turn);

    static float seconds;
    game->frame_seconds = ticks_to_seconds(FRAME_TICKS);
    game->ui.seconds = seconds += game->frame_seconds;
    game->frame_at = 0; /* so long ago that the next frame waits for nothing */
    poll_really(input, window, screen);
    input->stirred = true; /* or it would come to rest, and draw no frame */
}

Battle *note_battle(const Ui *ui, const char *assets, Match *match) {
    return visit.battle = make_battle(ui, assets, match);
}

/* Baking the real ones would take most of the tests' time. */
Painting *note_painting(const Places *places, const char *name) {
    text_copy(visit.painting, sizeof visit.painting, name);
    static Places bare;
    bare = *places;
    bare.assets = scratch_path("assets");
    return visit_paints ? make_painting(places, name) : make_painting(&bare, "blank");
}

static int run_game(void *unused) {
    (void)unused;
    failure = (Error){"it has quit"};
    front_run(&options, &failure);
    visit = (Visit){0};
    SDL_SemPost(tests_turn);
    return 0;
}

static void await_game(void) {
    SDL_SemWait(tests_turn);
    assert_string_equal(visit.game ? "" : failure.text, "");
}

void show_frames(int count) {
    for (int i = 0; i < count; i++) {
        SDL_SemPost(games_turn);
        await_game();
    }
}

void visit_begin(MatchOptions match) {
    static const char *const folders[] = {BUILD_DIR "/tests/front/polymath",
                                          BUILD_DIR "/tests/front/zealot"};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch_path("out.raw").text, true);
    options = (FrontOptions){.places = places_at(BUILD_DIR, scratch_path("home").text),
                             .catalogue = {folders, COUNT_OF(folders), .unconfined = true},
                             .match = match,
                             .seed_given = true,
                             .skips_menus = match.hero};
    /* Visits share the catalogue's cache, but not what they save. */
    static int visits;
    options.language = language_code(); /* and not the machine's */
    options.places.settings = scratch_path(words("settings-%d.ini", visits).text);
    options.places.saves = scratch_path(words("saves-%d", visits++).text);
    scratch_write(
        "assets/paintings/blank.json",
        "{\"version\": 1, \"layers\": [{\"kind\": \"sky\", \"colours\": [\"#101020\"]}]}");
    games_turn = SDL_CreateSemaphore(0);
    tests_turn = SDL_CreateSemaphore(0);
    thread = SDL_CreateThread(run_game, "game", NULL);
    await_game();
    visit.game->settings.music_volume = 0;
    show_frames(1);
}

int visit_end(void **state) {
    (void)state;
    if (!thread) {
        return 0;
    }
    while (visit.game) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        SDL_SemPost(games_turn);
        SDL_SemWait(tests_turn);
    }
    SDL_WaitThread(thread, NULL);
    SDL_DestroySemaphore(games_turn);
    SDL_DestroySemaphore(tests_turn);
    thread = NULL;
    return 0;
}

Excerpt visit_recording(void) {
    static Bytes recording;
    while (Mix_Playing(-1) > 0) {
        SDL_Delay(1);
    }
    visit_end(NULL);
    free(recording.data);
    Error error;
    assert_true(file_read(scratch_path("out.raw").text, 1 << 30, &recording, &error));
    return (Excerpt){(const float *)(void *)recording.data, recording.size / sizeof(Stereo), 2};
}

static void send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    show_frames(1);
}

static void press_key(SDL_Keysym key) {
    key.scancode = SDL_GetScancodeFromKey(key.sym);
    SDL_Event release = {.key = {.type = SDL_KEYUP, .keysym = key}};
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    assert_int_equal(SDL_PushEvent(&release), 1);
}

void press(SDL_Keycode key) {
    press_key((SDL_Keysym){.sym = key});
}

void press_with_control(SDL_Keycode key) {
    SDL_Keysym control = {.scancode = SDL_SCANCODE_LCTRL, .sym = SDLK_LCTRL};
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = control}});
    press_key((SDL_Keysym){.sym = key, .mod = KMOD_LCTRL});
    send((SDL_Event){.key = {.type = SDL_KEYUP, .keysym = control}});
}

void point_at(SDL_Point at) {
    send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void click(Uint8 button, SDL_Point at) {
    SDL_MouseButtonEvent event = {
        .type = SDL_MOUSEBUTTONDOWN, .button = button, .state = SDL_PRESSED, .x = at.x, .y = at.y};
    send((SDL_Event){.button = event});
    event.type = SDL_MOUSEBUTTONUP;
    event.state = SDL_RELEASED;
    send((SDL_Event){.button = event});
}

const char *caption(void) {
    const char *colon = strchr(SDL_GetWindowTitle(visit.game->screen.window), ':');
    return colon ? colon + 2 : "";
}

int count_pixels(Box box, bool (*counts)(SDL_Color colour)) {
    const SDL_Surface *picture = SDL_GetWindowSurface(visit.game->screen.window);
    int count = 0;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            count += counts(colour_to_sdl(*pixel_at(picture, x, y), 1));
        }
    }
    return count;
}

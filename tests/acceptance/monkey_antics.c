/* What the monkey does. */
#include "acceptance/monkey.h"

#include "front/virtual_pad.h"
#include "match/languages.h"
#include "scratch/scratch.h"

#define MOST_HELD 3
#define BEYOND_EDGE 40 /* pixels, as in a drag that leaves the window */
#define POLYMATH BUILD_DIR "/tests/front/polymath"

static SDL_Scancode held[MOST_HELD];
static bool has_pad;

static bool one_in(Random *random, uint32_t odds) {
    return random_below(random, odds) == 0;
}

static void send(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    show_frames(1);
}

static SDL_Point any_point(Random *random) {
    if (!one_in(random, 3)) {
        return tour_spot(random_bits(random));
    }
    SDL_Point size = visit.game->ui.screen;
    int x = (int)random_below(random, (uint32_t)size.x + 2 * BEYOND_EDGE);
    int y = (int)random_below(random, (uint32_t)size.y + 2 * BEYOND_EDGE);
    return (SDL_Point){x - BEYOND_EDGE, y - BEYOND_EDGE};
}

static void point(Random *random) {
    point_at(any_point(random));
}

static void click_any(Random *random) {
    static const Uint8 buttons[] = {SDL_BUTTON_LEFT,   SDL_BUTTON_LEFT,  SDL_BUTTON_LEFT,
                                    SDL_BUTTON_LEFT,   SDL_BUTTON_RIGHT, SDL_BUTTON_RIGHT,
                                    SDL_BUTTON_MIDDLE, SDL_BUTTON_X2};
    Uint8 button = PICK(random, buttons);
    click(button, any_point(random));
}

static void drag(Random *random) {
    SDL_Point from = any_point(random);
    SDL_MouseButtonEvent event = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = one_in(random, 3) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED,
                                  .x = from.x,
                                  .y = from.y};
    send((SDL_Event){.button = event});
    point(random);
    monkey_play(random); /* whatever it is, with the button held */
    event.type = SDL_MOUSEBUTTONUP;
    event.state = SDL_RELEASED;
    send((SDL_Event){.button = event});
}

static void turn_wheel(Random *random) {
    static const int turns[] = {-1, -1, 1, 1, -40, 40};
    send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = PICK(random, turns)}});
}

/* Mostly one that does something, in a menu or in a battle. */
static SDL_Scancode any_key(Random *random) {
    const Input *input = &visit.game->ui.input;
    uint32_t first = visit.game->match && !one_in(random, 3) ? FIRST_BOUND_ACTION : ACTION_UP;
    Action action = (Action)(first + random_below(random, ACTION_COUNT - first));
    Control key = bindings_control(input->bindings, input->mode, action, BINDING_FIRST);
    bool is_key = key != CONTROL_NONE && (int)key < SDL_NUM_SCANCODES && !control_is_mouse(key);
    return is_key && !one_in(random, 6) ? (SDL_Scancode)key
                                        : (SDL_Scancode)random_below(random, SDL_SCANCODE_MODE);
}

static SDL_Event key_event(Uint32 type, SDL_Scancode key) {
    return (SDL_Event){.key = {.type = type,
                               .state = type == SDL_KEYDOWN,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
}

static void tap_key(Random *random) {
    static const Uint16 modifiers[] = {0, 0, 0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL};
    SDL_Event event = key_event(SDL_KEYDOWN, any_key(random));
    event.key.keysym.mod = PICK(random, modifiers);
    send(event);
    event.key.repeat = true;
    while (one_in(random, 6)) {
        send(event);
    }
    event = key_event(SDL_KEYUP, event.key.keysym.scancode);
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static void hold_key(Random *random) {
    SDL_Scancode *finger = &PICK(random, held);
    send(key_event(SDL_KEYUP, *finger));
    *finger = one_in(random, 4) ? SDL_SCANCODE_LCTRL : any_key(random);
    send(key_event(SDL_KEYDOWN, *finger));
}

static void type(const char *text) {
    while (*text) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        send(event);
    }
}

static void type_line(Random *random) {
    static const char *const lines[] = {"spawn zombie 12",
                                        "spawn ",
                                        "gold 90000",
                                        "gold -500",
                                        "wood 9000",
                                        "level 9",
                                        "level 20",
                                        "wave 2",
                                        "wave 5",
                                        "wave 0",
                                        "hero architect",
                                        "hero archmage",
                                        "hero warrior",
                                        "hero ",
                                        "step",
                                        "step 90",
                                        "inspect",
                                        "rewind 3",
                                        "help",
                                        "swap ",
                                        "%s%n \"",
                                        "Сергей é 游戏",
                                        "gold 99999999999999999999"};
    bool opens = visit.game->match && !visit.game->console->open;
    if (opens) {
        tour_act(ACTION_CONSOLE);
    }
    type(one_in(random, 30) ? "swap " POLYMATH : PICK(random, lines));
    if (one_in(random, 3)) {
        press(SDLK_TAB);
    }
    press(SDLK_RETURN);
    if (visit.game->console->open && !one_in(random, 5)) {
        press(SDLK_ESCAPE);
    }
}

static void plug_pad(Random *random) {
    static const char *const lines[] = {"attach xbox", "attach playstation", "attach nintendo"};
    assert_true(virtual_pad_obey(has_pad ? "detach" : PICK(random, lines)));
    has_pad = !has_pad;
    show_frames(1);
}

static Words any_pad_line(Random *random) {
    static const char *const verbs[] = {"tap", "tap", "tap", "tap", "tap", "down", "up"};
    static const char *const buttons[] = {"a",
                                          "a",
                                          "a",
                                          "b",
                                          "x",
                                          "y",
                                          "back",
                                          "start",
                                          "guide",
                                          "dpup",
                                          "dpdown",
                                          "dpleft",
                                          "dpright",
                                          "leftshoulder",
                                          "rightshoulder",
                                          "lefttrigger",
                                          "righttrigger",
                                          "leftstick",
                                          "rightstick"};
    static const char *const tilts[] = {"-1", "-0.4", "0", "0", "0.1", "0.7", "1"};
    if (one_in(random, 4)) {
        const char *stick = one_in(random, 2) ? "left" : "right";
        const char *across = PICK(random, tilts);
        return words("%s %s %s", stick, across, PICK(random, tilts));
    }
    const char *verb = PICK(random, verbs);
    return words("%s %s", verb, PICK(random, buttons));
}

/* Several times, or the mouse would always take over before the pad had got anywhere. */
static void work_pad(Random *random) {
    if (!has_pad) {
        plug_pad(random);
    }
    do {
        assert_true(virtual_pad_obey(any_pad_line(random).text));
        show_frames(1);
    } while (!one_in(random, 4));
}

static void tell_window(Uint8 what) {
    send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}});
}

static void look_away(Random *random) {
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    monkey_play(random);
    tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
}

static void resize(Random *random) {
    static const SDL_Point sizes[] = {{640, 360},  {641, 361},  {640, 1000}, {1280, 720},
                                      {1366, 768}, {1900, 360}, {1920, 1080}};
    SDL_Point size = PICK(random, sizes);
    SDL_SetWindowSize(visit.game->screen.window, size.x, size.y);
    show_frames(1);
}

static void change_language(Random *random) {
    LanguageOffers offers = languages_on_offer(&tour.options.places);
    uint32_t chosen = random_below(random, offers.count + 1);
    text_copy(visit.game->settings.language, LANGUAGE_CODE_SIZE,
              chosen < offers.count ? offers.items[chosen].code : PSEUDO_LANGUAGE);
    free(offers.items);
    show_frames(2);
}

static void change_settings(Random *random) {
    static const int scales[] = {UI_SCALE_FIT, 75, 100, 125, 150, 200};
    Settings *settings = &visit.game->settings;
    settings->ui_scale = PICK(random, scales);
    settings->palette = (ColourVision)random_below(random, VISION_COUNT);
    settings->effects_quality = (EffectsQuality)random_below(random, EFFECTS_HIGH + 1);
    settings->quick_cast = one_in(random, 2);
    settings->reduced_flashes = one_in(random, 2);
    show_frames(1);
}

static void drop_file(Random *random) {
    Path broken = scratch_write("Downloads/broken.cinderplugin", "PK");
    SDL_Event event = {.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", one_in(random, 2) ? broken.text : POLYMATH);
    send(event);
}

static void wait_a_little(Random *random) {
    show_frames(1 + (int)random_below(random, 12));
}

void monkey_play(Random *random) {
    static const struct {
        uint32_t weight;
        void (*play)(Random *random);
    } antics[] = {{80, click_any},      {100, tap_key},       {30, work_pad}, {20, point},
                  {12, drag},           {12, turn_wheel},     {8, hold_key},  {8, type_line},
                  {8, wait_a_little},   {4, plug_pad},        {4, look_away}, {3, resize},
                  {3, change_settings}, {2, change_language}, {1, drop_file}};
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(antics); i++) {
        total += antics[i].weight;
    }
    size_t chosen = 0;
    for (uint32_t roll = random_below(random, total); roll >= antics[chosen].weight; chosen++) {
        roll -= antics[chosen].weight;
    }
    antics[chosen].play(random);
}

void monkey_let_go(void) {
    if (has_pad) {
        assert_true(virtual_pad_obey("detach"));
        has_pad = false;
    }
    tell_window(SDL_WINDOWEVENT_FOCUS_LOST);
    tell_window(SDL_WINDOWEVENT_FOCUS_GAINED);
    SDL_zeroa(held);
    while (SDL_HasEvents(SDL_KEYDOWN, SDL_DROPFILE)) {
        show_frames(1);
    }
}

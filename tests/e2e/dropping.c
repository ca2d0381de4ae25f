/* The whole game in its window, given files and keys as events. */
#include "e2e/parcel.h"

#include <SDL.h>

#include "front/front.h"

#define MAX_KEYS 12

/* Each step is taken when the game has logged the news that the step before awaits. */
typedef struct Step {
    SDL_Keycode keys[MAX_KEYS];
    const char *drop;   /* after the keys; or NULL */
    const char *awaits; /* NULL in the last, after which the game is told to quit */
} Step;

typedef struct Script {
    const Step *step;
    Error news; /* all that was logged */
} Script;

static void press(SDL_Keycode key) {
    SDL_Keysym keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

static void take_step(const Step *step) {
    for (const SDL_Keycode *key = step->keys; *key; key++) {
        press(*key);
    }
    if (step->drop) {
        SDL_Event drop = {.drop = {.type = SDL_DROPFILE}};
        SDL_asprintf(&drop.drop.file, "%s", step->drop); /* the game releases it */
        SDL_PushEvent(&drop);
    }
    if (!step->awaits) {
        /* A frame takes one press, but a quit along with it. */
        press(SDLK_F2);
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

static void hear(void *context, int category, SDL_LogPriority priority, const char *message) {
    (void)category;
    Script *script = context;
    if (priority != SDL_LOG_PRIORITY_INFO || !script->step->awaits) {
        return;
    }
    error_set(&script->news, "%s%s\n", script->news.text, message);
    if (strstr(message, script->step->awaits)) {
        take_step(++script->step);
    } else {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

static void play(const Step *steps) {
    Script script = {steps};
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    setenv("HOME", IN_SCRATCH("."), true);       /* where the choice of a package starts */
    SDL_EventState(SDL_MOUSEMOTION, SDL_IGNORE); /* or the pointer would move a menu's focus */
    SDL_LogSetOutputFunction(hear, &script);
    take_step(steps);
    FrontOptions options = {.places = scratch_places(), .catalogue.unconfined = !can_confine()};
    Error error;
    assert_done(front_run(&options, &error));
    SDL_LogSetOutputFunction(NULL, NULL);
    SDL_Quit();
    if (script.step->awaits) {
        assert_string_equal(script.news.text, script.step->awaits);
    }
}

static void a_dropped_hero_is_the_one_on_the_stage(void **state) {
    (void)state;
    Path bad = scratch_write("notes.zip", "not a zip");
    Path good = parcel_zip((Parcel){"x", "1.0.0"});
    play((const Step[]){
        {{0}, bad.text, "notes.zip: it is not a plugin's package"},
        {{SDLK_RETURN}, good.text, "Installed x 1.0.0."},
        {{SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_RETURN}, NULL, NULL},
    });
    Places places = scratch_places();
    Setup saved;
    assert_true(autosave_setup(&places, &saved));
    assert_string_equal(saved.hero, "x");
}

static void the_plugins_screen_does_it_all_by_keys(void **state) {
    (void)state;
    Path old = parcel_zip((Parcel){"x", "1.0.0"});
    parcel_zip((Parcel){"x", "2.0.0"});
    play((const Step[]){
        {{SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN}, old.text, "Installed x 1.0.0."},
        {{SDLK_RIGHT, SDLK_RIGHT, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN},
         NULL,
         "Updated x from 1.0.0 to 2.0.0."},
        {{SDLK_RIGHT, SDLK_RETURN, SDLK_RETURN, SDLK_RIGHT, SDLK_RETURN}, NULL, "Disabled x."},
        {{SDLK_RETURN}, NULL, "Enabled x."},
        {{SDLK_RIGHT, SDLK_RIGHT, SDLK_RETURN, SDLK_DOWN, SDLK_RETURN}, NULL, "Removed x 2.0.0."},
        {{0}, NULL, NULL},
    });
    assert_int_equal(count_names("home/plugins", ""), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_dropped_hero_is_the_one_on_the_stage),
        e2e_test(the_plugins_screen_does_it_all_by_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

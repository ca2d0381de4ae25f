#include "front/scenes/pacer.h"

#include "base/maths.h"
#include "front/settings/settings.h"
#include "os/clock.h"

#define MENU_RATE 30
#define USUAL_DISPLAY_RATE 60
#define SYNCHRONISED_RATE 500  /* only a hidden window, which nothing holds back, meets this */
#define UNWATCHED_SECONDS 0.5f /* in which what has just happened is drawn all the same */
#define DOZE_SECONDS 0.05
#define PAD_MILLISECONDS 15
#define COUNTING_SECONDS 0.5

float pacer_liveliness(const Pacer *pacer, const Screen *screen, Pace pace) {
    static const struct {
        float awake, easing;
    } spans[] = {
        [PACE_PAUSED] = {2.5f, 0.5f}, [PACE_PAINTING] = {6, 2}, [PACE_STILL] = {2.5f, 0.5f}};
    bool is_unwatched =
        !screen_is_seen(screen) ||
        (pace != PACE_BATTLE && !(SDL_GetWindowFlags(screen->window) & SDL_WINDOW_INPUT_FOCUS));
    if (is_unwatched) {
        return pacer->unstirred < UNWATCHED_SECONDS ? 1 : 0;
    }
    if (pace == PACE_BATTLE) {
        return 1;
    }
    return clamp_float(1 - (pacer->unstirred - spans[pace].awake) / spans[pace].easing, 0, 1);
}

static int milliseconds_until(double time) {
    return (int)lround(fmax(time - clock_seconds(), 0) * 1000);
}

/* With a pad plugged in, SDL's own wait looks a thousand times a second. */
static void await_input(double until) {
    if (!SDL_WasInit(SDL_INIT_JOYSTICK) || SDL_NumJoysticks() <= 0) {
        SDL_WaitEventTimeout(NULL, milliseconds_until(until));
        return;
    }
    while (milliseconds_until(until) > 0 && !SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) {
        SDL_Delay((Uint32)min_int(milliseconds_until(until), PAD_MILLISECONDS));
        SDL_PumpEvents();
    }
}

static int display_rate(const Screen *screen) {
    if (screen->waits_for_display) {
        return SYNCHRONISED_RATE;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(screen->window), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_DISPLAY_RATE;
}

void pacer_wait(Pacer *pacer, const Screen *screen, Pace pace, int cap, double frame_at) {
    double span = 1.0 / (cap == FRAME_CAP_DISPLAY ? display_rate(screen) : cap);
    /* From when the last was due, or each sleep's overshoot would lower the rate. */
    bool was_on_time = fabs(frame_at - pacer->due_at) < span / 2;
    pacer->due_at = (was_on_time ? pacer->due_at : frame_at) + span;
    SDL_Delay((Uint32)milliseconds_until(pacer->due_at));
    if (pace == PACE_PAINTING || pace == PACE_STILL) {
        await_input(frame_at + 1.0 / MENU_RATE);
    }
}

void pacer_doze(void) {
    await_input(clock_seconds() + DOZE_SECONDS);
}

void pacer_count(Pacer *pacer, double seconds) {
    pacer->frames_counted++;
    pacer->counted_seconds += seconds;
    if (pacer->counted_seconds >= COUNTING_SECONDS) {
        pacer->frame_rate = (int)lround(pacer->frames_counted / pacer->counted_seconds);
        pacer->frames_counted = 0;
        pacer->counted_seconds = 0;
    }
}

/* The game's screens: how to know each, and the way to it. */
#include "acceptance/monkey.h"

#define PATIENCE 120   /* steps, after which what the monkey has switched off is put back */
#define BACKING_OFF 25 /* steps, after which a dialog may be in the way */
#define MOST_STEPS 600
#define STRIDE_TICKS (5 * CINDER_TICKS_PER_SECOND)

typedef struct Stop {
    const char *name, *from;
    /* It is known by one of these three, */
    const char *caption, *shows;
    bool (*is_shown)(void);
    /* and reached by the first of these three that can be done. */
    const char *click;
    Action action;
    void (*reach)(void);
} Stop;

static bool is_in_siege(void) {
    return visit.game->match && !visit.game->tutorial;
}

static bool is_in_tutorial(void) {
    return visit.game->tutorial;
}

static bool is_in_book(void) {
    return is_in_siege() && visit.battle && visit.battle->book.open;
}

static bool is_in_console(void) {
    return visit.game->console->open;
}

static bool is_in_pause_menu(void) {
    return is_in_siege() && (tour_shows(tr("Save and leave")) || tour_shows(tr("Leave")));
}

static bool is_in_replay(void) {
    return visit.game->ui.input.mode == INPUT_REPLAY;
}

static bool is_rebinding(void) {
    return visit.game->captures;
}

static void find_binding(void) {
    tour_act(ACTION_NEXT_TAB);
    tour_act(ACTION_DOWN);
    show_frames(1);
    if (tour_shows(tr("Change"))) {
        tour_act(ACTION_ACCEPT);
    }
}

static void lose_siege(void) {
    Match *match = visit.game->match;
    const Snapshot *now = match_snapshot(match);
    if (now->outcome != OUTCOME_RUNNING) {
        tour_wait(1);
        return;
    }
    if (now->wave < now->wave_count) {
        match_command(match, (Command){.kind = COMMAND_WAVE, .amount = now->wave_count});
    }
    match_run_to(match, now->tick + STRIDE_TICKS);
}

/* The zealot's last skill crashes. */
static void halt_siege(void) {
    Match *match = visit.game->match;
    Error ignored; /* the next step tries again */
    if (match_snapshot(match)->outcome == OUTCOME_RUNNING &&
        match_change_hero(match, visit.game->catalogue, "zealot", NULL, &ignored)) {
        match_command(match, (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_R});
        match_run_to(match, match_snapshot(match)->tick + STRIDE_TICKS);
    }
    tour_wait(1);
}

/* One that lies over another comes after it. */
static const Stop stops[] = {
    {"title", .caption = ""},
    {"intro", "title", .shows = "Skip", .click = "Intro"},
    {"credits", "title", .caption = "Credits", .click = "Credits"},
    {"codex", "title", .caption = "Codex", .click = "Codex"},
    {"tutorial", "title", .is_shown = is_in_tutorial, .click = "Tutorial"},
    {"heroes", "title", .caption = "Choose your hero", .click = "Start"},
    {"maps", "heroes", .caption = "Choose a map", .action = ACTION_ACCEPT},
    {"difficulty", "maps", .caption = "Choose the difficulty", .click = "March here",
     .action = ACTION_LEFT},
    {"siege", "difficulty", .is_shown = is_in_siege, .action = ACTION_ACCEPT},
    {"book", "siege", .is_shown = is_in_book, .action = ACTION_BOOK},
    {"pause", "siege", .is_shown = is_in_pause_menu, .action = ACTION_MENU},
    {"halt", "siege", .shows = "Try again", .reach = halt_siege},
    {"summary", "siege", .shows = "Play again", .reach = lose_siege},
    {"replay", "summary", .is_shown = is_in_replay, .click = "Watch again"},
    {"console", "siege", .is_shown = is_in_console, .action = ACTION_CONSOLE},
    {"settings", "title", .caption = "Settings", .click = "Settings"},
    {"rebinding", "settings", .is_shown = is_rebinding, .reach = find_binding},
    {"plugins", "title", .caption = "Plugins", .click = "Plugins"},
    {"picker", "plugins", .caption = "Choose a package", .action = ACTION_EXTRA}};

int screen_count(void) {
    return COUNT_OF(stops);
}

const char *screen_name(int screen) {
    return stops[screen].name;
}

static bool has_caption(const char *english) {
    return text_equal(caption(), *english ? tr(english) : "");
}

int screen_shown(void) {
    for (int i = screen_count(); i-- > 0;) {
        const Stop *stop = &stops[i];
        if (stop->caption ? has_caption(stop->caption)
            : stop->shows ? tour_shows(tr(stop->shows))
                          : stop->is_shown()) {
            return i;
        }
    }
    return -1;
}

static const Stop *stop_before(const Stop *stop) {
    for (size_t i = 0; stop->from && i < COUNT_OF(stops); i++) {
        if (text_equal(stops[i].name, stop->from)) {
            return &stops[i];
        }
    }
    return NULL;
}

static bool click_first(const char *const *labels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (tour_shows(tr(labels[i]))) {
            tour_click(tr(labels[i]));
            return true;
        }
    }
    return false;
}

static void step_out(void) {
    static const char *const exits[] = {"Leave the replay", "Skip the tutorial",
                                        "Save and leave",   "Leave",
                                        "Go anyway",        "Title screen"};
    if (visit.game->console->open || !click_first(exits, COUNT_OF(exits))) {
        press(SDLK_ESCAPE);
    }
}

static void step_in(const Stop *stop) {
    if (stop->click && tour_shows(tr(stop->click))) {
        tour_click(tr(stop->click));
    } else if (stop->action) {
        tour_act(stop->action);
    } else if (stop->reach) {
        stop->reach();
    }
}

/* The stop after `here` on the way to the goal, or NULL if `here` is not on that way. */
static const Stop *stop_after(const Stop *here, const Stop *goal) {
    while (goal && stop_before(goal) != here) {
        goal = stop_before(goal);
    }
    return goal;
}

static void step_towards(const Stop *goal) {
    static const char *const answers[] = {"Replace it", "Skip"};
    if (goal != stops && click_first(answers, COUNT_OF(answers))) {
        return;
    }
    int shown = screen_shown();
    const Stop *here = shown >= 0 ? &stops[shown] : NULL;
    const Stop *next = here ? stop_after(here, goal) : NULL;
    if (next) {
        step_in(next);
    } else if (goal->is_shown == is_in_tutorial && has_caption("Choose your hero")) {
        press(SDLK_RETURN);
    } else if (here && here->is_shown == is_in_pause_menu &&
               (goal == stop_before(here) || stop_after(stop_before(here), goal))) {
        press(SDLK_ESCAPE);
    } else {
        step_out();
    }
}

static void put_back(void) {
    Error ignored; /* there may be no such file */
    file_remove(tour.options.places.plugin_choices.text, &ignored);
    visit.game->settings.bindings = bindings_default();
}

void lead_to(int screen) {
    monkey_let_go();
    for (int step = 0; screen_shown() != screen; step++) {
        if (step == MOST_STEPS) {
            print_error("There is no way from \"%s\" to the screen %s\n", caption(),
                        screen_name(screen));
        }
        assert_true(step < MOST_STEPS);
        /* The title must be in reach whatever the monkey has done. */
        if (step == PATIENCE && screen > 0) {
            put_back();
        }
        if ((step + 1) % BACKING_OFF == 0) {
            press(SDLK_ESCAPE);
        } else {
            step_towards(&stops[screen]);
        }
        show_frames(2);
    }
}

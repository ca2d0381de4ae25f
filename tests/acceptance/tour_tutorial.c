/* The tour of the tutorial, whose pupil does what it is told for a while and then skips. */
#include "acceptance/tourist.h"

#include "front/scenes/tutorial.h"

#define TRIES 4 /* at a lesson */

static void take_lesson(Tutor *tutor) {
    Lesson lesson = tutor->lesson;
    for (int try = 0; try < TRIES && tutor->lesson == lesson; try++) {
        tour_look("tutorial");
        if (tutor->task.ask == ASK_OPEN || tutor->task.ask == ASK_BUY) {
            tour_act(tutor->task.ask == ASK_OPEN ? ACTION_BOOK : ACTION_SHOP);
            tour_look("tutorial");
            visit.battle->book.open = false;
        }
        if (tutor->task.ask == ASK_SELECT) {
            visit.battle->selected = tutor->task.command.aim.target;
        } else if (tutor->task.command.kind != COMMAND_MOVE || tutor->task.mark_radius > 0) {
            match_command(tutor->match, tutor->task.command);
        }
        match_run_to(tutor->match, match_snapshot(tutor->match)->tick + CINDER_TICKS_PER_SECOND);
    }
    if (tutor->lesson == lesson) {
        tutor_skip(tutor);
        show_frames(1);
    }
}

static void learn(const char *hero) {
    Game *game = visit.game;
    tour_leave();
    text_copy(game->hero, sizeof game->hero, hero);
    game->category[0] = '\0';
    tour_enter(tutorial_scene);
    tour_act(ACTION_ACCEPT);
    show_frames(2);
    assert_non_null(game->tutorial);
    tour_act(ACTION_MENU);
    tour_sweep("tutorial");
    tour_act(ACTION_BACK);
    while (game->tutorial && game->tutorial->tutor.lesson < LESSON_HELP) {
        take_lesson(&game->tutorial->tutor);
    }
    assert_non_null(game->tutorial);
    tour_look("tutorial");
    tutor_skip(&game->tutorial->tutor);
    tour_look("tutorial");
    assert_true(tour_shows(tr("You are ready")));
}

void tour_tutorial(void) {
    tour_enter(welcome_scene);
    tour_sweep("welcome");
    tour_leave();
    Catalogue *catalogue = catalogue_scan(&tour.options.places, &tour.options.catalogue);
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        if (catalogue->entries.items[i].manifest.kind == PLUGIN_HERO) {
            learn(catalogue->entries.items[i].manifest.id);
        }
    }
    catalogue_free(catalogue);
}

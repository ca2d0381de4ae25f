#include "front/scenes/tutorial.h"

#include "base/language.h"

static void hear_reply(void *self, const Reply *reply) {
    tutor_hear_reply(&((Tutorial *)self)->tutor, reply);
}

static void hear_cue(void *self, const Cue *cue) {
    tutor_hear_cue(&((Tutorial *)self)->tutor, cue);
}

static void mark_ground(const void *self, const Stage *stage) {
    const Tutorial *tutorial = self;
    if (tutorial->marks_ground && tutorial->tutor.task.mark_radius > 0) {
        card_mark_ground(stage, &tutorial->tutor.task, tutorial->seconds);
    }
}

void tutorial_join(Tutorial *tutorial, Battle *battle) {
    battle->listener = (Listener){tutorial, hear_reply, hear_cue, mark_ground};
    battle->hud.is_taught = battle->hud.hides_waves = true;
}

Words tutorial_caption(const Tutorial *tutorial) {
    Lesson lesson = tutorial->tutor.lesson;
    return words_joined(tr("Tutorial"), lesson < LESSON_COUNT ? lesson_title(lesson) : "");
}

static void set_stage(const Tutor *tutor, Battle *battle) {
    battle->is_held = tutor->task.stops_time;
    battle->hud.hides_waves = tutor->lesson < LESSON_OMEN || tutor->lesson > LESSON_CALL;
    if (battle->hud.hides_waves) {
        battle->hud.omens = (OmenPanel){.is_due = battle->hud.omens.is_due};
    }
    battle->book.sought = tutor->task.command;
    battle->book.found = (Box){0};
}

/* Once, so that the player may still look round the book. */
static void lead_focus(Tutorial *tutorial, Book *book) {
    if (book->found.w > 0 && !tutorial->has_led) {
        book->focus.at = box_middle(book->found);
    }
    tutorial->has_led = book->found.w > 0;
}

/* A click on the card is not for what lies under it. An order to walk there is. */
static void heed_card(const Card *card, Battle *battle, Ui *ui) {
    if (ui->input.left_click && SDL_PointInRect(&ui->pointer, &card->box) && !battle->aiming.on) {
        battle->covered = SDL_PointInRect(&ui->pointer, &card->button);
        input_swallow(&ui->input);
    }
}

Choice tutorial_play(Game *game, Battle *battle, Ui *ui) {
    Tutorial *tutorial = game->tutorial;
    float seconds = game->frame_seconds;
    Tutor *tutor = &tutorial->tutor;
    Lesson before = tutor->lesson;
    tutor->is_steered = ui->input.uses_pad;
    if (input_did(&ui->input, ACTION_SKIP)) {
        tutor_skip(tutor);
    }
    if (tutor_update(tutor, seconds)) {
        audio_play(ui->audio, "lesson");
    }
    if (tutor->lesson == LESSON_COUNT) {
        return CHOICE_ONWARD;
    }
    if (tutor->lesson != before) {
        audio_play(ui->audio, "page");
    }
    if (tutor_counts_seconds(tutor)) {
        game_stir(game);
    }
    set_stage(tutor, battle);
    battle->hud.omens.is_open |= tutor->task.ask == ASK_OMEN && !ui->input.uses_pad;
    heed_card(&tutorial->card, battle, ui);
    battle_play(battle, ui, seconds);
    lead_focus(tutorial, &battle->book);
    if (tutor->task.ask != ASK_NOTHING) {
        Direction direction = direction_for(tutor, battle, ui);
        tutorial->card = card_draw(ui, tutor, battle, &direction);
        battle->hud.lesson = tutorial->card.box;
        tutorial->marks_ground = direction.marks_ground;
    }
    tutorial->seconds = ui->seconds;
    tutorial->focus = 0;
    tutorial->shows_help = tutor->lesson == LESSON_HELP;
    tutor->doings.has_seen_help |= tutorial->shows_help && battle->covered;
    return CHOICE_NONE;
}

bool tutorial_has_menu(const Tutorial *tutorial, const Battle *battle) {
    return !tutorial->shows_help && battle->view.snapshot->outcome == OUTCOME_RUNNING;
}

Choice tutorial_draw_menu(Tutorial *tutorial, Ui *ui) {
    Words heading = tutorial_caption(tutorial);
    Question question = {
        .heading = heading.text,
        .paragraphs = {tr("Nothing here can be lost, and nothing is saved. The tutorial is on the "
                          "title screen whenever you want it.")},
        .buttons = {{tr("Resume"), CHOICE_RESUME},
                    {tr("Skip this step"), CHOICE_ONWARD},
                    {tr("Skip the tutorial"), CHOICE_LEAVE},
                    {tr("Help and settings"), CHOICE_WATCH}},
        .escape = CHOICE_RESUME};
    Choice choice = question_dialog(ui, &question, &tutorial->focus);
    switch (choice) {
    case CHOICE_ONWARD:
        tutor_skip(&tutorial->tutor);
        return CHOICE_RESUME;
    case CHOICE_WATCH:
        tutorial->shows_help = true;
        return CHOICE_NONE;
    default:
        return input_did(&ui->input, ACTION_MENU) ? CHOICE_RESUME : choice;
    }
}

static Scene offer_first_map(Game *game, bool is_finished) {
    Question question = {
        .heading = is_finished ? tr("You are ready") : tr("On to the siege"),
        .paragraphs = {tr("Keep the dead from the Tree until the last wave is over."),
                       tr("In a siege, the line at the top of the screen says what is worth doing "
                          "next.")},
        .buttons = {{tr("Play the first map"), CHOICE_ONWARD}, {tr("Title screen"), CHOICE_TITLE}},
        .escape = CHOICE_TITLE};
    if (game_ask(game, &question) != CHOICE_ONWARD) {
        return SCENE_TITLE;
    }
    if (game_chooses_maps(game)) {
        game_choose_map(game, game->campaign.legs[0].map);
    }
    return SCENE_DIFFICULTY;
}

/* Returns where the player goes from there. */
static Choice teach(Game *game, bool *is_finished) {
    MatchOptions options = {.hero = game->hero,
                            .category = game->category[0] ? game->category : NULL};
    Tutorial tutorial = {0};
    Error error;
    if (!tutor_start(&tutorial.tutor, game->catalogue, options, &error)) {
        game_explain(game, tr("The tutorial cannot start"), error.text);
        return CHOICE_TITLE;
    }
    game->match = tutorial.tutor.match;
    game->origin = ORIGIN_NEW;
    game->tutorial = &tutorial;
    Choice choice = siege_besiege(game, false);
    *is_finished = tutorial.tutor.lesson == LESSON_COUNT;
    game->tutorial = NULL;
    game->match = NULL;
    match_end(tutorial.tutor.match);
    return choice;
}

Scene tutorial_scene(Game *game) {
    Scene next = heroes_scene(game);
    if (next == SCENE_TITLE || next == SCENE_HEROES || game->quitting) {
        return next == SCENE_TITLE ? SCENE_TITLE : SCENE_TUTORIAL;
    }
    bool is_finished = false;
    Choice choice = CHOICE_AGAIN;
    while (choice == CHOICE_AGAIN) {
        choice = teach(game, &is_finished);
    }
    switch (choice) {
    case CHOICE_ONWARD:
    case CHOICE_LEAVE:
        return offer_first_map(game, is_finished);
    case CHOICE_HEROES:
        return SCENE_TUTORIAL;
    case CHOICE_QUIT:
        return SCENE_QUIT;
    default:
        return SCENE_TITLE;
    }
}

Scene welcome_scene(Game *game) {
    Question question = {
        .heading = tr("Welcome"),
        .paragraphs = {tr("Is this your first siege? The tutorial teaches you to play, by playing, "
                          "in a few minutes."),
                       tr("You can skip any step, and it stays on the title screen.")},
        .buttons = {{tr("Play the tutorial"), CHOICE_ONWARD}, {tr("Not now"), CHOICE_TITLE}},
        .escape = CHOICE_TITLE};
    Choice choice = game_ask(game, &question);
    game->settings.tutorial_offered = choice != CHOICE_QUIT;
    return choice == CHOICE_ONWARD ? SCENE_TUTORIAL : SCENE_TITLE;
}

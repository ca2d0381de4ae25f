#include "front/scenes/claim.h"
#include "front/scenes/desk.h"
#include "front/scenes/ending.h"
#include "front/scenes/help.h"
#include "front/scenes/keeper.h"
#include "front/scenes/practice.h"
#include "front/scenes/settings_page.h"
#include "front/scenes/tutorial.h"
#include "match/save.h"

/* Seconds in which the last blow is seen, and a late click or key is harmless. */
#define ENDING_DELAY 1.5f
#define HALT_DELAY 0.5f
#define ENDING_FADE 0.9f
#define SETTLING_SECONDS 3.0f /* by when the summary has counted up */

#define LAST_REPLAY "last-siege" REPLAY_EXTENSION

typedef struct Siege {
    Game *game;
    Battle *battle;
    Keeper keeper;
    Ending ending;
    Help help;
    int focus;
    float stopped_for;
    int32_t retried_at; /* what is said of a retry holds only while the match stays at this tick */
} Siege;

static Words caption_of(const Battle *battle) {
    const Snapshot *snapshot = battle->view.snapshot;
    bool is_calm = snapshot->next_wave_in > 0;
    Words wave = words_for_wave(snapshot->wave + is_calm, snapshot);
    /* Translators: %s is "3 of 12", or in an endless siege "3". */
    Words caption = words(is_calm ? tr("Before wave %s") : tr("Wave %s"), wave.text);
    if (battle->console->open) {
        caption = words("%s", tr("Console"));
    } else if (snapshot->outcome != OUTCOME_RUNNING) {
        caption = words("%s", ending_name(snapshot->outcome));
    } else if (battle->book.open) {
        caption = words("%s", chapter_name(battle->book.chapter));
    } else if (battle->paused || battle->covered) {
        caption = words("%s", tr("Paused"));
    }
    return match_is_unranked(battle->match) ? words(tr("%s (unranked)"), caption.text) : caption;
}

static Choice draw_dialog(Siege *siege, Ui *ui) {
    const Match *match = siege->battle->match;
    switch (match_snapshot(match)->outcome) {
    case OUTCOME_RUNNING:
        return help_dialog(
            &siege->help, ui, &siege->game->settings,
            view_definition(&siege->battle->view, match_snapshot(match)->objective.definition)
                ->name,
            siege->keeper.autosaves);
    case OUTCOME_HALTED:
        return siege->stopped_for > HALT_DELAY && !siege->battle->is_practice
                   ? halt_dialog(ui, match, &siege->keeper.aftermath, &siege->focus)
                   : CHOICE_NONE;
    default:
        return CHOICE_NONE;
    }
}

static Sequel sequel_of(const Siege *siege) {
    const Game *game = siege->game;
    const Match *match = siege->battle->match;
    int leg = campaign_find(&game->campaign, match_map(match)->id);
    Sequel sequel = {.is_kept = match_map(match)->id[0] != '\0', .former = siege->keeper.former};
    bool fought_on = snapshot_is_endless(match_snapshot(match)) && !match_setup(match)->endless;
    bool won = fought_on || match_snapshot(match)->outcome == OUTCOME_VICTORY;
    if (leg >= 0 && won && progress_has_won(&game->progress, match_map(match)->id)) {
        sequel.onward = leg + 1 < game->campaign.count ? tr("Next map") : tr("The ending");
    }
    return sequel;
}

/* The console can take a match back from its end. */
static bool shows_ending(Siege *siege) {
    Game *game = siege->game;
    const Match *match = siege->battle->match;
    if (siege->stopped_for <= ENDING_DELAY || match_snapshot(match)->outcome == OUTCOME_HALTED) {
        ending_close(&siege->ending);
    } else if (!siege->ending.painting) {
        Ui absent = ui_unattended(&game->ui);
        battle_draw(siege->battle, &absent);
        transition_begin(&game->transition, &game->ui, ENDING_FADE);
        siege->ending = ending_open(&game->ui, &game->options->places, match, sequel_of(siege));
    }
    return siege->ending.painting;
}

static PointerShape pointer_of(const Battle *battle, const Ui *ui) {
    if (ui->pointer_taken) {
        return POINTER_PLAIN;
    }
    if (battle->aiming.on) {
        return POINTER_AIM;
    }
    if (cinder_is_unit(battle->landmark)) {
        return battle_points_at_shop(battle) ? POINTER_SHOP : POINTER_FELL;
    }
    return cinder_is_unit(battle->pointing.unit) ? POINTER_ATTACK : POINTER_PLAIN;
}

static Choice play_frame(Siege *siege) {
    Game *game = siege->game;
    Battle *battle = siege->battle;
    float seconds = game->frame_seconds;
    keeper_update(&siege->keeper, battle, &game->ui);
    if (battle->is_practice) {
        practice_run(game, battle);
    } else {
        battle_run(battle, &game->ui, seconds);
    }
    battle_watch(battle, &game->ui, seconds);
    screen_set_caption(&game->screen, game->tutorial ? tutorial_caption(game->tutorial).text
                                                     : caption_of(battle).text);

    bool stopped = battle->view.snapshot->outcome != OUTCOME_RUNNING;
    siege->stopped_for = stopped ? siege->stopped_for + seconds : 0;
    Ui ui = desk_beneath(battle, &game->ui);
    Choice choice = CHOICE_NONE;
    if (shows_ending(siege)) {
        choice = ending_draw(&siege->ending, &ui, battle->match);
    } else if (battle_is_covered(battle)) {
        Ui absent = ui_unattended(&ui);
        battle_draw(battle, &absent);
        bool is_tutors = game->tutorial && tutorial_has_menu(game->tutorial, battle);
        choice = is_tutors ? tutorial_draw_menu(game->tutorial, &ui) : draw_dialog(siege, &ui);
    } else {
        if (game->tutorial) {
            choice = tutorial_play(game, battle, &ui);
        } else {
            battle_play(battle, &ui, seconds);
        }
        game->pointer_shape = pointer_of(battle, &ui);
        siege->focus = 0;
        siege->help = (Help){0};
    }
    if (battle->view.snapshot->tick != siege->retried_at) {
        siege->keeper.aftermath.retry.text[0] = '\0';
    }
    if (!battle->console->open) {
        hud_draw_news(&battle->hud, &ui, battle_is_covered(battle) || battle->book.open);
    }
    if (battle->is_practice) {
        choice = practice_draw(game, battle, &ui, choice);
    }
    if (choice == CHOICE_NONE) {
        desk_attend(game, battle); /* an order could take away what was just chosen */
    }
    return choice;
}

static void retry(Siege *siege, bool switch_off) {
    Match *match = siege->battle->match;
    Words *said = &siege->keeper.aftermath.retry;
    Words remedy = words(tr("%s is switched off."), match_fault(match)->definition);
    siege->retried_at = match_snapshot(match)->tick;
    Error error;
    if (!match_retry(match, switch_off, &error)) {
        *said = words(tr("That did not work: %s"), error.text);
    } else if (switch_off) {
        said->text[0] = '\0';
        battle_tell(siege->battle, &siege->game->ui, ui_colour(&siege->game->ui, MEANING_CAUTION),
                    remedy.text);
    } else {
        *said = words("%s", tr("It has been tried again, and it failed again."));
    }
}

static void watch_again(Siege *siege) {
    const char *folder = siege->game->options->places.replays.text;
    Path path = path_join(folder, LAST_REPLAY);
    Error error;
    if (!folder_create(folder, &error) || !replay_write(siege->battle->match, path.text, &error) ||
        !replay_scene(siege->game, path.text, &error)) {
        game_explain(siege->game, tr("The replay cannot be shown"), error.text);
    }
}

/* Saves and records. If that fails, the player may choose to stay. */
static bool leave(Siege *siege) {
    Game *game = siege->game;
    Error error;
    Question question = {.heading = tr("Before you go"),
                         .alarming = true,
                         .paragraphs = {error.text},
                         .buttons = {{tr("Try again"), CHOICE_RETRY},
                                     {tr("Back to the siege"), CHOICE_RESUME},
                                     {tr("Go anyway"), CHOICE_LEAVE}},
                         .escape = CHOICE_RESUME};
    Choice choice = CHOICE_RETRY;
    /* Whoever closed the window is there to be asked. A signal is not kept waiting. */
    game->quitting &= !game->ui.input.closed;
    while (choice == CHOICE_RETRY && !keeper_leave(&siege->keeper, &error)) {
        choice = game->quitting ? CHOICE_QUIT : game_ask(game, &question);
    }
    if (choice == CHOICE_QUIT) {
        game->failure = error;
    }
    siege->battle->paused = true;
    return choice != CHOICE_RESUME;
}

static Pace pace_of(const Siege *siege) {
    const Battle *battle = siege->battle;
    if (battle->view.snapshot->outcome != OUTCOME_RUNNING) {
        return siege->stopped_for < SETTLING_SECONDS ? PACE_BATTLE : PACE_PAINTING;
    }
    if (battle->covered || battle->book.open) {
        return PACE_STILL;
    }
    return battle_is_paused(battle) ? PACE_PAUSED : PACE_BATTLE;
}

/* Returns where the player goes from here. */
static Choice fight(Siege *siege) {
    for (;;) {
        Choice choice =
            game_next_frame(siege->game, pace_of(siege)) ? play_frame(siege) : CHOICE_QUIT;
        if (choice != CHOICE_NONE) {
            console_set_open(siege->game->console, false); /* other screens do not show it */
        }
        if (choice == CHOICE_RESUME) {
            siege->battle->covered = siege->battle->paused = false;
        } else if (choice == CHOICE_RETRY || choice == CHOICE_SWITCH_OFF) {
            retry(siege, choice == CHOICE_SWITCH_OFF);
        } else if (choice == CHOICE_FIGHT_ON) {
            match_command(siege->battle->match, (Command){.kind = COMMAND_FIGHT_ON});
            siege->battle->covered = false;
            siege->battle->paused = true; /* the last foe's blows may still be falling */
            game_fade(siege->game);
        } else if (choice == CHOICE_SETTINGS) {
            settings_page(siege->game);
            game_fade(siege->game);
        } else if (choice == CHOICE_WATCH) {
            watch_again(siege);
            game_fade(siege->game);
        } else if (choice != CHOICE_NONE && leave(siege)) {
            return choice;
        }
    }
}

static bool start_chosen_match(Game *game, Error *error) {
    MatchOptions options = game_match_options(game);
    options.hero = game->hero[0] ? game->hero : NULL;
    options.category = game->category[0] ? game->category : NULL;
    options.map = game->map;
    options.difficulty = game->difficulty;
    options.endless = game->endless;
    game_show_progress(game, 0.15f, tr("Mustering the horde"));
    game_rescan(game);
    return game_start_match(game, options, error);
}

Choice siege_besiege(Game *game, bool autosaves) {
    game_show_progress(game, 0.4f, tr("Raising the land"));
    Siege siege = {.game = game,
                   .battle = battle_new(&game->ui, game->options->places.assets.text, game->match),
                   .keeper = keeper_new(game->options, game->match, &game->progress, autosaves)};
    siege.battle->console = game->console;
    siege.battle->is_practice = game->options->workshop;
    siege.battle->paused = game->origin != ORIGIN_NEW && match_setup(game->match)->bot == BOT_NONE;
    game_show_progress(game, 0.75f, tr("Laying the roads"));
    if (game->tutorial) {
        tutorial_join(game->tutorial, siege.battle);
    }
    match_follow_files(game->match);
    battle_watch(siege.battle, &game->ui, 0); /* so that the first frame has its units */
    game_fade(game);
    Choice choice = fight(&siege);
    ending_close(&siege.ending);
    battle_free(siege.battle);
    return choice;
}

static Scene go_on_from(Game *game, int leg) {
    if (leg + 1 == game->campaign.count) {
        return SCENE_EPILOGUE;
    }
    game_choose_map(game, game->campaign.legs[leg + 1].map);
    return SCENE_DIFFICULTY;
}

Scene siege_scene(Game *game) {
    Error error;
    if (!game->match && !start_chosen_match(game, &error)) {
        game_explain(game, tr("The match cannot start"), error.text);
        return SCENE_HEROES;
    }
    Choice choice = claim_for_siege(game);
    if (choice == CHOICE_REPLACE || choice == CHOICE_UNSAVED) {
        choice = siege_besiege(game, choice == CHOICE_REPLACE);
    }
    autosave_release(&game->claim);
    if (choice != CHOICE_AGAIN || game->saving != CHOICE_UNSAVED) {
        game->saving = CHOICE_NONE; /* leave to replace one save is not leave to replace the next */
    }
    int leg = campaign_find(&game->campaign, match_map(game->match)->id);
    if (choice == CHOICE_AGAIN && !match_map(game->match)->file.text[0]) {
        game->rematch = match_end_keeping_map(game->match); /* it has no file to be read from */
    } else {
        match_end(game->match);
    }
    game->match = NULL;
    switch (choice) {
    case CHOICE_AGAIN:
        return SCENE_SIEGE;
    case CHOICE_ONWARD:
        return go_on_from(game, leg);
    case CHOICE_MAPS:
        return SCENE_MAPS;
    case CHOICE_HEROES:
        return SCENE_HEROES;
    case CHOICE_TITLE:
        return SCENE_TITLE;
    default:
        return SCENE_QUIT;
    }
}

#include "front/scenes/dialogs.h"

#include "protocol/names.h"

#define HELP_WIDTH 520
#define ENDING_WIDTH 400
#define ENDING_HEIGHT 148
#define REPLAY_WIDTH 500
#define REPLAY_TEXT_WIDTH 466

Choice help_dialog(Ui *ui, bool saved, int *focus) {
    static const Row controls[] = {
        {"Right click", "Walk there, or attack that foe; hold to steer"},
        {"A  Q  W  E  R", "Use a skill; left click confirms the aim"},
        {"Z  X  C  V", "Give a hero's own commands, if it has any"},
        {"Right click, Esc", "Cancel the aim"},
        {"Ctrl + skill's key", "Buy its upgrade; P is the passive's key"},
        {"S", "Stop"},
        {"Space", "Pause"},
        {"F", "Change the game's speed"},
        {"Arrows, minimap", "Look round the map"},
        {"H", "Look at your hero again"},
        {"Wheel", "Zoom"},
        {"M", "Turn the sound off or on"},
        {"F11", "Fill the screen"},
        {"Backquote", "Open the developer's console"}};
    const Button buttons[MAX_BUTTONS] = {{"Resume", CHOICE_RESUME},
                                         {"Start again", CHOICE_AGAIN},
                                         {saved ? "Save and leave" : "Leave", CHOICE_TITLE},
                                         {saved ? "Save and quit" : "Quit the game", CHOICE_QUIT}};
    const int rows = COUNT_OF(controls);
    Box box =
        panel_open(ui, HELP_WIDTH, (rows + 2) * PANEL_ROW_HEIGHT, "Paused", COLOUR_LIGHT_GOLD);
    ui_text(ui, box_middle(box).x, box.y + box.h - PANEL_ROW_HEIGHT / 2,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE},
            words("Clear every wave before the Tree's health runs out. %s",
                  saved ? "The siege is saved at each wave, and when you leave."
                        : "This siege is not being saved.")
                .text);
    Choice choice = panel_menu(ui, &box, buttons, CHOICE_RESUME, focus);
    panel_rows(ui, box, controls, rows);
    return choice;
}

const char *ending_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"Unfinished", "Victory", "Defeat",
                                                     "The match has halted"};
    return names[outcome];
}

static Words words_for_player(const char *hero, const Setup *setup) {
    return words("%s%s", hero, setup->bot == BOT_NONE ? "" : " (a bot)");
}

static Words words_for_difficulty(const Setup *setup, bool unranked) {
    return words("%s%s", words_as_sentence(difficulty_names[setup->difficulty]).text,
                 unranked ? ", unranked" : "");
}

static void draw_summary(const Ui *ui, Box box, const Match *match) {
    const Snapshot *snapshot = match_snapshot(match);
    const Setup *setup = match_setup(match);
    const DefinitionInfo *definitions = match_description(match)->definitions;
    Words hero = words_for_player(definitions[snapshot->hero.body.definition].name, setup);
    Words difficulty = words_for_difficulty(setup, match_is_unranked(match));
    Words waves = words("%d of %d", waves_cleared(snapshot), snapshot->wave_count);
    Words time = words_for_clock(snapshot->tick);
    Words health = words_for_share(snapshot->objective.health, snapshot->objective.max_health);
    Words kills = words_for_number((double)snapshot->tally.kills);
    Words leaks = words_for_number((double)snapshot->tally.leaks);
    Words deaths = words_for_number(snapshot->hero_deaths);
    Words seed = words("%llu", (unsigned long long)setup->seed);
    const Row rows[] = {{"Hero", hero.text},
                        {"Difficulty", difficulty.text},
                        {"Waves cleared", waves.text},
                        {"Time", time.text},
                        {definitions[snapshot->objective.definition].name, health.text},
                        {"Foes slain", kills.text},
                        {"Foes let through", leaks.text},
                        {"Times fallen", deaths.text},
                        {"Seed", seed.text}};
    panel_rows(ui, box, rows, COUNT_OF(rows));
}

Choice ending_dialog(Ui *ui, const Match *match, int *focus) {
    static const Button buttons[MAX_BUTTONS] = {{"Play again", CHOICE_AGAIN},
                                                {"Watch again", CHOICE_WATCH},
                                                {"Choose a hero", CHOICE_HEROES},
                                                {"Title screen", CHOICE_TITLE}};
    Outcome outcome = match_snapshot(match)->outcome;
    bool won = outcome == OUTCOME_VICTORY;
    Box box = panel_open(ui, ENDING_WIDTH, ENDING_HEIGHT, ending_name(outcome),
                         won ? COLOUR_LIGHT_GOLD : COLOUR_DANGER);
    ui_text(ui, box_middle(box).x, box.y + PANEL_ROW_HEIGHT / 3,
            (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE},
            won ? "The last of the dead is down, and the Tree still shines."
                : "The Tree has gone dark, and the road is theirs.");
    box.y += 2 * PANEL_ROW_HEIGHT;
    Choice choice = panel_menu(ui, &box, buttons, CHOICE_TITLE, focus);
    draw_summary(ui, box, match);
    return choice;
}

Choice halt_dialog(Ui *ui, const Match *match, const Aftermath *aftermath, int *focus) {
    const Fault *fault = match_fault(match);
    bool switches = match_can_switch_off(match);
    Words advice = words("A new build of the plugin sets the match going again.");
    if (switches) {
        advice = words("You can play on with %s switched off. %s", fault->definition, advice.text);
    }
    Question question = {.heading = ending_name(OUTCOME_HALTED),
                         .alarming = true,
                         .paragraphs = {fault->summary.text, fault->plugin[0] ? advice.text : NULL,
                                        aftermath->report.text, aftermath->save.text,
                                        aftermath->retry.text},
                         .buttons = {{"Try again", CHOICE_RETRY},
                                     {switches ? "Switch it off" : NULL, CHOICE_SWITCH_OFF},
                                     {"Title screen", CHOICE_TITLE}},
                         .escape = CHOICE_TITLE};
    return question_dialog(ui, &question, focus);
}

static Words note_on(const ReplaySummary *replay, bool has_match) {
    const char *fault = replay->fault ? replay->fault->summary.text : "";
    Words note =
        words("Space pauses, F changes the speed, and J and L jump ten seconds. Page Up and "
              "Page Down go to the checkpoints, which are marked in blue. The arrows and "
              "the minimap move the view, and H brings it back.");
    if (replay->differences.text[0]) {
        note = words("%s. %s", words_as_sentence(replay->differences.text).text,
                     has_match ? "Where it would drift, you can look only at its checkpoints."
                               : "It cannot be shown.");
    }
    note = words("%s%s%s", fault, *fault ? " " : "", note.text);
    text_make_printable(note.text, sizeof note.text);
    return note;
}

Choice replay_dialog(Ui *ui, Playback *playback, int *focus) {
    const ReplaySummary *replay = playback_summary(playback);
    bool has_match = playback_match(playback);
    bool drifts = replay->differences.text[0];
    const char *go_on = drifts && !playback_can_play(playback) ? "See checkpoints" : "Watch";
    const Button buttons[MAX_BUTTONS] = {{has_match ? go_on : NULL, CHOICE_RESUME},
                                         {"Leave the replay", CHOICE_LEAVE}};
    Words hero = words_for_player(words_as_sentence(replay->setup.hero).text, &replay->setup);
    Words difficulty = words_for_difficulty(&replay->setup, replay->unranked);
    Words ending = words("%s, at wave %d", ending_name(replay->outcome), replay->wave);
    Words time = words("%s to %s", words_for_clock(replay->first_tick).text,
                       words_for_clock(replay->last_tick).text);
    Words seed = words("%llu", (unsigned long long)replay->setup.seed);
    const Row rows[] = {
        {"Hero", hero.text},      {"Map", replay->map_name}, {"Difficulty", difficulty.text},
        {"Outcome", ending.text}, {"Time", time.text},       {"Seed", seed.text}};
    const int count = COUNT_OF(rows);

    Words note = note_on(replay, has_match);
    Pen pen = {.colour = drifts ? COLOUR_BAD : COLOUR_FADED, .width = REPLAY_TEXT_WIDTH};
    int note_top = count * PANEL_ROW_HEIGHT + PANEL_PADDING;
    Box box = panel_open(ui, REPLAY_WIDTH, note_top + ui_paragraph_height(ui, pen, note.text),
                         "Replay", COLOUR_LIGHT_GOLD);
    ui_paragraph(ui, box.x, box.y + note_top, pen, note.text);
    Choice choice = panel_menu(ui, &box, buttons, has_match ? CHOICE_RESUME : CHOICE_LEAVE, focus);
    panel_rows(ui, box, rows, count);
    return choice;
}

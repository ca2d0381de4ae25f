#include "front/scenes/dialogs.h"

#include "front/ui/legend.h"
#include "protocol/names.h"

#define HELP_WIDTH (LEGEND_WIDTH + PANEL_MENU_WIDTH + PANEL_PADDING + 2 * PANEL_BORDER)
#define HELP_NOTE_HEIGHT 70
#define REPLAY_WIDTH 500
#define REPLAY_TEXT_WIDTH 466

Choice help_dialog(Ui *ui, bool saved, int *focus) {
    const Button buttons[MAX_BUTTONS] = {{"Resume", CHOICE_RESUME},
                                         {"Start again", CHOICE_AGAIN},
                                         {saved ? "Save and leave" : "Leave", CHOICE_TITLE},
                                         {saved ? "Save and quit" : "Quit the game", CHOICE_QUIT}};
    Box box = panel_open(ui, HELP_WIDTH, legend_height(1), "Paused", COLOUR_LIGHT_GOLD);
    Box note = {box.x + box.w - PANEL_MENU_WIDTH, box.y + box.h - HELP_NOTE_HEIGHT,
                PANEL_MENU_WIDTH, HELP_NOTE_HEIGHT};
    ui_prose(ui, note, (Pen){.colour = COLOUR_FADED, .align = ALIGN_CENTRE},
             words("Clear every wave before the Tree's health runs out.\n\n%s",
                   saved ? "The siege is saved at each wave, and when you leave."
                         : "This siege is not being saved.")
                 .text);
    legend_draw(ui, box, 1);
    return panel_menu(ui, &box, buttons, CHOICE_RESUME, focus);
}

const char *ending_name(Outcome outcome) {
    static const char *const names[OUTCOME_COUNT] = {"Unfinished", "Victory", "Defeat",
                                                     "The match has halted"};
    return names[outcome];
}

Words words_for_player(const char *hero, const Setup *setup) {
    return words("%s%s", hero, setup->bot == BOT_NONE ? "" : " (a bot)");
}

Words words_for_difficulty(const Setup *setup, bool unranked) {
    return words("%s%s", words_as_sentence(difficulty_names[setup->difficulty]).text,
                 unranked ? ", unranked" : "");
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

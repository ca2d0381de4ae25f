#include "e2e/flawed_match.h"

#include "match/replay.h"

Path install_flawed_from(const char *library, Site site, Flaw flaw) {
    Defect defect = {DEFECT_MARK, site, flaw};
    return install_hero("x", "", library, &defect, sizeof defect);
}

Path install_flawed(Site site, Flaw flaw) {
    return install_flawed_from(FLAWED_LIBRARY, site, flaw);
}

Match *try_start(MatchOptions options, Error *error) {
    Catalogue *catalogue = scan_installed();
    Match *match = match_start(catalogue, &options, error);
    catalogue_free(catalogue);
    return match;
}

Match *start_flawed(Site site, Flaw flaw) {
    install_flawed(site, flaw);
    Error error;
    Match *match = try_start((MatchOptions){.hero = "x"}, &error);
    assert_string_equal(match ? "" : error.text, "");
    match_watch(match, &(Watch){.on = true, .bottom_right = {40000, 40000}});
    return match;
}

void play_with_cast(Match *match) {
    match_run_to(match, DEFECT_TICK - 1);
    match_command(match, (Command){.kind = COMMAND_CAST, .slot = CINDER_SLOT_Q});
    match_run_to(match, LAST_TICK);
}

const Fault *sole_fault(const Match *match) {
    const Journal *journal = match_journal(match);
    assert_int_equal(journal->faults.count, 1);
    return &journal->faults.items[0];
}

Error sole_notice(Match *match, NoticeKind kind) {
    Error text = {""};
    int count = 0;
    for (Notice notice; match_next_notice(match, &notice);) {
        if (notice.kind == kind) {
            text = notice.text;
            count++;
        }
    }
    assert_int_equal(count, 1);
    return text;
}

void assert_shown_once(Match *match, int32_t last_pulse) {
    int32_t thoughts = 0;
    int32_t pulses = 0;
    for (Cue cue; match_next_cue(match, &cue);) {
        if (cue.kind == CUE_LOOK && text_equal(cue.text, THOUGHT_LOOK)) {
            assert_int_equal(cue.tick, ++thoughts);
        } else if (cue.kind == CUE_LOOK && text_equal(cue.text, PULSE_LOOK)) {
            assert_int_equal(cue.tick, ++pulses);
        }
    }
    assert_int_equal(thoughts, match_snapshot(match)->tick);
    assert_int_equal(pulses, last_pulse);
}

void assert_replay_reproduces(Match *match) {
    Catalogue *catalogue = scan_installed();
    FaultFiles files;
    Error error = {""};
    assert_true(replay_report_fault(match, 0, &catalogue->places, &files, &error));
    const Fault *fault = sole_fault(match);
    assert_contains(contents_of(files.report.text), fault->summary.text);

    Playback *playback = playback_open(catalogue, files.replay.text, &error);
    assert_string_equal(playback && playback_verify(playback, &error) ? "" : error.text, "");
    assert_true(playback_summary(playback)->fault_came_again);
    const Fault *again = match_fault(playback_match(playback));
    assert_non_null(again);
    assert_int_equal(again->tick, fault->tick);
    assert_string_equal(again->definition, fault->definition);
    assert_string_equal(again->function, fault->function);
    playback_close(playback);
    catalogue_free(catalogue);
}

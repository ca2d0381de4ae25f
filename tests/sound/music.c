/* The music as the device would be given it, rendered offline. */
#include "front/audio/music.h"

#include "front/audio/jukebox.h"
#include "front/audio/synth.h"
#include "scratch/scratch.h"
#include "sound/ear.h"

#define TAPE_SECONDS 8
#define QUIETEST_CLICK 0.001f /* 60 dB under full scale, where a note is about 0.1 */
#define FLUTE 73
#define ORGAN 19
#define A3 57

#define ON(at, key)                                                                                \
    { (at), MIDI_NOTE_ON, 0, (key), 100 }
#define OFF(at, key)                                                                               \
    { (at), MIDI_NOTE_OFF, 0, (key), 0 }
#define SET(at, controller, value)                                                                 \
    { (at), MIDI_CONTROL, 0, (controller), (value) }
#define PROGRAM(number)                                                                            \
    { 0, MIDI_PROGRAM, 0, (number), 0 }
#define SONG(length, ...)                                                                          \
    song_of((length), (MidiEvent[]){__VA_ARGS__}, sizeof((MidiEvent[]){__VA_ARGS__}))

static Stereo tape[TAPE_SECONDS * SAMPLE_RATE];
static const Excerpt left = {&tape[0].left, COUNT_OF(tape), 2};
static const Excerpt right = {&tape[0].right, COUNT_OF(tape), 2};

static Song song_of(double seconds, const MidiEvent *events, size_t size) {
    uint32_t count = (uint32_t)(size / sizeof *events);
    return (Song){.events = {memory_copy(events, size), count, count}, .seconds = seconds};
}

static void record(Music *music, double from, double to) {
    int first = (int)(from * SAMPLE_RATE);
    music_render(music, tape + first, (int)(to * SAMPLE_RATE) - first);
}

static Excerpt perform(Song song, bool loops, double seconds) {
    Music *music = music_new();
    music_start(music, song, (Entrance){.loops = loops, .fade = 1});
    record(music, 0, seconds);
    music_free(music);
    return between(left, 0, seconds);
}

static float heard(double hertz, double from, double to) {
    return strength_at(between(left, from, to), hertz);
}

static void assert_smooth(Excerpt excerpt) {
    assert_true(peak_of(excerpt) > 0.02f);
    assert_float_equal(worst_click(excerpt), 0, QUIETEST_CLICK);
}

static void a_note_keeps_its_time_pitch_and_place(void **state) {
    (void)state;
    perform(SONG(1, PROGRAM(ORGAN), SET(0, 10, 0), ON(0.25, A3), OFF(0.75, A3)), false, 2);
    assert_true(peak_of(between(left, 0, 0.245)) < 1e-6f);
    assert_true(heard(220, 0.3, 0.7) > 0.04f);
    assert_true(heard(233, 0.3, 0.7) < 0.002f);
    assert_true(peak_of(between(right, 0.25, 0.28)) < peak_of(between(left, 0.25, 0.28)) / 10);
    assert_true(heard(220, 1.6, 2) < 0.002f);
}

static void the_pedal_holds_and_the_wheel_bends_by_its_range(void **state) {
    (void)state;
    perform(SONG(4, PROGRAM(ORGAN), SET(0, 64, 127), ON(0, A3), OFF(0.1, A3), SET(0.5, 101, 0),
                 SET(0.5, 100, 0), SET(0.5, 6, 5), {1, MIDI_BEND, 0, 0, 0}, SET(2, 64, 0)),
            false, 3.5);
    assert_true(heard(220, 0.6, 1) > 0.03f);
    assert_true(heard(164.8, 1.6, 2) > 0.03f);
    assert_true(heard(220, 1.6, 2) < 0.005f);
    assert_true(heard(164.8, 3.1, 3.5) < 0.002f);
}

static void a_busy_wheel_leaves_a_note_as_strong_as_it_was(void **state) {
    (void)state;
    float steady = peak_of(perform(SONG(9, PROGRAM(ORGAN), ON(0, 72)), false, 1));
    Song song = SONG(9, PROGRAM(ORGAN), SET(0, 101, 0), SET(0, 100, 0), SET(0, 6, 12), ON(0, 72));
    Random random = {1};
    for (int i = 1; i < 3000; i++) {
        uint8_t bend = (uint8_t)random_below(&random, 128);
        LIST_PUSH(song.events, ((MidiEvent){i * 0.002, MIDI_BEND, 0, 0, bend}));
    }
    assert_float_equal(peak_of(between(perform(song, false, 6), 5, 6)), steady, steady / 2);
}

static void a_deafening_song_is_turned_down(void **state) {
    (void)state;
    Song song = SONG(9, PROGRAM(ORGAN), SET(0, 7, 127));
    for (int i = 0; i < POLYPHONY; i++) {
        LIST_PUSH(song.events, (MidiEvent)ON(0, (uint8_t)(40 + i)));
    }
    Excerpt din = perform(song, false, 4);
    assert_float_equal(loudness_of(between(din, 3, 4)), LOUDEST_MUSIC, LOUDEST_MUSIC / 5);
}

static void no_instrument_clicks_as_it_starts_stops_or_is_turned(void **state) {
    (void)state;
    const Timbre *last = NULL;
    for (uint8_t program = 0; program < 128; program++) {
        const Timbre *timbre = timbre_of_program(program);
        if (timbre != last && timbre->hiss == 0) {
            assert_smooth(
                perform(SONG(0.3, PROGRAM(program), ON(0, 48), SET(0.05, 7, 0), SET(0.1, 7, 127),
                             SET(0.12, 10, 0), OFF(0.15, 48), ON(0.2, 50), SET(0.25, 120, 0)),
                        false, 0.35));
        }
        last = timbre;
    }
}

static void a_new_note_steals_a_voice_without_a_click(void **state) {
    (void)state;
    Song song = SONG(2, PROGRAM(FLUTE), SET(0, 7, 70));
    for (int i = 0; i < 3 * KEY_COUNT; i++) {
        LIST_PUSH(song.events, (MidiEvent)ON(i * 0.004, (uint8_t)(30 + i % 12)));
    }
    LIST_PUSH(song.events, (MidiEvent)ON(0.8, 72));
    assert_smooth(perform(song, false, 1.1));
    assert_true(heard(523.3, 0.9, 1.1) > 0.02f);
}

static void a_loop_keeps_time_and_skips_its_introduction(void **state) {
    (void)state;
    Song song = SONG(1, PROGRAM(ORGAN), ON(0, 50), OFF(0.2, 50), ON(0.5, A3), SET(0.7, 7, 0));
    song.loop_start = 0.5;
    assert_smooth(perform(song, true, 5));
    assert_true(heard(146.8, 4, 5) < 0.001f);
    assert_true(heard(220, 4.55, 4.7) > 2 * heard(220, 4.85, 5));
    assert_true(heard(220, 4.55, 4.7) > 0.02f);
}

static void a_note_rings_on_across_the_end_of_a_loop(void **state) {
    (void)state;
    assert_smooth(perform(SONG(0.51, PROGRAM(ORGAN), ON(0.3, A3)), true, 1.6));
    assert_true(heard(220, 0.51, 0.55) > 0.02f);
}

static void one_song_fades_into_the_next_and_so_does_the_volume(void **state) {
    (void)state;
    Music *music = music_new();
    music_start(music, SONG(9, PROGRAM(ORGAN), ON(0, A3)), (Entrance){.fade = 1});
    record(music, 0, 0.5);
    music_start(music, SONG(9, PROGRAM(ORGAN), ON(0, 50)), (Entrance){.from = 3, .fade = 1});
    record(music, 0.5, 3);
    assert_float_equal(music_seconds(music), 5.5, 0.01);
    music_set_gain(music, 0);
    record(music, 3, 4.5);
    music_free(music);

    assert_smooth(between(left, 0, 4.5));
    assert_true(heard(146.8, 0.5, 0.7) < heard(146.8, 2.6, 3) / 3);
    assert_true(heard(220, 0.8, 1.1) > 0.015f && heard(146.8, 0.8, 1.1) > 0.015f);
    assert_true(heard(220, 2.6, 3) < 0.002f);
    assert_true(peak_of(between(left, 4.3, 4.5)) < 0.001f);
}

static void any_events_at_all_give_a_bounded_signal(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        Song song = {.seconds = 0.3};
        for (int i = 0; i < 3000; i++) {
            MidiEvent event = {.seconds = i / 1e4,
                               .kind = MIDI_NOTE_OFF + random_below(&random, 7)};
            event.channel = (uint8_t)random_below(&random, MIDI_CHANNELS);
            event.first = (uint8_t)random_below(&random, 128);
            event.second = (uint8_t)random_below(&random, 128);
            LIST_PUSH(song.events, event);
        }
        assert_true(peak_of(perform(song, true, 0.4)) < 8);
    }
}

static void assert_loops_well(const char *name) {
    Song song;
    Error error;
    assert_true(midi_read(path_join(SOURCE_DIR, name).text, &song, &error));
    assert_true(song.seconds - song.loop_start >= 45);
    Music *music = music_new();
    music_start(music, song, (Entrance){.loops = true, .from = song.seconds - 1, .fade = 0.1f});
    record(music, 0, 2);
    assert_float_equal(music_seconds(music), song.loop_start + 1, 0.01);
    music_free(music);
    for (int tenth = 5; tenth < 20; tenth++) {
        float peak = peak_of(between(left, tenth / 10.0, (tenth + 1) / 10.0));
        assert_true(peak > 0.02f && peak < 0.6f);
    }
}

static void the_bundled_loops_are_long_and_have_no_gap(void **state) {
    (void)state;
    assert_loops_well("assets/music/menu.mid");
    assert_loops_well("assets/music/forest.mid");
    assert_loops_well("assets/music/marsh.mid");
    assert_loops_well("assets/music/glacier.mid");
    assert_loops_well("assets/music/shore.mid");
    assert_loops_well("assets/music/savanna.mid");
    assert_loops_well("assets/music/boss.mid");
    assert_loops_well("assets/music/waiting.mid");
    assert_loops_well("plugins/bosses/lich/music/lich.mid");
    assert_loops_well("plugins/bosses/lich/music/unbound-lich.mid");
}

static void copy_piece(const char *source, const char *name) {
    Bytes bytes;
    Error error;
    assert_true(file_read(source, MAX_MIDI_BYTES, &bytes, &error));
    assert_true(file_write(scratch_write(name, "").text, bytes.data, bytes.size, &error));
    free(bytes.data);
}

static void play_for(Jukebox *jukebox, Piece piece, double seconds) {
    jukebox_play(jukebox, piece);
    record(jukebox->music, 0, seconds);
}

static void a_piece_resumes_and_reloads_where_it_was(void **state) {
    (void)state;
    Path folder = scratch_path("plugin");
    Piece own = {.folder = folder.text, .name = "own", .stand_in = "boss", .resumes = true};
    Jukebox jukebox = jukebox_new(SOURCE_DIR "/assets");
    copy_piece(SOURCE_DIR "/assets/music/waiting.mid", "plugin/music/own.mid");
    play_for(&jukebox, own, 1);
    play_for(&jukebox, (Piece){.name = "death", .once = true}, 0.5);
    play_for(&jukebox, own, 0.5);
    assert_float_equal(music_seconds(jukebox.music), 1.5, 0.01);

    uint64_t before = jukebox.playing;
    copy_piece(SOURCE_DIR "/assets/music/menu.mid", "plugin/music/own.mid");
    jukebox_review(&jukebox);
    play_for(&jukebox, own, 2);
    assert_int_not_equal(jukebox.playing, before);
    assert_float_equal(music_seconds(jukebox.music), 3.5, 0.01);

    scratch_write("plugin/music/own.mid", "not music");
    jukebox_review(&jukebox);
    play_for(&jukebox, own, 0.1);
    assert_string_equal(jukebox.name, "boss");
    jukebox_free(&jukebox);
}

static void a_new_match_takes_no_place_from_the_piece_that_the_last_left_playing(void **state) {
    (void)state;
    Piece boss = {.name = "boss", .resumes = true};
    Piece forest = {.name = "forest", .resumes = true};
    Jukebox jukebox = jukebox_new(SOURCE_DIR "/assets");
    play_for(&jukebox, boss, 1);
    jukebox_forget_places(&jukebox);
    play_for(&jukebox, forest, 1);
    play_for(&jukebox, boss, 1);
    assert_float_equal(music_seconds(jukebox.music), 1, 0.01);
    play_for(&jukebox, forest, 0.1);
    assert_float_equal(music_seconds(jukebox.music), 1.1, 0.01);
    jukebox_free(&jukebox);
}

static void a_flurry_of_changes_ends_on_the_last(void **state) {
    (void)state;
    static const char *const names[] = {"menu", "boss", "forest", "waiting", "defeat"};
    Jukebox jukebox = jukebox_new(SOURCE_DIR "/assets");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        play_for(&jukebox, (Piece){.name = names[i]}, 0.01);
    }
    for (int frame = 0; frame < 10; frame++) {
        play_for(&jukebox, (Piece){.name = "defeat"}, 0.1);
    }
    assert_string_equal(jukebox.name, "defeat");
    jukebox_free(&jukebox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_note_keeps_its_time_pitch_and_place),
        cmocka_unit_test(the_pedal_holds_and_the_wheel_bends_by_its_range),
        cmocka_unit_test(a_busy_wheel_leaves_a_note_as_strong_as_it_was),
        cmocka_unit_test(a_deafening_song_is_turned_down),
        cmocka_unit_test(no_instrument_clicks_as_it_starts_stops_or_is_turned),
        cmocka_unit_test(a_new_note_steals_a_voice_without_a_click),
        cmocka_unit_test(a_loop_keeps_time_and_skips_its_introduction),
        cmocka_unit_test(a_note_rings_on_across_the_end_of_a_loop),
        cmocka_unit_test(one_song_fades_into_the_next_and_so_does_the_volume),
        cmocka_unit_test(any_events_at_all_give_a_bounded_signal),
        cmocka_unit_test(the_bundled_loops_are_long_and_have_no_gap),
        scratch_test(a_piece_resumes_and_reloads_where_it_was),
        cmocka_unit_test(a_new_match_takes_no_place_from_the_piece_that_the_last_left_playing),
        cmocka_unit_test(a_flurry_of_changes_ends_on_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

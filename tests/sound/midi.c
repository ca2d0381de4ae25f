/* Standard MIDI files: by the standard, as real programs write them, and damaged. */
#include "content/midi.h"

#include <math.h>

#include "base/random.h"
#include "content/json_file.h"
#include "scratch/scratch.h"

#define SHARED_FILES SOURCE_DIR "/../shared/files"

/* 96 ticks to a quarter note, which lasts half a second unless a tempo says otherwise. */
#define HEADER(format, tracks) "MThd\0\0\0\6\0" format "\0" tracks "\0\x60"
#define TRACK(size) "MTrk\0\0\0" size
#define NOTE "\0\x90\x3c\x40\x60\x80\x3c\x00"
#define END "\0\xff\x2f\0"
#define SLOW "\xff\x51\3\x0f\x42\x40"
#define BYTES(text) text, sizeof(text) - 1

static bool read_bytes(const char *bytes, size_t size, Song *song, Error *error) {
    Path path = scratch_path("piece.mid");
    assert_true(file_write(path.text, bytes, size, error));
    return midi_read(path.text, song, error);
}

static void assert_reads_as(const char *bytes, size_t size, uint32_t notes, long milliseconds) {
    Song song;
    Error error = {""};
    read_bytes(bytes, size, &song, &error);
    assert_string_equal(error.text, "");
    assert_int_equal(song.notes, notes);
    assert_int_equal(lround(song.seconds * 1000), milliseconds);
    midi_free(&song);
}

static void assert_refused(const char *bytes, size_t size, const char *cause) {
    Song song;
    Error error;
    assert_false(read_bytes(bytes, size, &song, &error));
    assert_contains(error.text, "piece.mid: ");
    assert_contains(error.text, cause);
}

static void time_follows_the_format_the_tempo_and_the_division(void **state) {
    (void)state;
    assert_reads_as(BYTES(HEADER("\0", "\1") TRACK("\x0c") NOTE END), 1, 500);
    /* A later track's tempo slows an earlier track's second note. */
    assert_reads_as(
        BYTES(HEADER("\1", "\2") TRACK("\x14") NOTE NOTE END TRACK("\x0b") "\x60" SLOW END), 2,
        1500);
    assert_reads_as(
        BYTES(HEADER("\2", "\2") TRACK("\x13") "\0" SLOW NOTE END TRACK("\x0c") NOTE END), 2, 1500);
    /* 24 frames of 4 ticks, and 29.97 of 4: neither heeds the tempo. */
    assert_reads_as(BYTES("MThd\0\0\0\6\0\0\0\1\xe8\4" TRACK("\x13") "\0" SLOW NOTE END), 1, 1000);
    assert_reads_as(BYTES("MThd\0\0\0\6\0\0\0\1\xe3\4" TRACK("\x0c") NOTE END), 1, 801);
}

static void events_come_merged_with_their_loop_start(void **state) {
    (void)state;
    Song song;
    Error error;
    assert_true(
        read_bytes(BYTES(HEADER("\1", "\2") TRACK("\x0b") "\0\x93\x3c\x40\x60\x3c\0" END TRACK(
                       "\x14") "\x30\xc2\x05\0\xff\6\x09LOOPSTART" END),
                   &song, &error));
    assert_int_equal(song.events.count, 3);
    assert_int_equal(song.events.items[0].channel, 3);
    assert_int_equal(song.events.items[1].kind, MIDI_PROGRAM);
    assert_int_equal(song.events.items[1].first, 5);
    assert_int_equal(song.events.items[2].kind, MIDI_NOTE_OFF);
    assert_float_equal(song.events.items[2].seconds, 0.5, 1e-6);
    assert_float_equal(song.loop_start, 0.25, 1e-6);
    midi_free(&song);
}

static void what_players_tolerate_is_read(void **state) {
    (void)state;
    /* Running status across a text and a system exclusive; a clock byte and a song position. */
    assert_reads_as(
        BYTES(HEADER("\0", "\1") TRACK(
            "\x1b") "\0\x90\x3c\x40\0\xff\1\1x\0\xf0\2\1\xf7\x60\x3e\x40\0\xf8\0\xf2\1\1" END),
        2, 500);
    /* A long header, a foreign chunk, and rubbish at the end. */
    assert_reads_as(
        BYTES("MThd\0\0\0\7\0\0\0\1\0\x60?XFIH\0\0\0\2.." TRACK("\x0c") NOTE END "\x1a\x1a"), 1,
        500);
    /* No end mark; a lost last byte; too great a length; too great a number of tracks. */
    assert_reads_as(BYTES(HEADER("\0", "\1") TRACK("\x08") NOTE), 1, 500);
    assert_reads_as(BYTES(HEADER("\0", "\1") TRACK("\x0c") NOTE "\0\xff\x2f"), 1, 500);
    assert_reads_as(BYTES(HEADER("\0", "\1") TRACK("\x7f") NOTE END), 1, 500);
    assert_reads_as(BYTES(HEADER("\1", "\3") TRACK("\x0c") NOTE END), 1, 500);
    assert_reads_as(BYTES("RIFF\x38\0\0\0RMIDDISP\1\0\0\0x\0data\x22\0\0\0" HEADER("\0", "\1")
                              TRACK("\x0c") NOTE END),
                    1, 500);
}

static void a_broken_file_is_told_why(void **state) {
    (void)state;
    assert_refused(BYTES(""), "not a standard MIDI file");
    assert_refused(BYTES("RIFF\4\0\0\0WAVE"), "not a standard MIDI file");
    assert_refused(BYTES("MThd\0\0\0\6\0"), "the header is cut short");
    assert_refused(BYTES(HEADER("\3", "\1")), "format 3");
    assert_refused(BYTES("MThd\0\0\0\6\0\0\0\1\0\0"), "division is 0");
    assert_refused(BYTES(HEADER("\0", "\1")), "no tracks");
    assert_refused(BYTES(HEADER("\0", "\1") TRACK("\x14") NOTE), "cut short by 12 bytes");
    assert_refused(BYTES(HEADER("\0", "\1") TRACK("\3") "\0\x90\x3c"), "last event is cut short");
    assert_refused(BYTES(HEADER("\0", "\1") TRACK("\3") "\0\x3c\x40"), "track 1: an event has no");
    assert_refused(BYTES(HEADER("\0", "\1") TRACK("\5") "\xff\xff\xff\xff\0"), "four bytes");
    assert_refused(BYTES(HEADER("\0", "\1") TRACK("\7") "\xff\xff\xff\x7f\xff\x2f\0"), "the limit");
}

static void whatever_damage_is_read_keeps_the_promises(void **state) {
    (void)state;
    static const char whole[] =
        HEADER("\1", "\2") TRACK("\x14") NOTE NOTE END TRACK("\x0b") "\x60" SLOW END;
    Random random = {1};
    int accepted = 0;
    for (int round = 0; round < 200; round++) {
        char damaged[sizeof whole];
        memcpy(damaged, whole, sizeof whole);
        for (int i = 0; i < 3; i++) {
            uint32_t place = random_below(&random, sizeof whole);
            damaged[place] = (char)random_bits(&random);
        }
        Song song;
        Error error;
        accepted += read_bytes(damaged, sizeof whole - random_below(&random, 4), &song, &error);
        for (uint32_t i = 0; i < song.events.count; i++) {
            const MidiEvent *event = &song.events.items[i];
            assert_true(event->first < 128 && event->second < 128);
            assert_true(event->seconds >= (i ? event[-1].seconds : 0));
            assert_true(event->seconds <= song.seconds);
        }
        midi_free(&song);
    }
    assert_in_range(accepted, 20, 180);
}

static void other_peoples_files_give_the_expected_values(void **state) {
    (void)state;
    Error error;
    json_t *expected = json_file_read(SHARED_FILES "/expected.json", 1 << 20, &error);
    if (!expected) {
        print_message("skipped: %s\n", error.text);
        skip();
    }
    const char *name;
    json_t *values;
    json_object_foreach(expected, name, values) {
        Bytes bytes;
        if (json_object_get(values, "notes")) {
            assert_true(file_read(path_join(SHARED_FILES, name).text, 1 << 20, &bytes, &error));
            assert_reads_as(bytes.data, bytes.size,
                            (uint32_t)json_integer_value(json_object_get(values, "notes")),
                            lround(json_number_value(json_object_get(values, "seconds")) * 1000));
            free(bytes.data);
        }
    }
    json_decref(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(time_follows_the_format_the_tempo_and_the_division),
        scratch_test(events_come_merged_with_their_loop_start),
        scratch_test(what_players_tolerate_is_read),
        scratch_test(a_broken_file_is_told_why),
        scratch_test(whatever_damage_is_read_keeps_the_promises),
        scratch_test(other_peoples_files_give_the_expected_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

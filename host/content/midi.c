#include "content/midi.h"

#include <string.h>
#include <strings.h>

#include "base/sort.h"

#define CHUNK_HEADER_SIZE 8
#define END_OF_TRACK_SIZE 3
#define DEFAULT_TEMPO 500000 /* microseconds to a quarter note */
#define CONTROL_LOOP_START 111

#define STATUS_SYSEX 0xf0
#define STATUS_ESCAPE 0xf7
#define STATUS_META 0xff
#define META_MARKER 0x06
#define META_END 0x2f
#define META_TEMPO 0x51

/* Reading past the end gives zeros, and is remembered. */
typedef struct Cursor {
    const uint8_t *at, *end;
    bool overran;
} Cursor;

typedef enum EntryKind {
    ENTRY_EVENT,
    ENTRY_TEMPO,
    ENTRY_LOOP_START,
    ENTRY_END
} EntryKind;

/* Something in a track, before ticks become seconds. */
typedef struct Entry {
    uint64_t tick;
    EntryKind kind;
    uint32_t tempo;
    MidiEvent event;
} Entry;

typedef struct Reading {
    uint32_t format, track_count, division;
    LIST(Entry) entries;
    uint64_t tick;
    uint8_t running_status;
    bool track_ended;
} Reading;

static size_t bytes_left(const Cursor *cursor) {
    return (size_t)(cursor->end - cursor->at);
}

/* The next `size` bytes, or as many as there are. */
static Cursor take_span(Cursor *cursor, size_t size) {
    if (size > bytes_left(cursor)) {
        size = bytes_left(cursor);
        cursor->overran = true;
    }
    cursor->at += size;
    return (Cursor){.at = cursor->at - size, .end = cursor->at};
}

static uint8_t take_byte(Cursor *cursor) {
    Cursor span = take_span(cursor, 1);
    return bytes_left(&span) ? *span.at : 0;
}

static uint32_t take_big_endian(Cursor *cursor, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | take_byte(cursor);
    }
    return value;
}

static bool take_word(Cursor *cursor, const char word[4]) {
    Cursor span = take_span(cursor, 4);
    return bytes_left(&span) == 4 && memcmp(span.at, word, 4) == 0;
}

static bool take_varying(Cursor *cursor, uint32_t *value, Error *error) {
    *value = 0;
    for (int i = 0; i < 4; i++) {
        uint8_t byte = take_byte(cursor);
        *value = *value << 7 | (byte & 0x7f);
        if (byte < 0x80) {
            return true;
        }
    }
    return fail(error, "a time or length takes more than four bytes");
}

/* Some editors write a velocity or a volume past the top, and players hold it there. */
static uint8_t take_data(Cursor *cursor) {
    uint8_t byte = take_byte(cursor);
    return byte < 0x80 ? byte : 0x7f;
}

static void add_entry(Reading *reading, Entry entry) {
    entry.tick = reading->tick;
    LIST_PUSH(reading->entries, entry);
}

static void read_channel_event(Reading *reading, Cursor *track) {
    MidiEvent event = {.kind = reading->running_status >> 4,
                       .channel = reading->running_status & 0xf};
    event.first = take_data(track);
    if (event.kind != MIDI_PROGRAM && event.kind != MIDI_CHANNEL_PRESSURE) {
        event.second = take_data(track);
    }
    if (event.kind == MIDI_NOTE_ON && event.second == 0) {
        event.kind = MIDI_NOTE_OFF;
    }
    bool marks_loop = event.kind == MIDI_CONTROL && event.first == CONTROL_LOOP_START;
    add_entry(reading,
              (Entry){.kind = marks_loop ? ENTRY_LOOP_START : ENTRY_EVENT, .event = event});
}

static void read_meta(Reading *reading, uint8_t type, Cursor data) {
    static const char loop_start[] = "loopStart";
    if (type == META_END) {
        reading->track_ended = true;
    } else if (type == META_TEMPO && bytes_left(&data) >= 3) {
        add_entry(reading, (Entry){.kind = ENTRY_TEMPO, .tempo = take_big_endian(&data, 3)});
    } else if (type == META_MARKER && bytes_left(&data) == strlen(loop_start) &&
               strncasecmp((const char *)data.at, loop_start, strlen(loop_start)) == 0) {
        add_entry(reading, (Entry){.kind = ENTRY_LOOP_START});
    }
}

static bool read_system_event(Reading *reading, uint8_t status, Cursor *track, Error *error) {
    if (status != STATUS_META && status != STATUS_SYSEX && status != STATUS_ESCAPE) {
        /* These belong on a cable and not in a file, but recorders leave them in. */
        static const uint8_t data_sizes[16] = {[1] = 1, [2] = 2, [3] = 1};
        take_span(track, data_sizes[status & 0xf]);
        return true;
    }
    uint8_t type = status == STATUS_META ? take_byte(track) : 0;
    uint32_t size;
    if (!take_varying(track, &size, error)) {
        return false;
    }
    Cursor data = take_span(track, size);
    if (status == STATUS_META) {
        read_meta(reading, type, data);
    }
    return true;
}

/* Running status outlives system events. The standard says otherwise, but files rely on it. */
static bool read_event(Reading *reading, Cursor *track, Error *error) {
    uint32_t delay;
    if (!take_varying(track, &delay, error)) {
        return false;
    }
    reading->tick += delay;
    if (bytes_left(track) == 0) {
        return true;
    }
    if (*track->at >= STATUS_SYSEX) {
        return read_system_event(reading, take_byte(track), track, error);
    }
    if (*track->at >= 0x80) {
        reading->running_status = take_byte(track);
    }
    if (!reading->running_status) {
        return fail(error, "an event has no status byte");
    }
    read_channel_event(reading, track);
    return true;
}

/* A track may lack its end mark, or claim more bytes than follow that mark, but lose no music. */
static bool read_track(Reading *reading, Cursor track, size_t missing, Error *error) {
    reading->running_status = 0;
    reading->track_ended = false;
    while (!reading->track_ended && bytes_left(&track) > 0) {
        if (!read_event(reading, &track, error)) {
            return false;
        }
    }
    if (!reading->track_ended && missing > END_OF_TRACK_SIZE) {
        return fail(error, "the file is cut short by %zu bytes", missing);
    }
    if (!reading->track_ended && missing == 0 && track.overran) {
        return fail(error, "its last event is cut short");
    }
    add_entry(reading, (Entry){.kind = ENTRY_END});
    return true;
}

/* Leaves `file` on the wrapper's "data" chunk, if it is a wrapper. */
static void unwrap(Cursor *file) {
    Cursor riff = *file;
    bool is_riff = take_word(&riff, "RIFF");
    take_span(&riff, 4);
    if (!is_riff || !take_word(&riff, "RMID")) {
        return;
    }
    while (bytes_left(&riff) >= CHUNK_HEADER_SIZE) {
        bool is_data = take_word(&riff, "data");
        uint32_t size = __builtin_bswap32(take_big_endian(&riff, 4));
        Cursor chunk = take_span(&riff, size);
        if (is_data) {
            *file = chunk;
            return;
        }
        take_span(&riff, size % 2);
    }
}

static bool counts_frames(const Reading *reading) {
    return reading->division >= 0x8000;
}

static bool read_header(Reading *reading, Cursor *file, Error *error) {
    if (!take_word(file, "MThd")) {
        return fail(error, "not a standard MIDI file; export the piece as one (.mid)");
    }
    Cursor header = take_span(file, take_big_endian(file, 4));
    reading->format = take_big_endian(&header, 2);
    reading->track_count = take_big_endian(&header, 2);
    reading->division = take_big_endian(&header, 2);
    if (header.overran) {
        return fail(error, "the header is cut short");
    }
    if (reading->format > 2) {
        return fail(error, "MIDI format %u is unknown; export as format 0 or 1", reading->format);
    }
    if ((reading->division & (counts_frames(reading) ? 0xff : 0x7fff)) == 0) {
        return fail(error, "the header's time division is 0");
    }
    return true;
}

static bool read_tracks(Reading *reading, Cursor *file, Error *error) {
    uint32_t found = 0;
    while (found < reading->track_count && bytes_left(file) >= CHUNK_HEADER_SIZE) {
        bool is_track = take_word(file, "MTrk");
        uint32_t size = take_big_endian(file, 4);
        Cursor chunk = take_span(file, size);
        if (!is_track) {
            continue;
        }
        if (reading->format == 2) {
            add_entry(reading, (Entry){.kind = ENTRY_TEMPO, .tempo = DEFAULT_TEMPO});
        } else {
            reading->tick = 0;
        }
        found++;
        if (!read_track(reading, chunk, size - bytes_left(&chunk), error)) {
            return fail_in(error, "track %u", found);
        }
    }
    return found > 0 || fail(error, "it has no tracks");
}

static double seconds_per_tick(const Reading *reading, uint32_t tempo) {
    if (!counts_frames(reading)) {
        return tempo / 1e6 / reading->division;
    }
    uint32_t frames = 256 - (reading->division >> 8);
    double frames_per_second = frames == 29 ? 30000.0 / 1001 : frames;
    return 1 / (frames_per_second * (reading->division & 0xff));
}

static int compare_ticks(const void *a, const void *b) {
    uint64_t first = ((const Entry *)a)->tick;
    uint64_t second = ((const Entry *)b)->tick;
    return (first > second) - (first < second);
}

static void merge_tracks(Reading *reading, Song *song) {
    Entry *spare = memory_new(reading->entries.count, sizeof(Entry));
    sort_stable(reading->entries.items, spare, reading->entries.count, sizeof(Entry),
                compare_ticks);
    free(spare);

    double pace = seconds_per_tick(reading, DEFAULT_TEMPO);
    uint64_t pace_tick = 0;
    double pace_seconds = 0;
    for (uint32_t i = 0; i < reading->entries.count; i++) {
        Entry entry = reading->entries.items[i];
        song->seconds = pace_seconds + (double)(entry.tick - pace_tick) * pace;
        if (entry.kind == ENTRY_TEMPO && entry.tempo > 0) {
            pace = seconds_per_tick(reading, entry.tempo);
            pace_tick = entry.tick;
            pace_seconds = song->seconds;
        } else if (entry.kind == ENTRY_LOOP_START) {
            song->loop_start = song->seconds;
        } else if (entry.kind == ENTRY_EVENT) {
            entry.event.seconds = song->seconds;
            song->notes += entry.event.kind == MIDI_NOTE_ON;
            LIST_PUSH(song->events, entry.event);
        }
    }
}

static bool read_song(Reading *reading, Cursor file, Song *song, Error *error) {
    unwrap(&file);
    if (!read_header(reading, &file, error) || !read_tracks(reading, &file, error)) {
        return false;
    }
    merge_tracks(reading, song);
    if (song->seconds > MAX_MIDI_SECONDS) {
        return fail(error, "it lasts %.0f seconds, and the limit is %d", song->seconds,
                    MAX_MIDI_SECONDS);
    }
    return true;
}

bool midi_read(const char *path, Song *song, Error *error) {
    *song = (Song){0};
    Bytes bytes;
    if (!file_read(path, MAX_MIDI_BYTES, &bytes, error)) {
        return false;
    }
    const uint8_t *start = (const uint8_t *)bytes.data;
    Reading reading = {0};
    bool read = read_song(&reading, (Cursor){.at = start, .end = start + bytes.size}, song, error);
    free(reading.entries.items);
    free(bytes.data);
    if (!read) {
        midi_free(song);
        return fail_in(error, "%s", path);
    }
    return true;
}

void midi_free(Song *song) {
    free(song->events.items);
    *song = (Song){0};
}

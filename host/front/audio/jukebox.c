#include "front/audio/jukebox.h"

#include "content/asset.h"
#include "front/audio/complaint.h"

#define CUT_SECONDS 0.35f
#define OPENING_SECONDS 0.9f /* short, since two pieces in different keys are both heard */
#define RESUMING_SECONDS 1.6f

Jukebox jukebox_new(const char *assets_folder) {
    return (Jukebox){.music = music_new(), .assets = assets_folder};
}

void jukebox_free(Jukebox *jukebox) {
    music_free(jukebox->music);
    free(jukebox->bookmarks.items);
}

static const char *folder_of(const Jukebox *jukebox, Piece piece) {
    return piece.folder ? piece.folder : jukebox->assets;
}

static bool read_piece(const char *folder, const char *name, Song *song) {
    Path path = asset_path(folder, "music", name, "mid");
    Error error;
    if (asset_is_inside(folder, path.text, &error) && midi_read(path.text, song, &error)) {
        return true;
    }
    complain_unplayed(&error);
    return false;
}

/* Returns the name of the one that it has read, or "" with an empty song. */
static const char *read_either(const Jukebox *jukebox, Piece piece, Song *song) {
    *song = (Song){0};
    if (read_piece(folder_of(jukebox, piece), piece.name, song)) {
        return piece.name;
    }
    bool has_another = piece.stand_in && (piece.folder || !text_equal(piece.name, piece.stand_in));
    return has_another && read_piece(jukebox->assets, piece.stand_in, song) ? piece.stand_in : "";
}

static uint64_t hash_song(const Song *song) {
    uint64_t hash = hash_add((uint64_t)(song->seconds * SAMPLE_RATE),
                             (uint64_t)(song->loop_start * SAMPLE_RATE));
    for (uint32_t i = 0; i < song->events.count; i++) {
        const MidiEvent *event = &song->events.items[i];
        hash = hash_add(hash, (uint64_t)(event->seconds * SAMPLE_RATE));
        hash = hash_add(hash, event->kind << 24 | (uint32_t)(event->channel << 16 |
                                                             event->first << 8 | event->second));
    }
    return hash;
}

static double *place_in(Jukebox *jukebox, const char *name) {
    uint32_t i = 0;
    while (i < jukebox->bookmarks.count && !text_equal(jukebox->bookmarks.items[i].name, name)) {
        i++;
    }
    if (i == jukebox->bookmarks.count) {
        LIST_PUSH(jukebox->bookmarks, (Bookmark){0});
        text_copy(jukebox->bookmarks.items[i].name, ID_SIZE, name);
    }
    return &jukebox->bookmarks.items[i].seconds;
}

static Entrance entrance_of(Jukebox *jukebox, Piece piece, const char *name) {
    if (piece.once) {
        return (Entrance){.fade = CUT_SECONDS};
    }
    double from = piece.resumes ? *place_in(jukebox, name) : 0;
    return (Entrance){
        .loops = true, .from = from, .fade = from > 0 ? RESUMING_SECONDS : OPENING_SECONDS};
}

static uint64_t key_of(const Jukebox *jukebox, Piece piece) {
    return hash_text(hash_text(0, folder_of(jukebox, piece)), piece.name);
}

void jukebox_play(Jukebox *jukebox, Piece piece) {
    uint64_t asked = key_of(jukebox, piece);
    if (asked == jukebox->asked || !music_has_room(jukebox->music)) {
        return;
    }
    jukebox->asked = asked;
    Song song;
    const char *name = read_either(jukebox, piece, &song);
    uint64_t playing = hash_song(&song);
    if (playing == jukebox->playing) {
        midi_free(&song);
    } else {
        *place_in(jukebox, jukebox->name) = jukebox->left_over ? 0 : music_seconds(jukebox->music);
        music_start(jukebox->music, song, entrance_of(jukebox, piece, name));
    }
    jukebox->playing = playing;
    jukebox->left_over = false;
    text_copy(jukebox->name, sizeof jukebox->name, name);
}

bool jukebox_has_finished(const Jukebox *jukebox, Piece piece) {
    return jukebox->asked == key_of(jukebox, piece) && music_has_ended(jukebox->music);
}

void jukebox_review(Jukebox *jukebox) {
    jukebox->asked = 0;
}

void jukebox_forget_places(Jukebox *jukebox) {
    jukebox->bookmarks.count = 0;
    jukebox->left_over = true;
    jukebox_review(jukebox); /* so that, asked for again, it is no longer left over */
}

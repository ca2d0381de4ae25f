#include "front/audio/music.h"

#include <stdatomic.h>
#include <string.h>

#include "front/audio/leveller.h"
#include "front/audio/player.h"
#include "front/audio/room.h"

#define DECK_COUNT 3
#define NOTE_LEVEL 0.27f
#define LEVELLING_SECONDS 1.5f
#define ROOM_SECONDS 2.0f
#define ROOM_WET 0.3f
#define GLIDE 0.008f /* of the way to the wanted gain, in a block */

/* While `busy` it belongs to the device's thread, but for the atomics; otherwise to the game's. */
typedef struct Deck {
    atomic_bool busy;
    _Atomic float fade_step; /* for each block; negative once it is leaving */
    _Atomic float seconds;
    float fade; /* from 0 to 1 */
    Song song;
    Player player;
} Deck;

struct Music {
    Deck decks[DECK_COUNT];
    Deck *latest;
    _Atomic float wanted_gain;

    /* The device's. */
    float gain;
    Room room;
    Leveller leveller;
    Stereo block[BLOCK_FRAMES];
    int frames_left; /* of that block */
};

Music *music_new(void) {
    Music *music = memory_new(1, sizeof *music);
    music->latest = &music->decks[0];
    music->gain = 1;
    music->wanted_gain = 1;
    music->leveller =
        (Leveller){.ceiling = LOUDEST_MUSIC / NOTE_LEVEL, .seconds = LEVELLING_SECONDS};
    room_init(&music->room, ROOM_SECONDS, ROOM_WET);
    return music;
}

void music_free(Music *music) {
    for (int i = 0; i < DECK_COUNT; i++) {
        midi_free(&music->decks[i].song);
    }
    free(music);
}

static Deck *idle_deck(Music *music) {
    for (int i = 0; i < DECK_COUNT; i++) {
        if (!music->decks[i].busy) {
            return &music->decks[i];
        }
    }
    return NULL;
}

bool music_has_room(Music *music) {
    return idle_deck(music);
}

void music_start(Music *music, Song song, Entrance entrance) {
    Deck *deck = idle_deck(music);
    float step = BLOCK_SECONDS / entrance.fade;
    midi_free(&deck->song);
    deck->song = song;
    player_start(&deck->player, &deck->song, entrance.loops, entrance.from);
    deck->seconds = (float)deck->player.seconds;
    deck->fade = deck->player.seconds > 0 ? 0 : 1;
    music->latest->fade_step = -step;
    deck->fade_step = step;
    deck->busy = true;
    music->latest = deck;
}

void music_set_gain(Music *music, float gain) {
    music->wanted_gain = gain;
}

double music_seconds(const Music *music) {
    return music->latest->seconds;
}

bool music_has_ended(const Music *music) {
    const Deck *deck = music->latest;
    return !deck->busy || (!deck->player.loops && deck->seconds >= deck->song.seconds);
}

static void add_ramped(Stereo *out, const Stereo *in, float from, float to) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = from + (to - from) * (float)(i + 1) / BLOCK_FRAMES;
        out[i].left += in[i].left * gain;
        out[i].right += in[i].right * gain;
    }
}

static void add_deck(Deck *deck, Stereo out[BLOCK_FRAMES]) {
    Stereo block[BLOCK_FRAMES] = {0};
    bool goes_on = player_add_block(&deck->player, block);
    float before = deck->fade;
    deck->fade = clamp_float(before + deck->fade_step, 0, 1);
    add_ramped(out, block, sinf(before * HALF_TURN / 2), sinf(deck->fade * HALF_TURN / 2));
    deck->seconds = (float)deck->player.seconds;
    deck->busy = goes_on && deck->fade > 0;
}

static void render_block(Music *music) {
    Stereo sum[BLOCK_FRAMES] = {0};
    for (int i = 0; i < DECK_COUNT; i++) {
        if (music->decks[i].busy) {
            add_deck(&music->decks[i], sum);
        }
    }
    room_apply(&music->room, sum, BLOCK_FRAMES);
    leveller_apply(&music->leveller, sum, BLOCK_FRAMES);
    float before = music->gain;
    music->gain += (music->wanted_gain + FAINT_BIAS - before) * GLIDE;
    memset(music->block, 0, sizeof music->block);
    add_ramped(music->block, sum, before * NOTE_LEVEL, music->gain * NOTE_LEVEL);
    music->frames_left = BLOCK_FRAMES;
}

void music_render(Music *music, Stereo *frames, int count) {
    for (int i = 0; i < count; i++) {
        if (music->frames_left == 0) {
            render_block(music);
        }
        frames[i] = music->block[BLOCK_FRAMES - music->frames_left--];
    }
}

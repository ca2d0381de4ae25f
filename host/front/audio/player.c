#include "front/audio/player.h"

#include <string.h>

#define SHORTEST_LOOP 0.25
#define EVENTS_PER_BLOCK 128 /* the rest wait, so that no file can hold up the device */

static double loop_start(const Song *song) {
    return song->seconds - song->loop_start >= SHORTEST_LOOP ? song->loop_start : 0;
}

static bool is_due(const Player *player) {
    const Song *song = player->song;
    return player->next < song->events.count &&
           song->events.items[player->next].seconds < player->seconds;
}

static void wind_to(Player *player, double seconds, bool with_held_notes) {
    MidiEvent held[MIDI_CHANNELS][128] = {0};
    synth_init(&player->synth);
    player->seconds = seconds;
    for (player->next = 0; is_due(player); player->next++) {
        const MidiEvent *event = &player->song->events.items[player->next];
        if (event->kind == MIDI_NOTE_ON || event->kind == MIDI_NOTE_OFF) {
            held[event->channel][event->first] = *event;
        } else {
            synth_obey(&player->synth, event);
        }
    }
    for (int channel = 0; with_held_notes && channel < MIDI_CHANNELS; channel++) {
        for (size_t key = 0; key < COUNT_OF(held[channel]); key++) {
            if (held[channel][key].kind == MIDI_NOTE_ON) {
                synth_obey(&player->synth, &held[channel][key]);
            }
        }
    }
}

void player_start(Player *player, const Song *song, bool loops, double from) {
    player->song = song;
    player->loops = loops && song->seconds >= SHORTEST_LOOP;
    wind_to(player, loop_start(song), false);
    player->loop_event = player->next;
    memcpy(player->loop_controls, player->synth.channels, sizeof player->loop_controls);
    wind_to(player, from < song->seconds ? from : 0, true);
}

static void obey_due_events(Player *player) {
    for (int i = 0; i < EVENTS_PER_BLOCK && is_due(player); i++) {
        synth_obey(&player->synth, &player->song->events.items[player->next++]);
    }
}

bool player_add_block(Player *player, Stereo out[BLOCK_FRAMES]) {
    const Song *song = player->song;
    player->seconds += (double)BLOCK_FRAMES / SAMPLE_RATE;
    obey_due_events(player);
    bool ended = player->seconds > song->seconds;
    if (ended) {
        synth_let_go(&player->synth);
    }
    if (ended && player->loops) {
        player->seconds -= song->seconds - loop_start(song);
        player->next = player->loop_event;
        memcpy(player->synth.channels, player->loop_controls, sizeof player->loop_controls);
        obey_due_events(player);
    }
    return synth_add_block(&player->synth, out) || !ended || player->loops;
}

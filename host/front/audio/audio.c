#include "front/audio/audio.h"

#include <stdatomic.h>

#include "front/audio/channels.h"
#include "front/audio/jukebox.h"
#include "front/audio/leveller.h"
#include "front/audio/limiter.h"
#include "front/audio/room.h"
#include "os/quiet.h"

#define DEVICE_FRAMES 1024
#define HEADROOM 64.0f /* all is summed this much fainter, so that SDL has nothing to clamp */
#define EFFECTS_LEVEL 0.75f
#define HUSHED_LEVEL 0.4f
#define ROOM_SECONDS 0.7f
#define ROOM_WET 0.1f
#define LEVELLING_SECONDS 0.5f
#define MASTER_STEP (1 / (0.04f * SAMPLE_RATE))
#define LONGEST_FAREWELL 150 /* milliseconds */

struct Audio {
    Path assets;
    Bank *bank;
    Channels channels;
    Jukebox jukebox;
    Volumes volumes;

    /* In this frame. */
    bool piece_asked, hushed;
    SDL_Rect hovered, hovered_before;

    _Atomic float wanted_gain;
    atomic_int silent_buffers; /* in a row */

    /* The device's. */
    float gain;
    Room room;
    Leveller leveller;
    Limiter limiter;
};

static void SDLCALL render_music(void *music, Uint8 *stream, int size) {
    Stereo *frames = (Stereo *)(void *)stream;
    int count = size / (int)sizeof(Stereo);
    music_render(music, frames, count);
    for (int i = 0; i < count; i++) {
        frames[i] = (Stereo){frames[i].left / HEADROOM, frames[i].right / HEADROOM};
    }
}

static void SDLCALL finish_mix(void *context, Uint8 *stream, int size) {
    Audio *audio = context;
    Stereo *frames = (Stereo *)(void *)stream;
    int count = size / (int)sizeof(Stereo);
    float wanted = audio->wanted_gain;
    room_apply(&audio->room, frames, count);
    leveller_apply(&audio->leveller, frames, count);
    for (int i = 0; i < count; i++) {
        audio->gain = move_toward(audio->gain, wanted, MASTER_STEP);
        frames[i].left *= audio->gain * HEADROOM;
        frames[i].right *= audio->gain * HEADROOM;
    }
    limiter_apply(&audio->limiter, frames, count);
    audio->silent_buffers = audio->gain > 0 ? 0 : min_int(audio->silent_buffers + 1, INT8_MAX);
}

/* Hearing is nearer to the square of a slider's place than to the place. */
static float gain_of(float volume) {
    volume = clamp_float(volume, 0, 1);
    return volume * volume;
}

static void apply_volumes(Audio *audio) {
    audio->wanted_gain = gain_of(audio->volumes.master);
    audio->channels.gain = gain_of(audio->volumes.effects) * EFFECTS_LEVEL / HEADROOM;
    music_set_gain(audio->jukebox.music,
                   gain_of(audio->volumes.music) * (audio->hushed ? HUSHED_LEVEL : 1));
}

/* Where there is no sound card, ALSA says so in eight lines of its own. */
static bool open_device(void) {
    Handle errors = quiet_begin();
    bool opened = Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, 2, DEVICE_FRAMES, NULL, 0) == 0;
    quiet_end(errors);
    return opened;
}

Audio *audio_open(const char *assets_folder) {
    if (!open_device()) {
        SDL_Log("Playing without sound: %s", Mix_GetError());
        return NULL;
    }
    Audio *audio = memory_new(1, sizeof *audio);
    text_copy(audio->assets.text, sizeof audio->assets.text, assets_folder);
    audio->bank = bank_new(assets_folder);
    audio->jukebox = jukebox_new(audio->assets.text);
    audio->piece_asked = true; /* the first update comes before any scene could ask */
    room_init(&audio->room, ROOM_SECONDS, ROOM_WET);
    audio->leveller = (Leveller){.ceiling = LOUDEST_MIX / HEADROOM, .seconds = LEVELLING_SECONDS};
    audio_set_volumes(audio, (Volumes){1, 1, 1});
    Mix_AllocateChannels(CHANNEL_COUNT);
    Mix_SetPostMix(finish_mix, audio);
    Mix_HookMusic(render_music, audio->jukebox.music);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) {
        return;
    }
    /* To stop in the middle of a wave would click. */
    audio->wanted_gain = 0;
    for (int waited = 0; waited < LONGEST_FAREWELL && audio->silent_buffers < 3; waited++) {
        SDL_Delay(1);
    }
    Mix_HookMusic(NULL, NULL);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    channels_free(&audio->channels);
    jukebox_free(&audio->jukebox);
    bank_free(audio->bank);
    free(audio);
}

void audio_update(Audio *audio, float seconds) {
    if (!audio) {
        return;
    }
    if (!audio->piece_asked) {
        jukebox_play(&audio->jukebox, (Piece){.name = MENU_PIECE});
    }
    apply_volumes(audio);
    channels_update(&audio->channels, seconds, audio->hushed);
    audio->piece_asked = audio->hushed = false;
    audio->hovered_before = audio->hovered;
    audio->hovered = (SDL_Rect){0};
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    if (audio) {
        audio->volumes = volumes;
        apply_volumes(audio);
    }
}

bool audio_is_between_pieces(const Audio *audio) {
    return audio && music_has_ended(audio->jukebox.music);
}

void audio_play(Audio *audio, const char *name) {
    if (audio) {
        channels_play(&audio->channels, audio->bank, bank_named_sound(audio->bank, NULL, name),
                      (Placement){.gain = 1, .urgent = true});
    }
}

void audio_hover(Audio *audio, SDL_Rect button) {
    if (audio) {
        /* By overlap, since a button may slide or swell under the pointer. */
        if (!SDL_HasIntersection(&button, &audio->hovered_before)) {
            audio_play(audio, "hover");
        }
        audio->hovered = button;
    }
}

void audio_ask(Audio *audio, Piece piece) {
    if (audio) {
        audio->piece_asked = true;
        jukebox_play(&audio->jukebox, piece);
    }
}

void audio_hush(Audio *audio) {
    if (audio) {
        audio->hushed = true;
    }
}

void audio_review(Audio *audio) {
    if (audio) {
        bank_empty(audio->bank);
        jukebox_review(&audio->jukebox);
    }
}

Jukebox *audio_jukebox(Audio *audio) {
    return &audio->jukebox;
}

Channels *audio_channels(Audio *audio) {
    return &audio->channels;
}

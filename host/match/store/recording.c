#include "match/store/recording.h"

#include "base/language.h"
#include "match/store/stored_journal.h"
#include "match/store/stored_map.h"
#include "protocol/names.h"

Recording recording_of(const Match *match) {
    const Snapshot *snapshot = match_snapshot(match);
    Recording recording = {
        .rules = RULES_VERSION,
        .map = *match_map(match),
        .ending = {snapshot->outcome, snapshot->tick, snapshot->wave, match_is_unranked(match), 0},
    };
    const char *name =
        match_written_description(match)->definitions[snapshot->hero.body.definition].name;
    text_copy(recording.hero_name, sizeof recording.hero_name,
              name[0] != '\0' ? name : match_setup(match)->hero);
    return recording;
}

static json_t *encode_ending(const Ending *ending) {
    return json_pack("{ss si si sb so}", "outcome", outcome_names[ending->outcome], "tick",
                     ending->tick, "wave", ending->wave, "unranked", ending->unranked, "hash",
                     encode_wide(ending->hash));
}

static Ending decode_ending(Decoder *decoder, const json_t *object) {
    Ending ending;
    ending.outcome =
        (Outcome)decode_choice(decoder, object, "outcome", outcome_names, OUTCOME_COUNT);
    ending.tick = decode_ticks(decoder, object, "tick");
    ending.wave = decode_int(decoder, object, "wave", 0, ENDLESS_WAVES);
    ending.unranked = decode_bool(decoder, object, "unranked");
    ending.hash = decode_wide(decoder, object, "hash");
    return ending;
}

static bool pack(const Recording *recording, ContainerKind kind, Bytes *file, Error *error) {
    Encoder encoder = {0};
    json_t *root = json_pack("{si so}", "rules", recording->rules, "ending",
                             encode_ending(&recording->ending));
    if (recording->ending.tick > CINDER_MAX_TICKS) {
        encoder_refuse(&encoder, "ticks", (size_t)CINDER_MAX_TICKS);
    }
    json_object_set_new(root, "hero_name", encode_text(recording->hero_name));
    json_object_set_new(root, "map", encode_map(&encoder, &recording->map));
    json_object_set_new(root, "journal", encode_journal(&encoder, &recording->journal));

    Container container = {kind, root, {encoder.attached.items, encoder.attached.count}};
    bool packed = encoder.failed ? fail(error, "%s", encoder.error.text)
                                 : container_pack(&container, file, error);
    container_free(&container);
    return packed;
}

bool recording_write(const Recording *recording, ContainerKind kind, const char *path,
                     Error *error) {
    if (recording->journal.checkpoints.items[0].setup.mode == MODE_SANDBOX) {
        return fail(error, "%s: a sandbox cannot be kept", path);
    }
    Bytes file;
    if (!pack(recording, kind, &file, error)) {
        return fail_in(error, "%s", path);
    }
    bool written = file_write_durably(path, file.data, file.size, error);
    free(file.data);
    return written;
}

bool recording_copy(const char *from, const char *to, Error *error) {
    Bytes file;
    if (!file_read(from, MAX_CONTAINER_BYTES, &file, error)) {
        return false;
    }
    bool written = file_write_durably(to, file.data, file.size, error);
    free(file.data);
    return written;
}

static void check_agreement(Decoder *decoder, const Recording *recording, ContainerKind kind) {
    const Journal *journal = &recording->journal;
    const Ending *ending = &recording->ending;
    uint32_t commands = journal->commands.count;
    bool in_time =
        journal->checkpoints.items[journal->checkpoints.count - 1].tick <= ending->tick &&
        (commands == 0 || journal->commands.items[commands - 1].tick <= ending->tick);
    decoder_require(decoder, in_time, "its journal goes on after its end");
    if (kind == CONTAINER_SAVE) {
        decoder_require(decoder, journal->checkpoints.count == 1, "a save has one checkpoint");
    } else {
        decoder_require(decoder, ending->outcome != OUTCOME_HALTED || journal->faults.count > 0,
                        "it halts without a fault");
    }
}

static bool decode(const Container *container, Recording *recording, Error *error) {
    const json_t *root = container->root;
    Decoder decoder = {.attached = container->attached};
    recording->rules = decode_int(&decoder, root, "rules", 1, INT32_MAX);
    decode_text(&decoder, root, "hero_name", recording->hero_name, sizeof recording->hero_name);
    recording->ending = decode_ending(&decoder, json_object_get(root, "ending"));
    decode_map(&decoder, json_object_get(root, "map"), &recording->map);
    decode_journal(&decoder, json_object_get(root, "journal"), recording->map.battlefield,
                   &recording->journal);
    if (!decoder.failed) {
        check_agreement(&decoder, recording, container->kind);
    }
    text_make_printable(decoder.error.text, sizeof decoder.error.text); /* it quotes the file */
    return !decoder.failed || fail(error, tr("damaged: %s"), decoder.error.text);
}

Soundness recording_read(const char *path, ContainerKind kind, Recording *recording, Error *error) {
    *recording = (Recording){0};
    Bytes file;
    if (!file_read(path, MAX_CONTAINER_BYTES, &file, error)) {
        return FILE_DAMAGED;
    }
    Container container = {.kind = kind};
    Soundness soundness = container_unpack(&file, &container, error);
    free(file.data);
    if (soundness == FILE_SOUND) {
        soundness = decode(&container, recording, error) ? FILE_SOUND : FILE_DAMAGED;
        container_free(&container);
    }
    if (soundness != FILE_SOUND) {
        recording_free(recording);
        error_prefix(error, "%s", path);
    }
    return soundness;
}

void recording_free(Recording *recording) {
    map_free(&recording->map);
    journal_free(&recording->journal);
    *recording = (Recording){0};
}

Checkpoint checkpoint_with_waves(const Journal *journal, uint32_t index) {
    Checkpoint checkpoint = journal->checkpoints.items[index];
    while (!checkpoint.battlefield && index > 0) {
        checkpoint.battlefield = journal->checkpoints.items[--index].battlefield;
    }
    return checkpoint;
}

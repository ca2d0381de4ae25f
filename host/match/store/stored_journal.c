#include "match/store/stored_journal.h"

#include <sodium.h>
#include <string.h>

#include "content/version.h"
#include "match/store/stored_map.h"
#include "protocol/ids.h"
#include "protocol/names.h"

static const ListLimit command_list = {"commands", MAX_STORED_COMMANDS};
static const ListLimit checkpoint_list = {"checkpoints", MAX_STORED_CHECKPOINTS};
static const ListLimit fault_list = {"faults", MAX_STORED_FAULTS};
static const ListLimit hash_list = {"hashes", CINDER_MAX_TICKS / CINDER_TICKS_PER_SECOND + 1};

/* Files hold these words, so the enums are free to change. */
static const char *const command_words[] = {[COMMAND_IMPROVE] = "improve",
                                            [COMMAND_PRIORITISE] = "prioritise",
                                            [COMMAND_DISMANTLE] = "dismantle",
                                            [COMMAND_CALL_WAVE] = "call-wave",
                                            [COMMAND_DASH] = "dash",
                                            [COMMAND_FIGHT_ON] = "fight-on",
                                            [COMMAND_OMEN] = "omen",
                                            [COMMAND_MOVE] = "move",
                                            [COMMAND_ATTACK] = "attack",
                                            [COMMAND_STOP] = "stop",
                                            [COMMAND_CAST] = "cast",
                                            [COMMAND_UPGRADE] = "upgrade",
                                            [COMMAND_SPAWN] = "spawn",
                                            [COMMAND_GOLD] = "gold",
                                            [COMMAND_OPEN] = "open",
                                            [COMMAND_TRAIN] = "train",
                                            [COMMAND_EQUIP] = "equip",
                                            [COMMAND_BUY] = "buy",
                                            [COMMAND_SELL] = "sell",
                                            [COMMAND_DRINK] = "drink",
                                            [COMMAND_REPAIR] = "repair",
                                            [COMMAND_FELL] = "fell",
                                            [COMMAND_WOOD] = "wood",
                                            [COMMAND_LEVEL] = "level",
                                            [COMMAND_WAVE] = "wave"};
_Static_assert(COUNT_OF(command_words) == COMMAND_KIND_COUNT, "each command needs a word");
static const char *const mode_words[] = {[MODE_SIEGE] = "siege"};

typedef struct JournalReader {
    Journal *journal;
    const Battlefield *field;
    uint32_t wave_reloads;
} JournalReader;

#define LAST_TICK_OF(list) ((list).count > 0 ? (list).items[(list).count - 1].tick : 0)

static int32_t decode_tick_from(Decoder *decoder, const json_t *object, int32_t earliest) {
    return decode_int(decoder, object, "tick", earliest, CINDER_MAX_TICKS);
}

static bool is_blank(const void *bytes, size_t size) {
    return sodium_is_zero(bytes, size);
}

/* There are a great many commands, so what is zero is left out. */
static json_t *encode_command(Encoder *encoder, const void *commands, uint32_t index) {
    (void)encoder;
    const Command *command = (const Command *)commands + index;
    const CinderAim *aim = &command->aim;
    json_t *object = json_pack("{si ss si}", "tick", command->tick, "kind",
                               command_words[command->kind], "slot", (int)command->slot);
    if (command->id == BOT_COMMAND_ID) {
        json_object_set_new(object, "bot", json_true());
    }
    if (!is_blank(&aim->target, sizeof aim->target)) {
        json_object_set_new(object, "target",
                            json_pack("{sI sI}", "index", (json_int_t)aim->target.index,
                                      "generation", (json_int_t)aim->target.generation));
    }
    if (!is_blank(&aim->point, sizeof aim->point)) {
        json_object_set_new(object, "point", encode_point(aim->point));
    }
    if (!is_blank(&aim->end, sizeof aim->end)) {
        json_object_set_new(object, "end", encode_point(aim->end));
    }
    if (command->amount != 0) {
        json_object_set_new(object, "amount", json_integer(command->amount));
    }
    if (command->name[0] != '\0') {
        json_object_set_new(object, "name", encode_text(command->name));
    }
    return object;
}

static CinderVec decode_aim_point(Decoder *decoder, const json_t *point) {
    CinderVec at = {0};
    if (point) {
        at.x = decode_float(decoder, point, "x", -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER);
        at.y = decode_float(decoder, point, "y", -CINDER_MAX_NUMBER, CINDER_MAX_NUMBER);
    }
    return at;
}

static void decode_command(Decoder *decoder, const json_t *object, void *owner) {
    Journal *journal = owner;
    Command command = {.tick = decode_tick_from(decoder, object, LAST_TICK_OF(journal->commands))};
    command.kind =
        (CommandKind)decode_choice(decoder, object, "kind", command_words, COMMAND_KIND_COUNT);
    command.slot = (CinderSlot)decode_int(decoder, object, "slot", 0, CINDER_SLOT_COUNT - 1);
    bool is_bots = json_object_get(object, "bot") && decode_bool(decoder, object, "bot");
    command.id = is_bots ? BOT_COMMAND_ID : journal->commands.count + 1;
    const json_t *target = json_object_get(object, "target");
    if (target) {
        command.aim.target.index = decode_word(decoder, target, "index");
        command.aim.target.generation = decode_word(decoder, target, "generation");
    }
    command.aim.point = decode_aim_point(decoder, json_object_get(object, "point"));
    command.aim.end = decode_aim_point(decoder, json_object_get(object, "end"));
    if (json_object_get(object, "amount")) {
        command.amount = decode_int(decoder, object, "amount", INT32_MIN, INT32_MAX);
    }
    if (json_object_get(object, "name")) {
        decode_text(decoder, object, "name", command.name, sizeof command.name);
    }
    LIST_PUSH(journal->commands, command);
}

static json_t *encode_roster(const Checkpoint *checkpoint) {
    json_t *roster = json_array();
    for (uint32_t i = 0; i < checkpoint->setup.roster_count; i++) {
        const RosterEntry *entry = &checkpoint->setup.roster[i];
        char build[2 * BUILD_HASH_SIZE + 1];
        sodium_bin2hex(build, sizeof build, checkpoint->builds[i], BUILD_HASH_SIZE);
        json_array_append_new(roster, json_pack("{ss ss ss ss}", "id", entry->id, "kind",
                                                plugin_kind_names[entry->kind], "version",
                                                entry->version, "build", build));
    }
    return roster;
}

static void decode_roster(Decoder *decoder, const json_t *roster, Checkpoint *checkpoint) {
    Setup *setup = &checkpoint->setup;
    bool has_hero = false;
    setup->roster_count = (uint32_t)json_array_size(roster);
    for (uint32_t i = 0; i < setup->roster_count; i++) {
        const json_t *object = json_array_get(roster, i);
        RosterEntry *entry = &setup->roster[i];
        decode_text(decoder, object, "id", entry->id, sizeof entry->id);
        decoder_require(decoder, text_is_id(entry->id), "a plugin's \"id\" is not an id");
        decoder_require(decoder, i == 0 || strcmp(setup->roster[i - 1].id, entry->id) < 0,
                        "the plugins are not in order of id");
        entry->kind = (PluginKind)decode_choice(decoder, object, "kind", plugin_kind_names,
                                                PLUGIN_KINDS_WITH_CODE);
        Version version = 0;
        decode_text(decoder, object, "version", entry->version, sizeof entry->version);
        decoder_require(decoder, version_parse(entry->version, 3, &version),
                        "a plugin's \"version\" is not one such as 1.0.0");
        decode_hex(decoder, object, "build", checkpoint->builds[i], BUILD_HASH_SIZE);
        has_hero |= entry->kind == PLUGIN_HERO && text_equal(entry->id, setup->hero);
    }
    decoder_require(decoder, has_hero, "the hero is not among the plugins");
}

static json_t *encode_setup(const Checkpoint *checkpoint) {
    const Setup *setup = &checkpoint->setup;
    json_t *switched_off = json_array();
    for (uint32_t i = 0; i < setup->switched_off_count; i++) {
        json_array_append_new(switched_off,
                              json_pack("{so}", "id", encode_text(setup->switched_off[i])));
    }
    return json_pack("{ss sb ss so ss ss ss so so so*}", "mode", mode_words[setup->mode], "endless",
                     setup->endless, "difficulty", difficulty_names[setup->difficulty], "seed",
                     encode_wide(setup->seed), "bot", bot_names[setup->bot], "hero", setup->hero,
                     "category", setup->category, "plugins", encode_roster(checkpoint),
                     "switched_off", switched_off, "practice",
                     setup->is_practice ? json_true() : NULL);
}

static void decode_setup(Decoder *decoder, const json_t *object, Checkpoint *checkpoint) {
    Setup *setup = &checkpoint->setup;
    setup->mode = (Mode)decode_choice(decoder, object, "mode", mode_words, COUNT_OF(mode_words));
    setup->difficulty = (CinderDifficulty)decode_choice(decoder, object, "difficulty",
                                                        difficulty_names, CINDER_DIFFICULTY_COUNT);
    setup->endless = decode_bool(decoder, object, "endless");
    setup->is_practice =
        json_object_get(object, "practice") && decode_bool(decoder, object, "practice");
    setup->seed = decode_wide(decoder, object, "seed");
    setup->bot = (Bot)decode_choice(decoder, object, "bot", bot_names, BOT_COUNT);
    decode_text(decoder, object, "hero", setup->hero, sizeof setup->hero);
    decode_text(decoder, object, "category", setup->category, sizeof setup->category);
    decoder_require(decoder, setup->category[0] == '\0' || is_full_id(setup->category),
                    "\"category\" is not a category's id");
    decode_roster(decoder, decode_array(decoder, object, "plugins", 1, MAX_ROSTER), checkpoint);

    const json_t *off = decode_array(decoder, object, "switched_off", 0, MAX_SWITCHED_OFF);
    setup->switched_off_count = (uint32_t)json_array_size(off);
    for (uint32_t i = 0; i < setup->switched_off_count; i++) {
        decode_text(decoder, json_array_get(off, i), "id", setup->switched_off[i], FULL_ID_SIZE);
        decoder_require(decoder, is_full_id(setup->switched_off[i]),
                        "\"switched_off\" has something that is not a definition's id");
    }
}

static json_t *encode_checkpoint(Encoder *encoder, const void *checkpoints, uint32_t index) {
    const Checkpoint *checkpoint = (const Checkpoint *)checkpoints + index;
    return json_pack("{si si sb so so so* so}", "tick", checkpoint->tick, "commands_before",
                     (int)checkpoint->commands_before, "unranked", checkpoint->unranked, "setup",
                     encode_setup(checkpoint), "change", encode_text(checkpoint->change), "waves",
                     checkpoint->battlefield ? encode_waves(checkpoint->battlefield) : NULL,
                     "state",
                     encode_bytes(encoder, checkpoint->state.data, checkpoint->state.size));
}

/* It comes after the checkpoint before, and between the commands on either side of it. */
static void decode_moment(Decoder *decoder, const json_t *object, const Journal *journal,
                          Checkpoint *checkpoint) {
    uint32_t count = journal->checkpoints.count;
    uint32_t least = count > 0 ? journal->checkpoints.items[count - 1].commands_before : 0;
    uint32_t before = (uint32_t)decode_int(decoder, object, "commands_before", (int32_t)least,
                                           (int32_t)journal->commands.count);
    int32_t tick = decode_tick_from(decoder, object, LAST_TICK_OF(journal->checkpoints));
    const Command *commands = journal->commands.items;
    decoder_require(decoder,
                    (before == 0 || commands[before - 1].tick <= tick) &&
                        (before == journal->commands.count || commands[before].tick >= tick),
                    "its tick does not agree with the commands");
    checkpoint->tick = tick;
    checkpoint->commands_before = before;
}

static void decode_checkpoint(Decoder *decoder, const json_t *object, void *owner) {
    JournalReader *reader = owner;
    Checkpoint checkpoint = {.unranked = decode_bool(decoder, object, "unranked")};
    decode_moment(decoder, object, reader->journal, &checkpoint);
    decode_setup(decoder, json_object_get(object, "setup"), &checkpoint);
    decode_text(decoder, object, "change", checkpoint.change, sizeof checkpoint.change);
    Bytes state = decode_bytes(decoder, object, "state", 1, MAX_CHECKPOINT_BYTES);
    checkpoint.state = bytes_from(state.data, state.size);

    const json_t *waves = json_object_get(object, "waves");
    if (waves && decoder_require(decoder, ++reader->wave_reloads <= MAX_WAVE_RELOADS,
                                 "the waves change more than %d times", MAX_WAVE_RELOADS)) {
        checkpoint.battlefield = battlefield_copy(reader->field);
        decode_waves(decoder, waves, checkpoint.battlefield);
    }
    LIST_PUSH(reader->journal->checkpoints, checkpoint);
}

static json_t *encode_hash(Encoder *encoder, const void *marks, uint32_t index) {
    (void)encoder;
    const HashMark *mark = (const HashMark *)marks + index;
    return json_pack("{si so}", "tick", mark->tick, "hash", encode_wide(mark->hash));
}

static void decode_hash(Decoder *decoder, const json_t *object, void *owner) {
    Journal *journal = owner;
    HashMark mark = {.tick = decode_tick_from(decoder, object, LAST_TICK_OF(journal->hashes) + 1)};
    mark.hash = decode_wide(decoder, object, "hash");
    LIST_PUSH(journal->hashes, mark);
}

static json_t *encode_fault(Encoder *encoder, const void *faults, uint32_t index) {
    (void)encoder;
    const Fault *fault = (const Fault *)faults + index;
    return json_pack("{si sb so so so so so si so}", "tick", fault->tick, "hang", fault->hang,
                     "plugin", encode_text(fault->plugin), "definition",
                     encode_text(fault->definition), "callback", encode_text(fault->callback),
                     "function", encode_text(fault->function), "file", encode_text(fault->file),
                     "line", fault->line, "summary", encode_text(fault->summary.text));
}

/* The game's own copy of the name, which lasts. */
static const char *known_callback(const char *name) {
    uint32_t callback = 0;
    while (callback < CALLBACK_COUNT && !text_equal(callback_name(callback), name)) {
        callback++;
    }
    return name[0] == '\0' ? "" : callback_name(callback);
}

/* A rewind can put faults out of the order of their ticks. */
static void decode_fault(Decoder *decoder, const json_t *object, void *owner) {
    Journal *journal = owner;
    Fault fault = {.tick = decode_int(decoder, object, "tick", 0, INT32_MAX)};
    fault.hang = decode_bool(decoder, object, "hang");
    decode_text(decoder, object, "plugin", fault.plugin, sizeof fault.plugin);
    decode_text(decoder, object, "definition", fault.definition, sizeof fault.definition);
    char callback[ID_SIZE];
    decode_text(decoder, object, "callback", callback, sizeof callback);
    fault.callback = known_callback(callback);
    decode_text(decoder, object, "function", fault.function, sizeof fault.function);
    decode_text(decoder, object, "file", fault.file, sizeof fault.file);
    fault.line = decode_int(decoder, object, "line", 0, INT32_MAX);
    decode_text(decoder, object, "summary", fault.summary.text, sizeof fault.summary.text);
    LIST_PUSH(journal->faults, fault);
}

json_t *encode_journal(Encoder *encoder, const Journal *journal) {
    uint32_t wave_reloads = 0;
    for (uint32_t i = 0; i < journal->checkpoints.count; i++) {
        wave_reloads += journal->checkpoints.items[i].battlefield != NULL;
    }
    if (wave_reloads > MAX_WAVE_RELOADS) {
        encoder_refuse(encoder, "changes of the waves", MAX_WAVE_RELOADS);
    }
    json_t *object = json_object();
    encode_list(encoder, object, command_list, encode_command, journal->commands.items,
                journal->commands.count);
    encode_list(encoder, object, checkpoint_list, encode_checkpoint, journal->checkpoints.items,
                journal->checkpoints.count);
    encode_list(encoder, object, hash_list, encode_hash, journal->hashes.items,
                journal->hashes.count);
    encode_list(encoder, object, fault_list, encode_fault, journal->faults.items,
                journal->faults.count);
    return object;
}

void decode_journal(Decoder *decoder, const json_t *object, const Battlefield *field,
                    Journal *journal) {
    JournalReader reader = {.journal = journal, .field = field};
    decode_list(decoder, object, command_list, decode_command, journal);
    decode_list(decoder, object, checkpoint_list, decode_checkpoint, &reader);
    decoder_require(decoder, journal->checkpoints.count > 0, "it has no checkpoint");
    decode_list(decoder, object, hash_list, decode_hash, journal);
    decode_list(decoder, object, fault_list, decode_fault, journal);
}

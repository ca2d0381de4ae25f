#include "match/interpreter.h"

#include "match/languages.h"
#include "match/plugin_words.h"
#include "match/supervisor.h"

static void read_again(Match *match) {
    Interpreter *interpreter = &match->interpreter;
    interpreter->language = language_changes();
    interpreter->revision = match->revision;
    for (uint16_t place = 0; place < MAX_ROSTER; place++) {
        phrasebook_free(interpreter->phrasebooks[place]);
        interpreter->phrasebooks[place] =
            place < match->setup.roster_count
                ? plugin_phrasebook(&match->places, match->setup.roster[place].id,
                                    match_plugin_folder(match, place))
                : NULL;
    }
    description_translate(interpreter->shown, match->description, interpreter->phrasebooks);
    map_translate(&match->map, &match->places);
    match->watch_changed = true; /* for the snapshot's refusals */
}

void interpreter_start_afresh(Match *match) {
    const Description *description = match->description;
    free(match->interpreter.shown);
    match->interpreter.shown =
        memory_copy(description, description_size(description->definition_count));
}

void interpreter_keep_up(Match *match) {
    if (match->interpreter.language != language_changes() ||
        match->interpreter.revision != match->revision) {
        read_again(match);
    }
}

void interpreter_free(Interpreter *interpreter) {
    for (int place = 0; place < MAX_ROSTER; place++) {
        phrasebook_free(interpreter->phrasebooks[place]);
    }
    free(interpreter->shown);
}

/* The grounds are the worker's, and have not been checked. */
static void reword(const Match *match, char refusal[REASON_SIZE], Grounds grounds) {
    const Interpreter *interpreter = &match->interpreter;
    if (refusal[0] == '\0' || interpreter->language == 0 || grounds.kind >= GROUNDS_KIND_COUNT ||
        grounds.definition >= interpreter->shown->definition_count) {
        return;
    }
    const DefinitionInfo *subject = &interpreter->shown->definitions[grounds.definition];
    const char *words = subject->name;
    if (grounds.kind == GROUNDS_PLAIN) {
        words = tr(refusal);
    } else if (grounds.kind == GROUNDS_PLUGIN) {
        words =
            tr_from(subject->plugin < MAX_ROSTER ? interpreter->phrasebooks[subject->plugin] : NULL,
                    refusal);
    }
    char worded[REASON_SIZE];
    grounds_word(worded, sizeof worded, grounds, words);
    text_copy(refusal, REASON_SIZE, worded);
}

static void interpret_book(const Match *match, BookView *book) {
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        reword(match, book->locks[slot].refusal, book->locks[slot].grounds);
        for (uint32_t page = 0; page < book->page_count; page++) {
            EntryView *entry = &book->pages[page].entries[slot];
            reword(match, entry->equip_refusal, entry->equip_grounds);
            reword(match, entry->upgrade_refusal, entry->upgrade_grounds);
        }
    }
    for (uint32_t i = 0; i < book->training_count; i++) {
        reword(match, book->trainings[i].refusal, book->trainings[i].grounds);
    }
    for (uint32_t i = 0; i < book->ware_count; i++) {
        reword(match, book->wares[i].buy_refusal, book->wares[i].buy_grounds);
        reword(match, book->wares[i].sell_refusal, book->wares[i].sell_grounds);
    }
    reword(match, book->repair.refusal, book->repair.grounds);
}

void interpret_snapshot(Match *match) {
    Snapshot *snapshot = &match->snapshot;
    HeroView *hero = &snapshot->hero;
    for (int slot = 0; slot < CINDER_SLOT_COUNT; slot++) {
        reword(match, hero->slots[slot].refusal, hero->slots[slot].grounds);
    }
    for (int place = 0; place < CINDER_BELT_PLACES; place++) {
        reword(match, hero->belt[place].refusal, hero->belt[place].grounds);
    }
    for (int i = 0; i < CINDER_MAX_IMPROVEMENTS; i++) {
        reword(match, snapshot->building.refusals[i], snapshot->building.grounds[i]);
    }
    for (int i = 0; i < OMEN_OFFERS; i++) {
        reword(match, snapshot->omens.offers[i].refusal, snapshot->omens.offers[i].grounds);
    }
    reword(match, snapshot->aim_refusal, snapshot->aim_grounds);
    if (snapshot->has_book) {
        interpret_book(match, &snapshot->book);
    }
}

void interpret_reply(const Match *match, Reply *reply) {
    if (reply->grounds.kind == GROUNDS_NO_SUCH_UNIT && reply->refusal[0] != '\0') {
        grounds_word(reply->refusal, sizeof reply->refusal, reply->grounds, reply->command.name);
    } else {
        reword(match, reply->refusal, reply->grounds);
    }
}

const char *match_cue_refusal(Match *match, const Cue *cue) {
    text_copy(match->interpreter.refusal, REASON_SIZE, cue->text);
    reword(match, match->interpreter.refusal, cue->grounds);
    return match->interpreter.refusal;
}

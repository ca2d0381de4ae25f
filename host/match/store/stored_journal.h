/* A match's journal as a file holds it. */
#ifndef MATCH_STORE_STORED_JOURNAL_H
#define MATCH_STORE_STORED_JOURNAL_H

#include "match/journal.h"
#include "match/store/decoder.h"

#define MAX_STORED_COMMANDS 1000000
#define MAX_STORED_CHECKPOINTS 1024
#define MAX_STORED_FAULTS 4096
#define MAX_WAVE_RELOADS 512

json_t *encode_journal(Encoder *encoder, const Journal *journal);

/* Fills a zeroed journal, which is the caller's to free even on failure. It has a checkpoint, and
 * each list is in order of time. `field` is the map's. */
void decode_journal(Decoder *decoder, const json_t *object, const Battlefield *field,
                    Journal *journal);

#endif

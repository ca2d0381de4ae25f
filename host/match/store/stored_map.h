/* A map as a save or a replay holds it: the battlefield, and all that is needed to draw it. */
#ifndef MATCH_STORE_STORED_MAP_H
#define MATCH_STORE_STORED_MAP_H

#include "content/map.h"
#include "match/store/decoder.h"

json_t *encode_map(Encoder *encoder, const Map *map);
/* Fills a zeroed map, which is the caller's to free even on failure. */
void decode_map(Decoder *decoder, const json_t *object, Map *map);

/* The part of a battlefield that can change in mid-match. */
json_t *encode_waves(const Battlefield *field);
/* Replaces the waves of a battlefield that has its lanes. */
void decode_waves(Decoder *decoder, const json_t *object, Battlefield *field);

#endif

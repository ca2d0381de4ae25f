/* A siege's omens as the player sees them. Each `omen` is an index into the match's Description,
 * and each list is all zeroes after its last. */
#ifndef PROTOCOL_OMENS_H
#define PROTOCOL_OMENS_H

#include "base/growth_limits.h"
#include "protocol/command.h"

typedef struct OmenOfferView {
    uint16_t omen;
    int32_t price;             /* 0 for a dare */
    char refusal[REASON_SIZE]; /* why it cannot be taken now; "" if it can, or is */
    Grounds grounds;
} OmenOfferView;

/* One that lies on a wave which is on the field. */
typedef struct RunningOmenView {
    uint16_t omen;
    uint8_t is_lost; /* a dare, one of whose foes has reached the objective */
    int32_t wave;
} RunningOmenView;

typedef struct WonOmenView {
    uint16_t omen;
    int32_t times;
} WonOmenView;

typedef struct OmensView {
    OmenOfferView offers[OMEN_OFFERS];          /* for the snapshot's `wave` + 1; dares first */
    uint16_t taken;                             /* one of those, or 0 */
    RunningOmenView running[MAX_RUNNING_OMENS]; /* oldest first */
    WonOmenView won[MAX_OMENS];                 /* in the order of their first winning */
} OmensView;

#endif

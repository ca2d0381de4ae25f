/* Checks on the fields of a plugin's definition. The first complaint stands, and the checks that
 * follow it are harmless, so a caller can make them all and ask once. */
#ifndef WORLD_JUDGE_H
#define WORLD_JUDGE_H

#include "world/registry.h"

#define MAX_PRICE 1000000000

typedef struct Judge {
    Registry *registry;
    uint16_t plugin;
    Error *error;
    bool failed;
} Judge;

void judge_complain(Judge *judge, const char *format, ...) PRINTF_LIKE(2, 3);

void judge_number(Judge *judge, const char *field, float value, float low, float high);
/* From 0 to CINDER_MAX_NUMBER. */
void judge_amount(Judge *judge, const char *field, float value);
/* Within CINDER_MAX_NUMBER either way. */
void judge_signed(Judge *judge, const char *field, float value);
void judge_whole(Judge *judge, const char *field, int64_t value, int64_t low, int64_t high);
void judge_ticks(Judge *judge, const char *field, int32_t value);
/* One of an enum's `count` values. */
void judge_choice(Judge *judge, const char *field, uint32_t value, uint32_t count);
void judge_flags(Judge *judge, const char *field, uint32_t value, uint32_t known);

/* These three take NULL for none. */
void judge_text(Judge *judge, const char *field, const char *text, size_t limit);
void judge_look(Judge *judge, const char *field, const char *look);
DefId judge_reference(Judge *judge, const char *field, CinderDefKind kind, const void *origin);

/* Gives 0, with no complaint, for a name in a plugin that is not in the match. */
DefId judge_name(Judge *judge, const char *field, CinderDefKind kind, const char *name);

/* What players read and see of a definition. */
void judge_words(Judge *judge, const char *name, const char *description, const char *icon);

#endif

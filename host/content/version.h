/* Version numbers such as 1.4.0, and ranges of them such as ^1.2 or ">=1.2 <3". */
#ifndef CONTENT_VERSION_H
#define CONTENT_VERSION_H

#include <stdbool.h>
#include <stdint.h>

#define MAX_VERSION_PART 999999

/* Later versions compare greater. */
typedef uint64_t Version;

typedef struct VersionRange {
    Version first, end; /* `end` is the first that is too new */
} VersionRange;

Version version_of(uint32_t major, uint32_t minor, uint32_t patch);

/* Takes exactly `parts` numbers with dots between. */
bool version_parse(const char *text, int parts, Version *version);
bool version_range_parse(const char *text, VersionRange *range);

static inline bool version_in_range(Version version, VersionRange range) {
    return version >= range.first && version < range.end;
}

#endif

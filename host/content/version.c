#include "content/version.h"

#include <ctype.h>
#include <string.h>

enum {
    MAJOR,
    MINOR,
    PATCH,
    PARTS
};

/* What one more in each part adds to a Version. */
static const Version STEP[PARTS] = {UINT64_C(1) << 40, UINT64_C(1) << 20, 1};

Version version_of(uint32_t major, uint32_t minor, uint32_t patch) {
    return major * STEP[MAJOR] + minor * STEP[MINOR] + patch * STEP[PATCH];
}

/* Reads up to three numbers and moves past them. Returns how many, or 0 for a malformed one. */
static int read_parts(const char **text, Version *version) {
    *version = 0;
    for (int part = MAJOR;; part++) {
        if (!isdigit((unsigned char)**text)) {
            return 0;
        }
        uint64_t number = 0;
        for (; isdigit((unsigned char)**text); ++*text) {
            number = number * 10 + (uint64_t)(**text - '0');
            if (number > MAX_VERSION_PART) {
                return 0;
            }
        }
        *version += number * STEP[part];
        if (**text != '.' || part == PATCH) {
            return part + 1;
        }
        ++*text;
    }
}

bool version_parse(const char *text, int parts, Version *version) {
    return read_parts(&text, version) == parts && *text == '\0';
}

/* The first version that changes `part`, or one before it. */
static Version next_at(Version version, int part) {
    return (version / STEP[part] + 1) * STEP[part];
}

/* ^ holds the first part that is not zero fixed. */
static int first_significant_part(Version version, int last) {
    int part = MAJOR;
    while (part < last && version < STEP[part]) {
        part++;
    }
    return part;
}

static bool take(const char **text, const char *prefix) {
    bool there = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += there ? strlen(prefix) : 0;
    return there;
}

typedef enum Comparison {
    AT_LEAST,
    AT_MOST,
    ABOVE,
    BELOW,
    COMPATIBLE,
    CLOSE,
    EQUAL
} Comparison;

static Comparison read_comparison(const char **text) {
    static const char *const signs[] = {">=", "<=", ">", "<", "^", "~", "="};
    Comparison comparison = AT_LEAST;
    while (!take(text, signs[comparison]) && comparison < EQUAL) {
        comparison++;
    }
    *text += strspn(*text, " ");
    return comparison;
}

static bool read_condition(const char **text, VersionRange *range) {
    *range = (VersionRange){0, UINT64_MAX};
    if (take(text, "*")) {
        return true;
    }
    Comparison comparison = read_comparison(text);
    Version version = 0;
    int last = read_parts(text, &version) - 1;
    if (last < MAJOR || last > PATCH) {
        return false;
    }
    switch (comparison) {
    case AT_LEAST:
        range->first = version;
        break;
    case AT_MOST:
        range->end = next_at(version, last);
        break;
    case ABOVE:
        range->first = next_at(version, last);
        break;
    case BELOW:
        range->end = version;
        break;
    case COMPATIBLE:
        *range = (VersionRange){version, next_at(version, first_significant_part(version, last))};
        break;
    case CLOSE:
        *range = (VersionRange){version, next_at(version, last == MAJOR ? MAJOR : MINOR)};
        break;
    case EQUAL:
        *range = (VersionRange){version, next_at(version, last)};
        break;
    }
    return true;
}

bool version_range_parse(const char *text, VersionRange *range) {
    *range = (VersionRange){0, UINT64_MAX};
    text += strspn(text, " ");
    do {
        VersionRange condition;
        if (!read_condition(&text, &condition) || (*text != '\0' && *text != ' ')) {
            return false;
        }
        range->first = condition.first > range->first ? condition.first : range->first;
        range->end = condition.end < range->end ? condition.end : range->end;
        text += strspn(text, " ");
    } while (*text != '\0');
    return true;
}

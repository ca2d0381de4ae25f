/* The parts of a text that a translation must keep: printf's conversions, and {blanks}.
 *
 * A space is not taken for a flag, so "50% of" is plain text and no format. A text of the game's
 * that is no format is never translated, since printf might read it otherwise. */
#ifndef BASE_WORDING_H
#define BASE_WORDING_H

#include <stdbool.h>
#include <stddef.h>

/* The length of the conversion, "%%" or blank that starts at `text`, or 0. */
size_t wording_kept_length(const char *text);

/* Whether each % in it starts a conversion or "%%". */
bool wording_is_format(const char *text);
/* Whether `other` is a format that takes the same arguments in the same ways, in any order. With
 * `may_drop_count` it can do without the last, if that is a whole number or the only one. */
bool wording_same_conversions(const char *format, const char *other, bool may_drop_count);
/* Whether each blank comes as often in both. */
bool wording_same_blanks(const char *text, const char *other);

#endif

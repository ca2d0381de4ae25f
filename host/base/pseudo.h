/* The pseudo-language, which shows up text that is not translated or has no room to grow. */
#ifndef BASE_PSEUDO_H
#define BASE_PSEUDO_H

/* `english` accented, in brackets and at least 40% longer, with its conversions and {blanks} as
 * they were. Each text is made once, and lasts as long as the program. Any thread may ask. */
const char *pseudo_text(const char *english);

#endif

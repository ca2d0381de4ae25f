/* What the tests of swapping share. */
#ifndef TESTS_E2E_SWAP_SUPPORT_H
#define TESTS_E2E_SWAP_SUPPORT_H

#include "e2e/harness.h"

#include "match/match.h"

#define FRAME (1.0 / CINDER_TICKS_PER_SECOND)

/* It watches the whole map, and inspects the hero. */
Match *start(MatchOptions options);

#define SLOW_BUILD 3 /* the second, but slow to load */

/* The library of the shifter's build 1, 2 or 3. Release it with free. */
Bytes shifter_library(int build);
/* Each returns the shifter's folder. The first writes in place, as `cp` does. */
Path overwrite_shifter(const char *data, size_t size);
Path install_shifter(int build);
/* `members` are those after the id. */
void write_manifest(const char *members);

void swap(Match *match, const char *folder);
/* Takes the next, which must be of this kind. */
Error take_notice(Match *match, NoticeKind kind);

/* A field of the hero's, as the inspector shows it, or NULL. */
const char *hero_field(Match *match, const char *name);
/* How much the shifter's count goes up in a tick: 1 in its first build, and 100 in its second. */
long shifter_pace(Match *match);

#endif

/* Arranging a practice so that its plugin is met at once. */
#ifndef WORKSHOP_STAGING_H
#define WORKSHOP_STAGING_H

#include "content/manifest.h"
#include "protocol/battlefield.h"

/* For a field that practice_prepare has made. A boss or a horde first comes down one lane, near
 * whose start the hero waits, and items have the shop to themselves. */
void staging_arrange(const Manifest *plugin, Battlefield *field);

#endif

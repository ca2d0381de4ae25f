/* What the world, which judges a site, and the window, which aims at one, must agree on. */
#ifndef BASE_FOOTING_H
#define BASE_FOOTING_H

#include <cinder/terrain.h>
#include <cinder/unit.h>

/* A structure needs the right ground under the square that fits inside its body. */
#define SITE_FOOTING 0.7f

/* The ground must have one of these flags, for a unit that has those. */
static inline uint32_t footing_wanted(uint32_t unit_flags) {
    return unit_flags & CINDER_BARRIER ? CINDER_GROUND_FLAGS : CINDER_BUILDABLE;
}

#endif

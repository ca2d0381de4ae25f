/* Pictures and sounds. They are data that a plugin names: the look or icon "frost" is the sprite
 * sheet `art/frost.json` in its folder. A look may also, or instead, be `particles/frost.json`.
 *
 * Looks that last are state, and come from definitions: a unit's, a buff's (with its tint and
 * scale) and an effect's (a beam, or an area that does nothing and so is a decal).
 *
 * A unit, skill or effect is heard with no call at all: `sounds/ID.json`, named for its id, says
 * how it sounds when it is cast, strikes, is hurt and so on.
 */
#ifndef CINDER_LOOK_H
#define CINDER_LOOK_H

#include "types.h"

typedef struct CinderLooksApi {
    uint32_t size;

    /* Plays a look once at a point. It changes nothing in the match. */
    bool (*show)(CinderGame *game, const char *look, CinderVec at);
    /* Plays a look once, repeated along a line. */
    bool (*show_line)(CinderGame *game, const char *look, CinderVec from, CinderVec to);
    /* Plays the "play" sound of `sounds/SOUND.json`, the plugin's or else the game's, at a point.
     */
    bool (*play)(CinderGame *game, const char *sound, CinderVec at);
} CinderLooksApi;

#endif

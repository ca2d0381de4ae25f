/* Definitions: the static tables that say what a plugin's units, skills and buffs are.
 *
 * Write each with designated initialisers, starting with the macro for its kind. A field left at
 * zero takes the natural default. The game finds them by following pointers from the plugin's
 * tables; any that no pointer leads to goes in `CinderPlugin.definitions`. It copies them when it
 * loads the plugin; the strings in them must last as long as the library.
 *
 * A match names a definition as "plugin-id/definition-id". Where a field or argument takes such a
 * name, the part before the slash may be left out for the plugin's own and the game's. A modifier
 * or listener that names a plugin which is not in the match does nothing.
 */
#ifndef CINDER_DEFINITION_H
#define CINDER_DEFINITION_H

#include "types.h"

#define CINDER_MAX_DEFINITIONS 512 /* in one plugin */
#define CINDER_MAX_ID 39           /* bytes in an id, or in the name of a look or icon */
#define CINDER_MAX_NAME 63         /* bytes in a name that players read */
#define CINDER_MAX_TEXT 511        /* bytes in a description */

/* Marks a refusal, so that `cinder words` finds it for translators. Names and descriptions need no
 * mark. */
#define CINDER_WORDS(text) text

typedef enum CinderDefKind {
    CINDER_DEF_UNIT = 1,
    CINDER_DEF_SKILL,
    CINDER_DEF_BUFF,
    CINDER_DEF_EFFECT,
    CINDER_DEF_STAT,
    CINDER_DEF_EVENT,
    CINDER_DEF_LISTENER,
    CINDER_DEF_STATE,
    CINDER_DEF_CATEGORY,
    CINDER_DEF_ITEM,
    CINDER_DEF_OMEN
} CinderDefKind;

/* The first member of every definition. */
typedef struct CinderDef {
    uint32_t size;
    CinderDefKind kind;
    const char *id; /* lower-case letters, digits and '-'; unique within the plugin */
} CinderDef;

#define CINDER_DEF(type, kind, id) .def = {sizeof(type), (kind), (id)}

#endif

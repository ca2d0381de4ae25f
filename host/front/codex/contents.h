/* What the Codex lists: the catalogue's definitions, sorted into volumes. */
#ifndef FRONT_CODEX_CONTENTS_H
#define FRONT_CODEX_CONTENTS_H

#include "match/catalogue.h"

typedef enum Role {
    ROLE_HERO,
    ROLE_CATEGORY,
    ROLE_TOWER_SET,
    ROLE_TOWER,
    ROLE_MINION,
    ROLE_BOSS,
    ROLE_PHASE,
    ROLE_SUMMONED,
    ROLE_ITEM,
    ROLE_OMEN
} Role;

/* It lasts as long as its catalogue. */
typedef struct Topic {
    const CatalogueEntry *plugin;
    const DefinitionInfo *subject;
    Role role;
    int level;                     /* of a tower, from 1 */
    const char *builders_resource; /* what pays for a tower set's skills; "" for anything else */
} Topic;

typedef LIST(Topic) Topics;

/* All that the plugins of one kind offer. Release `items` with free. */
Topics codex_contents(const Catalogue *catalogue, PluginKind kind);
/* The omens, which that leaves out. */
Topics codex_omens(const Catalogue *catalogue);

static inline const DefinitionInfo *topic_definition(const Topic *topic, uint32_t index) {
    return &topic->plugin->description->definitions[index];
}

/* Whether it belongs under another in the list. */
static inline bool topic_is_lesser(const Topic *topic) {
    return topic->role == ROLE_CATEGORY || topic->role == ROLE_TOWER || topic->role == ROLE_PHASE ||
           topic->role == ROLE_SUMMONED;
}

#endif

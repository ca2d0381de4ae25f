#include "protocol/description.h"

#include "base/text.h"

const DefinitionInfo *description_find_unit(const Description *description, const char *id) {
    for (uint32_t i = 1; i < description->definition_count; i++) {
        const DefinitionInfo *info = &description->definitions[i];
        if (info->kind == CINDER_DEF_UNIT && text_equal(info->id, id)) {
            return info;
        }
    }
    return NULL;
}

#include "protocol/ids.h"

#include <string.h>

#include "base/text.h"

bool is_full_id(const char *name) {
    return strchr(name, '/') && text_is_id(plugin_of_id(name).text) && text_is_id(short_id(name));
}

PluginId plugin_of_id(const char *name) {
    PluginId plugin;
    text_format(plugin.text, sizeof plugin.text, "%.*s", (int)strcspn(name, "/"), name);
    return plugin;
}

const char *short_id(const char *name) {
    const char *slash = strchr(name, '/');
    return slash ? slash + 1 : name;
}

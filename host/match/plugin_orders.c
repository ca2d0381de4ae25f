#include "match/plugin_orders.h"

#include <strings.h>

#include "base/language.h"
#include "match/consequences.h"
#include "match/installer.h"
#include "match/plugin_choices.h"
#include "match/plugin_folder.h"
#include "match/worker.h"

const char *const plugin_action_names[PLUGIN_ACTION_COUNT] = {"install", "remove", "enable",
                                                              "disable", "trust",  "untrust"};

typedef struct Errand {
    const PluginOrder *order;
    const Shelf *shelf;
    const Catalogue *before;
    const CatalogueEntry *plugin;
    PluginChoices choices;
    PluginNews *news;
} Errand;

/* To remove an id that a bundled plugin has too is to remove the player's, which it shuts out. */
static const CatalogueEntry *find_plugin(const Catalogue *catalogue, const PluginOrder *order) {
    const CatalogueEntry *found = NULL;
    for (uint32_t i = 0; i < catalogue->entries.count; i++) {
        const CatalogueEntry *entry = &catalogue->entries.items[i];
        if (strcasecmp(entry->manifest.id, order->id) != 0 ||
            (order->path.text[0] && !text_equal(order->path.text, entry->folder.text))) {
            continue;
        }
        bool is_better = order->action == PLUGIN_REMOVE
                             ? found && found->origin != FROM_THE_PLAYER
                             : entry == catalogue_entry(catalogue, entry->manifest.id);
        found = !found || is_better ? entry : found;
    }
    return found;
}

static bool write_choices(const Errand *errand, Error *error) {
    Path aside;
    if (!plugin_choices_write(&errand->choices, errand->before->places.plugin_choices.text, &aside,
                              error)) {
        return false;
    }
    if (aside.text[0]) {
        findings_add(
            &errand->news->notes,
            tr("Your choices of plugins were damaged, so a new file is begun. The old one is "
               "kept as %s."),
            aside.text);
    }
    return true;
}

static bool set_disabled(Errand *errand, bool disabled, Error *error) {
    const CatalogueEntry *plugin = errand->plugin;
    if (disabled && (plugin->origin == FROM_COMMAND_LINE || !text_is_id(plugin->manifest.id))) {
        return fail(error, tr("%s cannot be disabled: %s"), plugin->manifest.id,
                    plugin->origin == FROM_COMMAND_LINE ? tr("it is given with --plugin")
                                                        : tr("it has no id, so remove it instead"));
    }
    error_set(&errand->news->summary, disabled ? tr("Disabled %s.") : tr("Enabled %s."),
              plugin->manifest.name);
    plugin_choices_set_disabled(&errand->choices, plugin->manifest.id, disabled);
    return write_choices(errand, error);
}

static bool trust(Errand *errand, Error *error) {
    const CatalogueEntry *plugin = errand->plugin;
    const Manifest *manifest = &plugin->manifest;
    if (!plugin_has_code(manifest) || plugin->origin == FROM_THE_GAME) {
        error_set(&errand->news->summary,
                  plugin->origin == FROM_THE_GAME ? tr("%s needs no trust: it comes with the game.")
                                                  : tr("%s needs no trust: it has no code."),
                  manifest->name);
        return true;
    }
    Bytes library;
    uint8_t build[BUILD_HASH_SIZE];
    if (!plugin_library_read(plugin->folder.text, &library, build, error)) {
        return fail(error, tr("%s cannot be trusted: %s"), manifest->id, error->text);
    }
    free(library.data);
    BuildName name = build_name(build);
    if (errand->order->shown.text[0] && !text_equal(errand->order->shown.text, name.text)) {
        return fail(error, tr("%s is not trusted: it has changed since it was shown"),
                    manifest->id);
    }
    error_set(&errand->news->summary, tr("You trust this build of %s (%.16s)."), manifest->name,
              name.text);
    Error why;
    findings_add(
        &errand->news->notes, "%s",
        worker_lacks_confinement(&errand->before->places, &why)
            ? tr("It cannot be confined here, so it may be able to read and change your "
                 "files, and use the network.")
            : tr("It is confined all the same: trust matters only where that cannot be done."));
    plugin_choices_set_trusted(&errand->choices, manifest->id, &name);
    return write_choices(errand, error);
}

static bool untrust(Errand *errand, Error *error) {
    const Manifest *manifest = &errand->plugin->manifest;
    if (errand->plugin->origin == FROM_THE_GAME) {
        return fail(error, tr("%s comes with the game, which trusts it: disable it instead"),
                    manifest->id);
    }
    error_set(&errand->news->summary, tr("You no longer trust %s."), manifest->name);
    plugin_choices_set_trusted(&errand->choices, manifest->id, NULL);
    return write_choices(errand, error);
}

/* The next plugin to come with this id starts afresh. The removal stands even if this fails. */
static void forget_choices(Errand *errand) {
    const char *id = errand->plugin->manifest.id;
    Error ignored;
    if (errand->plugin == catalogue_entry(errand->before, id) &&
        (plugin_choices_disable(&errand->choices, id) ||
         plugin_choices_trusted(&errand->choices, id).text[0])) {
        plugin_choices_set_disabled(&errand->choices, id, false);
        plugin_choices_set_trusted(&errand->choices, id, NULL);
        write_choices(errand, &ignored);
    }
}

static bool act(Errand *errand, Error *error) {
    const PluginOrder *order = errand->order;
    if (order->action == PLUGIN_INSTALL) {
        return install_plugin(errand->shelf, errand->before, order->path.text, errand->news, error);
    }
    errand->plugin = find_plugin(errand->before, order);
    if (!errand->plugin) {
        return fail(error, tr("the plugin %s is not installed: see `cinder plugins list`"),
                    order->id);
    }
    text_copy(errand->news->id, sizeof errand->news->id, errand->plugin->manifest.id);
    switch (order->action) {
    case PLUGIN_REMOVE:
        if (!remove_plugin(errand->shelf, errand->plugin, errand->news, error)) {
            return false;
        }
        forget_choices(errand);
        return true;
    case PLUGIN_TRUST:
        return trust(errand, error);
    case PLUGIN_UNTRUST:
        return untrust(errand, error);
    default:
        return set_disabled(errand, order->action == PLUGIN_DISABLE, error);
    }
}

static void note_standing(PluginAction action, PluginNews *news) {
    const CatalogueEntry *plugin = catalogue_entry(news->catalogue, news->id);
    if (!plugin || action == PLUGIN_DISABLE || action == PLUGIN_UNTRUST) {
        return;
    }
    if (action == PLUGIN_REMOVE) {
        findings_add(&news->notes, tr("There is another plugin with its id, in %s."),
                     plugin->folder.text);
    } else if (plugin->status == PLUGIN_DISABLED) {
        findings_add(&news->notes, tr("It is still disabled: %s."), plugin->refusal.text);
    } else if (!plugin->description) {
        findings_add(&news->notes, tr("It cannot be used yet: %s."), plugin->refusal.text);
    }
}

bool plugin_order_carry_out(const Places *places, const CatalogueOptions *options,
                            const PluginOrder *order, PluginNews *news, Error *error) {
    *news = (PluginNews){0};
    Shelf shelf;
    if (!shelf_open(places, &shelf, error)) {
        return false;
    }
    Places swept = *places; /* so that a kill leaves nothing elsewhere */
    swept.copies = shelf.work;
    Catalogue *before = catalogue_scan(&swept, options);
    Errand errand = {.order = order, .shelf = &shelf, .before = before, .news = news};
    errand.choices = plugin_choices_read(places->plugin_choices.text);
    bool done = act(&errand, error);
    if (done) {
        news->catalogue = catalogue_scan(&swept, options);
        news->catalogue->places = *places;
        note_standing(order->action, news);
        find_consequences(before, news->catalogue, news->id, &news->notes);
    } else {
        text_make_printable(error->text, sizeof error->text);
        plugin_news_free(news);
    }
    plugin_choices_free(&errand.choices);
    catalogue_free(before);
    shelf_close(&shelf);
    return done;
}

void plugin_news_free(PluginNews *news) {
    catalogue_free(news->catalogue);
    free(news->notes.list.items);
    *news = (PluginNews){0};
}

#include "front/scenes/porter.h"

#include <string.h>

#include "base/language.h"
#include "front/ui/card.h"

#define SHORTEST_WORK 0.2f /* that is worth showing */
#define LONGEST_GAP 0.5f   /* between two files of one drop */
#define NEWS_SECONDS 4.0f
#define LONGEST_NEWS 15.0f /* the Plugins screen still has it afterwards */
#define LETTERS_A_SECOND 18.0f

/* The thread has it to itself until `is_over`. */
typedef struct Errand {
    const Places *places;
    const CatalogueOptions *options;
    PluginOrder order;
    bool is_done;
    PluginNews news;
    Error error;
    SDL_atomic_t is_over;
} Errand;

struct Porter {
    LIST(PluginOrder) waiting;
    Errand errand;
    SDL_Thread *thread; /* NULL while it has no errand */
    float began_at;

    /* Files that are dropped together are told of together. */
    int files, files_installed;
    Words troubles, successes;

    Tidings tidings;
    Catalogue *catalogue;
    char new_hero[ID_SIZE];
};

Porter *porter_new(const Places *places, const CatalogueOptions *options) {
    Porter *porter = memory_new(1, sizeof *porter);
    porter->errand.places = places;
    porter->errand.options = options;
    return porter;
}

void porter_free(Porter *porter) {
    SDL_WaitThread(porter->thread, NULL);
    plugin_news_free(&porter->errand.news);
    catalogue_free(porter->catalogue);
    free(porter->waiting.items);
    free(porter);
}

void porter_order(Porter *porter, const PluginOrder *order) {
    LIST_PUSH(porter->waiting, *order);
}

void porter_install(Porter *porter, const char *path) {
    porter_order(porter, &(PluginOrder){.action = PLUGIN_INSTALL, .path = path_join(".", path)});
}

static int run_errand(void *context) {
    Errand *errand = context;
    errand->is_done = plugin_order_carry_out(errand->places, errand->options, &errand->order,
                                             &errand->news, &errand->error);
    SDL_AtomicSet(&errand->is_over, 1);
    return 0;
}

static Words in_lines(const char *first, const char *second) {
    return words("%s%s%s", first, *first && *second ? "\n" : "", second);
}

static Tidings tidings_of_success(const Ui *ui, const PluginNews *news) {
    Tidings tidings = {
        .heading = words("%s", news->summary.text),
        .colour = ui_colour(ui, news->notes.list.count > 0 ? MEANING_CAUTION : MEANING_GOOD)};
    for (uint32_t i = 0; i < news->notes.list.count; i++) {
        tidings.details = in_lines(tidings.details.text, news->notes.list.items[i].text);
    }
    text_copy(tidings.id, sizeof tidings.id, news->id);
    return tidings;
}

/* The player knows a file by its name, and not by its path. */
static Tidings tidings_of_failure(const Ui *ui, const Errand *errand) {
    bool installs = errand->order.action == PLUGIN_INSTALL;
    Error cause = errand->error;
    Path folder = path_join(path_folder(errand->order.path.text).text, "");
    if (installs && text_starts_with(cause.text, folder.text)) {
        error_set(&cause, "%s", cause.text + strlen(folder.text));
    }
    return (Tidings){.heading = words("%s", installs ? tr("Nothing was installed.")
                                                     : tr("Nothing was changed.")),
                     .details = words("%s.", cause.text),
                     .colour = ui_colour(ui, MEANING_BAD)};
}

/* What went wrong comes first, in case there is no room for it all. */
static Tidings with_other_files(Porter *porter, const Ui *ui, Tidings own) {
    bool is_installed = porter->errand.is_done;
    porter->files++;
    porter->files_installed += is_installed;
    Words *list = is_installed && !own.details.text[0] ? &porter->successes : &porter->troubles;
    Words line = is_installed ? words("%s %s", own.heading.text, own.details.text) : own.details;
    *list = in_lines(list->text, line.text);
    if (porter->files > 1) {
        own.heading = words(tr("Installed %d of %d."), porter->files_installed, porter->files);
        own.details = in_lines(porter->troubles.text, porter->successes.text);
        own.colour = ui_colour(ui, porter->troubles.text[0] ? MEANING_CAUTION : MEANING_GOOD);
    }
    return own;
}

static void tell(Porter *porter, const Ui *ui, Tidings tidings) {
    SDL_Log("%s", in_lines(tidings.heading.text, tidings.details.text).text);
    audio_play(ui->audio, porter->errand.is_done ? "select" : "refusal");
    bool installs = porter->errand.order.action == PLUGIN_INSTALL;
    if (!installs || porter->began_at - porter->tidings.told_at > LONGEST_GAP) {
        porter->files = porter->files_installed = 0;
        porter->troubles = porter->successes = (Words){""};
    }
    porter->tidings = installs ? with_other_files(porter, ui, tidings) : tidings;
    porter->tidings.told_at = ui->seconds;
}

static void finish_errand(Porter *porter, const Ui *ui) {
    Errand *errand = &porter->errand;
    SDL_WaitThread(porter->thread, NULL);
    porter->thread = NULL;
    tell(porter, ui,
         errand->is_done ? tidings_of_success(ui, &errand->news) : tidings_of_failure(ui, errand));
    if (!errand->is_done) {
        return;
    }
    const CatalogueEntry *plugin = catalogue_find(errand->news.catalogue, errand->news.id);
    if (errand->order.action == PLUGIN_INSTALL && plugin && plugin->manifest.kind == PLUGIN_HERO) {
        text_copy(porter->new_hero, sizeof porter->new_hero, plugin->manifest.id);
    }
    catalogue_free(porter->catalogue);
    porter->catalogue = errand->news.catalogue;
    errand->news.catalogue = NULL;
    plugin_news_free(&errand->news);
}

static void begin_errand(Porter *porter, const Ui *ui) {
    Errand *errand = &porter->errand;
    errand->order = porter->waiting.items[0];
    LIST_REMOVE(porter->waiting, 0, 1);
    SDL_AtomicSet(&errand->is_over, 0);
    porter->began_at = ui->seconds;
    porter->thread = SDL_CreateThread(run_errand, "porter", errand);
    if (!porter->thread) {
        errand->is_done = fail(&errand->error, "%s", SDL_GetError());
        finish_errand(porter, ui);
    }
}

void porter_step(Porter *porter, const Ui *ui) {
    if (porter->thread && SDL_AtomicGet(&porter->errand.is_over)) {
        finish_errand(porter, ui);
    }
    if (!porter->thread && porter->waiting.count > 0) {
        begin_errand(porter, ui);
    }
}

static Words words_for_order(const PluginOrder *order) {
    switch (order->action) {
    case PLUGIN_INSTALL:
        return words(tr("Installing %s…"), path_name(order->path.text));
    case PLUGIN_REMOVE:
        return words(tr("Removing %s…"), order->id);
    case PLUGIN_ENABLE:
        return words(tr("Enabling %s…"), order->id);
    case PLUGIN_DISABLE:
        return words(tr("Disabling %s…"), order->id);
    case PLUGIN_TRUST:
        return words(tr("Trusting %s…"), order->id);
    default:
        return words(tr("No longer trusting %s…"), order->id);
    }
}

Words porter_work(const Porter *porter) {
    if (!porter->thread) {
        return (Words){""};
    }
    Words work = words_for_order(&porter->errand.order);
    text_make_printable(work.text, sizeof work.text);
    return work;
}

const Tidings *porter_tidings(const Porter *porter) {
    return &porter->tidings;
}

void porter_forget_tidings(Porter *porter) {
    porter->tidings = (Tidings){.told_at = porter->tidings.told_at};
}

bool porter_has_changed_plugins(const Porter *porter) {
    return porter->catalogue != NULL;
}

Catalogue *porter_take_catalogue(Porter *porter) {
    Catalogue *catalogue = porter->catalogue;
    porter->catalogue = NULL;
    return catalogue;
}

bool porter_take_new_hero(Porter *porter, char id[ID_SIZE]) {
    if (porter->new_hero[0] == '\0') {
        return false;
    }
    text_copy(id, ID_SIZE, porter->new_hero);
    porter->new_hero[0] = '\0';
    return true;
}

void porter_draw(const Porter *porter, const Ui *ui) {
    const Tidings *tidings = &porter->tidings;
    float reading = (float)strlen(tidings->details.text) / LETTERS_A_SECOND;
    float seconds = min_float(NEWS_SECONDS + reading, LONGEST_NEWS);
    if (porter->thread && ui->seconds - porter->began_at > SHORTEST_WORK) {
        ui_card(ui, COLOUR_LIGHT_GOLD, porter_work(porter).text, "");
    } else if (tidings->heading.text[0] && ui->seconds - tidings->told_at < seconds) {
        ui_card(ui, tidings->colour, tidings->heading.text, tidings->details.text);
    }
}

#include "front/scenes/porter.h"

#include <string.h>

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

static Tidings tidings_of_success(const PluginNews *news) {
    Tidings tidings = {.heading = words("%s", news->summary.text),
                       .colour = news->notes.list.count > 0 ? COLOUR_AMBER : COLOUR_GOOD};
    for (uint32_t i = 0; i < news->notes.list.count; i++) {
        tidings.details = in_lines(tidings.details.text, news->notes.list.items[i].text);
    }
    text_copy(tidings.id, sizeof tidings.id, news->id);
    return tidings;
}

/* The player knows a file by its name, and not by its path. */
static Tidings tidings_of_failure(const Errand *errand) {
    bool installs = errand->order.action == PLUGIN_INSTALL;
    Error cause = errand->error;
    Path folder = path_join(path_folder(errand->order.path.text).text, "");
    if (installs && text_starts_with(cause.text, folder.text)) {
        error_set(&cause, "%s", cause.text + strlen(folder.text));
    }
    return (Tidings){.heading = words(installs ? "Nothing was installed." : "Nothing was changed."),
                     .details = words("%s.", cause.text),
                     .colour = COLOUR_BAD};
}

/* What went wrong comes first, in case there is no room for it all. */
static Tidings with_other_files(Porter *porter, Tidings own) {
    bool is_installed = porter->errand.is_done;
    porter->files++;
    porter->files_installed += is_installed;
    Words *list = own.colour == COLOUR_GOOD ? &porter->successes : &porter->troubles;
    Words line = is_installed ? words("%s %s", own.heading.text, own.details.text) : own.details;
    *list = in_lines(list->text, line.text);
    if (porter->files > 1) {
        own.heading = words("Installed %d of %d.", porter->files_installed, porter->files);
        own.details = in_lines(porter->troubles.text, porter->successes.text);
        own.colour = porter->troubles.text[0] ? COLOUR_AMBER : COLOUR_GOOD;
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
    porter->tidings = installs ? with_other_files(porter, tidings) : tidings;
    porter->tidings.told_at = ui->seconds;
}

static void finish_errand(Porter *porter, const Ui *ui) {
    Errand *errand = &porter->errand;
    SDL_WaitThread(porter->thread, NULL);
    porter->thread = NULL;
    tell(porter, ui,
         errand->is_done ? tidings_of_success(&errand->news) : tidings_of_failure(errand));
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

Words porter_work(const Porter *porter) {
    static const char *const doings[PLUGIN_ACTION_COUNT] = {
        "Installing", "Removing", "Enabling", "Disabling", "Trusting", "No longer trusting"};
    if (!porter->thread) {
        return (Words){""};
    }
    const PluginOrder *order = &porter->errand.order;
    Words work = words("%s %s\xe2\x80\xa6", doings[order->action],
                       order->action == PLUGIN_INSTALL ? path_name(order->path.text) : order->id);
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

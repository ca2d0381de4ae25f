#include "front/scenes/steward.h"

#include "front/settings/table.h"
#include "front/ui/card.h"
#include "match/languages.h"
#include "os/clock.h"

#define SETTLING_SECONDS 0.4  /* so that a drag is written once */
#define RESHAPING_SECONDS 1.0 /* in which a new size is taken to be of our own asking */
#define NEWS_SECONDS 12.0f
#define LEAST_NEWS_SECONDS 2.0f /* after which a press puts it away */
#define BLEMISHES_ON_CARD 2

static void tell(Steward *steward, StewardNews news) {
    steward->news = news;
    steward->news_age = 0;
}

/* In place of one that cannot be used, the player gets the system's, or else English. */
static bool choose_language(Steward *steward, const Settings *settings) {
    if (language_choose(steward->places, settings->language, &steward->unspoken)) {
        return true;
    }
    Error ignored;
    if (!language_choose(steward->places, SYSTEM_LANGUAGE, &ignored)) {
        language_choose(steward->places, ENGLISH, &ignored);
    }
    return false;
}

static void choose_first_language(Steward *steward, const Settings *settings) {
    if (choose_language(steward, settings)) {
        return;
    }
    Blemish blemish = {.kind = BLEMISH_LANGUAGE};
    text_copy(blemish.detail, sizeof blemish.detail, steward->unspoken.text);
    LIST_PUSH(steward->blemishes, blemish);
    SDL_Log("%s: %s", steward->places->settings.text, blemish_words(&blemish).text);
}

void steward_open(Steward *steward, const FrontOptions *options, Settings *settings) {
    const char *path = options->places.settings.text;
    *steward = (Steward){.places = &options->places, .blemishes = settings_load(path, settings)};
    steward->applied = steward->stored = *settings;
    for (uint32_t i = 0; i < steward->blemishes.count; i++) {
        SDL_Log("%s: %s", path, blemish_words(&steward->blemishes.items[i]).text);
    }
    if (!options->language) {
        choose_first_language(steward, settings);
    }
    tell(steward, steward->blemishes.count > 0 ? STEWARD_BLEMISHES : STEWARD_SILENT);
}

static void store(Steward *steward, const Settings *settings) {
    steward->is_due = false;
    if (settings_equal(&steward->stored, settings)) {
        return;
    }
    Error error;
    if (settings_store(steward->places->settings.text, &steward->stored, settings, &error)) {
        steward->stored = *settings;
        steward->unsaved.text[0] = '\0';
        return;
    }
    steward->unsaved = error;
    if (!steward->has_told_unsaved) {
        steward->has_told_unsaved = true;
        SDL_Log("The settings cannot be saved, and last only until you quit: %s", error.text);
        tell(steward, STEWARD_UNSAVED);
    }
}

void steward_close(Steward *steward, const Settings *settings) {
    store(steward, settings);
    free(steward->blemishes.items);
}

WindowShape steward_window(const Settings *settings) {
    return (WindowShape){{settings->window_width, settings->window_height},
                         settings->window_mode == WINDOW_FULL_SCREEN};
}

static bool is_same(SDL_Point a, SDL_Point b) {
    return a.x == b.x && a.y == b.y;
}

static void follow_window(Steward *steward, Settings *settings, Screen *screen) {
    WindowShape wanted = steward_window(settings);
    WindowShape had = steward_window(&steward->applied);
    if (wanted.is_full != had.is_full || !is_same(wanted.size, had.size)) {
        screen_reshape(screen, wanted);
        steward->reshaped_at = clock_seconds();
    }
    SDL_Point seen = steward->window_size;
    if (screen_own_size(screen, &steward->window_size) && seen.x > 0 &&
        !is_same(seen, steward->window_size) &&
        clock_seconds() - steward->reshaped_at > RESHAPING_SECONDS) {
        settings->window_width = max_int(steward->window_size.x, DESIGN_WIDTH);
        settings->window_height = max_int(steward->window_size.y, DESIGN_HEIGHT);
    }
}

static void follow_language(Steward *steward, const Settings *settings) {
    if (text_equal(settings->language, steward->applied.language)) {
        return;
    }
    if (!choose_language(steward, settings)) {
        SDL_Log("%s", steward->unspoken.text);
        tell(steward, STEWARD_UNSPOKEN);
    } else if (steward->news == STEWARD_UNSPOKEN) {
        tell(steward, STEWARD_SILENT);
    }
}

void steward_step(Steward *steward, Settings *settings, Screen *screen, const Ui *ui,
                  float seconds) {
    follow_window(steward, settings, screen);
    follow_language(steward, settings);
    audio_set_volumes(ui->audio, settings_volumes(settings));
    if (!settings_equal(settings, &steward->applied)) {
        steward->applied = *settings;
        steward->is_due = true;
        steward->changed_at = clock_seconds();
    } else if (steward->is_due && clock_seconds() - steward->changed_at > SETTLING_SECONDS) {
        store(steward, settings);
    }
    steward->news_age += seconds;
    if (steward->news_age > (ui->input.pressed ? LEAST_NEWS_SECONDS : NEWS_SECONDS)) {
        steward->news = STEWARD_SILENT;
    }
}

static Words first_blemishes(const Blemishes *blemishes) {
    Words lines = blemish_words(&blemishes->items[0]);
    for (uint32_t i = 1; i < SDL_min(blemishes->count, BLEMISHES_ON_CARD); i++) {
        lines = words("%s\n%s", lines.text, blemish_words(&blemishes->items[i]).text);
    }
    int more = (int)blemishes->count - BLEMISHES_ON_CARD;
    if (more <= 0) {
        return lines;
    }
    Words rest = words(
        tr_count("The Settings screen lists %d more.", "The Settings screen lists %d more.", more),
        more);
    return words("%s\n%s", lines.text, rest.text);
}

void steward_draw(const Steward *steward, const Ui *ui) {
    Ui loose = ui_excusing(ui, EXCUSE_UNBOUNDED); /* they quote paths, and the player's lines */
    Colour colour = ui_colour(ui, MEANING_CAUTION);
    if (steward->news == STEWARD_BLEMISHES) {
        ui_card(&loose, colour, tr("Part of your settings file is not in use"),
                first_blemishes(&steward->blemishes).text);
    } else if (steward->news == STEWARD_UNSAVED) {
        ui_card(&loose, colour, tr("Your settings cannot be saved"),
                words(tr("They last until you quit. %s"), steward->unsaved.text).text);
    } else if (steward->news == STEWARD_UNSPOKEN) {
        ui_card(&loose, colour, tr("That language cannot be used"), steward->unspoken.text);
    }
}

#include "front/ui/forecast.h"

const char *sky_name(Sky sky) {
    static const char *const names[SKY_COUNT] = {[SKY_CLEAR] = TR_LATER("Clear skies"),
                                                 [SKY_FOG] = TR_LATER("Fog"),
                                                 [SKY_SNOW] = TR_LATER("Snow"),
                                                 [SKY_RAIN] = TR_LATER("Rain"),
                                                 [SKY_HAZE] = TR_LATER("Heat haze")};
    return tr(names[sky]);
}

static bool has_ice(const Battlefield *field) {
    for (int32_t i = 0; i < field->width * field->height; i++) {
        if (field->ground[i] & CINDER_SLIPPERY) {
            return true;
        }
    }
    return false;
}

static void add_sentence(Words *text, Words sentence) {
    *text = words_followed_by(text->text, sentence.text);
}

static long percent(float share) {
    return lroundf(share * 100);
}

Words words_for_weather(const Battlefield *field, CinderDifficulty difficulty) {
    Weather weather = weather_of(&field->climate, difficulty);
    Words text = {0};
    if (weather.sight < 1) {
        add_sentence(&text,
                     words(tr("Fog cuts long ranges by up to %ld%%."), percent(1 - weather.sight)));
    }
    if (has_ice(field)) {
        add_sentence(&text,
                     words(tr("On ice you skid for %s s as you stop or turn."),
                           tr_number((double)weather.skid / CINDER_TICKS_PER_SECOND, 2).text));
    }
    if (cinder_length(weather.wind) > 0) {
        add_sentence(&text, words(tr("Wind speeds or slows walkers and shots by %ld%%."),
                                  percent(cinder_length(weather.wind))));
    }
    if (field->climate.nightfall > 0) {
        add_sentence(&text, words(tr("From wave %d, night cuts ranges by up to %ld%%."),
                                  field->climate.nightfall, percent(1 - weather.night_sight)));
    }
    return text;
}

#include "front/ui/building_figures.h"

Figures figures_of_form(const View *view, const DefinitionInfo *form) {
    const BuildingView *building = &view->snapshot->building;
    const DefinitionInfo *attack = view_definition(view, form->skills[CINDER_SLOT_ATTACK]);
    float haste = building->haste > 0 ? building->haste : 1;
    return (Figures){attack, attack->damage * building->power,
                     ticks_to_seconds(attack->cooldown) / haste, view_range(view, attack->range)};
}

Words words_for_damage(Figures figures) {
    Words each = words_for_number(figures.damage);
    return figures.attack->strikes > 1 ? words("%s \xc3\x97 %d", each.text, figures.attack->strikes)
                                       : each;
}

Words words_for_gains(Figures now, Figures next) {
    Words range = next.range == now.range
                      ? words("%s", "")
                      : words(tr("%+.0f range"), (double)(next.range - now.range));
    Words flight =
        next.attack->misses_fliers == now.attack->misses_fliers
            ? range
            : words("%s", next.attack->misses_fliers ? tr("not fliers") : tr("hits fliers"));
    if (next.damage <= 0) {
        return flight;
    }
    Words blow = words(tr("%s damage every %s"), words_for_damage(next).text,
                       words_for_seconds(next.seconds).text);
    return words_joined(blow.text, flight.text);
}

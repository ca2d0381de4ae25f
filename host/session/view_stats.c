/* Each of the hero's stats, term by term. */
#include "session/view_growth.h"

#include "modes/shop.h"
#include "world/buff.h"
#include "world/growth.h"
#include "world/stat.h"

static void add_source(BookView *book, SourceView source) {
    if (source.value != 0 && book->source_count < MAX_SOURCE_VIEWS) {
        book->sources[book->source_count++] = source;
    }
}

static void add_buffs(const World *world, const Unit *hero, DefId stat, BookView *book) {
    FOR_EACH_BUFF(buff, world, hero) {
        const BuffType *type = buff_type(world, buff);
        DefId item = shop_gear_keeping(world, buff->type);
        for (uint32_t i = 0; i < type->modifier_count; i++) {
            const Modifier *modifier = &type->modifiers[i];
            if (modifier->stat == stat) {
                add_source(book,
                           (SourceView){stat, item ? item : buff->type,
                                        item ? SOURCE_ITEM : SOURCE_BUFF, modifier->operation,
                                        modifier->value * buff->magnitude * (float)buff->stacks});
            }
        }
    }
}

static void add_sources(const World *world, const Unit *hero, DefId stat, BookView *book) {
    add_source(book, (SourceView){stat, 0, SOURCE_BASE, CINDER_ADD, stat_base(world, hero, stat)});
    add_source(book,
               (SourceView){stat, 0, SOURCE_LEVEL, CINDER_ADD, growth_from_levels(world, stat)});
    add_source(book,
               (SourceView){stat, 0, SOURCE_POINTS, CINDER_ADD, growth_from_points(world, stat)});
    const UnitType *type = unit_type(world, hero);
    for (uint32_t i = 0; i < type->conversion_count; i++) {
        const Conversion *conversion = &type->conversions[i];
        if (conversion->to == stat) {
            float value = conversion->rate * stat_unconverted(world, hero, conversion->from);
            add_source(book,
                       (SourceView){stat, conversion->from, SOURCE_CONVERSION, CINDER_ADD, value});
        }
    }
    add_buffs(world, hero, stat, book);
}

/* Another plugin's stat has its base on every unit, which alone says nothing about the hero. */
static bool is_idle(const World *world, const Unit *hero, const SourceView *only) {
    uint16_t plugin = world->definitions[only->stat].plugin;
    return only->kind == SOURCE_BASE && plugin != GAME_PLUGIN &&
           plugin != world->definitions[hero->type].plugin;
}

void view_stats(const World *world, const Unit *hero, BookView *book) {
    uint32_t count = world->registry->definitions.count;
    for (uint32_t id = 1; id < count && book->stat_count < MAX_STAT_VIEWS; id++) {
        if (world->definitions[id].kind != CINDER_DEF_STAT) {
            continue;
        }
        uint32_t first = book->source_count;
        add_sources(world, hero, (DefId)id, book);
        if (book->source_count == first + 1 && is_idle(world, hero, &book->sources[first])) {
            book->source_count = first;
        }
        if (book->source_count > first) {
            book->stats[book->stat_count++] =
                (StatView){(DefId)id, stat_value(world, hero, (DefId)id)};
        }
    }
}

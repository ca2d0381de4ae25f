#include "front/book/receipt.h"

static const char *name_of(const View *view, const char *id) {
    for (uint32_t i = 1; i < view->description->definition_count; i++) {
        if (text_equal(view->description->definitions[i].id, id)) {
            return view->description->definitions[i].name;
        }
    }
    return "";
}

/* In the command's slot: of the category that it names, or else as equipped. */
static const char *skill_name(const View *view, const Command *command) {
    const Snapshot *snapshot = view->snapshot;
    uint16_t skill = snapshot->hero.slots[command->slot].skill;
    for (uint32_t i = 0; snapshot->has_book && i < snapshot->book.page_count; i++) {
        const PageView *page = &snapshot->book.pages[i];
        if (text_equal(view_definition(view, page->category)->id, command->name)) {
            skill = page->entries[command->slot].skill;
        }
    }
    return view_definition(view, skill)->name;
}

Words receipt_for(const View *view, const Input *input, const Command *command) {
    switch (command->kind) {
    case COMMAND_UPGRADE:
        return words(tr("Upgraded: %s"), skill_name(view, command));
    case COMMAND_OPEN:
        /* Translators: a skill, and its key. */
        return words(tr("%s is on %s"), skill_name(view, command),
                     input_label(input, action_of_slot(command->slot)).text);
    case COMMAND_TRAIN:
        return words(tr("Raised: %s"), name_of(view, command->name));
    case COMMAND_EQUIP:
        return words(tr("Equipped: %s"), view->snapshot->has_book && view->snapshot->book.mixes
                                             ? skill_name(view, command)
                                             : name_of(view, command->name));
    case COMMAND_BUY:
        return words(tr("Bought: %s"), name_of(view, command->name));
    case COMMAND_SELL:
        return words(tr("Sold: %s"), name_of(view, command->name));
    default:
        return (Words){{0}};
    }
}

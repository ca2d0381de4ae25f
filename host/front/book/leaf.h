/* What the book's chapters are drawn with. Each fills the page, and says in `detail` what has the
 * focus. */
#ifndef FRONT_BOOK_LEAF_H
#define FRONT_BOOK_LEAF_H

#include "front/book/book.h"
#include "front/ui/stat_wording.h"
#include "front/ui/tooltip.h"
#include "front/ui/widgets.h"

#define ICON_FRAME (ICON_SIDE + 2 * SOCKET_WIDTH)
#define SMALL_FRAME (ICON_SIDE / 2 + 2 * SOCKET_WIDTH)
#define TAG_HEIGHT 15
#define PAGER_SIDE 15

typedef struct Leaf {
    Book *book;
    Ui *ui;
    const View *view;
    const HeroView *hero;
    const BookView *offers;

    Tooltip detail;
    Words deed;          /* what choosing the focus would do */
    const char *refusal; /* why it would not; NULL or "" if it would */
    BookRequest request;
} Leaf;

/* A command, and what the player is told of it beforehand. */
typedef struct Deal {
    Command command;
    Words deed;
    const char *refusal;
} Deal;

/* A price, or any word or two, on a small plate. */
typedef struct Tag {
    const char *emblem; /* may be NULL */
    Words text;
    Colour rim, ink;
} Tag;

void skills_draw(Leaf *leaf, Box page);
/* The forms that a building can be improved into, each after the one that it comes from. */
void lineage_draw(Leaf *leaf, Box strip, uint16_t building, bool grey);
void trainings_draw(Leaf *leaf, Box strip);
void shop_draw(Leaf *leaf, Box page);
void stats_draw(Leaf *leaf, Box page);

static inline const DefinitionInfo *leaf_definition(const Leaf *leaf, uint16_t index) {
    return view_definition(leaf->view, index);
}

/* A command that names a definition; or with 0, none. */
Command leaf_command(const Leaf *leaf, CommandKind kind, uint16_t definition, CinderSlot slot);
/* Both return whether the box has the focus. The first is for what can only be read about. */
bool leaf_spot(Leaf *leaf, Box box);
bool leaf_offer(Leaf *leaf, Box box, const Deal *deal);
/* Starts the detail with a definition's name and icon. */
void leaf_describe(Leaf *leaf, uint16_t definition);
/* Likewise with a stat's name, what it does, and the stats that it feeds. */
void leaf_describe_stat(Leaf *leaf, uint16_t stat);
/* Two arrows that move a window of `shown` along a list, if it is longer. They point left and
 * right if they are side by side. */
void leaf_pager(Leaf *leaf, Box back, Box on, int *first, int shown, int count);

/* A sunken plate, tinged with a colour. */
void leaf_card(const Leaf *leaf, Box box, Colour rim);
void leaf_caption(const Leaf *leaf, Box box, const char *text);
void leaf_icon(const Leaf *leaf, Box frame, uint16_t definition, Colour rim, bool grey);
/* Bright unless it would be refused. */
Tag tag_of_price(const Leaf *leaf, const char *emblem, int32_t amount, const char *refusal);
void leaf_tag(const Leaf *leaf, Box box, const Tag *tag);

#endif

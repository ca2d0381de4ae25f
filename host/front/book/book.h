/* The hero's book, which covers a battle and pauses it. Like the HUD, it only reports what was
 * asked for. It asks even for what will be refused, so that the match says why. */
#ifndef FRONT_BOOK_BOOK_H
#define FRONT_BOOK_BOOK_H

#include "front/book/focus.h"
#include "front/render/view.h"
#include "front/ui/toasts.h"
#include "front/ui/widgets.h"

typedef enum Chapter {
    CHAPTER_SKILLS,
    CHAPTER_SHOP,
    CHAPTER_STATS,
    CHAPTER_COUNT
} Chapter;

/* Zero is shut. */
typedef struct Book {
    bool open;
    Chapter chapter;
    Focus focus;
    Scroll detail;
    SDL_Point detailed; /* the place of the focus that the detail was scrolled for */
    Command sought;     /* by the tutorial */
    Box pane;           /* the right-hand page, in the latest frame */
    Box found;          /* where the latest frame offered that, if it did */
    /* The first that is on show, of each list that may be too long. */
    int first_page, first_slot, first_stat, first_ware[CINDER_ITEM_KIND_COUNT];
} Book;

typedef enum BookWish {
    BOOK_NOTHING,
    BOOK_COMMAND,
    BOOK_WALK_TO_SHOP
} BookWish;

typedef struct BookRequest {
    BookWish wish;
    Command command;
} BookRequest;

void book_open(Book *book, const Ui *ui, Chapter chapter);
/* The snapshot should have its BookView; until it has, the pages are blank. */
BookRequest book_draw(Book *book, Ui *ui, const View *view, const Toasts *toasts);

const char *chapter_name(Chapter chapter);
Action chapter_action(Chapter chapter);
/* CHAPTER_COUNT unless a chapter's key has been pressed. */
Chapter chapter_pressed(const Input *input);

#endif

/* Notes where each frame's text is, and reports what a player could not read. Rectangles are in
 * the screen's pixels. ui.c tells it all that it needs. */
#ifndef FRONT_UI_AUDIT_H
#define FRONT_UI_AUDIT_H

#include <stdio.h>

#include "front/render/type.h"

typedef enum Flaw {
    FLAW_CUT_SHORT,
    FLAW_BROKEN_WORD,
    FLAW_OFF_SCREEN,
    FLAW_CLIPPED,
    FLAW_SPILT,
    FLAW_OVERLAPS,
    FLAW_COVERED,
    FLAW_TOO_SMALL,
    FLAW_UNTRANSLATED,
    FLAW_COUNT
} Flaw;

/* Sets of flaws that are meant. */
typedef enum Excuse {
    /* A name in its own language, a key, a path or what the player typed. */
    EXCUSE_VERBATIM = 1 << FLAW_UNTRANSLATED,
    /* A stranger's text, of any length. */
    EXCUSE_UNBOUNDED = EXCUSE_VERBATIM | 1 << FLAW_CUT_SHORT | 1 << FLAW_BROKEN_WORD,
    /* What floats over the world, or is sliding into its place. */
    EXCUSE_MOVING = 1 << FLAW_OFF_SCREEN | 1 << FLAW_CLIPPED | 1 << FLAW_SPILT |
                    1 << FLAW_OVERLAPS | 1 << FLAW_COVERED
} Excuse;

typedef struct AuditedText {
    const char *text;
    const Lettering *lettering;
    SDL_Point corner;
    unsigned excuses;
} AuditedText;

typedef struct Audit Audit;

/* Each finding is written once, as a line of `report`, which may be NULL. */
Audit *audit_new(FILE *report);
/* Takes NULL, too. */
void audit_free(Audit *audit);
/* Names what is being shown, for the findings that follow. */
void audit_set_place(Audit *audit, const char *place);
int audit_count(const Audit *audit, Flaw flaw);
int audit_total(const Audit *audit);

void audit_frame(Audit *audit, SDL_Point screen, int least_size);
void audit_layer(Audit *audit);
/* NULL for none. One that scrolls may cut text at its top and bottom. */
void audit_clip(Audit *audit, const SDL_Rect *clip, bool scrolls);
/* Something opaque, on which text must keep within `room`. */
void audit_surface(Audit *audit, SDL_Rect whole, SDL_Rect room, unsigned excuses);
void audit_text(Audit *audit, const AuditedText *drawn);
/* A flaw that only the caller can see. */
void audit_report(Audit *audit, Flaw flaw, const char *text, unsigned excuses);

#endif

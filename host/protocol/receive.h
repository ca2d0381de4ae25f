/* Taking what a worker has written. Each function copies the used parts out of the worker's reach,
 * and only then checks them.
 *
 * A count, index or enum out of range, a malformed id, or a number that is not finite fails the
 * whole. Other numbers are brought into their range, and text is made printable.
 */
#ifndef PROTOCOL_RECEIVE_H
#define PROTOCOL_RECEIVE_H

#include "base/error.h"
#include "base/migration.h"
#include "base/remarks.h"
#include "protocol/advance.h"
#include "protocol/description.h"

/* No position, radius, range or velocity that has been received is larger, either way. */
#define MAX_DISTANCE 1e5f

/* `shared` has `room` bytes. Release the result with free. */
Description *receive_description(const Description *shared, size_t room, const Setup *setup,
                                 Error *error);

void receive_migration(const Migration *shared, Migration *migration);
/* Their kinds and plugins may be any number. */
void receive_remarks(const Remarks *shared, Remarks *remarks);

/* What a report has to agree with. */
typedef struct Expected {
    const Setup *setup;
    const Description *description;
    const Advance *advance;
    int32_t tick; /* when it was asked for */
} Expected;

/* On failure, `report` holds nothing of use. */
bool receive_report(const Report *shared, const Expected *expected, Report *report, Error *error);

/* Copies a snapshot that has been received, without the unused ends of its arrays. */
void snapshot_copy(Snapshot *to, const Snapshot *from);

#endif

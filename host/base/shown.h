/* Room for a name and a description once they are translated: other scripts take up to three bytes
 * a letter. */
#ifndef BASE_SHOWN_H
#define BASE_SHOWN_H

#include <cinder/definition.h>

#define SHOWN_NAME_SIZE (3 * CINDER_MAX_NAME + 3)
#define SHOWN_TEXT_SIZE (3 * CINDER_MAX_TEXT + 3)

#endif

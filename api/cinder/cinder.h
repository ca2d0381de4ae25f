/* Everything that a plugin needs. Start reading at plugin.h. */
#ifndef CINDER_CINDER_H
#define CINDER_CINDER_H

#include "plugin.h"
#include "vec.h"

#endif

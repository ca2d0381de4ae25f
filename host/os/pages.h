#ifndef OS_PAGES_H
#define OS_PAGES_H

#include "base/pages.h"

extern const Pages os_pages;

#endif

/* A folder of its own for each test, removed afterwards. */
#ifndef TESTS_SCRATCH_SCRATCH_H
#define TESTS_SCRATCH_SCRATCH_H

#include "base/testing.h"
#include "os/files.h"

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

int scratch_setup(void **state);
int scratch_teardown(void **state);

Path scratch_path(const char *name);
/* Makes the folders above the file too. */
Path scratch_write(const char *name, const char *text);

#endif

#include "match/build_name.h"

#include <sodium.h>

BuildName build_name(const uint8_t build[BUILD_HASH_SIZE]) {
    BuildName name;
    sodium_bin2hex(name.text, sizeof name.text, build, BUILD_HASH_SIZE);
    return name;
}

#include "base/wording.h"

#include <string.h>

static size_t conversion_length(const char *text) {
    if (text[1] == '%') {
        return 2;
    }
    size_t length = 1 + strspn(text + 1, "0123456789$-+#.*hlzjt");
    return text[length] && strchr("diuoxXfFeEgGcs", text[length]) ? length + 1 : 0;
}

size_t wording_kept_length(const char *text) {
    if (text[0] == '{') {
        size_t length = 1 + strcspn(text + 1, "{}");
        return text[length] == '}' ? length + 1 : 0;
    }
    return text[0] == '%' ? conversion_length(text) : 0;
}

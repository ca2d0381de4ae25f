#include "base/remarks.h"

void remarks_add(Remarks *remarks, RemarkKind kind, uint16_t plugin, const char *format, ...) {
    uint32_t count = remarks->count;
    if (count >= MAX_REMARKS) {
        return;
    }
    Remark remark = {.kind = (uint16_t)kind, .plugin = plugin};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(remark.text, sizeof remark.text, format, arguments);
    va_end(arguments);
    for (uint32_t i = 0; i < count; i++) {
        if (text_equal(remarks->items[i].text, remark.text)) {
            return;
        }
    }
    remarks->items[count] = remark;
    remarks->count = count + 1;
}

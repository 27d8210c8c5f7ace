// Writes down a submission's variables as text. It is a part of `core.c`.

static char shown[240];
static size_t shown_bytes;

int __grade_show_text(const char* text) {
    if (!takes_snapshots) return 0;
    while (*text && shown_bytes < sizeof shown) shown[shown_bytes++] = *text++;
    return shown_bytes < sizeof shown;
}

void __grade_show_number(__grade_number value) {
    char word[24];
    snprintf(word, sizeof word, "%lld", value);
    __grade_show_text(word);
}

void __grade_show_end(int number, int is_plain) {
    if (is_plain && takes_snapshots) {
        spend();
        send("y %d %.*s", number, (int)shown_bytes, shown);
    }
    shown_bytes = 0;
}

void __grade_show_memory(int number, __grade_number value, const void* first, int item_bytes, __grade_number bytes) {
    if (!item_bytes) {
        __grade_show_number(value);
        __grade_show_end(number, value != __grade_none);
        return;
    }
    for (__grade_number at = 0; at < bytes / item_bytes && __grade_show_text(at ? ", " : "["); ++at) {
        __grade_show_number(item_bytes == 1   ? ((const signed char*)first)[at]
                            : item_bytes == 4 ? ((const int32_t*)first)[at]
                                              : ((const int64_t*)first)[at]);
    }
    __grade_show_text("]");
    __grade_show_end(number, 1);
}

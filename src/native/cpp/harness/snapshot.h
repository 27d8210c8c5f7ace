// Writes down a submission's variables as text. It is a part of `core.c`.

enum { MOST_IN_ROW = 24 };

static char shown[2040];
static size_t shown_bytes;
static long snapshots_written, open_lists;

static int has_room(void) { return snapshots_written < takes_snapshots && shown_bytes < sizeof shown; }

int __grade_show_text(const char* text) {
    for (; *text && has_room(); ++text) shown[shown_bytes++] = *text == '\n' ? ' ' : *text;
    return has_room();
}

void __grade_show_number(__grade_number value) {
    char word[24];
    snprintf(word, sizeof word, "%lld", value);
    __grade_show_text(word);
}

void __grade_show_open(void) {
    ++open_lists;
    __grade_show_text("[");
}

// Whether the list goes on to this item. Of a row of a grid, only the first few are written.
int __grade_show_next(__grade_number item) {
    if (item) __grade_show_text(", ");
    if (open_lists == 1 || item < MOST_IN_ROW) return has_room();
    __grade_show_text("\xE2\x80\xA6");
    return 0;
}

void __grade_show_close(void) {
    --open_lists;
    __grade_show_text("]");
}

void __grade_show_end(int number, int is_plain) {
    if (is_plain && takes_snapshots) spend();
    if (is_plain && snapshots_written < takes_snapshots && channel) {
        // It may be longer than `send` has room for.
        static char record[sizeof shown + 32];
        fwrite(record, 1, snprintf(record, sizeof record, "y %d %.*s\n", number, (int)shown_bytes, shown), channel);
        snapshots_written += 1 + shown_bytes / 100;
    }
    shown_bytes = open_lists = 0;
}

// With `row_bytes`, the items are rows of that size.
static void show_items(const char* first, int item_bytes, __grade_number row_bytes, __grade_number bytes) {
    __grade_show_open();
    for (__grade_number at = 0; at < bytes / (row_bytes ? row_bytes : item_bytes) && __grade_show_next(at); ++at) {
        if (row_bytes) {
            show_items(first + at * row_bytes, item_bytes, 0, row_bytes);
        } else {
            __grade_show_number(item_bytes == 1   ? ((const signed char*)first)[at]
                                : item_bytes == 4 ? ((const int32_t*)first)[at]
                                                  : ((const int64_t*)first)[at]);
        }
    }
    __grade_show_close();
}

void __grade_show_memory(int number, __grade_number value, const void* first, int item_bytes, __grade_number row_bytes,
                         __grade_number bytes) {
    if (item_bytes) {
        show_items((const char*)first, item_bytes, row_bytes, bytes);
    } else {
        __grade_show_number(value);
    }
    __grade_show_end(number, item_bytes || value != __grade_none);
}

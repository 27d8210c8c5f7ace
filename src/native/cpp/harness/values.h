// The part of the core that calls an entry: its arguments and its answer, as the words that `runner::values` describes.

static char* answer;
static size_t answer_bytes;
// The arguments that are still to be read.
static const char* unread;

int __grade_is_wanted(void) {
    if (!getenv("GRADE_FUNCTION")) return 0;
    send("f");
    unread = getenv("GRADE_ARGS");
    __grade_write("v");
    return 1;
}

__grade_number __grade_size(void) { return setting("GRADE_ARGS"); }

// Gives the word at `*at`, and moves past it.
static const char* next_word(const char** at) {
    const char* word = *at + strspn(*at, " ");
    *at = word + strcspn(word, " ");
    return word;
}

// The same, with no heed to where lists end.
static const char* next_item(void) {
    unread += strspn(unread, " ]");
    return next_word(&unread);
}

__grade_number __grade_read_length(void) {
    next_item();
    __grade_number length = 0;
    int open = 0;
    for (const char* at = unread; open >= 0 && *at;) {
        char first = *next_word(&at);
        length += open == 0 && first != ']';
        open += (first == '[') - (first == ']');
    }
    return length;
}

__grade_number __grade_read_integer(void) {
    const char* word = next_item();
    return *word == 'T' ? 1 : strtoll(word, NULL, 10);
}

double __grade_read_float(void) { return strtod(next_item(), NULL); }

char* __grade_read_text(void) {
    const char* digits = next_item() + 1;
    __grade_number bytes = (unread - digits) / 2;
    char* text = (char*)__grade_make_list(bytes, 1);
    for (__grade_number at = 0; at < bytes; ++at) {
        const char pair[] = {digits[2 * at], digits[2 * at + 1], 0};
        text[at] = (char)strtol(pair, NULL, 16);
    }
    return text;
}

// A zero follows its last item.
void* __grade_make_list(__grade_number length, __grade_number item_bytes) {
    void* list = calloc(length + 1, item_bytes);
    if (!list) {
        send("x memory");
        leave();
    }
    return list;
}

void __grade_put_row(void* place, __grade_number room, const void* row, __grade_number bytes) {
    if (room && bytes > room) {
        send("c other - a row of this input is longer than the parameter's rows");
        leave();
    }
    memcpy(place, room ? row : &row, room ? (size_t)bytes : sizeof row);
}

void __grade_write(const char* words) {
    static size_t room;
    size_t bytes = strlen(words);
    if (answer_bytes + bytes > room) answer = (char*)realloc(answer, room = 2 * (answer_bytes + bytes));
    if (!answer) {
        send("x memory");
        leave();
    }
    memcpy(answer + answer_bytes, words, bytes);
    answer_bytes += bytes;
}

void __grade_write_integer(__grade_number value) {
    char word[24];
    snprintf(word, sizeof word, " %lld", value);
    __grade_write(word);
}

void __grade_write_float(double value) {
    char word[32];
    snprintf(word, sizeof word, " %.17e", value);
    __grade_write(word);
}

void __grade_write_text(const char* text) {
    __grade_write(text ? " s" : " N");
    for (char digits[3]; text && *text; ++text) {
        snprintf(digits, sizeof digits, "%02x", (unsigned char)*text);
        __grade_write(digits);
    }
}

void __grade_finish(void) {
    __grade_write("\n");
    fwrite(answer, 1, answer_bytes, channel);
    exit(0);
}

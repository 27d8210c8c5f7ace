// The part of the C++ harness that is built once. `runner::wire` describes the records that it writes.
//
// It writes through the C library, since a learner's global called `write` or `open` takes the system's place.
#include "harness.h"

#include <atomic>
#include <csignal>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <string>
#include <system_error>

namespace __grade {

thread_local int __depth = 0;
long __tweak = -1;

namespace {

// A recursion this deep is no search of a board.
constexpr Number DEEPEST = 600;
// The main thread's stack, and room for one large frame past its end.
constexpr std::uintptr_t REACH = 16 << 20;

std::FILE* channel;
long most_steps, most_events, zeroed, threads;
std::atomic<long> steps, probes, events;
std::uintptr_t stack_start;
std::string* answer;

long setting(const char* name) {
    const char* text = std::getenv(name);
    return text ? std::atol(text) : 0;
}

long thread_number() {
    static thread_local long own = __atomic_fetch_add(&threads, 1, __ATOMIC_RELAXED);
    return own;
}

// Each record is written at once, so that the steps before a crash survive it.
__attribute__((format(printf, 1, 2))) void send(const char* format, ...) {
    char line[600];
    va_list values;
    va_start(values, format);
    int size = std::vsnprintf(line, sizeof line - 1, format, values);
    va_end(values);
    size = size < int(sizeof line) - 2 ? size : int(sizeof line) - 2;
    for (int at = 0; at < size; ++at) line[at] = line[at] == '\n' ? ' ' : line[at];
    line[size] = '\n';
    if (channel) std::fwrite(line, 1, size + 1, channel);
}

[[noreturn]] void leave() {
    std::fflush(stdout);
    std::_Exit(1);
}

bool is_deep(const void* address) {
    std::uintptr_t below = stack_start - reinterpret_cast<std::uintptr_t>(address);
    return (1 << 20) < below && below < REACH;
}

#ifndef _WIN32
void on_signal(int signal, siginfo_t* info, void*) {
    if (signal == SIGSEGV && is_deep(info->si_addr)) {
        send("c recursion - ");
    } else {
        send("c other - %s", strsignal(signal));
    }
    std::_Exit(1);
}

void catch_signals() {
    static char spare[1 << 16];
    stack_t stack{};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(signal, &action, nullptr);
}
#else
void catch_signals() {}
#endif

void on_terminate() {
    try {
        if (auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        send("x memory");
    } catch (const std::out_of_range& error) {
        send("c index - %s", error.what());
    } catch (const std::system_error& error) {
        error.code().value() == EAGAIN ? send("x threads") : send("c other - %s", error.what());
    } catch (const std::exception& error) {
        send("c other - %s", error.what());
    } catch (...) {
    }
    send("c other - an exception was not caught");
    leave();
}

// It runs before the submission's own globals are made.
__attribute__((constructor(101))) void start() {
    const char* place = std::getenv("GRADE_CHANNEL");
    if (!place) return;
    channel = std::strspn(place, "0123456789") == std::strlen(place) ? fdopen(std::atoi(place), "w") : std::fopen(place, "ab");
    if (!channel) return;
    std::setvbuf(channel, nullptr, _IONBF, 0);
    most_steps = setting("GRADE_STEPS");
    most_events = setting("GRADE_EVENTS");
    if (std::getenv("GRADE_TWEAK")) __tweak = setting("GRADE_TWEAK");
    zeroed = setting("GRADE_ZEROED");
    stack_start = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    catch_signals();
    std::set_terminate(on_terminate);
    send("m");
}

}  // namespace

void step(char tag, Number row, Number col, int line) {
    if (most_steps && steps++ >= most_steps) {
        // Endless recursion with small frames can use up the steps before the stack.
        send(is_deep(__builtin_frame_address(0)) ? "c recursion - " : "x steps");
        leave();
    }
    if (most_steps) send("%c %lld %lld %d", tag, row, col, line);
}

void record(int site, const Number* values, int count) {
    if (values[0] == DEEPEST && probes < most_steps) probes = most_steps;
    long recorded = probes++;
    if (recorded == most_steps) send("z");
    if (recorded >= most_steps) return;
    char words[300];
    for (int at = 0, used = 0; at < count; ++at) used += std::snprintf(words + used, sizeof words - used, " %lld", values[at]);
    send("k %d %ld%s", site, thread_number(), words);
}

void __note(int spot, Number value) {
    if (events++ >= most_events) {
        send("D");
        leave();
    }
    if (__tweak < 0) send("d %d %lld", spot, value);
}

void out_of_bounds(Number index, Number length, int line) {
    send("c index %d index %lld is out of bounds for length %lld", line, index, length);
    send("i %lld %lld", index, length);
    leave();
}

void fill(void* first, Number bytes, int place, Filling filling) {
    if (filling != Filling::object) {
        std::memset(first, place < zeroed ? 0 : filling == Filling::truths ? 1 : 0xFE, bytes);
        return;
    }
    // An object has been made. What its constructor left out holds the pattern of g++, or that of clang++.
    for (Number at = 0; place < zeroed && at + 4 <= bytes; at += 4) {
        char* word = static_cast<char*>(first) + at;
        if (!std::memcmp(word, "\xFE\xFE\xFE\xFE", 4) || !std::memcmp(word, "\xAA\xAA\xAA\xAA", 4)) std::memset(word, 0, 4);
    }
}

void need_zero(int place) {
    if (place < zeroed) return;
    send("c other - a function ended with no return");
    leave();
}

bool Words::skip(char word) {
    at += std::strspn(at, " ");
    // The end closes whatever list is open.
    return *at == word ? ++at : !*at && word == ']' ? at : nullptr;
}

Number Words::integer() {
    char* end;
    Number value = std::strtoll(at, &end, 10);
    at = end == at ? at + std::strcspn(at + 1, " ") + 1 : end;
    return value;
}

int Words::byte() {
    if (!*at || *at == ' ') return -1;
    char digits[] = {at[0], at[1], 0};
    at += 2;
    return int(std::strtol(digits, nullptr, 16));
}

Words argument(int index) {
    const char* at = std::getenv("GRADE_ARGS");
    for (int open = 0; index > 0 && *at; ++at) {
        open += (*at == '[') - (*at == ']');
        index -= *at == ' ' && open == 0;
    }
    return {at};
}

void write(const char* word) { *answer += word; }

void write_integer(Number value) { *answer += " " + std::to_string(value); }

void write_byte(unsigned char byte) { *answer += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]}; }

bool is_wanted() {
    if (!std::getenv("GRADE_FUNCTION")) return false;
    answer = new std::string("v");
    send("f");
    return true;
}

void finish() {
    *answer += '\n';
    std::fwrite(answer->data(), 1, answer->size(), channel);
    std::exit(0);
}

}  // namespace __grade

#include "survey.h"

// `-fsanitize=bounds` calls this, so no library of the compiler's is needed.
struct BoundsFault {
    const char* file;
    std::uint32_t line, column;
    struct Type {
        std::uint16_t kind, info;
        char name[1];
    } * array, *index;
};

extern "C" void __ubsan_handle_out_of_bounds(BoundsFault* fault, std::uintptr_t value) {
    bool is_narrow_and_signed = (fault->index->info & 1) && (fault->index->info >> 1) < 6;
    __grade::Number index = is_narrow_and_signed ? __grade::Number(std::int32_t(value)) : __grade::Number(value);
    // The type reads as `int [15]`, or has no length at all.
    const char* bracket = std::strchr(fault->array->name, '[');
    if (long length = bracket ? std::atol(bracket + 1) : 0) __grade::out_of_bounds(index, length, int(fault->line));
    __grade::send("c index %u index %lld is out of bounds", fault->line, index);
    __grade::leave();
}

// The author's own input and output files are not here, so the standard streams stay as they are.
extern "C" FILE* freopen(const char*, const char*, FILE* stream) { return stream; }

// For a file that has only a function.
__attribute__((weak)) int main() { return 0; }

// The harness of C, and the most of C++'s, which includes it. `runner::wire` describes the records that it writes.
//
// It writes through the C library, since a learner's global called `write` or `open` takes the system's place.
#include "core.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// A recursion this deep is no search of a board.
#define DEEPEST 600
// Room for one large frame, past the end of the main thread's stack.
#define PAST_STACK_MIB 8
// The point at which a mutant's turns are counted.
#define TURN 1000000
#define COUNT(counter) __atomic_fetch_add(&(counter), 1, __ATOMIC_RELAXED)

__thread int __grade_depth = 0;
long __grade_is_cut;
// A run may have two mutants on, whose numbers are the two halves of this. It is -1 in a run of none.
static long mutants = -1;

static FILE* channel;
static long most_steps, most_events, zeroed, takes_snapshots;
static long threads, steps, probes, events;
static uintptr_t stack_start, stack_reach;

static long setting(const char* name) {
    const char* text = getenv(name);
    return text ? atol(text) : 0;
}

static long thread_number(void) {
    static __thread long number = -1;
    if (number < 0) number = COUNT(threads);
    return number;
}

// Each record is written at once, so that the steps before a crash survive it.
__attribute__((format(printf, 1, 2))) static void send(const char* format, ...) {
    char line[600];
    va_list values;
    va_start(values, format);
    int size = vsnprintf(line, sizeof line - 1, format, values);
    va_end(values);
    size = size < (int)sizeof line - 2 ? size : (int)sizeof line - 2;
    for (int at = 0; at < size; ++at) line[at] = line[at] == '\n' ? ' ' : line[at];
    line[size] = '\n';
    if (channel) fwrite(line, 1, size + 1, channel);
}

__attribute__((noreturn)) static void leave(void) {
    fflush(stdout);
    _Exit(1);
}

static int is_deep(const void* address) {
    uintptr_t below = stack_start - (uintptr_t)address;
    return (1 << 20) < below && below < stack_reach;
}

#ifndef _WIN32
static void on_signal(int number, siginfo_t* info, void* context) {
    (void)context;
    if (number == SIGSEGV && is_deep(info->si_addr)) {
        send("c recursion - ");
    } else {
        send("c other - %s", strsignal(number));
    }
    _Exit(1);
}

static void catch_signals(void) {
    static char spare[1 << 16];
    static stack_t stack;
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, NULL);
    static struct sigaction action;
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t at = 0; at < sizeof fatal / sizeof *fatal; ++at) sigaction(fatal[at], &action, NULL);
}
#else
// `windows.h` has names that clash with those here.
__declspec(dllimport) void* __stdcall AddVectoredExceptionHandler(unsigned long first, long(__stdcall* handler)(unsigned**));
__declspec(dllimport) int __stdcall TerminateProcess(void* process, unsigned status);
#define STATUS_STACK_OVERFLOW 0xC00000FDu

// A full stack raises no signal here, and leaves no room to write a record in, so the exit status says it. What this
// is given starts with the record of the fault, and that with its code.
static long __stdcall on_fault(unsigned** fault) {
    return **fault == STATUS_STACK_OVERFLOW ? TerminateProcess((void*)-1, STATUS_STACK_OVERFLOW) : 0;
}

static void on_signal(int number) {
    send("c other - %s", number == SIGSEGV  ? "Segmentation fault"
                         : number == SIGFPE ? "Floating point exception"
                         : number == SIGILL ? "Illegal instruction"
                                            : "Aborted");
    _Exit(1);
}

static void catch_signals(void) {
    AddVectoredExceptionHandler(1, on_fault);
    const int fatal[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (size_t at = 0; at < sizeof fatal / sizeof *fatal; ++at) signal(fatal[at], on_signal);
}
#endif

// It runs before the submission's own globals are made.
__attribute__((constructor(101))) static void start(void) {
    const char* place = getenv("GRADE_CHANNEL");
    if (!place) return;
    channel = strspn(place, "0123456789") == strlen(place) ? fdopen(atoi(place), "w") : fopen(place, "ab");
    if (!channel) return;
    setvbuf(channel, NULL, _IONBF, 0);
    most_steps = setting("GRADE_STEPS");
    most_events = setting("GRADE_EVENTS");
    if (getenv("GRADE_MUTANT")) mutants = setting("GRADE_MUTANT");
    if (getenv("GRADE_FLUSH")) setvbuf(stdout, NULL, _IONBF, 0);
    takes_snapshots = setting("GRADE_SNAPSHOTS");
    __grade_is_cut = setting("GRADE_CUT");
    zeroed = setting("GRADE_ZEROED");
    stack_start = (uintptr_t)__builtin_frame_address(0);
    stack_reach = (uintptr_t)(setting("GRADE_STACK_MIB") + PAST_STACK_MIB) << 20;
    catch_signals();
    send("m");
}

void __grade_step(char tag, __grade_number row, __grade_number col, int line) {
    if (most_steps && COUNT(steps) >= most_steps) {
        // Endless recursion with small frames can use up the steps before the stack.
        send(is_deep(__builtin_frame_address(0)) ? "c recursion - " : "x steps");
        leave();
    }
    if (most_steps) send("%c %lld %lld %d", tag, row, col, line);
}

void __grade_record(int site, const __grade_number* values, int count) {
    if (values[0] == DEEPEST && probes < most_steps) __atomic_store_n(&probes, most_steps, __ATOMIC_RELAXED);
    long recorded = COUNT(probes);
    if (recorded == most_steps) send("z");
    if (recorded >= most_steps) return;
    char words[300];
    for (int at = 0, used = 0; at < count; ++at) used += snprintf(words + used, sizeof words - used, " %lld", values[at]);
    send("k %d %ld%s", site, thread_number(), words);
}

// Counts an event, and ends a run that has had too many.
static void spend(void) {
    if (COUNT(events) >= most_events) {
        send("D");
        leave();
    }
}

#include "snapshot.h"

int __grade_on(int mutant) {
    return mutant == (mutants & 0xFFFF) || mutant == mutants >> 16;
}

// One build may hold the detailed trace, the snapshots and the mutants, and a run is of one of them.
void __grade_note(int point, __grade_number value) {
    if (point == TURN) {
        if (mutants >= 0) spend();
    } else if (mutants < 0 && !takes_snapshots) {
        spend();
        send("d %d %lld", point, value);
    }
}

void __grade_out_of_bounds(__grade_number index, __grade_number length, int line) {
    send("c index %d index %lld is out of bounds for length %lld", line, index, length);
    send("i %lld %lld", index, length);
    leave();
}

void __grade_fill(void* first, __grade_number bytes, int place, enum __grade_filling filling) {
    if (filling != __grade_object) {
        memset(first, place < zeroed ? 0 : filling == __grade_truths ? 1 : 0xFE, bytes);
        return;
    }
    // An object has been made. What its constructor left out holds the pattern of g++, or that of clang++.
    for (__grade_number at = 0; place < zeroed && at + 4 <= bytes; at += 4) {
        char* word = (char*)first + at;
        if (!memcmp(word, "\xFE\xFE\xFE\xFE", 4) || !memcmp(word, "\xAA\xAA\xAA\xAA", 4)) memset(word, 0, 4);
    }
}

// Memory that is never touched counts against no limit, so only this much is filled: of each block, and in all.
#define FILLED_OF_A_BLOCK (64 << 10)
#define FILLED_IN_ALL (16 << 20)

static __thread size_t asked;

size_t __grade_ask(size_t bytes) { return asked = bytes; }

void* __grade_fill_fresh(int place, void* memory) {
    static size_t filled;
    size_t bytes = asked < FILLED_OF_A_BLOCK ? asked : FILLED_OF_A_BLOCK;
    // Its type is not known, and only this junk is a value of every type.
    if (memory && __atomic_add_fetch(&filled, bytes, __ATOMIC_RELAXED) <= FILLED_IN_ALL) {
        __grade_fill(memory, bytes, place, __grade_truths);
    }
    return memory;
}

void __grade_need_zero(int place) {
    if (place < zeroed) return;
    send("c other - a function ended with no return");
    leave();
}

#include "values.h"
#include "coverage.h"

// `-fsanitize=bounds` calls this, so no library of the compiler's is needed.
struct BoundsFault {
    const char* file;
    uint32_t line, column;
    struct Type {
        uint16_t kind, info;
        char name[1];
    } * array, *index;
};

void __ubsan_handle_out_of_bounds(struct BoundsFault* fault, uintptr_t value) {
    int is_narrow_and_signed = (fault->index->info & 1) && (fault->index->info >> 1) < 6;
    __grade_number index = is_narrow_and_signed ? (int32_t)value : (__grade_number)value;
    // The type reads as `int [15]`, or has no length at all.
    const char* bracket = strchr(fault->array->name, '[');
    long length = bracket ? atol(bracket + 1) : 0;
    if (length) __grade_out_of_bounds(index, length, (int)fault->line);
    send("c index %u index %lld is out of bounds", fault->line, index);
    leave();
}

// The author's own input and output files are not here, so the standard streams stay as they are.
FILE* freopen(const char* path, const char* mode, FILE* stream) {
    (void)path, (void)mode;
    return stream;
}

// At the console of `conio.h`, Enter is pressed whenever a key is awaited. A file that has only a
// function is given a `main`.
#ifndef _WIN32
__attribute__((weak)) int getch(void) { return '\r'; }
__attribute__((weak)) int _getch(void) { return '\r'; }
__attribute__((weak)) void clrscr(void) {}
#else
// MinGW's linker takes no weak symbol from another object. `cpp::linking` sends the calls here.
int __wrap_getch(void) { return '\r'; }
int __wrap__getch(void) { return '\r'; }
int (*__imp__getch)(void) = __wrap__getch;
void __wrap_clrscr(void) {}
// As on Linux, no command runs. It is mostly `pause`.
int __wrap_system(const char* command) { return command ? -1 : 0; }
// MinGW's own `main`, which is linked where there is no other, calls this.
int __stdcall WinMain(void* instance, void* previous, char* arguments, int show) {
    (void)instance, (void)previous, (void)arguments, (void)show;
    return 0;
}
#endif

#ifdef __cplusplus
}
#endif

#ifndef _WIN32
__attribute__((weak)) int main(void) { return 0; }
#endif

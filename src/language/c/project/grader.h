// A stand-in for running your solver yourself. `grade` brings its own.
//
// Set the environment variable GRADER_TRACE to see each step.
#pragma once

#include <stdio.h>
#include <stdlib.h>

static inline void grader_trace(const char* call, long long row, long long col) {
    if (getenv("GRADER_TRACE")) fprintf(stderr, "%s %lld,%lld\n", call, row, col);
}

// Call this where a piece goes down.
static inline void grader_place(long long row, long long col) { grader_trace("place ", row, col); }

// Call this where a piece is taken back.
static inline void grader_remove(long long row, long long col) { grader_trace("remove", row, col); }

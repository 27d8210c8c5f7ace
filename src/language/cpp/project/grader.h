// A stand-in for running your solver yourself. `grade` brings its own.
//
// Set the environment variable GRADER_TRACE to see each step.
#pragma once

#include <cstdio>
#include <cstdlib>

namespace grader {

inline void trace(const char* call, long long row, long long col) {
    if (std::getenv("GRADER_TRACE")) std::fprintf(stderr, "%s %lld,%lld\n", call, row, col);
}

// Call this where a piece goes down.
inline void place(long long row, long long col) { trace("place ", row, col); }

// Call this where a piece is taken back.
inline void remove(long long row, long long col) { trace("remove", row, col); }

}  // namespace grader

// What the compiler's coverage calls in a survey. It is a part of `harness.cpp`.
//
// It uses no template, since the linker may take the submission's copy of one, which calls here.

namespace __grade {
namespace {

struct Point {
    unsigned long long count, last;
    bool is_ordered;
};

// A point is a distance in the program's code, in steps of four bytes.
constexpr unsigned long POINTS = 1 << 19;
Point* points;
unsigned long long passages;

void report_points() {
    for (unsigned long number = 0; number < POINTS; ++number) {
        const Point& point = points[number];
        if (point.count) send("u %lu %llu %llu", number, point.count, point.last);
    }
    send("U");
}

__attribute__((constructor(102))) void start_survey() {
    char* asked = std::getenv("GRADE_SURVEY");
    if (!asked || !(points = static_cast<Point*>(std::calloc(POINTS, sizeof(Point))))) return;
    while (*asked) points[std::strtoul(asked, &asked, 10) % POINTS].is_ordered = true;
    std::atexit(report_points);
}

}  // namespace
}  // namespace __grade

extern "C" void __sanitizer_cov_trace_pc() {
    using namespace __grade;
    if (!points) return;
    auto here = reinterpret_cast<std::uintptr_t>(&__sanitizer_cov_trace_pc);
    auto caller = reinterpret_cast<std::uintptr_t>(__builtin_return_address(0));
    unsigned long number = (here - caller) / 4 % POINTS;
    __atomic_fetch_add(&points[number].count, 1, __ATOMIC_RELAXED);
    points[number].last = __atomic_fetch_add(&passages, 1, __ATOMIC_RELAXED);
    if (points[number].is_ordered) send("o %ld %lu", thread_number(), number);
}

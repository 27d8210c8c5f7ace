// What the compiler's coverage calls in a coverage run. It is a part of `core.c`.

struct Point {
    unsigned long long count, last;
    int is_ordered;
};

// A point is a distance in the program's code, in steps of four bytes.
#define POINTS (1UL << 19)
static struct Point* points;
static unsigned long long passages;

static void report_points(void) {
    for (unsigned long number = 0; number < POINTS; ++number) {
        if (points[number].count) send("u %lu %llu %llu", number, points[number].count, points[number].last);
    }
    send("U");
}

__attribute__((constructor(102))) static void start_coverage(void) {
    char* asked = getenv("GRADE_COVERAGE");
    if (!asked || !(points = (struct Point*)calloc(POINTS, sizeof *points))) return;
    while (*asked) points[strtoul(asked, &asked, 10) % POINTS].is_ordered = 1;
    atexit(report_points);
}

void __sanitizer_cov_trace_pc(void) {
    if (!points) return;
    uintptr_t here = (uintptr_t)&__sanitizer_cov_trace_pc, caller = (uintptr_t)__builtin_return_address(0);
    unsigned long number = (here - caller) / 4 % POINTS;
    COUNT(points[number].count);
    points[number].last = COUNT(passages);
    if (points[number].is_ordered) send("o %ld %lu", thread_number(), number);
}

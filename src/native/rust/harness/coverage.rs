//! What the compiler's coverage calls in a coverage run. Each block of code has a guard, and is a point.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::OnceLock;

use crate::probe::THREAD;
use crate::send;

#[derive(Default)]
struct Point {
    count: AtomicU64,
    last: AtomicU64,
    is_ordered: bool,
}

static POINTS: OnceLock<Vec<Point>> = OnceLock::new();
static CLOCK: AtomicU64 = AtomicU64::new(0);

extern "C" {
    fn atexit(last: extern "C" fn()) -> i32;
}

/// Numbers the guards, before `main`.
///
/// # Safety
///
/// The guards lie from `start` to `end`.
#[no_mangle]
pub unsafe extern "C" fn __sanitizer_cov_trace_pc_guard_init(start: *mut u32, end: *mut u32) {
    POINTS.get_or_init(|| {
        let asked = std::env::var("GRADE_COVERAGE").unwrap_or_default();
        let asked: Vec<u32> = asked.split(' ').filter_map(|word| word.parse().ok()).collect();
        let guards = std::slice::from_raw_parts_mut(start, end.offset_from(start) as usize);
        let mut points = Vec::new();
        for (guard, number) in guards.iter_mut().zip(0..) {
            *guard = number;
            points.push(Point { is_ordered: asked.contains(&number), ..Point::default() });
        }
        atexit(report);
        points
    });
}

/// # Safety
///
/// `guard` is one of the guards.
#[no_mangle]
pub unsafe extern "C" fn __sanitizer_cov_trace_pc_guard(guard: *mut u32) {
    let Some(points) = POINTS.get() else { return };
    let point = &points[*guard as usize];
    point.count.fetch_add(1, Relaxed);
    point.last.store(CLOCK.fetch_add(1, Relaxed), Relaxed);
    if point.is_ordered {
        send(format_args!("o {} {}", THREAD.with(|thread| *thread), *guard));
    }
}

extern "C" fn report() {
    for (number, point) in POINTS.get().into_iter().flatten().enumerate() {
        let (count, last) = (point.count.load(Relaxed), point.last.load(Relaxed));
        if count > 0 {
            send(format_args!("u {number} {count} {last}"));
        }
    }
    send("U");
}

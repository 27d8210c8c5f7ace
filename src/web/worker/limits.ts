// Holds a run to its limits, from within the interpreter's imports.

import type { FileSystem } from "pyodide/pyodide.asm.mjs";
import { type Call, type Calls, DENIED, type End, Ended } from "./seal";

export interface Limits {
  seconds: number;
  memoryBytes: number;
  outputBytes: number;
  mayWrite: boolean;
  /** How many times slower this is than the program. A timer that the code sets is stretched by it. */
  slowness: number;
}

/** The signals of the three interval timers. */
const ALARMS = [14, 26, 27];
/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING = 0o1103;
/** A longer gap between two looks at the clock is the tab's sleep, or a long call that the page watches. */
const LONGEST_GAP_MS = 500;

export class Meter {
  private limits: Limits = { seconds: Infinity, memoryBytes: Infinity, outputBytes: Infinity, mayWrite: false, slowness: 1 };
  private heapBytes = 0;
  private spentMs = 0;
  private lookedAt = 0;
  private alarm: { atMs: number; signal: number } | null = null;

  /** `heapBytes` is what the interpreter takes for itself. */
  start(limits: Limits, heapBytes: number): void {
    Object.assign(this, { limits, heapBytes, spentMs: 0, lookedAt: performance.now(), alarm: null });
  }

  seconds(): number {
    const now = performance.now();
    this.spentMs += Math.min(now - this.lookedAt, LONGEST_GAP_MS);
    this.lookedAt = now;
    return this.spentMs / 1000;
  }

  /** The imports that take the place of Emscripten's. */
  calls(offered: Calls, files: () => FileSystem): Calls {
    const exit: Call = (status: number) => {
      throw new Ended({ exited: status & 0xff });
    };
    return {
      exit,
      proc_exit: exit,
      // Python asks for signals every few turns of a loop, which takes no thread and no shared memory.
      _Py_CheckEmscriptenSignals_Helper: () => {
        this.checkTime("time");
        if (!this.alarm || this.spentMs < this.alarm.atMs) return 0;
        const { signal } = this.alarm;
        this.alarm = null;
        return signal;
      },
      // A sleep is a loop that reads this clock.
      emscripten_get_now: () => {
        this.checkTime("sleep");
        return this.lookedAt;
      },
      _setitimer_js: (which: number, ms: number) => {
        this.alarm = ms ? { atMs: this.spentMs + ms * this.limits.slowness, signal: ALARMS[which] } : null;
        return 0;
      },
      emscripten_resize_heap: (bytes: number) =>
        bytes >>> 0 <= this.heapBytes + this.limits.memoryBytes && offered.emscripten_resize_heap(bytes),
      __syscall_openat: (folder: number, path: number, flags: number, mode: number) =>
        flags & WRITING && !this.limits.mayWrite ? -DENIED : offered.__syscall_openat(folder, path, flags, mode),
      fd_write: (descriptor: number, ...rest: number[]) => {
        this.checkOutput(files(), descriptor);
        const error = offered.fd_write(descriptor, ...rest);
        this.checkOutput(files(), descriptor);
        return error;
      },
    };
  }

  private checkTime(end: End): void {
    if (this.seconds() > this.limits.seconds) throw new Ended(end);
  }

  private checkOutput(files: FileSystem, descriptor: number): void {
    if ((files.streams[descriptor]?.position ?? 0) >= this.limits.outputBytes) throw new Ended("output");
  }
}

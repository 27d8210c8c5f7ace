// Gives a job the time that it would have had in the program, however slow this browser is.

import type { Hung, Running } from "../protocol";
import type { Interpreter, Job, Outcome } from "./interpreter";
import type { Limits } from "./limits";

/** The kind of work that a search does. */
const YARDSTICK = `
def place(row, cols, ups, downs):
    if row == 8:
        return 1
    free = [c for c in range(8) if c not in cols and row + c not in ups and row - c not in downs]
    return sum([place(row + 1, cols | {c}, ups | {row + c}, downs | {row - c}) for c in free])
for _ in range(20):
    place(0, set(), set(), set())
`;
/** What that takes in CPython 3.11 on the computer of docs/speed.md. */
const NATIVE_SECONDS = 0.1;
/** Other work is slowed by more than the yardstick is. */
const MARGIN = 1.5;
/** A measurement that is within this factor of the last one is noise. */
const NOISE = 1.25;

export interface Order extends Omit<Limits, "slowness"> {
  key: string;
}

export class Pace {
  /** A guess for a laptop, until a job runs out of time. */
  slowness = 2;
  hung: Hung = new Map();

  /** `watch` is told as each job starts and ends. */
  constructor(private readonly watch: (running: Running | null) => void) {}

  /** A job that runs out of time runs again, if the browser then proves slower than was thought. */
  run(python: Interpreter, job: Job, order: Order): Outcome {
    const assumed = this.slowness;
    const outcome = this.attempt(python, job, order);
    if (outcome.end !== "time") return outcome;
    const yardstick = { args: ["-c", YARDSTICK], env: [], folder: new Map(), stdin: new Uint8Array() };
    const limits = { seconds: Infinity, memoryBytes: Infinity, outputBytes: Infinity, mayWrite: false, slowness: 1 };
    this.slowness = Math.max(1, python.run(yardstick, limits).seconds / NATIVE_SECONDS);
    return this.slowness > NOISE * assumed ? this.attempt(python, job, order) : outcome;
  }

  private attempt(python: Interpreter, job: Job, order: Order): Outcome {
    const seconds = order.seconds * this.slowness * MARGIN;
    if (seconds <= NOISE * (this.hung.get(order.key) ?? -1)) return { end: "time", seconds, outputs: new Map(), folder: job.folder };
    this.watch({ key: order.key, seconds });
    const outcome = python.run(job, { ...order, seconds, slowness: this.slowness });
    this.watch(null);
    return outcome;
  }
}

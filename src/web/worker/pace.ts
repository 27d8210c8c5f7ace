// Gives a job the time and the stack that it would have had in the program, as far as a browser can.

import type { Running } from "../protocol";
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
const NATIVE_SECONDS = 0.08;
/** Other work is slowed by more than the yardstick is. */
const MARGIN = 1.5;
/** A measurement that is within this factor of the last one is noise. */
const NOISE = 1.25;

export interface Order extends Omit<Limits, "slowness"> {
  key: string;
  isDiagnosis: boolean;
}

export class Pace {
  /** Every limit on time is stretched by this. */
  slowness = MARGIN;
  /** The keys of this request's jobs for which a worker had to be ended. */
  hung: string[] = [];

  /** `watch` is told as each job starts and ends. */
  constructor(private readonly watch: (running: Running | null) => void) {}

  measure(python: Interpreter): void {
    const yardstick = { args: ["-c", YARDSTICK], env: [], folder: new Map(), stdin: new Uint8Array() };
    const limits = { seconds: Infinity, memoryBytes: Infinity, outputBytes: Infinity, mayWrite: false, slowness: 1 };
    this.slowness = MARGIN * Math.max(1, python.run(yardstick, limits).seconds / NATIVE_SECONDS);
  }

  run(python: Interpreter, job: Job, order: Order): Outcome {
    // A job that hangs leaves no record, so nothing would be learnt from more of them.
    const isHopeless = order.isDiagnosis ? this.hung.length > 0 : this.hung.includes(order.key);
    if (isHopeless) return { end: "time", seconds: order.seconds, outputs: new Map(), folder: job.folder };
    const outcome = this.attempt(python, job, order);
    if (outcome.end === "time") {
      const assumed = this.slowness;
      this.measure(python);
      if (this.slowness > NOISE * assumed) return this.run(python, job, order);
    } else if (outcome.end === "stack") {
      const slower = this.attempt(python, { ...job, env: [...job.env, ["GRADE_SPARE_STACK", "1"]] }, order);
      if (slower.end !== "time") return slower;
    }
    return outcome;
  }

  private attempt(python: Interpreter, job: Job, order: Order): Outcome {
    const seconds = order.seconds * this.slowness;
    this.watch({ key: order.key, seconds });
    const outcome = python.run(job, { ...order, seconds, slowness: this.slowness });
    this.watch(null);
    return outcome;
  }
}

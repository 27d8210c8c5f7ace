// Puts requests to the worker, and replaces a worker that is stuck, stopped or broken.

import type { FromWorker, Reply, Request, Running, ToWorker } from "../protocol";
import type { Downloads } from "./downloads";

export { Downloads } from "./downloads";

/** A job ends itself when its time is up, unless it is in one long call such as `sum(range(10**12))`. */
const GRACE_SECONDS = 1.5;
/** Ticks are counted, and not the clock, so that a tab that has slept ends nothing. */
const TICK_MS = 250;
const MOST_RESTARTS = 12;
const WITHOUT_PYTHON = ["outline", "open"];

export class Stopped extends Error {}

type Result = { reply: Reply } | { hung: Running } | { failure: Error };

/** One worker, from its start until it is ended. */
class Shift {
  private readonly started: Promise<Worker>;
  private readonly withPython: Promise<Worker>;
  private watchdog?: ReturnType<typeof setInterval>;
  private settle?: (result: Result) => void;
  /** Why it was ended. */
  ending: Result | null = null;

  constructor(downloads: Downloads, course: Uint8Array | null) {
    this.started = downloads.grader.then(({ script, module }) => {
      const worker = new Worker(script, { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => this.take(data);
      worker.onerror = ({ message }): void => this.end({ failure: new Error(message) });
      return told(worker, { grader: module, course });
    });
    this.withPython = Promise.all([this.started, downloads.python]).then(([worker, python]) => told(worker, { python }));
    this.withPython.catch((failure: Error) => this.end({ failure }));
  }

  ask(request: Request, source: Uint8Array, hung: string[]): Promise<Result> {
    const ready = WITHOUT_PYTHON.includes(request.command) ? this.started : this.withPython;
    ready.then((worker) => told(worker, { request, source, hung }), () => {});
    return new Promise((settle) => (this.settle = settle));
  }

  end(result: Result): void {
    this.ending ??= result;
    clearInterval(this.watchdog);
    this.started.then((worker) => worker.terminate(), () => {});
    this.settle?.(this.ending);
  }

  private take(message: FromWorker): void {
    clearInterval(this.watchdog);
    if (this.ending) return;
    if ("reply" in message) this.settle?.(message);
    else if ("failure" in message) this.end({ failure: new Error(message.failure) });
    else if (message.running) this.watch(message.running);
  }

  private watch(running: Running): void {
    let ticks = ((running.seconds + GRACE_SECONDS) * 1000) / TICK_MS;
    this.watchdog = setInterval(() => --ticks < 0 && this.end({ hung: running }), TICK_MS);
  }
}

function told(worker: Worker, message: ToWorker): Worker {
  worker.postMessage(message);
  return worker;
}

export class Engine {
  private shift: Shift;
  private last: Promise<unknown> = Promise.resolve();

  /** `course` is a zip of the site's own course. */
  constructor(
    private readonly downloads: Downloads,
    private readonly course: Uint8Array | null,
  ) {
    this.shift = new Shift(downloads, course);
  }

  /** Requests are answered in their order. One fails with `Stopped` when `signal` says so, or else by our fault. */
  ask(request: Request, source: Uint8Array = new Uint8Array(), signal?: AbortSignal): Promise<Reply> {
    const reply = this.last.then(() => this.answer(request, source, signal));
    this.last = reply.catch(() => {});
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(new Stopped()));
      reply.then(resolve, reject);
    });
  }

  /** After a job has hung, the request starts over, and the worker takes that job as timed out. */
  private async answer(request: Request, source: Uint8Array, signal?: AbortSignal): Promise<Reply> {
    const hung: string[] = [];
    const stop = (): void => this.shift.end({ failure: new Stopped() });
    while (hung.length < MOST_RESTARTS) {
      if (signal?.aborted) throw new Stopped();
      this.renew();
      signal?.addEventListener("abort", stop);
      const result = await this.shift.ask(request, source, hung);
      signal?.removeEventListener("abort", stop);
      this.renew();
      if ("reply" in result) return result.reply;
      if ("failure" in result) throw result.failure;
      hung.push(result.hung.key);
    }
    throw new Error("too many restarts");
  }

  private renew(): void {
    if (this.shift.ending) this.shift = new Shift(this.downloads, this.course);
  }
}

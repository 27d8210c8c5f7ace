// The grader, built for WebAssembly. `mod.rs` and `job.rs` are the other half.

import { ConsoleStdout, Directory, File, type Inode, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Reply, Request } from "../protocol";
import { type Interpreter, type Job, type Tree, VERSION } from "./interpreter";
import type { Order, Pace } from "./pace";

type Exports = { memory: WebAssembly.Memory; answer(): void };

const toJson = (value: object): Uint8Array => new TextEncoder().encode(JSON.stringify(value));
const fromJson = <T>(file?: Inode): T => JSON.parse(new TextDecoder().decode((file as File).data));

export class Grader {
  /** An outline needs none, so it may come later. */
  python: Interpreter | null = null;
  private readonly files = new Map<string, Inode>();
  private exports!: Exports;
  private clock = { readAt: 0, ms: 0 };

  private constructor(private readonly pace: Pace) {}

  static async start(module: WebAssembly.Module, course: Uint8Array | null, pace: Pace): Promise<Grader> {
    const grader = new Grader(pace);
    if (course) grader.files.set("course.zip", new File(course));
    const log = ConsoleStdout.lineBuffered(console.error);
    const streams = [new OpenFile(new File([])), log, log, new PreopenDirectory("/", grader.files)];
    const wasi = new WASI([], ["GRADE_CACHE_DIR=/cache", `GRADE_PYTHON=Python ${VERSION}`], streams, { debug: false });
    const clock_time_get = (_clock: number, _precision: bigint, to: number): number => {
      new DataView(grader.exports.memory.buffer).setBigUint64(to, grader.nanoseconds(), true);
      return 0;
    };
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, clock_time_get }, page: { run_job: (): void => grader.runJob() } };
    grader.exports = (await WebAssembly.instantiate(module, imports)).exports as Exports;
    wasi.initialize({ exports: grader.exports });
    return grader;
  }

  answer(request: Request, source: Uint8Array = new Uint8Array()): Reply {
    this.files.set("request.json", new File(toJson(request))).set("source", new File(source)).delete("reply.json");
    this.exports.answer();
    return fromJson(this.files.get("reply.json"));
  }

  /** Its clock runs as slowly as Python does here, so that a search for a repair gets as far as in the program. */
  private nanoseconds(): bigint {
    const now = performance.now();
    this.clock = { readAt: now, ms: this.clock.ms + (now - this.clock.readAt) / this.pace.slowness };
    return BigInt(Math.round(this.clock.ms * 1e6));
  }

  private runJob(): void {
    const desk = (this.files.get("job") as Directory).contents;
    const order = fromJson<Order & Pick<Job, "args" | "env">>(desk.get("order.json"));
    const job = { ...order, folder: treeOf(desk.get("folder") as Directory), stdin: (desk.get("stdin") as File).data };
    const { end, seconds, outputs, folder } = this.pace.run(this.python!, job, order);
    for (const name of ["stdout", "stderr", "channel"]) desk.set(name, inodeOf(outputs.get(name) ?? new Uint8Array()));
    desk.set("outcome.json", new File(toJson({ end, seconds: seconds / this.pace.slowness })));
    if (order.mayWrite) desk.set("folder", inodeOf(folder));
  }
}

function treeOf({ contents }: Directory): Tree {
  return new Map([...contents].map(([name, inode]) => [name, inode instanceof Directory ? treeOf(inode) : (inode as File).data]));
}

function inodeOf(entry: Tree | Uint8Array): Inode {
  return entry instanceof Map ? new Directory([...entry].map(([name, inner]): [string, Inode] => [name, inodeOf(inner)])) : new File(entry);
}

// CPython, as Pyodide builds it. Each run starts from a copy of its memory as it was after the start,
// so nothing is left of the run before, however that one ended.

import create, { type FileSystem, type Runtime } from "pyodide/pyodide.asm.mjs";
import type { PythonParts } from "../protocol";
import { type Limits, Meter } from "./limits";
import { type Calls, type End, Ended, sealed } from "./seal";
import START from "./start.py";

export const VERSION = "3.14";
const FOLDER = "/folder";
/** They are opened in this order, which gives them their descriptors. */
const OUTPUTS = ["stdout", "stderr", "channel"] as const;
const SETTINGS = { PYTHONHOME: "/", PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1", GRADE_CHANNEL: "3" };

/** Files and folders, by name. */
export type Tree = Map<string, Uint8Array | Tree>;

export interface Job {
  /** As they would follow `python`. */
  args: string[];
  env: [string, string][];
  folder: Tree;
  stdin: Uint8Array;
}

export interface Outcome {
  end: End;
  seconds: number;
  outputs: Tree;
  /** The job's folder, as it left it. */
  folder: Tree;
}

export class Interpreter {
  private readonly memory: Uint8Array;
  private readonly stack: number;

  static async start({ module, library }: PythonParts): Promise<Interpreter> {
    const meter = new Meter();
    const runtime: Runtime = await new Promise((resolve, reject) => {
      const instantiateWasm = (offered: WebAssembly.Imports, done: (instance: WebAssembly.Instance, from: WebAssembly.Module) => void): void => {
        const imports = sealed(module, offered, meter.calls(offered.env as Calls, () => runtime.FS));
        WebAssembly.instantiate(module, imports).then((instance) => done(instance, module)).catch(reject);
      };
      const preRun = [({ ENV }: Runtime): unknown => Object.assign(ENV, SETTINGS)];
      // Pyodide's own start is not run, so its settings are empty.
      const API = { config: {}, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) };
      create({ API, instantiateWasm, preRun, noInitialRun: true, noFSInit: true }).then(resolve, reject);
    });
    return new Interpreter(runtime, meter, library);
  }

  private constructor(
    private readonly runtime: Runtime,
    private readonly meter: Meter,
    library: Uint8Array,
  ) {
    const { FS } = runtime;
    FS.mkdirTree(`/lib/python${VERSION}/lib-dynload`);
    FS.writeFile(`/lib/python${VERSION.replace(".", "")}.zip`, library);
    FS.mkdirTree(FOLDER);
    FS.chdir(FOLDER);
    this.openStreams(new Uint8Array());
    runtime.HEAPU8[runtime._Py_NoSiteFlag] = 1;
    runtime._Py_InitializeEx(0);
    if (this.execute(START)) throw new Error(new TextDecoder().decode(FS.readFile("/stderr")));
    runtime.HEAPU8[runtime._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    this.memory = runtime.HEAPU8.slice(0, runtime._sbrk(0));
    this.stack = runtime.stackSave();
  }

  run({ args, env, folder, stdin }: Job, limits: Limits): Outcome {
    const { FS } = this.runtime;
    this.runtime.HEAPU8.set(this.memory);
    this.runtime.stackRestore(this.stack);
    this.openStreams(stdin);
    empty(FS, FOLDER);
    write(FS, FOLDER, folder);
    this.meter.start(limits, this.memory.length);
    // JSON's strings and lists are Python's too.
    const end = this.endOf(`launch(${JSON.stringify(args)}, ${JSON.stringify(env)})`);
    const outputs = new Map(OUTPUTS.map((name) => [name, FS.readFile(`/${name}`)]));
    return { end, seconds: this.meter.seconds(), outputs, folder: limits.mayWrite ? read(FS, FOLDER) : folder };
  }

  /** It gives 0, or -1 after an exception. */
  private execute(code: string): number {
    return this.runtime._PyRun_SimpleString(this.runtime.stringToNewUTF8(code));
  }

  private endOf(code: string): End {
    try {
      return this.runtime._Py_Exit(-this.execute(code));
    } catch (thrown) {
      if (thrown instanceof Ended) return thrown.end;
      if (thrown instanceof WebAssembly.RuntimeError) return "killed";
      // Chrome and Safari say the first, and Firefox the second.
      if (/call stack|too much recursion/.test(String(thrown))) return "stack";
      throw thrown;
    }
  }

  private openStreams(stdin: Uint8Array): void {
    const { FS } = this.runtime;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.writeFile("/stdin", stdin);
    FS.open("/stdin", "r");
    for (const name of OUTPUTS) FS.open(`/${name}`, "w");
  }
}

function entries(files: FileSystem, folder: string): { name: string; path: string; isFolder: boolean }[] {
  const names = files.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.map((name) => ({ name, path: `${folder}/${name}`, isFolder: files.isDir(files.lstat(`${folder}/${name}`).mode) }));
}

function empty(files: FileSystem, folder: string): void {
  for (const { path, isFolder } of entries(files, folder)) {
    if (isFolder) {
      empty(files, path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

function write(files: FileSystem, folder: string, tree: Tree): void {
  files.mkdirTree(folder);
  for (const [name, entry] of tree) {
    if (entry instanceof Map) write(files, `${folder}/${name}`, entry);
    else files.writeFile(`${folder}/${name}`, entry);
  }
}

function read(files: FileSystem, folder: string): Tree {
  return new Map(entries(files, folder).map(({ name, path, isFolder }) => [name, isFolder ? read(files, path) : files.readFile(path)]));
}

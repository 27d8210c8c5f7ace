declare module "*.py" {
  const text: string;
  export default text;
}

/** The part of Emscripten's runtime that is used. It is no public interface, so Pyodide's version is pinned. */
declare module "pyodide/pyodide.asm.mjs" {
  export interface FileSystem {
    streams: ({ position: number } | null)[];
    open(path: string, flags: string): unknown;
    close(stream: unknown): void;
    chdir(path: string): void;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    isDir(mode: number): boolean;
    lstat(path: string): { mode: number };
    rmdir(path: string): void;
    unlink(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
  }

  export interface Runtime {
    FS: FileSystem;
    ENV: Record<string, string>;
    HEAPU8: Uint8Array;
    _Py_NoSiteFlag: number;
    _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
    _Py_InitializeEx(installsSignals: number): void;
    _PyRun_SimpleString(code: number): number;
    _Py_Exit(status: number): never;
    _sbrk(increment: number): number;
    stringToNewUTF8(text: string): number;
    stackSave(): number;
    stackRestore(pointer: number): void;
  }

  export default function create(settings: object): Promise<Runtime>;
}

// Contains the interpreter. WebAssembly reaches nothing but its imports, so it is given only these:
// a clock, memory, and files that lie in memory. Pyodide's bridge to JavaScript is left out, and so
// are sockets and the loading of code.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- numbers, and references that only pass through
export type Call = (...args: any[]) => unknown;
export type Calls = Record<string, Call>;

const ALLOWED = new Set(
  `fd_close fd_read fd_pread fd_write fd_seek fd_sync fd_fdstat_get environ_get environ_sizes_get random_get
  clock_res_get clock_time_get emscripten_date_now emscripten_get_now emscripten_get_heap_max emscripten_resize_heap
  _tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js _emscripten_get_progname _PyEM_TrampolineCall_JS
  __syscall_openat __syscall_fcntl64 __syscall_dup __syscall_dup3 __syscall_faccessat __syscall_getcwd
  __syscall_fstat64 __syscall_stat64 __syscall_lstat64 __syscall_newfstatat __syscall_getdents64 __syscall_readlinkat`.split(/\s+/),
);

/** Pyodide calls these on its way to something harmless. They do nothing. */
const IGNORED = ["__hiwire_deduplicate_new", "_Py_emscripten_runtime", "_try_fcntl64", "_maybe_poll_async"];

/** Emscripten's number for EACCES. */
export const DENIED = 2;

/** Ends a run from within one of its imports. Python cannot catch it. */
export class Ended {
  constructor(readonly end: End) {}
}

/** As `job.rs` reads it. */
export type End = { exited: number } | "time" | "sleep" | "output" | "stack" | "killed";

/** A call of the system fails as it does in the program's sandbox, and any other call ends the run. */
function refusal(name: string): Call {
  if (IGNORED.includes(name)) return () => null;
  if (name.startsWith("__syscall_") || name === "_emscripten_system") return () => -DENIED;
  if (name.startsWith("fd_")) return () => DENIED;
  return () => {
    throw new Ended("killed");
  };
}

/** The imports for `module`: ours, or else Emscripten's where they are allowed. */
export function sealed(module: WebAssembly.Module, offered: WebAssembly.Imports, ours: Calls): WebAssembly.Imports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    // Each global is a pointer to one of Emscripten's functions, such as WebGL's.
    if (kind === "global") imports[from][name] = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
    else imports[from][name] = ours[name] ?? (ALLOWED.has(name) ? offered[from][name] : refusal(name));
  }
  return imports;
}

// What the page and its worker say to each other. `requests.rs` reads the requests.

export type Locale = "en" | "ko";

export type Command =
  | { command: "outline" | "prepare" }
  | { command: "open"; name: string }
  | { command: "grade" | "hint" | "replay" | "by-hand"; exercise: string; name: string }
  | { command: "run"; exercise: string; name: string; input: string };

export type Request = Command & { locale: Locale };

export interface Exercise {
  id: string;
  title: string;
  points: number;
  /** HTML. */
  statement: string;
  starter: string;
  input: string;
  hasSteps: boolean;
  hasBoard: boolean;
}

export type Outline = Record<Locale, { labels: Record<string, string>; title: string; exercises: Exercise[] }>;

export interface Underline {
  line: number;
  /** The first character and the one after the last, counted from 1. */
  columns: [number, number] | null;
  severity: "error" | "warning";
  message: string;
}

export interface Reply {
  error?: string;
  outline?: Outline;
  /** The code in a file. */
  text?: string;
  html?: string;
  underlines?: Underline[] | null;
  /** A whole page, for a frame. */
  frame?: string;
  /** As `--format json` gives it. */
  report?: { verdict: string; score: number };
  isStarted?: boolean;
}

export interface PythonParts {
  module: WebAssembly.Module;
  /** The standard library, as a zip. */
  library: Uint8Array;
}

/** A job that is under way. */
export interface Running {
  key: string;
  seconds: number;
}

export type ToWorker =
  | { grader: WebAssembly.Module; course: Uint8Array | null }
  | { python: PythonParts }
  | { request: Request; source: Uint8Array; hung: string[] };

export type FromWorker = { running: Running | null } | { reply: Reply } | { failure: string };

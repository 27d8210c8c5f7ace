// Writes the site: `node build.mjs GRADER.wasm FOLDER`. `.ci/site` runs it.

import { type BuildOptions, type OutputFile, build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import LIBRARY from "./library.py";
import { Grader } from "./worker/grader";
import { Interpreter } from "./worker/interpreter";
import { Pace } from "./worker/pace";

type Parts = Map<string, Uint8Array>;

const [graderPath, out] = process.argv.slice(2);
const grader = readFileSync(graderPath);
const python = readFileSync("node_modules/pyodide/pyodide.asm.wasm");

async function bundled(options: BuildOptions): Promise<Parts> {
  const shared: BuildOptions = { bundle: true, minify: true, format: "esm", target: "es2022", outdir: "out", loader: { ".py": "text" } };
  const { outputFiles } = await build({ ...shared, external: ["node:*", "ws"], logLevel: "error", ...options, write: false });
  return new Map(outputFiles.map(({ path, contents }: OutputFile) => [basename(path), contents]));
}

async function compiledLibrary(): Promise<Uint8Array> {
  const library = readFileSync("node_modules/pyodide/python_stdlib.zip");
  const interpreter = await Interpreter.start({ module: await WebAssembly.compile(python), library });
  const limits = { seconds: 600, memoryBytes: Infinity, outputBytes: Infinity, mayWrite: true, slowness: 1 };
  const { end, outputs, folder } = interpreter.run({ args: ["-c", LIBRARY], env: [], folder: new Map(), stdin: new Uint8Array() }, limits);
  if (typeof end === "string" || end.exited) throw new Error(`${JSON.stringify(end)} ${Buffer.from(outputs.get("stderr") as Uint8Array)}`);
  return folder.get("library.zip") as Uint8Array;
}

/** With the built-in course's outline in it, so that the page can show that before the grader has come. */
async function page(folder: string): Promise<string> {
  const started = await Grader.start(await WebAssembly.compile(grader), null, new Pace(() => {}));
  const { outline, error } = started.answer({ command: "outline", locale: "en" });
  if (!outline) throw new Error(error);
  const site = JSON.stringify({ outline, releases: process.env.GRADE_RELEASES_URL || null }).replaceAll("<", "\\u003c");
  return readFileSync("web/page/index.html", "utf8").replaceAll("{{parts}}", folder).replace("{{site}}", () => site);
}

/** Ours, and that of each package that is in the site. */
function licences(): Uint8Array {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.entries<{ dev?: boolean; version: string; license: string }>(packages).filter(([path, { dev }]) => path && !dev);
  const notices = shipped.map(([path, { version, license }]) => {
    const texts = readdirSync(path).filter((name) => /^licen[cs]e/i.test(name)).map((name) => readFileSync(join(path, name), "utf8"));
    return [`${path.replace("node_modules/", "")} ${version} (${license})`, ...texts].join("\n\n");
  });
  const pyodide = "Pyodide's source is at https://github.com/pyodide/pyodide. It holds CPython, whose licence is at https://docs.python.org/3/license.html.";
  return Buffer.from([`grade\n\n${readFileSync("LICENSE", "utf8")}`, pyodide, ...notices].join("\n\n---\n\n"));
}

const large: Parts = await bundled({ entryPoints: { worker: "web/worker/main.ts" } });
large.set("grade.wasm", grader).set("python.wasm", python).set("library.zip", await compiledLibrary());
const packed: Parts = new Map([...large].map(([name, bytes]) => [`${name}.bin`, gzipSync(bytes, { level: 9 })]));
const define = { PACKED_BYTES: String([...packed.values()].reduce((sum, { length }) => sum + length, 0)) };
// The engine is a module of its own, which the sweep of the corpus drives.
const scripts = await bundled({ entryPoints: ["web/page/main.ts", "web/page/engine.ts", "web/page/page.css"], splitting: true, define });
const parts: Parts = new Map([...packed, ...scripts, ["licences.txt", licences()]]);

const digest = createHash("sha256").update(await page(""));
parts.forEach((bytes) => digest.update(bytes));
const folder = `grade-${digest.digest("hex").slice(0, 12)}`;
const listed = { VERSION: JSON.stringify(folder), PARTS: JSON.stringify([...parts.keys()].map((name) => `${folder}/${name}`)) };
const offline = await bundled({ entryPoints: ["web/page/offline.ts"], format: "iife", define: listed });

mkdirSync(out, { recursive: true });
for (const older of readdirSync(out).filter((name) => /^grade-[0-9a-f]{12}$/.test(name))) rmSync(join(out, older), { recursive: true });
mkdirSync(join(out, folder));
parts.forEach((bytes, name) => writeFileSync(join(out, folder, name), bytes));
writeFileSync(join(out, "offline.js"), offline.get("offline.js")!);
writeFileSync(join(out, "index.html"), await page(folder));
// Pyodide leaves a channel open, which would keep Node waiting.
process.exit();

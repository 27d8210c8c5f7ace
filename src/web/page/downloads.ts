// Fetches the large parts. They are stored compressed, since a plain host may not compress them.

import type { PythonParts } from "../protocol";

/** The size of all four, which `build.ts` fills in. */
declare const PACKED_BYTES: number;

export class Downloads {
  /** The worker's script is kept here, so that it can be started again when the site has moved on. */
  readonly grader: Promise<{ script: string; module: WebAssembly.Module }>;
  readonly python: Promise<PythonParts>;
  private bytes = 0;

  /** `onProgress` is given the share that has come. */
  constructor(private readonly onProgress: (share: number) => void) {
    const packed = Promise.all([this.unpacked("worker.js"), this.unpacked("grade.wasm")]);
    this.grader = packed.then(async ([script, grader]) => ({
      script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
      module: await WebAssembly.compile(grader),
    }));
    // A site's own course cannot be shown without the grader, so that has the line to itself.
    this.python = packed.then(async () => {
      const [module, library] = await Promise.all([this.unpacked("python.wasm").then(WebAssembly.compile), this.unpacked("library.zip")]);
      return { module, library: new Uint8Array(library) };
    });
  }

  private async unpacked(name: string): Promise<ArrayBuffer> {
    const response = await fetch(new URL(`${name}.bin`, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const counted = new TransformStream<Uint8Array<ArrayBuffer>>({
      transform: (chunk, next): void => {
        this.bytes += chunk.length;
        this.onProgress(this.bytes / PACKED_BYTES);
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
}

// The worker. It holds the grader and the interpreter, and takes its messages one at a time.

import type { FromWorker, ToWorker } from "../protocol";
import { Grader } from "./grader";
import { Interpreter } from "./interpreter";
import { Pace } from "./pace";

/** A browser optimises the interpreter once that has been in use. */
const WARM_AFTER_MS = 3000;

const tell = (message: FromWorker): void => postMessage(message);
const pace = new Pace((running) => tell({ running }));
let grader: Grader;

async function take(message: ToWorker): Promise<void> {
  if ("grader" in message) {
    grader = await Grader.start(message.grader, message.course, pace);
  } else if ("python" in message) {
    const python = (grader.python = await Interpreter.start(message.python));
    grader.answer({ command: "prepare", locale: "en" });
    pace.measure(python);
    setTimeout(() => pace.measure(python), WARM_AFTER_MS);
  } else {
    pace.hung = message.hung;
    tell({ reply: grader.answer(message.request, message.source) });
  }
}

let last = Promise.resolve();
onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  last = last.then(() => take(data)).catch((thrown) => tell({ failure: String(thrown) }));
};

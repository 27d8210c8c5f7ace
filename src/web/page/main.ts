// Starts the page: finds the site's course, and shows it while the grader loads.

import type { Outline } from "../protocol";
import { byId, paragraph } from "./dom";
import { Downloads, Engine } from "./engine";
import { Lesson } from "./lesson";
import { label, locale, say, site } from "./words";

function complain(message: string): void {
  byId("trouble").replaceChildren(paragraph(message, "trouble"));
  byId("loading").hidden = true;
}

function refuse(message: string): void {
  document.body.classList.add("refused");
  complain(message);
}

function showProgress(share: number): void {
  byId<HTMLProgressElement>("bar").value = share;
  byId("loaded").textContent = say("loading", { percent: Math.floor(100 * share) });
}

/** A file beside the page, or `null` if there is none. Some hosts send a page in place of a missing file. */
async function beside(path: string): Promise<Uint8Array | null> {
  const response = await fetch(path, { cache: "no-cache" });
  if (response.status >= 500) throw new Error(`${path}: HTTP ${response.status}`);
  const isThere = response.ok && !response.headers.get("Content-Type")?.includes("html");
  return isThere ? new Uint8Array(await response.arrayBuffer()) : null;
}

async function start(): Promise<void> {
  const found = beside("course.zip");
  const downloads = new Downloads(showProgress);
  const course = await found;
  // Nothing waits for this, since it is asked even offline.
  beside("course/course.toml").then((folder) => folder && refuse(say("not-zipped")), () => {});
  const engine = new Engine(downloads, course);
  let outline: Outline = site.outline;
  if (course) {
    const reply = await engine.ask({ command: "outline", locale });
    if (!reply.outline) return refuse(reply.error ?? "");
    outline = reply.outline;
  }

  const only = new URLSearchParams(location.search).get("exercise");
  const ids = outline[locale].exercises.map(({ id }) => id);
  if (only !== null && !ids.includes(only)) return refuse(say("no-exercise", { id: only, choices: ids.join(", ") }));
  document.body.classList.add(only ? "embedded" : "whole");
  new Lesson(engine, outline, only);

  await downloads.python;
  byId("loading").hidden = true;
  // Only now, so that it finds what it keeps in the browser's cache. A browser may refuse it, as in a private window.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

label();
showProgress(0);
start().catch((thrown) => complain(say("not-loaded", { cause: String(thrown) })));

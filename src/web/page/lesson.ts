// The page at work: the list of exercises, and what each button asks of the grader.

import type { Command, Exercise, Outline, Reply } from "../protocol";
import { Desk } from "./desk";
import { byId, make } from "./dom";
import { type Engine, Stopped } from "./engine";
import { Results, VIEWS, type View } from "./results";
import { label, locale, say, switchLocale } from "./words";
import { Work } from "./work";

/** The grader refuses far smaller files, and is not given more of one than this. */
const MOST_FILE_BYTES = 128 << 20;
/** What the box for Run's input shows on a phone. */
const INPUT_COLUMNS = 20;
const MOST_INPUT_ROWS = 5;

export class Lesson {
  private readonly results = new Results();
  private readonly desk = new Desk(
    () => this.noteChange(),
    () => this.act("grade"),
  );
  private readonly works: Map<string, Work>;
  /** Of the request that is under way. */
  private stopper: AbortController | null = null;

  /** `only` is the one exercise that an embedded page shows. */
  constructor(
    private readonly engine: Engine,
    private readonly outline: Outline,
    private readonly only: string | null,
  ) {
    this.works = new Map(this.exercises.map(({ id }) => [id, new Work(id)]));
    this.listen();
    this.open();
  }

  private get exercises(): Exercise[] {
    return this.outline[locale].exercises;
  }

  private listen(): void {
    for (const command of ["grade", "run", "hint"] as const) byId(command).onclick = (): void => this.act(command);
    for (const view of VIEWS) byId(`show-${view}`).onclick = (): void => this.look(view);
    byId("stop").onclick = (): void => this.stopper?.abort();
    byId("open").onclick = (): void => byId("file").click();
    byId("file").onchange = (): void => void this.openFile(byId("file"));
    byId("language").onclick = (): void => {
      switchLocale();
      this.open();
    };
    byId("input").onkeydown = (event): void => {
      if (event.key !== "Enter" || event.shiftKey || this.desk.exercise.input.trim().includes("\n")) return;
      event.preventDefault();
      this.act("run");
    };
    byId("results").onclick = ({ target }): void => {
      const line = (target as HTMLElement).dataset.line;
      if (line) this.desk.editor.goTo(Number(line));
    };
    addEventListener("hashchange", () => this.open());
    addEventListener("message", ({ source, data }) => {
      if (this.results.isPlayer(source) && this.results.isCurrent("steps", this.desk.editor.text)) this.desk.editor.light(data.line);
    });
    // A page that comes back from the history has missed the events of the storage.
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => {
        this.desk.catchUp();
        this.list();
      });
    }
  }

  /** Shows the exercise that the address names, or else the first that is not passed. */
  private open(): void {
    this.stopper?.abort(false);
    const named = this.exercises.find(({ id }) => id === (this.only ?? location.hash.slice(1)));
    const exercise = named ?? this.exercises.find(({ id }) => !this.works.get(id)!.read().mark?.passed) ?? this.exercises[0];
    if (!this.only) history.replaceState(null, "", `#${exercise.id}`);
    label();
    this.desk.open(exercise, this.works.get(exercise.id)!);
    this.results.clear(exercise);
    this.list();
    document.title = `${exercise.id}: ${exercise.title}`;
    byId("course").textContent = this.outline[locale].title;
    byId("title").textContent = document.title;
    byId("statement").innerHTML = exercise.statement;
    byId<HTMLDetailsElement>("problem").open = true;
    const input = exercise.input.trimEnd();
    const rows = input.split("\n").reduce((sum, { length }) => sum + Math.ceil((length || 1) / INPUT_COLUMNS), 0);
    Object.assign(byId("input"), { value: input, rows: Math.min(rows, MOST_INPUT_ROWS) });
    byId("status").textContent = "";
    this.noteChange();
  }

  private list(): void {
    const marks = this.exercises.map(({ id }) => this.works.get(id)!.read().mark);
    const link = ({ id, title, points }: Exercise, at: number): HTMLElement => {
      const mark = marks[at];
      const score = make("span", { className: mark?.passed ? "good" : "soft" }, `${mark?.passed ? "✓ " : ""}${mark?.score ?? "–"}/${points}`);
      const made = make("a", { href: `#${id}`, title, id: `to-${id}` }, id, " ", score);
      if (id === this.desk.exercise.id) made.setAttribute("aria-current", "page");
      return made;
    };
    const focused = document.activeElement?.closest("#exercises a")?.id;
    byId("exercises").replaceChildren(...this.exercises.map(link));
    if (focused) byId(focused).focus();
    byId("progress").textContent = say("progress", { done: marks.filter((mark) => mark?.passed).length, all: marks.length });
  }

  private noteChange(): void {
    this.results.noteStale(this.desk.editor.text);
  }

  private act(command: "grade" | "run" | "hint"): void {
    const input = byId<HTMLTextAreaElement>("input").value;
    void this.ask("feedback", { command, input, exercise: this.desk.exercise.id, name: this.desk.fileName });
  }

  private look(view: View): void {
    this.desk.editor.light(null);
    if (view === "feedback" || this.results.isCurrent(view, this.desk.editor.text)) {
      this.results.bringForward(view);
      return this.noteChange();
    }
    void this.ask(view, { command: view === "steps" ? "replay" : view, exercise: this.desk.exercise.id, name: this.desk.fileName });
  }

  private async ask(view: View, command: Command): Promise<void> {
    const { editor, work } = this.desk;
    const source = editor.text;
    const reply = await this.replyTo(command, new TextEncoder().encode(source));
    if (!reply) return;
    this.results.show(view, reply, source);
    editor.light(null);
    if (editor.text === source && view === "feedback") editor.underline(reply.underlines ?? []);
    if (reply.report && reply.isStarted) work.write({ mark: { score: reply.report.score, passed: reply.report.verdict === "pass" } });
    this.list();
    this.noteChange();
  }

  private async openFile(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
    chooser.value = "";
    const reply = await this.replyTo({ command: "open", name: file.name }, bytes);
    if (reply?.text !== undefined) this.desk.replace(reply.text);
    else if (reply) this.results.show("feedback", reply, "");
  }

  /** It takes the place of any request that is under way, and gives nothing if it is stopped itself. */
  private async replyTo(command: Command, source: Uint8Array): Promise<Reply | null> {
    this.stopper?.abort(false);
    const stopper = (this.stopper = new AbortController());
    this.showBusy(true, say(byId("loading").hidden ? "working" : "waiting"));
    let reply: Reply | null = null;
    try {
      reply = await this.engine.ask({ ...command, locale }, source, stopper.signal);
    } catch (thrown) {
      if (!(thrown instanceof Stopped)) reply = { error: byId("trouble").textContent || say("our-fault", { cause: String(thrown) }) };
    }
    if (this.stopper === stopper) {
      this.stopper = null;
      // Only the Stop button gives no `false` as its reason.
      this.showBusy(false, stopper.signal.reason ? say("stopped") : "");
    }
    return reply;
  }

  private showBusy(isBusy: boolean, status: string): void {
    if (!isBusy && document.activeElement === byId("stop")) byId("grade").focus();
    byId<HTMLButtonElement>("stop").disabled = !isBusy;
    byId("results").setAttribute("aria-busy", String(isBusy));
    byId("status").textContent = status;
  }
}

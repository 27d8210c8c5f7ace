// One exercise's code: the editor, its saving, and the files that come in and go out.

import type { Exercise } from "../protocol";
import { byId, make } from "./dom";
import { Editor } from "./editor";
import { locale, say } from "./words";
import type { Earlier, Work } from "./work";

export class Desk {
  readonly editor: Editor;
  exercise!: Exercise;
  work!: Work;

  constructor(onChange: () => void, onGrade: () => void) {
    const save = (text: string, before: string): void => {
      if (text !== this.work.read().text) this.work.save(text, before);
      this.showSaved();
      onChange();
    };
    this.editor = new Editor(byId("editor"), { onChange: save, onGrade });
    byId("reset").onclick = (): void => this.replace(this.exercise.starter);
    byId("download").onclick = (): void => this.download();
    addEventListener("beforeunload", (event) => {
      if (!this.work.isSaved && this.editor.text !== this.exercise.starter) event.preventDefault();
    });
  }

  /** As `batch` expects it. */
  get fileName(): string {
    return `${this.exercise.id}.py`;
  }

  open(exercise: Exercise, work: Work): void {
    Object.assign(this, { exercise, work });
    this.editor.load(work.read().text ?? exercise.starter, say("editor"));
    byId("download").textContent = say("download", { file: this.fileName });
    this.showSaved();
  }

  /** Takes in what another tab has saved. */
  catchUp(): void {
    this.editor.replace(this.work.read().text ?? this.editor.text);
    this.showSaved();
  }

  /** Puts other code in the editor, and keeps what was there. */
  replace(text: string): void {
    const isWorthKeeping = ![text, this.exercise.starter].includes(this.editor.text);
    if (isWorthKeeping) this.work.putAside(this.editor.text);
    this.editor.replace(text);
    byId("status").textContent = isWorthKeeping ? say("kept") : "";
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.editor.text], { type: "text/x-python" }));
    make("a", { href, download: this.fileName }).click();
  }

  private showSaved(): void {
    const { earlier } = this.work.read();
    Object.assign(byId("saved"), this.work.isSaved ? { className: "soft", textContent: say("saved") } : { className: "trouble", textContent: say("not-saved") });
    byId("earlier").hidden = !earlier.length;
    const shown = [this.work.key, locale, earlier[0]?.time].join();
    if (byId("earlier").dataset.shown === shown) return;
    byId("earlier").dataset.shown = shown;
    byId("earlier-texts").replaceChildren(...earlier.map((one) => this.entry(one)));
  }

  private entry({ text, time }: Earlier): HTMLElement {
    const restore = (): void => {
      this.replace(text);
      this.editor.goTo(1);
    };
    const when = make("span", { className: "soft" }, new Date(time).toLocaleString(locale));
    return make("li", {}, make("div", { className: "row" }, make("button", { onclick: restore }, say("restore")), when), make("pre", { tabIndex: 0 }, text));
  }
}

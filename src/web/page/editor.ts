// The editor, with the underlines of the feedback and the line that the player is at.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Underline } from "../protocol";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--warn)" },
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const lighting = StateEffect.define<Line | null>();
const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    const effect = effects.find((any) => any.is(lighting));
    if (!effect) return docChanged ? Decoration.none : lit;
    return effect.value ? Decoration.set(Decoration.line({ class: "lit" }).range(effect.value.from)) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Listeners {
  onChange(text: string, before: string): void;
  onGrade(): void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows another exercise's text, with nothing to undo. */
  load(doc: string, label: string): void {
    const grade = (): boolean => (this.listeners.onGrade(), true);
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run: grade }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), closeBrackets(), litLine],
      [python(), indentUnit.of("    "), syntaxHighlighting(COLOURS)],
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys" }),
      EditorView.updateListener.of(({ docChanged, startState }) => {
        if (!docChanged) return;
        this.listeners.onChange(this.text, startState.doc.toString());
      }),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** It counts as a change, and can be undone. */
  replace(text: string): void {
    if (text !== this.text) this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  underline(all: Underline[]): void {
    const diagnostic = ({ line: number, columns, severity, message }: Underline): Diagnostic => {
      const { from, text } = this.line(number);
      const characters = [...text];
      const offset = (column: number): number => from + characters.slice(0, column - 1).join("").length;
      const [start, end] = columns?.map(offset) ?? [from + Math.max(0, text.search(/\S/)), from + text.length];
      return { from: start, to: end, severity, message };
    };
    this.view.dispatch(setDiagnostics(this.view.state, all.map(diagnostic)));
    if (all.length) this.reveal(this.line(all[0].line));
  }

  light(number: number | null): void {
    const line = number ? this.line(number) : null;
    this.view.dispatch({ effects: lighting.of(line) });
    if (line) this.reveal(line);
  }

  goTo(number: number): void {
    this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Scrolls the editor alone, so that the page stays where its reader is. */
  private reveal(line: Line): void {
    const [{ top, bottom }, scroller] = [this.view.lineBlockAt(line.from), this.view.scrollDOM];
    const isInView = top >= scroller.scrollTop && bottom <= scroller.scrollTop + scroller.clientHeight;
    if (!isInView) scroller.scrollTop = top - scroller.clientHeight / 2;
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }
}

// A learner's work on one exercise, as this browser stores it.

const FORMAT_VERSION = 1;
/** Of the texts that were put aside, the oldest go when there are more. */
const MOST_EARLIER = 20;

export interface Earlier {
  text: string;
  /** When it was put aside, in milliseconds since 1970. */
  time: number;
}

interface Stored {
  format_version: number;
  text: string | null;
  earlier: Earlier[];
  /** Of the last grading. */
  mark: { score: number; passed: boolean } | null;
}

export class Work {
  /** Sites on one host share their storage, so a key has the site's folder in it. */
  readonly key: string;
  /** Whether the browser took the last change. */
  isSaved = true;
  /** It stands in where the browser stores nothing. */
  private stored: Stored = { format_version: FORMAT_VERSION, text: null, earlier: [], mark: null };

  constructor(exercise: string) {
    this.key = `grade ${new URL(".", location.href).pathname} ${exercise}`;
  }

  /** As it is now, which another tab may have changed. */
  read(): Stored {
    try {
      if (this.isSaved) this.stored = { ...this.stored, ...JSON.parse(localStorage.getItem(this.key) ?? "{}") };
    } catch {
      this.isSaved = false;
    }
    return this.stored;
  }

  /** `before` is the text that was edited. If another tab has saved a different one since, that is kept. */
  save(text: string, before: string): void {
    const theirs = this.read().text;
    if (theirs !== null && theirs !== before && theirs !== text) this.putAside(theirs);
    this.write({ text });
  }

  putAside(text: string): void {
    const others = this.read().earlier.filter((earlier) => earlier.text !== text);
    this.write({ earlier: [{ text, time: Date.now() }, ...others].slice(0, MOST_EARLIER) });
  }

  write(change: Partial<Stored>): void {
    this.stored = { ...this.read(), ...change };
    try {
      localStorage.setItem(this.key, JSON.stringify(this.stored));
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }
}

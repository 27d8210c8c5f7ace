// The panel beside the editor: the feedback, the step player, and the board to try by hand.

import type { Exercise, Reply } from "../protocol";
import { byId, make, paragraph } from "./dom";
import { say } from "./words";

export const VIEWS = ["feedback", "steps", "by-hand"] as const;
export type View = (typeof VIEWS)[number];

export class Results {
  /** The code that each view is about. */
  private readonly sources = new Map<View, string>();
  private view: View = "feedback";

  clear({ hasSteps, hasBoard }: Exercise): void {
    this.sources.clear();
    for (const view of VIEWS) byId(view).replaceChildren();
    byId("feedback").append(paragraph(say("empty"), "soft"));
    byId("show-steps").hidden = !hasSteps;
    byId("show-by-hand").hidden = !hasBoard;
    this.open("feedback");
  }

  open(view: View): void {
    this.view = view;
    for (const any of VIEWS) {
      byId(any).hidden = any !== view;
      byId(`show-${any}`).setAttribute("aria-pressed", String(any === view));
    }
  }

  /** Opens the view, and makes room for it. */
  bringForward(view: View): void {
    this.open(view);
    const isBeside = byId("results").getBoundingClientRect().left !== byId("work").getBoundingClientRect().left;
    if (isBeside) byId<HTMLDetailsElement>("problem").open = false;
    (isBeside ? document.body : byId("actions")).scrollIntoView({ block: "start" });
  }

  /** Whether the view has what it would get for this code. The board by hand is about none. */
  isCurrent(view: View, source: string): boolean {
    return view === "by-hand" ? this.sources.has(view) : this.sources.get(view) === source;
  }

  /** The HTML is the grader's, which has escaped every value in it. */
  show(view: View, { error, html, frame }: Reply, source: string): void {
    if (frame) {
      const player = make("iframe", { title: say(view), srcdoc: frame });
      player.sandbox.add("allow-scripts");
      byId(view).replaceChildren(player);
    } else if (html) byId(view).innerHTML = html;
    else byId(view).replaceChildren(paragraph(error ?? "", "trouble"));
    if (error) this.sources.delete(view);
    else this.sources.set(view, source);
    this.bringForward(view);
  }

  noteStale(source: string): void {
    byId("stale").hidden = !this.sources.has(this.view) || this.isCurrent(this.view, source);
  }

  isPlayer(sender: MessageEventSource | null): boolean {
    return sender === byId("steps").querySelector("iframe")?.contentWindow;
  }
}

// The page's language, and its words. They come from the grader's catalogue, in the outline.

import type { Locale, Outline } from "../protocol";
import { byId } from "./dom";

/** What `build.ts` has put into the page: the built-in course, and where the program can be had. */
export const site: { outline: Outline; releases: string | null } = JSON.parse(byId("site").textContent);

const CHOSEN = "grade language";
const isLocale = (name: unknown): name is Locale => name === "en" || name === "ko";

function chosen(): string | null {
  try {
    return localStorage.getItem(CHOSEN);
  } catch {
    return null;
  }
}

const wishes = [new URLSearchParams(location.search).get("lang"), chosen(), ...navigator.languages.map((tag) => tag.split("-")[0])];
export let locale: Locale = wishes.find(isLocale) ?? "en";

export function switchLocale(): void {
  locale = locale === "en" ? "ko" : "en";
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) address.searchParams.set("lang", locale);
  history.replaceState(null, "", address);
  try {
    localStorage.setItem(CHOSEN, locale);
  } catch {
    // It then holds until the page is left.
  }
}

export function say(key: string, values: Record<string, string | number> = {}): string {
  return site.outline[locale].labels[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** Words all that is the same for every exercise. */
export function label(): void {
  document.documentElement.lang = locale;
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) element.textContent = say(element.dataset.say!);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) element.setAttribute("aria-label", say(element.dataset.label!));
  byId("language").lang = locale === "en" ? "ko" : "en";
  byId("ask-program").hidden = Boolean(site.releases);
  Object.assign(byId("get-program"), { hidden: !site.releases, href: site.releases ?? "" });
}

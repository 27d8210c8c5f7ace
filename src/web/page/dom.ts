// Finding and making the page's elements.

export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A paragraph, with what the message has in backticks as code. */
export function paragraph(message: string, className = ""): HTMLElement {
  return make("p", { className }, ...message.split("`").map((part, at) => (at % 2 ? make("code", {}, part) : part)));
}

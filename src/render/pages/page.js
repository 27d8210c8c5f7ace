// What the page's scripts share.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** @param {string} tag @param {string} className @param {string} textContent */
const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

/** @param {string} key @param {Object<string, *>} values @returns {string} */
function say(key, values = {}) {
  return data.labels[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** @typedef {{row: number, col: number}} Square */
/** @param {?Square} a @param {?Square} b */
const same = (a, b) => Boolean(a && b) && a.row === b.row && a.col === b.col;

/** A piece, in the author's words if there are any. @param {Square} piece */
function named({ row, col }) {
  const isLetter = (number, at) => data.letters[at] && number >= 0 && number <= 0x10ffff;
  const part = (number, at) => (data.words ? `${data.words[at]} ` : "") + (isLetter(number, at) ? `'${String.fromCodePoint(number)}'` : number);
  return `(${[row, col].map(part).join(", ")})`;
}

/** Shows a message, with what it has in backticks as code. @param {string} id @param {?string} message */
function tell(id, message) {
  const part = (textContent, at) => (at % 2 ? make("code", "", textContent) : textContent);
  byId(id).replaceChildren(...(message ? message.split("`").map(part) : []));
}

// Sorts and filters the table of students.
"use strict";

const table = document.getElementById("students");
const body = table.tBodies[0];
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {HTMLButtonElement} button */
function sortBy(button) {
  const heading = button.closest("th");
  const ascending = !(button.classList.contains("sorted") && heading.ariaSort === "ascending");
  const keyOf = (row) => {
    if (button.id === "by-name") return row.dataset.name;
    const cell = row.cells[heading.cellIndex];
    return cell.dataset.value ? Number(cell.dataset.value) : cell.textContent;
  };
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const keyed = [...body.rows].map((row) => [keyOf(row), row]);
  keyed.sort(([a], [b]) => (ascending ? 1 : -1) * compare(a, b));
  // Emptying the table first keeps a large class quick.
  body.replaceChildren();
  keyed.forEach(([, row]) => body.append(row));
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  heading.ariaSort = ascending ? "ascending" : "descending";
  table.querySelector(".sorted").classList.remove("sorted");
  button.classList.add("sorted");
}

for (const heading of headings) {
  heading.addEventListener("click", ({ target }) => sortBy(target.closest("button") ?? heading.querySelector("button")));
}

const [filter, section, team, found] = ["filter", "section", "team", "found"].map((id) => document.getElementById(id));

/** Letters that lose no accent when they are taken apart. */
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** The words of a text, without case or accents. @param {string} text */
function wordsOf(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").normalize("NFC");
  return bare.replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter]).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

const searched = new Map();

/**
 * A word has to start one of the row's. In a name it may stand anywhere, unless it is a short Latin one,
 * because names and ids are often written as one word.
 * @param {HTMLTableRowElement} row @param {string} word
 */
function has(row, word) {
  if (!searched.has(row)) {
    const all = [...row.cells].map((cell) => cell.textContent).join(" ");
    searched.set(row, [wordsOf(row.cells[0].textContent), wordsOf(`${all} ${row.dataset.bugs}`)]);
  }
  const [name, words] = searched.get(row);
  const mayBeWithin = !/^[a-z]{1,2}$/.test(word);
  return words.some((known) => known.startsWith(word)) || (mayBeWithin && name.some((known) => known.includes(word)));
}

/** The teams whose whole name is these words. One word may as well be the start of an id. @param {string[]} words */
function teamsCalled(words) {
  if (!team || words.length < 2) return [];
  return [...team.options].map((option) => option.value).filter((name) => wordsOf(name).join() === words.join());
}

/** @param {HTMLTableRowElement} row @param {string} name */
const isIn = (row, name) => row.dataset.teams.split("\n").includes(name);

// Every word has to be there, in any order, unless the words name a team.
function narrow() {
  const [words, rows] = [wordsOf(filter.value), [...body.rows]];
  const meant = teamsCalled(words);
  for (const row of rows) {
    const isInSection = !section?.value || row.dataset.section === section.value;
    const isInTeam = !team?.value || isIn(row, team.value);
    const isFound = meant.length ? meant.some((name) => isIn(row, name)) : words.every((word) => has(row, word));
    row.hidden = !(isInSection && isInTeam && isFound);
  }
  const count = rows.filter((row) => !row.hidden).length;
  found.textContent = found.dataset.text.replace("{count}", count).replace("{all}", rows.length);
}

filter.addEventListener("input", narrow);
[section, team].forEach((menu) => menu?.addEventListener("change", narrow));
// On the way back to the page, a browser fills the fields in again, and sends no event for that.
window.addEventListener("pageshow", () => setTimeout(narrow));
narrow();

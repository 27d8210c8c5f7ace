// Sorts and filters the table of students, and opens a student's feedback.
"use strict";

const table = document.getElementById("students");
const body = table.tBodies[0];
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {number} column */
function sortBy(column) {
  const ascending = headings[column].getAttribute("aria-sort") !== "ascending";
  const keyOf = (cell) => (cell.dataset.value ? Number(cell.dataset.value) : cell.textContent);
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const keyed = [...body.rows].map((row) => [keyOf(row.cells[column]), row]);
  keyed.sort(([a], [b]) => (ascending ? 1 : -1) * compare(a, b));
  // Emptying the table first keeps a large class quick.
  body.replaceChildren();
  keyed.forEach(([, row]) => body.append(row));
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));

const [filter, section, dialog] = ["filter", "section", "feedback"].map((id) => document.getElementById(id));

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

// Every word has to be there, in any order.
function narrow() {
  const words = folded(filter.value).split(/[\s,]+/);
  for (const row of [...body.rows]) {
    const text = folded([...row.cells].map((cell) => cell.textContent).join(" ") + row.dataset.bugs);
    const isElsewhere = Boolean(section?.value) && row.dataset.section !== section.value;
    row.hidden = isElsewhere || !words.every((word) => text.includes(word));
  }
}

filter.addEventListener("input", narrow);
section?.addEventListener("change", narrow);

/** Numbers the lines of each part of a source, and lights those of its causes. @param {HTMLElement} source */
function number(source) {
  const [causes, headings] = [source.dataset.causes, source.dataset.headings].map((all) => all.split(" ").map(Number));
  const line = (text, at) =>
    Object.assign(document.createElement(causes.includes(at + 1) ? "mark" : "span"), {
      textContent: text,
      className: headings.includes(at + 1) ? "heading" : "",
    });
  source.replaceChildren(...source.textContent.trimEnd().split("\n").map(line));
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-student]");
  if (!button) return;
  const row = document.getElementById(`student-${button.dataset.student}`);
  document.getElementById("feedback-name").textContent = button.textContent;
  document.getElementById("feedback-text").replaceChildren(row.querySelector("template").content.cloneNode(true));
  dialog.querySelectorAll(".source").forEach(number);
  // An entry in the history lets Back close the feedback, and not leave the page.
  history.pushState({ isFeedback: true }, "");
  dialog.showModal();
  dialog.scrollTop = 0;
});

window.addEventListener("popstate", () => dialog.close());
dialog.addEventListener("close", () => history.state?.isFeedback && history.back());

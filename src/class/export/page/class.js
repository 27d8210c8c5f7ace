// Sorts and filters the table of students, and opens a student's feedback.
"use strict";

const table = document.getElementById("students");
const body = table.tBodies[0];
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** @param {number} column */
function sortBy(column) {
  const ascending = headings[column].getAttribute("aria-sort") !== "ascending";
  const keyed = [...body.rows].map((row) => [row.cells[column].dataset.value ?? row.cells[column].textContent, row]);
  keyed.sort(([a], [b]) => (ascending ? 1 : -1) * collator.compare(a, b));
  // Emptying the table first keeps a large class quick.
  body.replaceChildren();
  keyed.forEach(([, row]) => body.append(row));
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

headings.forEach((heading, column) => heading.addEventListener("click", () => sortBy(column)));

document.getElementById("filter").addEventListener("input", (event) => {
  const wanted = event.target.value.trim().toLowerCase();
  for (const row of [...body.rows]) row.hidden = !row.textContent.toLowerCase().includes(wanted);
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-student]");
  if (!button) return;
  const row = document.getElementById(`student-${button.dataset.student}`);
  document.getElementById("feedback-name").textContent = button.textContent;
  document.getElementById("feedback-text").textContent = row.querySelector("template").content.textContent;
  document.getElementById("feedback").showModal();
});

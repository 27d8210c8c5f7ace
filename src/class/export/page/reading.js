// Opens a student's feedback, or two of a group's files side by side.

const dialog = document.getElementById("feedback");
const [dialogName, dialogText] = ["feedback-name", "feedback-text"].map((id) => document.getElementById(id));

/** @param {string} tag @param {object} properties */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {string} index @returns {DocumentFragment} */
const feedbackOf = (index) => document.querySelector(`#student-${index} template`).content.cloneNode(true);

/** The part of a feedback that is on an exercise, or on a bug. @param {ParentNode} feedback @param {string} [subject] */
function partOn(feedback, subject) {
  const isOn = ({ dataset }) => dataset.exercise === subject || dataset.bugs.split(" ").includes(subject);
  return subject ? [...feedback.querySelectorAll("section")].find(isOn) : undefined;
}

/** Numbers the lines of each part of a source, and lights those of its causes. @param {HTMLElement} source */
function number(source) {
  const numbers = (all) => all.split(" ").filter(Boolean).map(Number);
  const [causes, starts] = [source.dataset.causes, source.dataset.headings].map(numbers);
  const lines = [];
  let next = 1;
  const skipTo = (at) => {
    const textContent = dialog.dataset.skipped.replace("{count}", at - next);
    if (at > next) lines.push(element("span", { textContent, className: "gap" }));
    next = at;
  };
  for (const run of source.children) {
    skipTo(Number(run.dataset.first));
    for (const textContent of run.textContent.split("\n")) {
      const start = starts.findLast((line) => line <= next) ?? 0;
      const line = element(causes.includes(next) ? "mark" : "span", { textContent });
      if (start === next) line.className = "heading";
      else line.dataset.line = next - start;
      lines.push(line);
      next += 1;
    }
  }
  skipTo(Number(source.dataset.lines) + 1);
  source.replaceChildren(...lines);
}

/** A table was laid out with two columns for each Hangul letter, which few fonts give. @param {HTMLElement} table */
function align(table) {
  const sized = (textContent, at) => (at % 2 ? element("span", { textContent, className: "double" }) : textContent);
  for (const node of [...table.childNodes]) {
    if (node instanceof Text) node.replaceWith(...node.data.split(/([가-힣])/).map(sized));
    else align(node);
  }
}

/** @param {string} name @param {Node} content */
function show(name, content) {
  dialogName.textContent = name;
  dialogText.replaceChildren(content);
  // An entry in the history lets Back close the feedback, and not leave the page.
  history.pushState({ isFeedback: true }, "");
  dialog.showModal();
  dialog.scrollTop = 0;
}

/** @param {HTMLElement} button */
function read(button) {
  const feedback = feedbackOf(button.dataset.student);
  feedback.querySelectorAll(".source").forEach(number);
  feedback.querySelectorAll(".said pre").forEach(align);
  show(button.textContent, feedback);
  for (const source of dialog.querySelectorAll(".source")) {
    const blamed = source.querySelector("mark");
    if (blamed) source.scrollTop = blamed.offsetTop - source.clientHeight / 2;
  }
  const part = partOn(dialog, button.dataset.subject);
  const below = dialog.querySelector("form").getBoundingClientRect().bottom;
  if (part) dialog.scrollTop = part.getBoundingClientRect().top - below;
}

/** @param {HTMLElement} button */
function compare(button) {
  const members = [...button.closest(".group").querySelectorAll("[data-student]")];
  const sourceOf = (index) => partOn(feedbackOf(index), button.dataset.compare).querySelector("figure");
  const teamOf = (member) => member.closest("[data-team]")?.dataset.team;
  const labelOf = (member) => (teamOf(member) ? `${teamOf(member)}: ${member.textContent}` : member.textContent);
  const side = (first) => {
    const [pane, menu] = [element("div"), element("select", { ariaLabel: dialog.dataset.student })];
    menu.append(...members.map((member) => new Option(labelOf(member), member.dataset.student)));
    menu.selectedIndex = first;
    const fill = () => {
      pane.querySelector("figure")?.remove();
      pane.append(sourceOf(menu.value));
      number(pane.querySelector(".source"));
    };
    menu.addEventListener("change", fill);
    pane.append(menu);
    fill();
    return pane;
  };
  // The members of a team have one file, so the second side starts at another.
  const fileOf = (member) => sourceOf(member.dataset.student).firstChild.textContent;
  const other = members.findIndex((member) => fileOf(member) !== fileOf(members[0]));
  const pair = element("div", { className: "pair" });
  pair.append(side(0), side(Math.max(other, 1)));
  show(`${button.textContent}: ${button.dataset.compare}`, pair);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.student) read(button);
  if (button?.dataset.compare) compare(button);
});

window.addEventListener("popstate", () => dialog.close());
dialog.addEventListener("close", () => history.state?.isFeedback && history.back());

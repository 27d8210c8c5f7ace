// Plays a recorded search. Position 0 is the empty board, and position n is after frame n.
{
  const STEP_MS = 700;
  const MARKS = { pass: "✓", skipped: "–" };
  const lines = byId("source")?.children ?? [];
  const goesDown = ({ kind }) => ["placed", "solved", "tried"].includes(kind);
  let trace, board, expected, position, timer, lit;
  const isCut = () => trace.shown > 0 && trace.shown !== trace.total;

  /** @param {number} count @returns {Square[]} */
  function piecesAfter(count) {
    const pieces = [];
    for (const frame of trace.frames.slice(0, count)) {
      pieces.length = Math.min(pieces.length, frame.kept);
      if (goesDown(frame)) pieces.push(frame);
    }
    return pieces;
  }

  function drawWrong({ board: before, square, mark, culprit, drawing, expected_board: wanted }, pieces, pictures) {
    const only = (these, others) => these.find((piece) => !others.some((other) => same(piece, other)));
    board.draw(pieces, { [mark]: square, culprit, departed: culprit && only([culprit], before) }, { ...pictures, clashing: drawing?.clashing });
    const latest = only(wanted, before);
    expected.draw(wanted, latest ? { latest } : { departed: only(before, wanted) });
  }

  /** @param {?number} line */
  function light(line) {
    lit?.removeAttribute("aria-current");
    lit = lines[line - 1];
    if (byId("now")) byId("now").textContent = lit ? `${lit.dataset.place} │ ${lit.textContent.trim()}` : "";
    lit?.setAttribute("aria-current", "step");
    dispatchEvent(new CustomEvent("lit", { detail: lit ? line : null }));
  }

  function scrollToLit() {
    if (lit) lit.parentElement.scrollTop = lit.offsetTop - (lit.parentElement.clientHeight - lit.offsetHeight) / 2;
  }

  /** @param {string[]} variable Its name and its text. @param {boolean} isMarked */
  function entry([name, value], isMarked) {
    const both = make("div", [isMarked ? "marked" : "", value.includes("\n") ? "grid" : ""].join(" "));
    both.append(make("dt", "", name), make("dd", "", value));
    return both;
  }

  /** Whether the lit line has the variable's name in it. @param {string[]} variable */
  function isOnLitLine([name]) {
    const words = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
    return words(lit?.textContent ?? "").includes(words(name).at(-1));
  }

  /**
   * A step that the code did not make itself, such as a removal that was inferred, keeps the last values.
   * At the wrong step, those of the lit line come first and are marked. Elsewhere, those that have changed are.
   * @param {boolean} isWrong
   */
  function showVariables(isWrong) {
    if (!byId("variables")) return;
    const lastKnown = (before) => trace.variables.slice(0, Math.max(0, before)).findLastIndex((all) => all.length);
    const at = lastKnown(position);
    const read = isWrong ? trace.read_at_fault : null;
    const all = read ?? trace.variables[at] ?? [];
    const earlier = new Map(trace.variables[lastKnown(at)] ?? []);
    const isMarked = isWrong ? isOnLitLine : ([name, value]) => earlier.get(name) !== value;
    const first = isWrong ? all.filter(isOnLitLine) : [];
    const ordered = [...first, ...all.filter((variable) => !first.includes(variable))];
    byId("variables").replaceChildren(...ordered.map((variable) => entry(variable, isMarked(variable))));
    byId("variables").scrollTop = 0;
    const when = at < 0 ? say("no-variables") : say("variables-at", trace.frames[at]);
    byId("values-step").textContent = read ? say("variables-read") : when;
    byId("read").replaceChildren(...(read ? first : []).map((variable) => entry(variable, false)));
  }

  /** A step that is missing at the end has its number, though the search has none so high. */
  function place(frame) {
    const step = frame?.step ?? 0;
    const isBeyond = trace.total !== null && step > trace.total;
    return say(isBeyond ? "not-made" : isCut() ? "position-cut" : "position", { step, all: Math.max(step, trace.shown) });
  }

  /** What is said before the first frame. */
  function opening() {
    if (trace.is_unsure) return say("unsure");
    return trace.frames.length ? say(trace.shown ? "empty" : "no-steps") : trace.ending;
  }

  function caption(frame, wrong) {
    if (!frame) return opening();
    if (frame.kind === "omitted") return say(wrong.step.mark === "missed" ? "passed-over" : "not-removed", { ...frame, piece: named(frame) });
    const solutions = trace.frames.slice(0, position).filter(({ kind }) => kind === "solved").length;
    const said = say(frame.kind === "solved" ? "solution" : frame.kind, { ...frame, solutions, piece: named(frame) });
    return frame.kind === "ended" ? `${said} ${trace.ending ?? ""}` : said;
  }

  /** @param {number} wanted */
  function show(wanted) {
    position = Math.max(0, Math.min(trace.frames.length, wanted));
    const frame = trace.frames[position - 1];
    const pieces = piecesAfter(position);
    const wrong = trace.wrong?.[0] === position - 1 ? trace.wrong[1] : null;

    byId("wrong").hidden = !wrong;
    byId("scene").classList.toggle("at-fault", Boolean(wrong));
    tell("reason", wrong?.message);
    const pictures = { start: trace.pictures[0], before: trace.pictures[position - 1], now: trace.pictures[position] };
    if (wrong) drawWrong(wrong.step, pieces, pictures);
    else if (!frame || frame.kind === "ended") board.draw(pieces, {}, pictures);
    else board.draw(pieces, { [goesDown(frame) ? "latest" : "departed"]: frame }, pictures);
    tell("caption", caption(frame, wrong));
    byId("placements").textContent = frame?.placements ?? 0;
    byId("removals").textContent = frame?.removals ?? 0;
    byId("position").textContent = place(frame);
    byId("slider").setAttribute("aria-valuetext", place(frame));
    byId("slider").value = position;
    light(wrong?.line ?? frame?.line);
    showVariables(Boolean(wrong));
    scrollToLit();
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    byId("play").textContent = say("play");
  }

  function advance() {
    show(position + 1);
    if (position === trace.frames.length || !byId("wrong").hidden || byId("player").hidden) pause();
    else timer = setTimeout(advance, STEP_MS / byId("speed").value);
  }

  function toggle() {
    if (timer || !trace.frames.length) return pause();
    if (position === trace.frames.length) show(0);
    byId("play").textContent = say("pause");
    advance();
  }

  function go(to) {
    pause();
    show(to);
  }

  /** @param {string} input */
  function load(input) {
    const index = Math.max(0, data.traces.findIndex((candidate) => candidate.input === input));
    trace = data.traces[index];
    const isDrawn = !data.piece || trace.size <= data.largest;
    byId("expected").parentElement.hidden = !data.hasExpected;
    board = new Board(byId("board"), isDrawn ? trace.size : 0);
    expected = new Board(byId("expected"), isDrawn ? trace.size : 0);
    byId("too-large").hidden = isDrawn;
    byId("case").value = trace.input;
    byId("slider").max = trace.frames.length;
    byId("jump").hidden = !trace.wrong;
    byId("cut").hidden = !isCut();
    byId("varies").hidden = !trace.varies;
    for (const part of document.querySelectorAll(".plays")) part.hidden = !trace.frames.length;
    if (byId("input")) byId("input").textContent = trace.input.trimEnd();
    byId("cut").textContent = say(trace.total === null ? "cut-unknown" : "cut", { all: trace.total, shown: trace.shown });
    byId("result").textContent = data.results[index] ? `${data.piece ? `${trace.label}: ` : ""}${data.results[index]}` : "";
    byId("result").className = trace.row?.verdict === "pass" ? "good" : "bad";
    tell("ending", trace.ending);
    go(0);
  }

  const actions = {
    start: () => go(0),
    back: () => go(position - 1),
    next: () => go(position + 1),
    play: toggle,
    jump: () => {
      go(trace.wrong[0] + 1);
      // Where the reason lies under the board, both need the whole screen.
      const isStacked = byId("wrong").getBoundingClientRect().top >= byId("scene").getBoundingClientRect().bottom;
      byId("scene").scrollIntoView({ block: isStacked ? "start" : "nearest" });
    },
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
  byId("case").addEventListener("change", (event) => load(event.target.value));

  // Space works a control that has the focus. The other keys are the player's wherever the focus is.
  const keys = { ArrowLeft: actions.back, ArrowRight: actions.next, Home: actions.start, End: () => go(Infinity), " ": toggle };
  document.addEventListener("keydown", (event) => {
    const isControls = event.key === " " && event.target.matches("button, select");
    if (!keys[event.key] || isControls || event.altKey || event.ctrlKey || event.metaKey || byId("player").hidden) return;
    event.preventDefault();
    keys[event.key]();
  });

  for (const { input, label, row } of data.traces) {
    byId("case").add(new Option(row ? `${label} ${MARKS[row.verdict] ?? "✕"}` : label, input));
  }
  load(data.first);
  // On coming back to the page, a browser may put the menu as it was left.
  addEventListener("pageshow", () => byId("case").value === trace.input || load(byId("case").value));
}

// Plays a recorded search.
{
  const STEP_MS = 700;
  const lines = byId("source")?.children ?? [];
  let trace, board, expected, position, last, timer, lit;

  /** The board and the counts after `count` steps. Placing in a row takes back that row and those below. */
  function after(count) {
    let pieces = [];
    let placements = 0;
    let removals = 0;
    for (const [places, row, col] of trace.steps.slice(0, count)) {
      const kept = pieces.filter((piece) => piece.row < row || (!places && !pieces.some((other) => same(other, { row, col }))));
      removals += places ? pieces.length - kept.length : Math.max(1, pieces.length - kept.length);
      placements += places;
      pieces = places ? [...kept, { row, col }] : kept;
    }
    return { pieces, placements, removals };
  }

  /** The board at the wrong step: as it stood when a square was missed, or with the wrong square marked. */
  function drawWrong({ board: standing, square, mark, culprit }, pieces) {
    const left = culprit && !standing.some((piece) => same(piece, culprit));
    const marks = { [mark]: square, culprit, departed: left ? culprit : null };
    const placed = mark === "wrong" && pieces.some((piece) => same(piece, square));
    board.draw(placed && !standing.some((piece) => same(piece, square)) ? [...standing, square] : standing, marks);
  }

  function drawExpected({ board: before, expected_board: pieces }) {
    const only = (these, others) => these.find((piece) => !others.some((other) => same(piece, other)));
    const latest = only(pieces, before);
    expected.draw(pieces, latest ? { latest } : { departed: only(before, pieces) });
  }

  function light(line) {
    lit?.removeAttribute("aria-current");
    lit = lines[line - 1];
    if (!lit) return;
    lit.setAttribute("aria-current", "step");
    lit.parentElement.scrollTop = lit.offsetTop - lit.parentElement.clientHeight / 2;
  }

  function show(wanted) {
    position = Math.max(0, Math.min(last, wanted));
    const { pieces, placements, removals } = after(position);
    const step = trace.steps[position - 1];
    const [places, row, col, line] = step ?? [];
    const wrong = trace.wrong?.step.number === position ? trace.wrong : null;

    byId("wrong").hidden = !wrong;
    if (wrong) {
      drawWrong(wrong.step, pieces);
      drawExpected(wrong.step);
      byId("reason").textContent = wrong.message;
    } else {
      board.draw(pieces, step ? { [places ? "latest" : "departed"]: { row, col } } : {});
    }
    let caption = position ? "ended" : "empty";
    if (step) caption = places ? "placed" : "removed";
    if (!trace.total) caption = "no-steps";
    byId("caption").textContent = say(caption, { row, col });
    byId("placements").textContent = placements;
    byId("removals").textContent = removals;
    byId("position").textContent = say("position", { step: position, all: last });
    byId("slider").value = position;
    light(wrong?.line ?? line);
  }

  function pause() {
    clearTimeout(timer);
    timer = null;
    byId("play").textContent = say("play");
  }

  function advance() {
    show(position + 1);
    if (position === last || !byId("wrong").hidden || byId("player").hidden) pause();
    else timer = setTimeout(advance, STEP_MS / byId("speed").value);
  }

  function toggle() {
    if (timer) return pause();
    if (position === last) show(0);
    byId("play").textContent = say("pause");
    advance();
  }

  function go(to) {
    pause();
    show(to);
  }

  function load(input) {
    trace = data.traces.find((candidate) => candidate.input === input) ?? data.traces[0];
    // A search that ends too soon goes wrong one step after its last.
    last = Math.max(trace.steps.length, trace.wrong?.step.number ?? 0);
    board = new Board(byId("board"), trace.size);
    expected = new Board(byId("expected"), trace.size);
    byId("case").value = trace.input;
    byId("slider").max = last;
    byId("jump").hidden = !trace.wrong;
    byId("cut").hidden = trace.steps.length === trace.total;
    byId("cut").textContent = say("cut", { all: trace.total, shown: trace.steps.length });
    go(0);
  }

  const actions = {
    start: () => go(0),
    back: () => go(position - 1),
    next: () => go(position + 1),
    play: toggle,
    jump: () => go(trace.wrong.step.number),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
  byId("case").addEventListener("change", (event) => load(event.target.value));
  document.addEventListener("keydown", (event) => {
    const keys = { ArrowLeft: actions.back, ArrowRight: actions.next, Home: actions.start, End: () => go(last), " ": toggle };
    const owned = event.target.matches(event.key === " " ? "select, button" : "select");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || owned || modified || byId("player").hidden) return;
    event.preventDefault();
    keys[event.key]();
  });

  data.traces.forEach(({ input, label, wrong }) => byId("case").add(new Option(label + (wrong ? " ✕" : ""), input)));
  load(data.first);
}

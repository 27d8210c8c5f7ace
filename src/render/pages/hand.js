// The board to try by hand, and the switch between it and the player.
if (byId("hand")) {
  const drawn = data.traces.filter(({ size, corner }) => size <= data.largest && corner !== null);
  // Smaller boards have no corner worth a guess.
  const large = drawn.filter(({ size }) => size >= 3);
  const choices = large.length ? large : drawn;
  let trace, board, pieces, placements, removals, guess;
  // The boards that have been reached, and the message that says how the question was settled.
  let reached, settled;

  const nextSquares = (under) => [...Array(trace.size).keys()].map((col) => ({ row: under.length, col }));
  const keyOf = (standing) => standing.map(({ col }) => col).join();

  /** Whether this board has been reached, and every way on from it too. @param {Square[]} standing */
  function isExhausted(standing) {
    const goesOn = (square) => attack(standing, square) || isExhausted([...standing, square]);
    return reached.has(keyOf(standing)) && standing.length < trace.size && nextSquares(standing).every(goesOn);
  }

  function settle() {
    reached.add(keyOf(pieces));
    if (settled) return;
    if (pieces.length === trace.size && pieces[0].col === 0) settled = "settled-yes";
    else if (isExhausted([{ row: 0, col: 0 }])) settled = "settled-no";
    if (settled) reveal();
  }

  function show(caption, marks = {}) {
    const row = pieces.length;
    let state = "choose";
    if (row === trace.size) state = "solved";
    else if (nextSquares(pieces).every((square) => attack(pieces, square))) state = "dead-end";
    board.draw(pieces, marks);
    // Tab stops only at the row that is next. The arrow keys reach the rest.
    const stop = Math.min(row, trace.size - 1);
    board.rows.forEach(({ cells }, at) => cells.forEach((cell) => (cell.tabIndex = at === stop ? 0 : -1)));
    byId("hand-caption").textContent = caption ?? say(state, { row });
    byId("hand-placements").textContent = placements;
    byId("hand-removals").textContent = removals;
    settle();
  }

  function takeBack() {
    const departed = pieces.pop();
    if (departed) removals += 1;
    show();
  }

  /** @param {Square} square */
  function choose(square) {
    if (same(square, pieces.at(-1))) return takeBack();
    if (pieces.length === trace.size) return show();
    const blocked = square.row >= pieces.length && attack(pieces, square);
    if (blocked) {
      return show(say(blocked.column ? "same-column" : "diagonal", blocked.by), { wrong: square, culprit: blocked.by });
    }
    if (square.row !== pieces.length) return show(say("row-first", { row: pieces.length }));
    pieces.push(square);
    placements += 1;
    show(null, { latest: square });
  }

  function setGuess(value) {
    guess = value;
    byId("guess-yes").setAttribute("aria-pressed", value === true);
    byId("guess-no").setAttribute("aria-pressed", value === false);
    byId("reveal").hidden = value === null;
    byId("guess-result").textContent = value === null ? "" : say("guess-made");
    if (settled) reveal();
  }

  function reveal() {
    const verdict = guess === null ? "" : say(guess === trace.corner ? "guess-right" : "guess-wrong");
    const said = [settled && say(settled), say(trace.corner ? "corner-works" : "corner-fails"), verdict];
    byId("guess-result").textContent = said.filter(Boolean).join(" ");
    byId("reveal").hidden = true;
  }

  function reset() {
    [pieces, placements, removals] = [[], 0, 0];
    show();
  }

  function load(index) {
    trace = choices[index];
    board = new Board(byId("hand-board"), trace.size, choose);
    [reached, settled] = [new Set(), null];
    setGuess(null);
    reset();
  }

  function open(view) {
    for (const name of ["player", "hand"]) {
      byId(name).hidden = name !== view;
      byId(`show-${name}`).setAttribute("aria-pressed", name === view);
    }
  }

  const actions = {
    "take-back": takeBack,
    reset,
    reveal,
    "guess-yes": () => setGuess(true),
    "guess-no": () => setGuess(false),
    "show-player": () => open("player"),
    "show-hand": () => open("hand"),
  };
  Object.entries(actions).forEach(([id, action]) => byId(id).addEventListener("click", action));
  byId("hand-size").addEventListener("change", (event) => load(event.target.value));
  byId("hand-board").addEventListener("keydown", (event) => {
    const shift = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -trace.size, ArrowDown: trace.size }[event.key];
    const cells = board.rows.flatMap(({ cells }) => cells);
    if (event.key === "Backspace") takeBack();
    else if (shift) cells[cells.indexOf(event.target) + shift]?.focus();
    else return;
    event.preventDefault();
  });

  choices.forEach(({ label }, index) => byId("hand-size").add(new Option(label, index)));
  // It opens on the headline's board, if that is small enough to finish by hand.
  const opening = choices.findIndex(({ input, size }) => size >= 4 || input === data.headline);
  byId("hand-size").value = Math.max(0, opening);
  load(byId("hand-size").value);
  addEventListener("pageshow", () => choices[byId("hand-size").value] === trace || load(byId("hand-size").value));
  // With no submission to play, the page opens as the lesson does.
  open(byId("source") ? "player" : "hand");
}

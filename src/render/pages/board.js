// Draws a board of queens, for the player and for trying by hand.

/**
 * The first of the pieces that attacks the square. The lines' keys come from the grader.
 * @param {Square[]} pieces @param {Square} square
 * @returns {?{by: Square, column: boolean}}
 */
function attack(pieces, square) {
  for (const by of pieces) {
    const line = data.lines.find(({ keys }) => keys[by.row]?.[by.col] === keys[square.row][square.col]);
    if (line) return { by, column: line.column };
  }
  return null;
}

class Board {
  /** @param {HTMLElement} element @param {number} size @param {?function(Square)} choose */
  constructor(element, size, choose = null) {
    const add = (tag, className, text) => element.appendChild(make(tag, className, text));
    const range = [...Array(size).keys()];
    element.replaceChildren();
    element.style.setProperty("--size", size);
    add("span", "index");
    range.forEach((col) => add("span", "index", col));
    this.element = element;
    this.rows = range.map((row) => ({
      index: add("span", "index", row),
      cells: range.map((col) => {
        const cell = add(choose ? "button" : "span", "square");
        if (choose) cell.addEventListener("click", () => choose({ row, col }));
        return cell;
      }),
    }));
  }

  /**
   * @param {Square[]} pieces
   * @param {{latest?: Square, departed?: Square, culprit?: Square, wrong?: Square, missed?: Square}} marks
   */
  draw(pieces, marks = {}) {
    const nextRow = pieces.length ? pieces.at(-1).row + 1 : 0;
    const described = [];
    this.rows.forEach(({ index, cells }, row) => {
      index.classList.toggle("current", row === nextRow);
      cells.forEach((cell, col) => {
        const square = { row, col };
        const roles = Object.keys(marks).filter((role) => same(marks[role], square));
        const stands = pieces.some((piece) => same(piece, square));
        let state = "";
        if (stands) state = "piece";
        else if (roles.includes("departed")) state = "departed";
        else if (roles.includes("missed")) state = "missed-square";
        else if (row >= nextRow) state = attack(pieces, square) ? "attacked" : "safe";
        cell.className = ["square", (row + col) % 2 ? "odd" : "", state, ...roles].join(" ");
        cell.textContent = { piece: data.piece, departed: data.piece, "missed-square": "?" }[state] ?? "";
        const label = say("square", { row, col, state: state && say(state) });
        if (cell.tagName === "BUTTON") cell.setAttribute("aria-label", label);
        else if (stands) described.push(label);
      });
    });
    if (this.element.getAttribute("role") === "img") {
      this.element.setAttribute("aria-label", [say("board"), ...described].join(". "));
    }
  }
}

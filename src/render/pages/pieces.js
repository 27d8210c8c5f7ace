// Draws any puzzle: the author's picture if there is one, and the pieces that stand.

class Board {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {Square[]} pieces
   * @param {{latest?: Square, departed?: Square, wrong?: Square, missed?: Square, culprit?: Square}} marks
   * @param {{start?: string[][], before?: string[][], now?: string[][], clashing?: number[][]}} pictures
   */
  draw(pieces, marks = {}, pictures = {}) {
    const newest = marks.wrong ? "wrong" : marks.latest ? "latest" : "";
    const list = make("div", "pieces");
    const isMarked = same(pieces.at(-1), marks[newest]);
    const roleOf = (piece, at) => (isMarked && at === pieces.length - 1 ? newest : same(piece, marks.culprit) ? "clashing" : "");
    pieces.forEach((piece, at) => list.append(make("span", roleOf(piece, at), named(piece))));
    for (const role of ["departed", "missed", ...(isMarked ? [] : ["wrong"])]) {
      if (marks[role]) list.append(make("span", role, named(marks[role])));
    }
    this.element.replaceChildren(list);
    const described = [say("standing", { pieces: pieces.map(named).join(", ") || say("nothing") })];

    const grid = pictures.now ?? pictures.before;
    if (grid?.length) {
      const picture = make("div", "picture");
      const columns = Math.max(1, ...grid.map((cells) => cells.length));
      const longest = Math.max(1, ...grid.flat().map((cell) => cell.length));
      Object.entries({ columns, rows: grid.length, letter: `${Math.min(55, 130 / longest)}cqw` }).forEach(([key, value]) => picture.style.setProperty(`--${key}`, value));
      grid.forEach((cells, y) => {
        for (let x = 0; x < columns; x++) {
          const differs = (other) => other && other[y]?.[x] !== cells[x];
          const roles = [differs(pictures.start) ? "changed" : "", differs(pictures.before) ? newest : ""];
          if (pictures.clashing?.some(([row, col]) => row === y && col === x)) roles.push("clashing");
          picture.append(make("span", roles.join(" "), cells[x] ?? ""));
        }
      });
      this.element.prepend(picture);
      described.push(...grid.map((cells) => cells.join(" ")));
    }
    this.element.setAttribute("aria-label", described.join(". "));
  }
}

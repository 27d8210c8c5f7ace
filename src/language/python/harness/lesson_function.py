"""Grades the lesson's own `place(row, n, cols, d1, d2)`, which makes no `grader` calls.

The marks that a row adds to the sets show where a piece went down, and the first mark that it
removes afterwards shows that the piece was taken back.
"""

from __future__ import annotations

import sys

import grader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COLUMNS, DIFFERENCES, SUMS = range(3)

# The calls of the learner's function that are under way, and the column of every placement.
rows: list[Row] = []
board: dict[int, int] = {}
placements = 0


class Row:
    """One call of the learner's function."""

    def __init__(self, number: int, sets: list[Marks]) -> None:
        self.number = number
        self.sets = sets
        # The key and the line of each set's mark for the piece that is going down.
        self.added: dict[int, tuple[int, int]] = {}
        self.piece: int | None = None

    def add(self, which: int, key: int, line: int) -> None:
        if which in self.added:
            self.put_down()
        self.added[which] = (key, line)

    def add_from_copies(self, passed: list[Any], line: int) -> None:
        """Note the marks in sets such as `cols | {col}`, which no `add` announced."""
        for which, (marks, own) in enumerate(zip(passed, self.sets)):
            if which not in self.added:
                for key in set(marks) - own:
                    self.added[which] = (key, line)

    def put_down(self) -> None:
        global placements
        # Sums come before differences, which some learners write the other way round.
        ways = ((COLUMNS, 0, 1), (SUMS, -self.number, 1), (DIFFERENCES, self.number, -1))
        for which, offset, sign in ways:
            if which in self.added:
                key, line = self.added[which]
                self.added.clear()
                self.piece = board[self.number] = offset + sign * key
                placements += 1
                grader.step("p", self.number, self.piece, line)

    def take_back(self, line: int) -> None:
        self.put_down()
        if self.piece is not None:
            grader.step("r", self.number, self.piece, line)
            self.piece = None


class Marks(set):  # type: ignore[type-arg]  # Python 3.8 cannot subscript `set`.
    """A set that tells the current row what is added to it and removed from it."""

    def __init__(self, which: int, keys: Any = ()) -> None:
        super().__init__(keys)
        self.which = which

    def __repr__(self) -> str:
        return repr(set(self))

    def copy(self, _memo: object = None) -> Marks:
        return Marks(self.which, self)

    __copy__ = __deepcopy__ = copy

    def grow(self, keys: Any) -> Marks:
        for key in keys:
            super().add(key)
            rows[-1].add(self.which, key, sys._getframe(2).f_lineno)
        return self

    def shrink(self, keys: Any) -> Marks:
        super().difference_update(keys)
        rows[-1].take_back(sys._getframe(2).f_lineno)
        return self

    def add(self, key: int) -> None:
        self.grow([key])

    def update(self, *others: Any) -> None:
        self.grow(set().union(*others))

    def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
        return self.grow(other)

    def remove(self, key: int) -> None:
        if key not in self:
            raise KeyError(key)
        self.shrink([key])

    def discard(self, key: object) -> None:
        self.shrink([key])

    def clear(self) -> None:
        self.shrink(list(self))

    def difference_update(self, *others: Any) -> None:
        self.shrink(set().union(*others))

    def __isub__(self, other: Any) -> Any:  # type: ignore[misc]
        return self.shrink(other)


def run(namespace: dict[str, Any], n: int, returns: str, has_solve: bool) -> object:
    """Search the board of side `n`. Unless `solve` gives an answer, the board does."""
    place = namespace["place"]
    names = place.__code__.co_varnames[:5] if hasattr(place, "__code__") else ()

    def watched(*args: Any, **keywords: Any) -> object:
        args = (*args, *(keywords.pop(name) for name in names[len(args) :] if name in keywords))
        sets = list(args[2:5])
        if len(sets) < 3 or not all(isinstance(marks, (set, frozenset)) for marks in sets):
            # It shares only its name with the lesson's function.
            return place(*args, **keywords)
        number, size = args[:2]
        above, call_line = rows[-1] if rows else None, sys._getframe(1).f_lineno
        if above:
            above.add_from_copies(sets, call_line)
            above.put_down()
        own = [s if isinstance(s, Marks) else Marks(which, s) for which, s in enumerate(sets)]
        rows.append(Row(number, own))
        found = place(number, size, *own, *args[5:], **keywords)
        rows.pop().put_down()
        if above and not found and not any(a is b for a, b in zip(sets, above.sets)):
            # The marks were in copies, which are dropped here.
            above.take_back(call_line)
        return found

    namespace["place"] = watched
    found = namespace["solve"](n) if has_solve else watched(0, n, set(), set(), set())
    if has_solve and not (placements and isinstance(found, bool)):
        return found
    if returns == "number":
        return placements
    return [board[row] for row in sorted(board)] if found else None

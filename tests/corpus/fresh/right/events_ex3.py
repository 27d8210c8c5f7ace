from enum import Enum, auto
from itertools import takewhile


class Event(Enum):
    PUT = auto()
    TAKE = auto()
    DONE = auto()


def play(n, cols):
    if len(cols) == n:
        yield Event.DONE
    for c in range(n):
        if c not in cols and all(abs(c - q) != d for d, q in enumerate(reversed(cols), 1)):
            cols.append(c)
            yield Event.PUT
            yield from play(n, cols)
            cols.pop()
            yield Event.TAKE


def solve(n):
    return list(takewhile(lambda e: e is not Event.DONE, play(n, []))).count(Event.PUT)

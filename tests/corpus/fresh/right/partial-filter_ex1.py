from functools import partial
from itertools import filterfalse


def attacked(placed, col):
    return any(map(lambda p: p[1] == col or abs(p[1] - col) == len(placed) - p[0], enumerate(placed)))


def count(n, placed):
    if len(placed) == n:
        return 1
    free = filterfalse(partial(attacked, placed), range(n))
    return sum(map(partial(count, n), map(lambda c: placed + [c], free)))


solve = lambda n: count(n, [])
